// Runs once for each material in view, on the pixels whose stencil holds its ID.
@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
  let color = textureSample(colors, colorsSampler, uv).rgb;
  let normal = textureSample(normals, normalsSampler, uv).xyz;
  let position = textureSample(positions, positionsSampler, uv).xyz;
  let surface = textureSample(surfaces, surfacesSampler, uv).xy;
  let fromSun = (sun.viewProjection * vec4(position + normal * 0.04, 1.0)).xyz;

  var sunlit = 0.0;
  var openness = 0.0;
  for (var tap = 0; tap < 4; tap++) {
    let corner = vec2f(vec2(tap & 1, tap >> 1)) - 0.5;
    let nearest = textureSampleLevel(shadow, shadowSampler, fromSun.xy * vec2(0.5, -0.5) + 0.5 + corner / 1024.0, 0.0).r;
    sunlit += step(fromSun.z - 0.001, nearest) / 4.0;
    openness += textureSampleLevel(occlusion, occlusionSampler, uv + (corner * 2.0 + 0.5) / uPixelSize, 0.0).r / 4.0;
  }

  let toEye = normalize(camera.position - position);
  var direct = max(dot(normal, sun.position), 0.0) * sunlit;
  if (material.style.x > 0.0) { direct = ceil(direct * material.style.x) / material.style.x; }
  let sharpness = 2.0 / pow(surface.y, 4.0);
  let shine = pow(max(dot(normal, normalize(toEye + sun.position)), 0.0), sharpness) * (sharpness + 8.0) / 8.0;
  let sky = mix(vec3(0.16, 0.14, 0.13), vec3(0.42, 0.5, 0.66), mix(normal, reflect(-toEye, normal), surface.x).y * 0.5 + 0.5);

  let sunlight = (color * (1.0 - 0.8 * surface.x) + mix(vec3(0.04), color, surface.x) * shine) * vec3(1.5, 1.35, 1.1);
  let glow = textureSample(emissives, emissivesSampler, uv).r + material.style.y * step(dot(normal, toEye), 0.35);
  return vec4(sunlight * direct + color * (sky * openness + glow), 1.0);
}
