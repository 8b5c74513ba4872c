import { fillPolygons, remember, type RasterContent } from '@oriel/core';
import { copyBox, emptyBox, mapBox, padBox } from '../common/box';
import { mayBeDense, type Drawing } from '../paths/Drawing';
import { outlinerOf } from '../paths/outlinerOf';
import { uidOf } from '../pixi/nodeState';

/** Smaller than this many pixels, it is only a spot of colour. */
const MIN_SHARP_PIXELS = 4;
/** It is moved by up to an eighth of a pixel. */
const PHASES = { x: 4, y: 4 };
/** Points are put on a grid this fine, so that Canvas 2D fills them alike at any height in a canvas. */
const STEPS_PER_PIXEL = 64;

/** For an engine: drawings as contents, for those that are small on the screen or can't be drawn as cells. */
export class PathContents {
  private readonly contents = new WeakMap<Drawing, RasterContent>();

  /**
   * @param scale Pixels for each of the drawing's units.
   * @param viewScale Pixels for each of the view's.
   */
  of(drawing: Drawing, scale: number, viewScale: number): RasterContent {
    const isAlikeInAnyView = drawing.pad === 0;
    return isAlikeInAnyView
      ? remember(this.contents, drawing, () => createContent(drawing, 0, 0))
      : createContent(drawing, (drawing.pad * viewScale) / scale, viewScale);
  }
}

function createContent(drawing: Drawing, pad: number, viewScale: number): RasterContent {
  const box = padBox(copyBox(emptyBox(), drawing.box), pad);
  const outliner = outlinerOf(drawing);
  const isPlain = drawing.figures.every(({ picture }) => !picture);
  return {
    key: `path ${hashOf(drawing, pad, viewScale)}`,
    box,
    origin: { x: drawing.box.minX, y: drawing.box.minY },
    phases: PHASES,
    minScale: MIN_SHARP_PIXELS / Math.max(box.maxX - box.minX, box.maxY - box.minY),
    maxScale: Infinity,
    isBlocky: false,
    isStackable: () => isPlain && !mayBeDense(drawing),
    paint(context, toCanvas, area) {
      context.resetTransform();
      for (const filling of outliner(toCanvas, viewScale, mapBox(emptyBox(), area, toCanvas))) {
        for (const points of filling.polygons)
          for (let at = 0; at < points.length; at++)
            points[at] = Math.round(points[at] * STEPS_PER_PIXEL + 1e-4) / STEPS_PER_PIXEL;
        fillPolygons(context, filling);
      }
      context.globalAlpha = 1;
    },
  };
}

/** 64 bits, so that drawings which are equal share their rasters, and no others do. */
function hashOf({ figures, box }: Drawing, ...more: number[]): string {
  const hash = Int32Array.of(0x1e3779b9, 0x3f4a7c15);
  let words = '';
  addToHash(hash, [box.minX, box.minY, box.maxX, box.maxY, ...more]);
  for (const { contours, rule, pen, inset, color, alpha, picture } of figures) {
    addToHash(hash, [contours.length, +(rule === 'evenodd'), inset, color, alpha, +!pen, +!picture]);
    if (picture) addToHash(hash, [uidOf(picture.style.texture!), ...picture.toTexture.toArray()]);
    if (pen) {
      addToHash(hash, [pen.width, pen.outset, pen.miterLimit, pen.dashOffset, ...pen.dash]);
      words += pen.cap[0] + pen.join[0] + pen.scaling[0];
    }
    for (const { numbers, kinds, isClosed } of contours) {
      addToHash(hash, numbers);
      addToHash(hash, kinds);
      hash[0] ^= +isClosed;
    }
  }
  return `${hash[0]} ${hash[1]} ${words}`;
}

const number = new Float64Array(1);
const halves = new Int32Array(number.buffer);

function addToHash(hash: Int32Array, values: readonly number[]): void {
  let one = hash[0];
  let other = hash[1];
  for (let at = -1; at < values.length; at++) {
    number[0] = at < 0 ? values.length : values[at];
    one = Math.imul(one ^ halves[0], 0x85ebca6b);
    other = Math.imul(other ^ halves[1], 0xc2b2ae35);
    one = ((one ^ (one >>> 15)) + other) | 0;
    other = ((other ^ (other >>> 13)) + one) | 0;
  }
  hash[0] = one;
  hash[1] = other;
}
