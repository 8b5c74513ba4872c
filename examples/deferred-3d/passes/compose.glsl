// Lays the glass over the lit picture, and brings that into the range of a screen.
out vec4 color;

void main() {
  vec4 glass = texture(weighted, vUv);
  vec3 light = mix(glass.rgb / max(glass.a, 1e-5), texture(lit, vUv).rgb, exp(-texture(density, vUv).r));
  color = vec4(pow(1.0 - exp(-light), vec3(1.0 / 1.8)), 1.0);
}
