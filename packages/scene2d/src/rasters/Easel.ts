import { createContext2d, type RasterContent } from '@oriel/core';
import type { Matrix } from 'pixi.js';
import { clipBox, copyBox, emptyBox, mapBox, padBox, type Box } from '../common/box';

import type { Raster } from './Sheet';

/** Pixels between two rasters in a stack, for the ink that hinting pushes out of either. */
const GAP = 4;
const MAX_STACK_HEIGHT = 4096;
const MAX_STACK_PIXELS = 2 ** 19;

interface Painting {
  raster: Raster;
  content: RasterContent;
  /** The texels of its sheet that are painted, and how many pixels that takes. */
  area: Box;
  width: number;
  height: number;
  top: number;
}

/**
 * The canvas on which rasters are painted, before they are copied to their pages. Painted in place, a raster would be
 * rounded by where in a page it happened to lie. Here each starts at the left edge.
 */
export class Easel {
  private context: CanvasRenderingContext2D | null = null;
  /** Copying from a canvas makes the browser finish its painting, which is dear. So many are painted first. */
  private stack: Painting[] = [];
  private width = 0;
  private height = 0;

  /** The raster is in its page after the next `flush`. */
  add(raster: Raster, content: RasterContent): void {
    const { sheet } = raster;
    const { margin, samples } = sheet;
    const area = padBox(copyBox(emptyBox(), raster.box), sheet.apron);
    if (margin) clipBox(area, { minX: margin, minY: margin, maxX: sheet.width - margin, maxY: sheet.height - margin });
    const width = (area.maxX - area.minX) * samples;
    const height = (area.maxY - area.minY) * samples;
    if (width <= 0 || height <= 0) return;
    // A tile has ink right up to its sides, and far beyond them.
    const isWhole = raster.box.maxY - raster.box.minY === sheet.height;
    const isAlone = !isWhole || !content.isStackable(sheet.toTexels);
    const bottom = this.height + height;
    if (isAlone || bottom > MAX_STACK_HEIGHT || Math.max(width, this.width) * bottom > MAX_STACK_PIXELS) this.flush();
    this.stack.push({ raster, content, area, width, height, top: this.height });
    this.width = Math.max(width, this.width);
    this.height += height + GAP;
    if (isAlone) this.flush();
  }

  flush(): void {
    const { stack, width, height } = this;
    if (stack.length === 0) return;
    this.stack = [];
    this.width = this.height = 0;
    const context = (this.context ??= createContext2d(1, 1, true));
    const { canvas } = context;
    // That also empties it, and resets its state.
    canvas.width = width;
    canvas.height = height - GAP;
    // In a right-to-left page, a line of text would otherwise end where it should start.
    context.direction = 'ltr';
    for (const painting of stack) {
      const { raster, content, area } = painting;
      content.paint(context, toCanvas(painting), mapBox(emptyBox(), area, raster.sheet.toContent));
    }
    for (const { raster, area, ...from } of stack) {
      const { box, slot, sheet } = raster;
      const x = slot!.x + sheet.apron + area.minX - box.minX;
      const y = slot!.y + sheet.apron + area.minY - box.minY;
      const size = [area.maxX - area.minX, area.maxY - area.minY] as const;
      slot!.page.context.drawImage(canvas, 0, from.top, from.width, from.height, x, y, ...size);
    }
  }

  /** Forgets what it has yet to paint. */
  clear(): void {
    this.stack = [];
    this.width = this.height = 0;
    this.context = null;
  }
}

const toCanvas = ({ raster: { sheet }, area, top }: Painting): Matrix =>
  sheet.toTexels.clone().translate(-area.minX, -area.minY).scale(sheet.samples, sheet.samples).translate(0, top);
