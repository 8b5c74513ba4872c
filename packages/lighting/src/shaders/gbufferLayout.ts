import type { AttachmentOptions } from '@oriel/core';

/**
 * All but `material` are premultiplied by alpha, and so blend as colours do. They take 32 bytes a pixel as WebGPU
 * counts, which is all that some devices allow.
 */
export const GBUFFER: Record<string, AttachmentOptions> = {
  color: {},
  /** The normal's x and y in the world, the height, and the alpha that these are multiplied by. */
  normal: { format: 'rgba16float' },
  emissive: { format: 'rgba16float' },
  /** The ID of the topmost shader material, and 1. Dividing undoes what antialiasing does to it. */
  material: { format: 'rg16float' },
  metallicRoughness: { format: 'rg8unorm' },
  /** How much of the pixel has a shader material, and how much is unlit. */
  coverage: { format: 'rg8unorm' },
};

/**
 * The attachments of each target that a G-buffer is drawn into: one, or two where a device has only the four outputs
 * that WebGL2 guarantees. Each starts with `color`, which is what Pixi's own shaders write.
 */
export const partsOfGBuffer = (maxAttachments: number): string[][] =>
  maxAttachments >= Object.keys(GBUFFER).length
    ? [Object.keys(GBUFFER)]
    : [
        ['color', 'normal', 'emissive', 'metallicRoughness'],
        ['color', 'material', 'coverage'],
      ];

/** How a shader reads the `normal` and `metallicRoughness` of a pixel. Where nothing covers it, it is flat and rough. */
export const DECODE = `
vec3 normalIn(vec4 stored) {
  vec2 tilt = stored.xy / max(stored.a, 0.001);
  return vec3(tilt, sqrt(max(1.0 - dot(tilt, tilt), 0.0)));
}
float heightIn(vec4 stored) { return stored.z / max(stored.a, 0.001); }
float roughnessIn(vec4 stored, vec4 finish) { return clamp(1.0 - (stored.a - finish.g) / max(stored.a, 0.001), 0.08, 1.0); }`;

export const NO_UNIT = 255;

/** The bits that tell the shader how its outputs will be blended. */
export const COVERS = 1;
export const MULTIPLIES = 2;
export const STRAIGHT_ALPHA = 4;
