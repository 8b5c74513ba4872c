fn isPicked(pixel: vec2f) -> bool {
  return textureLoad(ids, vec2i(clamp(pixel, vec2(0.0), uPixelSize - 1.0)), 0).r == uniforms.picked;
}

@fragment
fn main(@builtin(position) at: vec4f, @location(0) uv: vec2f) -> @location(0) vec4f {
  var color = textureSample(picture, pictureSampler, uv);
  if (uniforms.picked == 0u || isPicked(at.xy)) { return color; }
  for (var turn = 0.0; turn < 6.28; turn += 0.785) {
    if (isPicked(at.xy + vec2(cos(turn), sin(turn)) * uniforms.width)) { color = vec4(1.0); }
  }
  return color;
}
