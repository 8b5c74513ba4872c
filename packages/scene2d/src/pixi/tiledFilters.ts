// Pixi's own alpha, colour and blur filters read only what is near a pixel. So they can be run on any part of a node.

import { AlphaFilter, BlurFilter, ColorMatrixFilter } from 'pixi.js';
import type { Container, Filter, FilterEffect, FilterInstruction, Renderer } from 'pixi.js';
import { emptyBox, mapBox, rectangleOf, type Box } from '../common/box';

/** In view units. Past this, the surroundings that each tile needs would dwarf it. */
const MAX_REACH = 128;
/** Each pass of a blur has half the strength of the one before, and the first has this share of the whole. */
const SUM_OF_PASSES = 2 * 0.9;

/** How far a node's filters reach, in view units, if they are all that it has and can be run in tiles. Otherwise 0. */
export function tiledReachOf(node: Container): number {
  if (node.effects!.length > 1 || node.filterArea || node.boundsArea) return 0;
  const reach = node.filters.reduce((sum, filter) => sum + (filter.enabled ? reachOf(filter) : 0), 0);
  return reach <= MAX_REACH ? reach : 0;
}

function reachOf(filter: Filter): number {
  const { constructor: kind, resolution, blendMode, blendRequired, clipToViewport } = filter;
  if (blendMode !== 'normal' || blendRequired || !clipToViewport) return Infinity;
  const texel = 1 / Math.min(1, resolution === 'inherit' ? 1 : resolution);
  // With an offset for alpha, a colour matrix fills all of its area.
  if (kind === AlphaFilter || (kind === ColorMatrixFilter && (filter as ColorMatrixFilter).matrix[19] <= 0))
    return 2 * texel;
  if (kind !== BlurFilter || (filter as BlurFilter).repeatEdgePixels) return Infinity;
  const { strengthX, strengthY, quality, blurXFilter } = filter as BlurFilter;
  const taps = Number(/vBlurTexCoords\[(\d+)]/.exec(blurXFilter.glProgram.vertex!)?.[1]);
  return ((taps - 1) / 2) * Math.max(Math.abs(strengthX), Math.abs(strengthY)) * SUM_OF_PASSES + (quality + 2) * texel;
}

/** Inside a Pixi render: has what is drawn next, in an area of the view, go into a node's filters. Pixi would measure all of the node. */
export function pushTiledFilters(node: Container, area: Box, { filter }: Renderer): void {
  const filterArea = rectangleOf(mapBox(emptyBox(), area, node.worldTransform.clone().invert()));
  const filterEffect = { filters: node.filters, filterArea };
  filter.push({ container: node, filterEffect: filterEffect as FilterEffect } as FilterInstruction);
}
