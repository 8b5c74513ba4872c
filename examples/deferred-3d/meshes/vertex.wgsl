struct Camera { viewProjection: mat4x4<f32>, eye: vec3<f32> }
struct Thing { model: mat4x4<f32> }
struct Material { color: vec4<f32>, surface: vec4<f32>, style: vec2<f32> }
@group(0) @binding(0) var<uniform> camera: Camera;
@group(0) @binding(1) var<uniform> thing: Thing;
@group(0) @binding(2) var<uniform> material: Material;

struct Point {
  @builtin(position) clip: vec4f,
  @location(0) position: vec3f,
  @location(1) normal: vec3f,
  @location(2) uv: vec2f,
}

@vertex
fn place(@location(0) aPosition: vec3f, @location(1) aNormal: vec3f, @location(2) aUV: vec2f) -> Point {
  let position = thing.model * vec4(aPosition, 1.0);
  return Point(camera.viewProjection * position, position.xyz, (thing.model * vec4(aNormal, 0.0)).xyz, aUV);
}
