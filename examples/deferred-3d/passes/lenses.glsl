// Two eyes side by side, each bulged to undo the pinch of a headset's lens.
out vec4 color;

void main() {
  vec2 point = vec2(fract(vUv.x * 2.0), vUv.y) * 2.0 - 1.0;
  point *= 0.9 + 0.25 * dot(point, point);
  vec4 seen = mix(texture(left, point * 0.5 + 0.5), texture(right, point * 0.5 + 0.5), step(0.5, vUv.x));
  color = vec4(seen.rgb * (1.0 - smoothstep(0.98, 1.0, max(abs(point.x), abs(point.y)))), 1.0);
}
