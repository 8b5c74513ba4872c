// A ribbon is a strip of quads along a thin stroke that has no corner, such as a connector. It takes a tenth of the
// vertices that cells would, and no table. Where it crosses itself it is drawn twice, so it must be opaque.

import type { ShaderPart } from '@oriel/core';
import type { BLEND_MODES, LineCap, PointData } from 'pixi.js';
import { PAD } from './cutCells';
import { FEATURES, INNER, RIBBON, VERTEX_WORDS, writeVertex, type PackContext, type Run } from './vertices';

/** A point of a stroke's middle line, the line's direction there, and its length up to there. */
export interface RibbonPoint extends PointData {
  endX: number;
  endY: number;
  along: number;
}

export interface Ribbon {
  /** At least three. */
  points: RibbonPoint[];
  halfWidth: number;
  cap: LineCap;
}

/**
 * Its vertices come in pairs, with room for the soft edge. `aUV` is how far one lies beside the line, and how far beyond
 * the nearer end. Those of round caps are marked `INNER`.
 */
export function packRibbon(
  context: PackContext,
  run: Run,
  ribbon: Ribbon,
  color: number,
  blendMode: BLEND_MODES,
): void {
  const { points, halfWidth, cap } = ribbon;
  const { store, origin } = context;
  const pairs = points.length + 2;
  store.place(run, pairs * 2, store.stripIndices.of(pairs - 1), null, blendMode);
  run.isOpaque = false;
  run.features = FEATURES.ribbons | FEATURES.transforms;
  const side = halfWidth + PAD;
  const flags = RIBBON | (cap === 'round' ? INNER : 0);
  const length = points[points.length - 1].along;
  for (let pair = 0; pair < pairs; pair++) {
    const { x, y, endX, endY, along } = points[Math.min(Math.max(pair - 1, 0), points.length - 1)];
    const ahead = pair === 0 ? -side : pair === pairs - 1 ? side : 0;
    const beyond = Math.abs(ahead) - Math.min(along, length - along) - (cap === 'square' ? halfWidth : 0);
    const middleX = x - origin.x + endX * ahead;
    const middleY = y - origin.y + endY * ahead;
    const at = (run.first + pair * 2) * VERTEX_WORDS;
    writeVertex(context, at, middleX + endY * side, middleY - endX * side, side, beyond, color, flags);
    writeVertex(context, at + VERTEX_WORDS, middleX - endY * side, middleY + endX * side, -side, beyond, color, flags);
  }
}

/** `vPoint` is `aUV` in pixels. `vBox` has its half width first, and last 2 for flat ends or 3 for round ones. */
export const RIBBON_SHADER: ShaderPart = {
  vertex: `
    if (kind == ${RIBBON}) {
      float scale = length(axisToPixels(vec2(1.0, 0.0)));
      vUnit = -1.0;
      vPoint = aUV * scale;
      vBox = vec4((abs(aUV.x) - ${PAD}.0) * scale, 0.0, 0.0, 2.0 + float((flags & ${INNER}) != 0));
    }`,
  functions: `
    vec4 paintRibbon() {
      float isRound = step(2.5, vBox.w);
      float away = length(vec2(vPoint.x, max(vPoint.y, 0.0) * isRound));
      float across = saturate(vBox.x + 0.5 - away) - saturate(0.5 - vBox.x - away);
      return vColor * across * max(saturate(0.5 - vPoint.y), isRound);
    }`,
};
