import type { Engine } from '@oriel/core';
import type { Container, Graphics } from 'pixi.js';
import { effectsOf } from '../common/NodeEffects';
import { THRESHOLDS } from '../common/thresholds';
import { curveCode } from '../paths/curveCode';
import { isOutlined } from '../pixi/graphicsKind';
import { pipeOf } from '../pixi/nodeState';
import { isAlive } from '../pixi/nodeTextures';
import { shapesOf } from '../pixi/shapes';
import { featuresOf } from '../primitives/pattern';
import { FEATURES } from '../primitives/vertices';
import type { GroupTracker } from '../world/GroupTracker';
import { drawerOf } from './EffectDrawer';
import { RenderResources } from './RenderResources';

/** How many of a world's first nodes are looked at to guess what it is made of. */
const SAMPLED_NODES = 32;

/** Before a large document with smooth edges is read: has the driver compile, meanwhile, the shaders that it will need. */
export function expectShaders({ arrivals, slots }: GroupTracker, engine: Engine): void {
  // Paths take longer to read than boxes and texts do.
  if (arrivals <= THRESHOLDS.longList / 2) return;
  const { batcher } = engine.parts.get(RenderResources).at(0);
  const sample = slots.records.slice(0, SAMPLED_NODES).flatMap((record) => record?.node ?? []);
  const hasPaths = !!curveCode.loaded && sample.some(isOutlined);
  if (!batcher || !(hasPaths || (engine.text && arrivals > THRESHOLDS.longList))) return;
  let features = FEATURES.boxes | FEATURES.atlas | FEATURES.transforms;
  for (const node of sample) {
    const effects = effectsOf(node);
    if (effects?.shadows.length) batcher.painter.shadowShader = drawerOf(effects).shadowShader;
    features |= (effects?.shadows.length ? FEATURES.shadows : 0) | (node.mask ? FEATURES.clips : 0) | patternsOf(node);
  }
  batcher.expectDocument(features, hasPaths);
}

function patternsOf(node: Container): number {
  const shapes = pipeOf(node) === 'graphics' && isAlive(node) ? shapesOf(node as Graphics) : null;
  return shapes?.reduce((all, { pattern }) => all | (pattern ? featuresOf(pattern) : 0), 0) ?? 0;
}
