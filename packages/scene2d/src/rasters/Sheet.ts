// A sheet is a content's picture under one transform. It is cut into tiles, and only those that are seen are painted.

import type { RasterContent } from '@oriel/core';
import { Matrix, type PointData, type Texture } from 'pixi.js';
import { clipBox, emptyBox, magnification, mapBox, overlaps, setBox, type Box } from '../common/box';
import { APRON, PAGE_SIZE } from '../primitives/image';
import type { Slot } from './AtlasPage';

const TILE_SIDE = PAGE_SIZE / 2 - 2 * APRON;
/** Tiny glyphs come out of a font engine snapped to whole rows, and too bold or too faint. These are averaged down. */
const SAMPLES_WHEN_TINY = 2;
/** Scales that agree to this many bits have the same sheet. */
const SCALE_BITS = 22;

/** One painted tile. */
export interface Raster {
  sheet: Sheet;
  index: number;
  /** Its texels in the sheet. */
  box: Box;
  /** Null once it has been freed. */
  slot: Slot | null;
  usedIn: number;
  /** Made for a batcher that takes textures. */
  texture: Texture | null;
}

export class Sheet {
  readonly key: string;
  /** Sparse, by the index of each tile. */
  readonly rasters: (Raster | undefined)[] = [];
  rasterCount = 0;
  /** From its texels to the content's units. */
  readonly toContent: Matrix;
  /** How many texels of what lies around it each tile has besides. One that is all of the sheet may do with its margin. */
  readonly apron: number;

  /**
   * @param margin How many empty texels it has all round, so that its edge stays smooth when it is resampled.
   * @param samples How many pixels are painted each way for a texel.
   */
  constructor(
    content: RasterContent,
    readonly toTexels: Matrix,
    readonly width: number,
    readonly height: number,
    readonly margin: number,
    readonly samples = 1,
  ) {
    const { a, b, c, d, tx, ty } = toTexels;
    this.key = `${a} ${b} ${c} ${d} ${tx} ${ty} ${samples} ${content.key}`;
    this.toContent = toTexels.clone().invert();
    this.apron = margin && Math.max(width, height) <= TILE_SIDE ? 0 : APRON;
  }

  /**
   * Visits the tiles that touch an area of texels, and have some of the content in them.
   * @returns Whether it has others.
   */
  visitTiles(area: Box, content: RasterContent, visit: (index: number, box: Box) => void): boolean {
    const { width, height } = this;
    const all = setBox(emptyBox(), 0, 0, width, height);
    if (!overlaps(area, all)) return true;
    const { minX, minY, maxX, maxY } = clipBox(all, area);
    const columns = Math.ceil(width / TILE_SIDE);
    const rows = Math.ceil(height / TILE_SIDE);
    let count = 0;
    for (let row = Math.floor(minY / TILE_SIDE); row * TILE_SIDE < maxY; row++) {
      for (let column = Math.floor(minX / TILE_SIDE); column * TILE_SIDE < maxX; column++, count++) {
        const x = column * TILE_SIDE;
        const y = row * TILE_SIDE;
        const box = { minX: x, minY: y, maxX: Math.min(x + TILE_SIDE, width), maxY: Math.min(y + TILE_SIDE, height) };
        if (columns * rows === 1 || overlaps(mapBox(emptyBox(), box, this.toContent), content.box))
          visit(row * columns + column, box);
      }
    }
    return count < columns * rows;
  }
}

/** With a texel for each pixel under a transform, and the content's origin at `phase` from the corner of one. */
export function exactSheet(content: RasterContent, toPixels: Matrix, phase: PointData = { x: 0, y: 0 }): Sheet {
  const unit = 2 ** (SCALE_BITS - Math.round(Math.log2(magnification(toPixels))));
  const [a, b, c, d] = [toPixels.a, toPixels.b, toPixels.c, toPixels.d].map((value) => Math.round(value * unit) / unit);
  const { x, y } = content.origin;
  const toTexels = new Matrix(a, b, c, d, phase.x - a * x - c * y, phase.y - b * x - d * y);
  const { minX, minY, maxX, maxY } = mapBox(emptyBox(), content.box, toTexels);
  const left = Math.floor(minX) - 1;
  const top = Math.floor(minY) - 1;
  return new Sheet(content, toTexels.translate(-left, -top), Math.ceil(maxX) + 1 - left, Math.ceil(maxY) + 1 - top, 1);
}

/** Upright, for any place on the screen. Its texels overhang the content by as little on each side. */
export function levelSheet(content: RasterContent, scale: number): Sheet {
  const { minX, minY, maxX, maxY } = content.box;
  const width = Math.ceil((maxX - minX) * scale) + 2;
  const height = Math.ceil((maxY - minY) * scale) + 2;
  const toTexels = new Matrix(
    scale,
    0,
    0,
    scale,
    (width - (minX + maxX) * scale) / 2,
    (height - (minY + maxY) * scale) / 2,
  );
  return new Sheet(content, toTexels, width, height, 1, scale < content.minScale ? SAMPLES_WHEN_TINY : 1);
}
