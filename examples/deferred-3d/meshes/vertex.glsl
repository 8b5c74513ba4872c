in vec3 aPosition;
in vec3 aNormal;
in vec2 aUV;
out vec3 vPosition;
out vec3 vNormal;
out vec2 vUv;

void main() {
  vPosition = (model * vec4(aPosition, 1.0)).xyz;
  vNormal = mat3(model) * aNormal;
  vUv = aUV;
  vec4 clip = viewProjection * vec4(vPosition, 1.0);
  // On WebGL2 a target's top row is at y = -1, and depth runs from -1 to 1.
  gl_Position = vec4(clip.x, -clip.y, clip.z * 2.0 - clip.w, clip.w);
}
