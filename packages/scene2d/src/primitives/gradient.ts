// A gradient is a paint of a box. Its stops are a row of the table, and each pixel mixes them, so it needs no texture and
// has no steps when it is magnified.

import type { ShaderPart, Table } from '@oriel/core';
import { Color, Matrix, type FillGradient } from 'pixi.js';
import { FEATURES, type Run } from './vertices';

export interface Gradient {
  /** Its row of the table: four texels that place it, and then two for each stop. */
  values: number[];
  isForStroke: boolean;
}

const HEAD_TEXELS = 4;

/** How a linear gradient goes on past its ends, or that it is a radial one. */
const MODES = { 'clamp-to-edge': 0, repeat: 1, 'mirror-repeat': 2, radial: 3 } as const;

/** What Pixi gives a gradient with no stops. */
const DEFAULT_STOPS = [
  { offset: 0, color: 'white' },
  { offset: 1, color: 'black' },
];

/**
 * Describes the picture that Pixi draws into a gradient's texture.
 * @param toTexture From the box's own space to that texture's coordinates.
 * @returns Null for one that only the texture can show.
 */
export function readGradient(fill: FillGradient, toTexture: Matrix, isForStroke: boolean): Gradient | null {
  const { addressModeU: wrapMode = 'clamp-to-edge' } = fill.texture.source.style;
  const isRadial = fill.type === 'radial';
  if (isRadial && wrapMode !== 'clamp-to-edge') return null;
  // Pixi paints a gradient that runs left or up from the far end of its texture.
  const isFlipped = !isRadial && (fill.end.x < fill.start.x || fill.end.y < fill.start.y);
  const { a, b, c, d, tx, ty } = isFlipped ? toTexture.clone().scale(-1, 1).translate(1, 0) : toTexture;
  const stops = (fill.colorStops.length > 0 ? fill.colorStops : DEFAULT_STOPS).toSorted((x, y) => x.offset - y.offset);
  const values = [
    [a, b, c, d, tx, ty, stops.length, MODES[isRadial ? 'radial' : wrapMode]],
    isRadial ? describeCircles(fill) : Array(8).fill(0),
    stops.flatMap(({ offset, color }) => [...Color.shared.setValue(color).toArray(), offset, 0, 0, 0]),
  ].flat();
  return values.every(Number.isFinite) ? { values, isForStroke } : null;
}

/** In the texture's coordinates, where the outer circle touches each side: what undoes its squashing, and the inner one. */
function describeCircles({ center, outerCenter, innerRadius, outerRadius, scale, rotation }: FillGradient): number[] {
  const { a, b, c, d } = new Matrix().rotate(-rotation).scale(1, 1 / scale);
  const [x, y] = (['x', 'y'] as const).map((axis) => (center[axis] - outerCenter[axis]) / (2 * outerRadius) + 0.5);
  return [a, b, c, d, x, y, innerRadius / (2 * outerRadius), 0];
}

/** Returns the number for a vertex to name it by: its row, negated if it is the stroke's. */
export function writeGradient(table: Table, run: Run, { values, isForStroke }: Gradient): number {
  const texels = values.length / 4;
  if (!run.paint || run.paint.texels < texels) run.paint = { row: table.addRow(texels), texels };
  table.write(run.paint.row, values);
  run.features |= FEATURES.gradients;
  return isForStroke ? -run.paint.row : run.paint.row;
}

export const NO_GRADIENTS: ShaderPart = {
  vertexFunctions: 'void placeGradient(vec2 own) {}',
  functions: 'vec4 withGradient(vec4 color, bool isStroke) { return color; }',
};

/** `vGradient` is the number that a vertex names it by, its count of stops, and its mode. */
export const GRADIENT_SHADER: ShaderPart = {
  varyings: 'vec2 vGradientPoint',
  constants: 'vec3 vGradient',
  vertex: `
    vGradientPoint = vec2(0.0);
    vGradient = vec3(0.0);`,
  vertexFunctions: `
    void placeGradient(vec2 own) {
      if (aSizes.w == 0.0) { return; }
      vec4 axes = readTable(int(abs(aSizes.w)));
      vec4 rest = readTable(int(abs(aSizes.w)) + 1);
      vGradientPoint = axes.xy * own.x + axes.zw * own.y + rest.xy;
      vGradient = vec3(aSizes.w, rest.zw);
    }`,
  functions: `
    // As in Canvas 2D, colours are mixed before they are multiplied by their alpha.
    vec4 colorAt(int row, float along) {
      int first = row + ${HEAD_TEXELS};
      vec4 color = readTable(first);
      float offset = readTable(first + 1).x;
      for (int stop = 1; stop < int(vGradient.y + 0.5) && along > offset; stop++) {
        float next = readTable(first + stop * 2 + 1).x;
        color = mix(color, readTable(first + stop * 2), saturate((along - offset) / max(next - offset, 1e-9)));
        offset = next;
      }
      return vec4(color.rgb * color.a, color.a);
    }

    // Pixi draws the gradient between two circles over a square of its last colour.
    vec4 radialColor(int row) {
      vec4 axes = readTable(row + 2);
      vec3 inner = readTable(row + 3).xyz;
      vec2 fromInner = saturate(vGradientPoint) - inner.xy;
      vec2 point = axes.xy * fromInner.x + axes.zw * fromInner.y;
      vec4 last = colorAt(row, 2.0);
      vec2 fromMiddle = abs(point + inner.xy - 0.5);
      if (max(fromMiddle.x, fromMiddle.y) > 0.5001) { return last; }

      // The largest circle through the point, of those that lead from the inner one to the outer.
      vec3 growth = vec3(0.5) - inner;
      float a = dot(growth.xy, growth.xy) - growth.z * growth.z;
      float b = dot(point, growth.xy) + inner.z * growth.z;
      float c = dot(point, point) - inner.z * inner.z;
      if (b * b < a * c) { return last; }
      float along = c / (2.0 * b);
      if (abs(a) > 1e-7) {
        float spread = sqrt(b * b - a * c) / abs(a);
        along = b / a + spread;
        if (inner.z + along * growth.z < 0.0) { along = b / a - spread; }
      }
      if (inner.z + along * growth.z < 0.0) { return last; }
      vec4 color = colorAt(row, along);
      return color + last * (1.0 - color.a);
    }

    vec4 withGradient(vec4 color, bool isStroke) {
      int row = int(abs(vGradient.x) + 0.5);
      if (row == 0 || (vGradient.x < 0.0) != isStroke) { return color; }
      int mode = int(vGradient.z + 0.5);
      if (mode == ${MODES.radial}) { return color * radialColor(row); }
      float along = vGradientPoint.x;
      if (mode == ${MODES.repeat}) { along = fract(along); }
      if (mode == ${MODES['mirror-repeat']}) { along = 1.0 - abs(fract(along * 0.5) * 2.0 - 1.0); }
      return color * colorAt(row, along);
    }`,
};
