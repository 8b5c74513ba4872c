// A box is a rounded rectangle or an ellipse, filled, stroked or both. Rectangles, circles and straight lines are rounded
// rectangles. It is one quad, and each pixel works out how much of it the box covers, so it needs no multisampling.

import { textureIdOf, type ShaderPart } from '@oriel/core';
import { Matrix } from 'pixi.js';
import { addBox, emptyBox, isSimilarity, mapBox, padBox, setBox, type Box } from '../common/box';
import { writePattern, type Pattern } from './pattern';
import {
  BOX_WORDS,
  ELLIPSE,
  FEATURES,
  INNER,
  ROUNDED_BOX,
  SQUARE_BOX,
  tinted,
  writeCorners,
  type PackContext,
  type Placement,
  type Run,
  type VertexStore,
} from './vertices';

export interface Shape {
  /** From its own space, whose origin is its centre, to the node's. */
  transform: Matrix;
  /** These three are of its outline, stroke included. */
  halfWidth: number;
  halfHeight: number;
  radius: number;
  isEllipse: boolean;
  /** Whether it has a fill with square corners, which may share its edges with others. */
  isTile: boolean;
  fill: Paint | null;
  stroke: Paint | null;
  strokeWidth: number;
  /** How much of the stroke lies outside the fill. */
  outset: number;
  /** It multiplies the colour of the fill or of the stroke. */
  pattern: Pattern | null;
  isPatternOfStroke: boolean;
}

export interface Paint {
  color: number;
  alpha: number;
}

const WHITE = { color: 0xffffff, alpha: 1 };

/** A white rectangle. */
export const plainBox = ({ minX, minY, maxX, maxY }: Box, pattern: Pattern | null = null): Shape => ({
  transform: new Matrix(1, 0, 0, 1, (minX + maxX) / 2, (minY + maxY) / 2),
  halfWidth: Math.abs(maxX - minX) / 2,
  halfHeight: Math.abs(maxY - minY) / 2,
  radius: 0,
  isEllipse: false,
  isTile: true,
  fill: WHITE,
  stroke: null,
  strokeWidth: 0,
  outset: 0,
  pattern,
  isPatternOfStroke: false,
});

const part = emptyBox();
const placed = new Matrix();

/** For the mitres between the sides that Pixi makes of a curve, where it is Pixi that draws a shape. */
export const roomAround = ({ strokeWidth, radius, isEllipse }: Shape): number =>
  strokeWidth * (isEllipse ? 5 : radius > 0 ? 0.25 : 0);

/** Widens `out` to hold some shapes, in their node's space. Their soft edges reach at most 1¼ pixels further. */
export function addShapeBounds(shapes: readonly Shape[], out: Box): void {
  for (const shape of shapes) {
    const { halfWidth, halfHeight, transform } = shape;
    padBox(setBox(part, -halfWidth, -halfHeight, halfWidth, halfHeight), roomAround(shape));
    addBox(out, mapBox(part, part, transform));
  }
}

/** The triangles between an outer and an inner quad. */
export const RING = Uint32Array.from(
  [0, 1, 2, 3].flatMap((at) => [at, (at + 1) % 4, at + 4, (at + 1) % 4, ((at + 1) % 4) + 4, at + 4]),
);

/**
 * Its vertices lie on its corners, and `aUV` is its half size. `aAxes` are its axes in its space, and `aSizes` its
 * radius, its outset, its stroke's width and the row of its pattern.
 */
export function packBox(context: PackContext, run: Run, placement: Placement, shape: Shape): void {
  const { halfWidth, halfHeight, fill, stroke, pattern } = shape;
  const { store } = context;
  placed.appendFrom(shape.transform, placement.transform);
  const source = pattern?.source ?? null;
  store.place(run, fill ? 4 : 8, fill ? null : RING, source, placement.blendMode);
  run.isOpaque = false;
  run.features = FEATURES.boxes;
  if (shape.isEllipse || !isSimilarity(placed)) run.features |= FEATURES.stretch;
  const patternRow = pattern ? writePattern(store.table, run, pattern) * (shape.isPatternOfStroke ? -1 : 1) : 0;

  const kind = shape.isEllipse ? ELLIPSE : shape.isTile ? SQUARE_BOX : ROUNDED_BOX;
  const flags = source ? kind | (textureIdOf(source) << 8) : kind;
  const fillColor = fill ? tinted(fill.color, fill.alpha, placement) : 0;
  setBox(part, -halfWidth, -halfHeight, halfWidth, halfHeight);
  writeCorners(context, run.first, placed, part, halfWidth, halfHeight, fillColor, flags);
  if (!fill) writeCorners(context, run.first + 4, placed, part, halfWidth, halfHeight, fillColor, flags | INNER);

  const strokeColor = stroke ? tinted(stroke.color, stroke.alpha, placement) : 0;
  writeBoxWords(store, run, placed, shape.radius, shape.outset, shape.strokeWidth, patternRow, strokeColor);
}

/** Gives each vertex of a run the same `aAxes`, `aSizes` and `aStroke`. */
export function writeBoxWords(
  { boxes }: VertexStore,
  { first, count }: Run,
  { a, b, c, d }: Matrix,
  sizeX: number,
  sizeY: number,
  sizeZ: number,
  sizeW: number,
  color: number,
): void {
  const start = first * BOX_WORDS;
  const end = (first + count) * BOX_WORDS;
  boxes.reserve(end);
  boxes.touch(start, end);
  const { floats, words } = boxes;
  for (let at = start; at < end; at += BOX_WORDS) {
    floats[at] = a;
    floats[at + 1] = b;
    floats[at + 2] = c;
    floats[at + 3] = d;
    floats[at + 4] = sizeX;
    floats[at + 5] = sizeY;
    floats[at + 6] = sizeZ;
    floats[at + 7] = sizeW;
    words[at + 8] = color;
  }
}

/** For a draw call whose boxes are all scaled evenly, and none of them an ellipse. */
export const EVEN_BOXES: ShaderPart = {
  vertexFunctions: `
    vec2 stretchBox(vec2 scale, vec2 grown, float unit) { return grown; }
    void boundSkewedBox(vec2 x, vec2 y, vec2 own) {}`,
  functions: 'vec3 correctDepths(vec3 depths, vec2 past) { return depths; }',
};

/** For any boxes. Those that `EVEN_BOXES` could draw get the same numbers here. */
export const STRETCHED_BOXES: ShaderPart = {
  varyings: 'vec4 vOutside',
  vertex: 'vOutside = vec4(-1.0);',
  vertexFunctions: `
    // Measures the box in units that are the same along both axes, and returns its half size in those.
    vec2 stretchBox(vec2 scale, vec2 grown, float unit) {
      if (kind != ${ELLIPSE} && abs(scale.x - scale.y) <= 0.001 * scale.x) { return grown; }
      vInsets = vec4(vInsets.xy, unit / (grown / aUV));
      vPoint *= vInsets.zw;
      return grown * vInsets.zw;
    }

    // Under a skew, the soft margins of two sides meet far beyond an acute corner, outside all that is repainted for
    // the box. vOutside is how many pixels a point lies past each side of the upright rectangle around it.
    void boundSkewedBox(vec2 x, vec2 y, vec2 own) {
      if (abs(dot(x, y)) <= 0.001 * length(x) * length(y)) { return; }
      vec2 fromCentre = x * own.x + y * own.y;
      vec2 extent = abs(x) * aUV.x + abs(y) * aUV.y;
      vOutside = vec4(fromCentre - extent, -fromCentre - extent);
    }`,
  functions: `
    // The cosine and the sine of the nearest point of an ellipse, found by way of its centres of curvature.
    vec2 nearestOnEllipse(vec2 axes, vec2 point) {
      vec2 along = vec2(0.707);
      for (int turn = 0; turn < 3; turn++) {
        vec2 centre = (axes * axes - axes.yx * axes.yx) * along * along * along / axes;
        vec2 away = point - centre + 1e-5;
        along = normalize(saturate((normalize(away) * length(axes * along - centre) + centre) / axes) + 1e-6);
      }
      return along;
    }

    // Turns depths that were measured in a stretched box's own units into pixels.
    vec3 correctDepths(vec3 depths, vec2 past) {
      vec3 corrected = depths;
      if (vInsets.z > 0.0) {
        vec2 normal = step(past.yx, past);
        if (past.x > 0.0 && past.y > 0.0) { normal = past; }
        if (vBox.w > 0.5) {
          vec2 axes = max(vBox.xy, vec2(0.001));
          vec2 along = nearestOnEllipse(axes, abs(vPoint));
          normal = normalize(along / axes);
          corrected = vBox.z + dot(axes * along - abs(vPoint), normal) - vec3(0.0, vInsets.xy);
        }
        corrected /= length(normalize(normal) * vInsets.zw);
      }
      return min(corrected, vec3(0.75 - max(max(vOutside.x, vOutside.y), max(vOutside.z, vOutside.w))));
    }`,
};

/**
 * `vPoint` is in pixels from the box's centre. `vBox` is its half size less its radius, that radius, and 1 for an
 * ellipse or, negated, how steep the edge of a tile is. `vInsets` is how far inside the outline the fill and the stroke's inner edge lie, and then any stretch.
 */
export const BOX_SHADER: ShaderPart = {
  attributes: 'vec4 aAxes, vec4 aSizes, vec4 aStroke',
  constants: 'vec4 vStroke, vec4 vInsets',
  vertexFunctions: `
    // How far from the centre the corners of a ring's hole are, in pixels. It stays clear of the rounded corners.
    vec2 holeReach(vec2 grown, float unit) {
      vec2 rounding = vec2(aSizes.x);
      if (kind == ${ELLIPSE}) { rounding = aUV; }
      return max(grown - (0.3 * rounding + aSizes.z) * unit - 1.0, vec2(0.0));
    }

    void placeBox() {
      vec2 x = axisToPixels(aAxes.xy);
      vec2 y = axisToPixels(aAxes.zw);
      float area = abs(x.x * y.y - x.y * y.x);
      vec2 scale = area / vec2(length(y), length(x));
      vec2 size = aUV * scale;

      // What is thinner than a pixel is drawn a pixel wide, and fainter.
      vec2 grown = max(size, vec2(0.5));
      float unit = max(grown.x / aUV.x, grown.y / aUV.y);
      float fade = size.x * size.y / (grown.x * grown.y);
      vec2 reach = grown + 0.5;
      if ((flags & ${INNER}) != 0) { reach = holeReach(grown, unit); }

      vUnit = -1.0 - vUnit;
      vColor *= fade;
      vStroke = toVertexColor(aStroke) * fade;
      vInsets = vec4(aSizes.yz * unit, 0.0, 0.0);
      vPoint = corner * reach;
      vec2 halfSize = stretchBox(scale, grown, unit);
      float radius = aSizes.x * unit;
      if (kind == ${ELLIPSE}) { radius = vInsets.x; }
      radius = min(radius, min(halfSize.x, halfSize.y));
      vBox = vec4(halfSize - radius, radius, float(kind == ${ELLIPSE}));

      vec2 outset = vec2(0.0);
      bool isUpright = abs(x.x * x.y) + abs(y.x * y.y) < 1e-6 * area;
      bool isTile = kind == ${SQUARE_BOX} && min(size.x, size.y) > 0.499;
      if (isTile && min(size.x, size.y) > 1.0 && isUpright) {
        // Coverage would leave a hairline between tiles, so this one has the hard edges of its triangles.
        if (aSizes.z == 0.0) {
          vPoint = vec2(0.0);
          vInsets = vec4(0.0);
        } else {
          vPoint *= size / reach;
          vBox = vec4(vBox.xyz, -1000.0);
        }
      } else {
        outset = corner * (reach - size) / scale;
        inSpace += aAxes.xy * outset.x + aAxes.zw * outset.y;
        boundSkewedBox(x, y, corner * aUV + outset);
        if (isTile && vColor.a > 0.99) { vBox = vec4(vBox.xyz, -2.0); }
      }
      placePattern(corner * aUV + outset, aSizes.w);
    }`,
  vertex: `
    vStroke = vec4(0.0);
    vInsets = vec4(0.0);
    if (kind >= ${ROUNDED_BOX} && kind <= ${ELLIPSE}) { placeBox(); }`,
  functions: `
    vec4 paintBox() {
      vec2 past = abs(vPoint) - vBox.xy;
      // How far the pixel lies inside the outline, the fill, and the stroke's inner edge.
      vec3 depths = vBox.z - length(max(past, vec2(0.0))) - min(max(past.x, past.y), 0.0) - vec3(0.0, vInsets.xy);
      vec3 cover = saturate(correctDepths(depths, past) + 0.5);
      vec4 fill = withPattern(vColor, false);
      vec4 stroke = withPattern(vStroke, true);
      vec4 color = fill * (cover.y - stroke.a * (cover.y - cover.z)) + stroke * (cover.x - cover.z);
      // A tile has all of each pixel whose centre it covers, and its soft edge outside. So two that touch leave no seam.
      if (vBox.w < -0.5) { color *= max(1.0, saturate(-vBox.w * cover.y) / max(cover.x, 0.0001)); }
      return color;
    }`,
};
