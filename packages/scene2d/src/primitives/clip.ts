// A mask that is one rectangle or rounded rectangle is a row of the table, which names the clip around it in turn. Each
// vertex names its innermost clip, and each pixel is tested against that chain. So a clip breaks no batch.
// The row of any other path names a grid of cells, in which each pixel looks up its own.

import type { ShaderPart, Table } from '@oriel/core';
import { Matrix, type Size } from 'pixi.js';
import { clipBox, copyBox, emptyBox, firstPixel, isUpright, mapBox, padBox, setBox, type Box } from '../common/box';
import type { Shape } from './box';

export const CLIP_TEXELS = 3;

/** In pixels. The far sides of a larger clip are brought in, as 32-bit floats would misplace its near ones. */
const MAX_SIDE = 2 ** 15;

/** What a row says of its edges. */
const [SMOOTH, HARD] = [1, 2];
export const IN_CELLS = 3;

/** The target that a clip is drawn in. */
export interface ClipTarget {
  pixelSize: Size;
  hasSmoothEdges: boolean;
}

const toClip = new Matrix();
const sides = emptyBox();
const inView = emptyBox();

/**
 * A row has a transform from pixels to the clip's own axes, along which a unit is a pixel from the sides. Then come the
 * outer clip's row, the kind of edges, the half size, and the radius along each axis.
 * @param toPixels From the shape's own space.
 */
export function writeClip(
  table: Table,
  row: number,
  outerRow: number,
  shape: Shape,
  toPixels: Matrix,
  target: ClipTarget,
): void {
  const { halfWidth, halfHeight, radius } = shape;
  const { a, b, c, d } = toPixels;
  const area = Math.abs(a * d - b * c);
  let scaleX = area / Math.sqrt(c * c + d * d);
  let scaleY = area / Math.sqrt(a * a + b * b);
  setBox(sides, -halfWidth, -halfHeight, halfWidth, halfHeight);
  const isOnPixels = radius === 0 && isUpright(toPixels);
  if (isOnPixels) {
    // It has the pixels that a sprite in its place would have, so that masks which share an edge leave no seam.
    const { minX, minY, maxX, maxY } = mapBox(sides, sides, toPixels);
    setBox(sides, firstPixel(minX), firstPixel(minY), firstPixel(maxX), firstPixel(maxY));
    toClip.identity();
    scaleX = scaleY = 0;
  } else {
    setBox(sides, -halfWidth * scaleX, -halfHeight * scaleY, halfWidth * scaleX, halfHeight * scaleY);
    toClip.copyFrom(toPixels).invert().scale(scaleX, scaleY);
  }
  const radiusX = radius * scaleX;
  const radiusY = radius * scaleY;
  if (Math.max(sides.maxX - sides.minX, sides.maxY - sides.minY) > MAX_SIDE)
    bringInSides(target.pixelSize, Math.max(radiusX, radiusY));
  const { minX, minY, maxX, maxY } = sides;
  toClip.translate(-(minX + maxX) / 2, -(minY + maxY) / 2);
  const edges = target.hasSmoothEdges && !isOnPixels ? SMOOTH : HARD;
  const values = [toClip.a, toClip.b, toClip.c, toClip.d, toClip.tx, toClip.ty, outerRow, edges];
  values.push((maxX - minX) / 2, (maxY - minY) / 2, radiusX, radiusY);
  // A mask that is scaled flat lets nothing through.
  table.write(row, area > 0 && values.every(Number.isFinite) ? values : [0, 0, 0, 0, 0, 0, 0, HARD, -1, -1, 0, 0]);
}

/** Cuts `sides` to the surroundings of the target. New corners lie so far out that their rounding doesn't show. */
function bringInSides({ width, height }: Size, radius: number): void {
  const near: Box = padBox(mapBox(inView, setBox(inView, 0, 0, width, height), toClip), 2 * radius + 2);
  copyBox(sides, clipBox(near, sides));
}

export const NO_PATH_CLIPS: ShaderPart = { functions: 'float coverageInGrid(vec2 point, vec3 grid) { return 1.0; }' };

/** The innermost clip comes with the vertices, since most pixels have no other. */
export const CLIP_SHADER: ShaderPart = {
  constants: 'vec4 vClipAxes, vec4 vClipPlace, vec4 vClipSize',
  vertex: `
    vClipAxes = readTable(int(aInfo.z));
    vClipPlace = readTable(int(aInfo.z) + 1);
    vClipSize = readTable(int(aInfo.z) + 2);`,
  functions: `
    // How many pixels a point lies inside a rounded corner, from how far it is past the corner's centre.
    float depthInCorner(vec2 past, vec2 radius, vec2 side, vec4 axes) {
      vec2 slope = side * past / (radius * radius);
      float reach = length(past / radius);
      return (1.0 - reach) * reach / length(vec2(dot(axes.xy, slope), dot(axes.zw, slope)));
    }

    float coverageOfClip(vec2 pixel, vec4 axes, vec4 place, vec4 size) {
      vec2 point = axes.xy * pixel.x + axes.zw * pixel.y + place.xy;
      if (place.w > ${HARD}.5) { return coverageInGrid(point, floor(size.xyz + 0.5)); }
      vec2 inside = size.xy - abs(point);
      vec2 past = size.zw - inside;
      float depth = min(inside.x, inside.y);
      if (min(min(past.x, past.y), size.z) > 0.001) { depth = min(depth, depthInCorner(past, size.zw, sign(point), axes)); }
      if (place.w > ${SMOOTH}.5) { return step(0.0, depth); }
      return saturate(depth + 0.5);
    }

    float clipCoverage(vec2 pixel) {
      float coverage = 1.0;
      vec4 axes = vClipAxes;
      vec4 place = vClipPlace;
      vec4 size = vClipSize;
      for (;;) {
        if (place.w > 0.5) { coverage = min(coverage, coverageOfClip(pixel, axes, place, size)); }
        int row = int(place.z + 0.5);
        if (row <= 0) { break; }
        axes = readTable(row);
        place = readTable(row + 1);
        size = readTable(row + 2);
      }
      return coverage;
    }`,
  fragment: 'result *= clipCoverage(pixel);',
};
