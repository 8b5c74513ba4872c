// An image whose edges would be jagged, since it is turned or very thin, is drawn as a box with that image as its pattern.

import { Matrix, type Texture } from 'pixi.js';
import type { Box } from '../common/box';
import { packBox, plainBox } from './box';
import type { AtlasEntry } from './image';
import { atlasPattern, frameTransformOf, texturePattern, type Pattern } from './pattern';
import type { PackContext, Placement, Run } from './vertices';

/** @param sides Those of a sprite, which a negative size swaps. */
export function packSoftImage(
  context: PackContext,
  run: Run,
  placement: Placement,
  sides: Box,
  texture: Texture,
): void {
  const toFractions = new Matrix(1 / (sides.maxX - sides.minX), 0, 0, 1 / (sides.maxY - sides.minY), 0.5, 0.5);
  packTile(context, run, placement, sides, texturePattern(texture, toFractions.prepend(frameTransformOf(texture))));
}

/** @param box Where the entry's texels lie under the placement's transform, any apron left out. */
export function packSoftAtlasImage(
  context: PackContext,
  run: Run,
  placement: Placement,
  box: Box,
  entry: AtlasEntry,
): void {
  packTile(
    context,
    run,
    placement,
    box,
    atlasPattern(entry, new Matrix(1, 0, 0, 1, entry.width / 2, entry.height / 2)),
  );
}

/** The pattern is placed from the centre of the box. */
function packTile(context: PackContext, run: Run, placement: Placement, sides: Box, pattern: Pattern): void {
  packBox(context, run, placement, plainBox(sides, pattern));
}
