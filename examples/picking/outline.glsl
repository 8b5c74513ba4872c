out vec4 color;

bool isPicked(vec2 offset) {
  return texture(ids, vUv + offset / uPixelSize).r == uniforms.picked;
}

void main() {
  color = texture(picture, vUv);
  if (uniforms.picked == 0u || isPicked(vec2(0.0))) return;
  for (float turn = 0.0; turn < 6.28; turn += 0.785) {
    if (isPicked(vec2(cos(turn), sin(turn)) * uniforms.width)) color = vec4(1.0);
  }
}
