// Two eyes side by side, each bulged to undo the pinch of a headset's lens.
@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
  var point = vec2(fract(uv.x * 2.0), uv.y) * 2.0 - 1.0;
  point *= 0.9 + 0.25 * dot(point, point);
  let at = point * 0.5 + 0.5;
  let seen = mix(textureSample(left, leftSampler, at), textureSample(right, rightSampler, at), step(0.5, uv.x));
  return vec4(seen.rgb * (1.0 - smoothstep(0.98, 1.0, max(abs(point.x), abs(point.y)))), 1.0);
}
