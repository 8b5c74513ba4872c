import { createIdFromString, ensureAttributes, type Geometry, type GpuProgram, type WebGPURenderer } from 'pixi.js';
import type { Hooks } from '../common/Hooks';
import { needsPixi } from './checkPixi';

interface KeyMaker {
  _generateAttributeLocationsKey(program: GpuProgram): number;
  _generateBufferKey(geometry: Geometry): number;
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
    if (geometry._layoutKey) return;
    ensureAttributes(geometry, program.attributeData);
    keys._generateBufferKey(geometry);
  });
}
