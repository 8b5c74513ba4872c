import type { BindGroup, BindResource, Renderer, TextureSource, UniformGroup, WebGPURenderer } from 'pixi.js';

/** Puts a resource in a group that lives for one draw, and so need not listen to it. */
export function bindOnce(group: BindGroup, resource: BindResource, index: number): void {
  // Before Pixi 8.23, a group works out its key from its resources when it is first used.
  if (group.setResourceUnwatched) group.setResourceUnwatched(resource, index);
  else group.resources[index] = resource;
}

/** On WebGPU: a copy of some uniforms as they are now. The draws of a render all run after its last upload. */
export const snapshotUniforms = (renderer: Renderer, uniforms: UniformGroup): BindGroup =>
  (renderer as WebGPURenderer).renderPipes.uniformBatch.getUniformBindGroup(uniforms, true);

/** A number for a vertex to name a texture by. Two textures seldom have the same. */
export const textureIdOf = ({ uid }: TextureSource): number => uid & 0xffff;
