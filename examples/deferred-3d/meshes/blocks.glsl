layout(std140) uniform camera { mat4 viewProjection; vec3 eye; };
layout(std140) uniform thing { mat4 model; };
layout(std140) uniform material { vec4 color; vec4 surface; vec2 style; };
