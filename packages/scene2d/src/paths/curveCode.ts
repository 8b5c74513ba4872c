// The code that reads and draws curves, and keeps layers, is a download of its own, which a program of boxes and sprites
// never needs.

import { Signal } from '@oriel/core';
import type { GraphicsContext } from 'pixi.js';
import type { Box } from '../common/box';
import type { Drawing } from './Drawing';

/** The part of it that finding changes needs. */
export interface CurveReading {
  readDrawing(context: GraphicsContext): Drawing;
  outlineBoxesOf(drawing: Drawing): Box[] | null;
  changesBetween(old: Drawing, drawing: Drawing): Box[] | null;
}

/** Like any loaded module, it is one for the whole page. */
export const curveCode = {
  /** Null until it has arrived. A graphic with curves is Pixi's triangles till then. */
  loaded: null as CurveReading | null,
  /** Whether any such graphic, a filter, a hit tolerance or a crowd of hit areas has been met. */
  isWanted: false,
  arrived: /* @__PURE__ */ new Signal(),
};

export function provideCurves(code: CurveReading): void {
  if (curveCode.loaded) return;
  curveCode.loaded = code;
  curveCode.arrived.notify();
}
