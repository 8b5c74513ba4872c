// Weighted, blended transparency: both outputs are sums, so the order of drawing doesn't matter.
struct Sums { @location(0) weighted: vec4f, @location(1) density: vec4f }

@fragment
fn paint(point: Point) -> Sums {
  let facing = abs(dot(normalize(point.normal), normalize(camera.eye - point.position)));
  let alpha = mix(material.color.a, 0.9, pow(1.0 - min(facing, 1.0), 3.0));
  let weight = min(pow(8.0 / distance(camera.eye, point.position), 6.0), 1000.0);
  return Sums(vec4(material.color.rgb, 1.0) * alpha * weight, vec4(-log(1.0 - alpha)));
}
