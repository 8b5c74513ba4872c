in vec3 vPosition;
in vec3 vNormal;
in vec2 vUv;
layout(location = 0) out vec4 outColor;
layout(location = 1) out vec4 outNormal;
layout(location = 2) out vec4 outPosition;
layout(location = 3) out vec2 outSurface;
layout(location = 4) out vec2 outUv;
layout(location = 5) out float outEmissive;

void main() {
  vec2 square = floor(vUv * surface.w);
  outColor = vec4(color.rgb * (1.0 - 0.3 * mod(square.x + square.y, 2.0)), 1.0);
  outNormal = vec4(normalize(vNormal), 1.0);
  outPosition = vec4(vPosition, 1.0);
  outSurface = surface.xy;
  outUv = vUv;
  outEmissive = surface.z;
}
