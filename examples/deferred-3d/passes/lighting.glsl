// Runs once for each material in view, on the pixels whose stencil holds its ID.
out vec4 light;

void main() {
  vec3 color = texture(colors, vUv).rgb;
  vec3 normal = texture(normals, vUv).xyz;
  vec3 position = texture(positions, vUv).xyz;
  vec2 surface = texture(surfaces, vUv).xy;
  vec3 fromSun = (sun.viewProjection * vec4(position + normal * 0.04, 1.0)).xyz;

  float sunlit = 0.0;
  float openness = 0.0;
  for (int tap = 0; tap < 4; tap++) {
    vec2 corner = vec2(tap & 1, tap >> 1) - 0.5;
    sunlit += step(fromSun.z - 0.001, textureLod(shadow, fromSun.xy * vec2(0.5, -0.5) + 0.5 + corner / 1024.0, 0.0).r) / 4.0;
    openness += textureLod(occlusion, vUv + (corner * 2.0 + 0.5) / uPixelSize, 0.0).r / 4.0;
  }

  vec3 toEye = normalize(camera.position - position);
  float direct = max(dot(normal, sun.position), 0.0) * sunlit;
  if (material.style.x > 0.0) direct = ceil(direct * material.style.x) / material.style.x;
  float sharpness = 2.0 / pow(surface.y, 4.0);
  float shine = pow(max(dot(normal, normalize(toEye + sun.position)), 0.0), sharpness) * (sharpness + 8.0) / 8.0;
  vec3 sky = mix(vec3(0.16, 0.14, 0.13), vec3(0.42, 0.5, 0.66), mix(normal, reflect(-toEye, normal), surface.x).y * 0.5 + 0.5);

  vec3 sunlight = (color * (1.0 - 0.8 * surface.x) + mix(vec3(0.04), color, surface.x) * shine) * vec3(1.5, 1.35, 1.1);
  float glow = texture(emissives, vUv).r + material.style.y * step(dot(normal, toEye), 0.35);
  light = vec4(sunlight * direct + color * (sky * openness + glow), 1.0);
}
