import { createIdFromString, UniformGroup, type UniformData } from 'pixi.js';

/** A uniform buffer that is uploaded only after its `update()`. */
export function createUniformBuffer(declarations: Record<string, UniformData>): UniformGroup {
  const group = new UniformGroup(declarations, { ubo: true, isStatic: true });
  // Pixi shares one layout among groups with equal names and types, even where their arrays differ in length.
  const shape = Object.entries(declarations).map(([name, { type, size }]) => [name, type, size]);
  return Object.assign(group, { _signature: createIdFromString(JSON.stringify(shape), 'uniform-group') });
}
