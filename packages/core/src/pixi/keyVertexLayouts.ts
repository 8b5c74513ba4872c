import { createIdFromString, State, type GpuProgram, type ShaderOverrides, type WebGPURenderer } from 'pixi.js';
import type { Hooks } from '../common/Hooks';
import { needsPixi } from './checkPixi';

interface KeyMaker {
  _generateAttributeLocationsKey(program: GpuProgram): number;
}

/** Pixi remembers which buffers a program takes from a geometry, under a key that different pairs could share. */
export function keyVertexLayouts({ pipeline }: WebGPURenderer, hooks: Hooks): void {
  const keys = pipeline as unknown as KeyMaker;
  // Its key leaves out the names of the attributes.
  hooks.around(keys, '_generateAttributeLocationsKey', (_, [program]) => {
    const attributes = Object.entries(program.attributeData).map(([name, { location }]) => `${name}@${location}`);
    return (program._attributeLocationsKey = createIdFromString(attributes.join(), 'programAttributes'));
  });
  if (!needsPixi(23)) return;
  // It used to look before it had made the key.
  hooks.before(pipeline, 'getBufferNamesToBind', ([geometry, program]) => {
    if (!program._attributeLocationsKey) keys._generateAttributeLocationsKey(program);
    // Asking for any pipeline's key gives the geometry its own.
    if (!geometry._layoutKey)
      pipeline.getPipelineKey(geometry, program, new State(), 'point-list', {} as ShaderOverrides);
  });
}
