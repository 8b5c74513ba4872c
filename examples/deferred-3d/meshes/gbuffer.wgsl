struct GBuffer {
  @location(0) color: vec4f,
  @location(1) normal: vec4f,
  @location(2) position: vec4f,
  @location(3) surface: vec2f,
  @location(4) uv: vec2f,
  @location(5) emissive: f32,
}

@fragment
fn paint(point: Point) -> GBuffer {
  let square = floor(point.uv * material.surface.w);
  return GBuffer(
    vec4(material.color.rgb * (1.0 - 0.3 * ((square.x + square.y) % 2.0)), 1.0),
    vec4(normalize(point.normal), 1.0),
    vec4(point.position, 1.0),
    material.surface.xy,
    point.uv,
    material.surface.z,
  );
}
