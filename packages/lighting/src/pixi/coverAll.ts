import { Geometry } from 'pixi.js';
import type { LightingResources } from './LightingResources';

/** One triangle over the whole target, with `aCorner` in clip space. */
export function coverAll(resources: LightingResources): { geometry: Geometry; size: number } {
  const create = (): { geometry: Geometry; destroy(): void } => {
    const geometry = new Geometry({ attributes: { aCorner: [-1, -1, 3, -1, -1, 3] } });
    return { geometry, destroy: () => geometry.destroy(true) };
  };
  return { geometry: resources.part('triangle', create).geometry, size: 3 };
}
