// How open each point is to the sky. The pattern turns within each 4×4 pixels, which the lighting averages.
out float openness;

void main() {
  vec4 here = texture(positions, vUv);
  vec3 normal = texture(normals, vUv).xyz;
  vec2 cell = mod(floor(gl_FragCoord.xy), 4.0);
  float start = (cell.x * 4.0 + cell.y + 0.5) / 16.0;
  vec2 reach = vec2(uPixelSize.y / uPixelSize.x, 1.0) * 0.9 / distance(here.xyz, camera.position);
  float hidden = 0.0;
  for (float tap = 0.0; tap < 8.0; tap++) {
    float angle = tap * 2.4 + start * 44.0;
    vec4 there = textureLod(positions, vUv + vec2(cos(angle), sin(angle)) * reach * (tap + start) / 8.0, 0.0);
    vec3 toward = there.xyz - here.xyz;
    float span = length(toward) + 0.02;
    hidden += step(1.0, there.w) * max(dot(toward, normal) / span - 0.15, 0.0) * (1.0 - smoothstep(0.4, 1.2, span));
  }
  openness = 1.0 - here.w * min(hidden * 0.4, 1.0) * uniforms.strength;
}
