// How open each point is to the sky. The pattern turns within each 4×4 pixels, which the lighting averages.
@fragment
fn main(@builtin(position) at: vec4f, @location(0) uv: vec2f) -> @location(0) f32 {
  let here = textureSample(positions, positionsSampler, uv);
  let normal = textureSample(normals, normalsSampler, uv).xyz;
  let cell = floor(at.xy) % 4.0;
  let start = (cell.x * 4.0 + cell.y + 0.5) / 16.0;
  let reach = vec2(uPixelSize.y / uPixelSize.x, 1.0) * 0.9 / distance(here.xyz, camera.position);
  var hidden = 0.0;
  for (var tap = 0.0; tap < 8.0; tap += 1.0) {
    let angle = tap * 2.4 + start * 44.0;
    let offset = vec2(cos(angle), sin(angle)) * reach * (tap + start) / 8.0;
    let there = textureSampleLevel(positions, positionsSampler, uv + offset, 0.0);
    let toward = there.xyz - here.xyz;
    let span = length(toward) + 0.02;
    hidden += step(1.0, there.w) * max(dot(toward, normal) / span - 0.15, 0.0) * (1.0 - smoothstep(0.4, 1.2, span));
  }
  return 1.0 - here.w * min(hidden * 0.4, 1.0) * uniforms.strength;
}
