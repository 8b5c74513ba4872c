// Lays the glass over the lit picture, and brings that into the range of a screen.
@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
  let glass = textureSample(weighted, weightedSampler, uv);
  let behind = textureSample(lit, litSampler, uv).rgb;
  let light = mix(glass.rgb / max(glass.a, 1e-5), behind, exp(-textureSample(density, densitySampler, uv).r));
  return vec4(pow(1.0 - exp(-light), vec3(1.0 / 1.8)), 1.0);
}
