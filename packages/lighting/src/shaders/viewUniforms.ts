import { Uniforms, type ProgramSource } from '@oriel/core';

/** What every shader here has as `view`. All fields are `vec4`s. */
const VIEW_FIELDS = [
  /** The matrix a, b, c, d from pixels to the world. */
  'toWorld',
  /** Where the picture's top left corner is in the world, then the size of the target in pixels. */
  'frame',
  /** The ambient colour, then the number of the tone mapping. */
  'ambient',
] as const;

export const createViewUniforms = (): Uniforms =>
  new Uniforms(Object.fromEntries(VIEW_FIELDS.map((name) => [name, { type: 'vec4<f32>' }])));

/** From pixels to the world, leaving out the offset. */
export const TO_WORLD = `vec2 toWorld(vec2 point) { return view.toWorld.xy * point.x + view.toWorld.zw * point.y; }`;

const TO_CLIP = `vec4 toClip(vec2 point) {
  return vec4((point / view.frame.zw * 2.0 - 1.0) * vec2(1.0, CLIP_DOWN), 0.0, 1.0);
}`;

/** Gives both stages of a shader `view` and `toWorld()`, and its vertex stage `toClip(pixel)`. */
export const withView = (source: ProgramSource): ProgramSource => ({
  ...source,
  block: { name: 'view', fields: VIEW_FIELDS.map((name) => `vec4 ${name}`).join(', ') },
  sharedFunctions: TO_WORLD,
  vertexFunctions: TO_CLIP,
});
