// Weighted, blended transparency: both outputs are sums, so the order of drawing doesn't matter.
in vec3 vPosition;
in vec3 vNormal;
layout(location = 0) out vec4 weighted;
layout(location = 1) out vec4 density;

void main() {
  float facing = abs(dot(normalize(vNormal), normalize(eye - vPosition)));
  float alpha = mix(color.a, 0.9, pow(1.0 - min(facing, 1.0), 3.0));
  weighted = vec4(color.rgb, 1.0) * alpha * min(pow(8.0 / distance(eye, vPosition), 6.0), 1000.0);
  density = vec4(-log(1.0 - alpha));
}
