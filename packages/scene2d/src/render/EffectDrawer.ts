import type { ShaderPart } from '@oriel/core';
import type { Matrix } from 'pixi.js';
import type { Box } from '../common/box';
import type { NodeEffects } from '../common/NodeEffects';
import type { EffectScope } from '../world/EffectScope';
import type { ListBuilder } from './ListBuilder';
import type { Picture, PictureSteps } from './PictureSteps';

/** Draws at least an area of a layer's pixels, with a texel for `step` of them each way. */
export type PaintArea = (area: Box, step: number) => Picture;

/** The code for shadows and blurs, which comes with a node's effects. */
export interface EffectDrawer {
  shadowShader: ShaderPart;
  /** Calls `add` between the shadows that lie under a scope's box and those over it, if it is a box. */
  addWithBoxShadows(builder: ListBuilder, scope: EffectScope, add: () => void): void;
  addBackdrop(builder: ListBuilder, scope: EffectScope): void;
  /**
   * Adds to a scope's ink the effects that are made from it.
   * @param toPixels From the node's space to the layer's pixels.
   */
  withEffects(ink: PaintArea, scope: EffectScope, toPixels: Matrix, steps: PictureSteps): PaintArea;
}

export const drawerOf = ({ drawer }: NodeEffects): EffectDrawer => drawer as EffectDrawer;
