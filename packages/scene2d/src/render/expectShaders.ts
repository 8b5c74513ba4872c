import type { Engine } from '@oriel/core';
import { THRESHOLDS } from '../common/thresholds';
import { curveCode } from '../paths/curveCode';
import { isOutlined } from '../pixi/graphicsKind';
import type { GroupTracker } from '../world/GroupTracker';
import { RenderResources } from './RenderResources';

/** How many of a world's first nodes are looked at to guess what it is made of. */
const SAMPLED_NODES = 32;

/** Before a large document with smooth edges is read: has the driver compile, meanwhile, the shaders that it will need. */
export function expectShaders({ arrivals, slots }: GroupTracker, engine: Engine): void {
  // Paths take longer to read than boxes and texts do.
  if (arrivals <= THRESHOLDS.longList / 2) return;
  const sample = curveCode.loaded ? slots.records.slice(0, SAMPLED_NODES) : [];
  const hasPaths = sample.some((record) => record && isOutlined(record.node));
  if (hasPaths || (engine.text && arrivals > THRESHOLDS.longList))
    engine.parts.get(RenderResources).at(0).batcher?.expectDocument(hasPaths);
}
