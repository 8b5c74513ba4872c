// A gradient is a kind of pattern. Its stops are in its row of the table, and each pixel mixes them, so it needs no texture and
// has no steps when it is magnified.

import { Color, Matrix, type FillGradient } from 'pixi.js';

const HEAD_TEXELS = 4;

/** How a linear gradient goes on past its ends, or that it is a radial one. */
const MODES = { 'clamp-to-edge': 0, repeat: 1, 'mirror-repeat': 2, radial: 3 } as const;

/** What Pixi gives a gradient with no stops. */
const DEFAULT_STOPS = [
  { offset: 0, color: 'white' },
  { offset: 1, color: 'black' },
];

/**
 * The row for the picture that Pixi draws into a gradient's texture: four texels that place it, and two for each stop.
 * @param toTexture From the primitive's own space to that texture's coordinates.
 * @returns Null for one that only the texture can show.
 */
export function describeGradient(fill: FillGradient, toTexture: Matrix): number[] | null {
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
  return values.every(Number.isFinite) ? values : null;
}

/** In the texture's coordinates, where the outer circle touches each side: what undoes its squashing, and the inner one. */
function describeCircles({ center, outerCenter, innerRadius, outerRadius, scale, rotation }: FillGradient): number[] {
  const { a, b, c, d } = new Matrix().rotate(-rotation).scale(1, 1 / scale);
  const [x, y] = (['x', 'y'] as const).map((axis) => (center[axis] - outerCenter[axis]) / (2 * outerRadius) + 0.5);
  return [a, b, c, d, x, y, innerRadius / (2 * outerRadius), 0];
}

export const GRADIENT_FUNCTIONS = `
    // As in Canvas 2D, colours are mixed before they are multiplied by their alpha.
    vec4 colorAt(int row, float along) {
      int stop = row + ${HEAD_TEXELS};
      int last = stop + int(vPattern.y - 0.5) * 2;
      vec4 color = readTable(stop);
      float offset = readTable(stop + 1).x;
      for (;;) {
        stop = min(stop + 2, last);
        float next = readTable(stop + 1).x;
        color = mix(color, readTable(stop), saturate((along - offset) / max(next - offset, 1e-9)));
        offset = next;
        if (stop == last || along <= offset) { break; }
      }
      return vec4(color.rgb * color.a, color.a);
    }

    vec4 gradientColor(int row, int mode) {
      float along = vPatternPoint.x;
      if (mode == ${MODES.repeat}) { along = fract(along); }
      if (mode == ${MODES['mirror-repeat']}) { along = 1.0 - abs(fract(along * 0.5) * 2.0 - 1.0); }
      if (mode == ${MODES.radial}) { along = alongRadius(row); }
      vec4 color = colorAt(row, along);
      if (mode == ${MODES.radial}) { color = overLastStop(row, color, along); }
      return color;
    }`;

export const NO_RADIAL_FUNCTIONS = `
    float alongRadius(int row) { return 0.0; }
    vec4 overLastStop(int row, vec4 color, float along) { return color; }`;

/** Stands for a point that lies on none of a radial gradient's circles. */
const NOWHERE = '1e30';

export const RADIAL_FUNCTIONS = `
    // The largest circle through the point, of those that lead from the inner one to the outer.
    float alongRadius(int row) {
      vec4 axes = readTable(row + 2);
      vec3 inner = readTable(row + 3).xyz;
      vec2 fromInner = saturate(vPatternPoint) - inner.xy;
      vec2 point = axes.xy * fromInner.x + axes.zw * fromInner.y;
      vec2 fromMiddle = abs(point + inner.xy - 0.5);
      vec3 growth = vec3(0.5) - inner;
      float a = dot(growth.xy, growth.xy) - growth.z * growth.z;
      float b = dot(point, growth.xy) + inner.z * growth.z;
      float c = dot(point, point) - inner.z * inner.z;
      if (max(fromMiddle.x, fromMiddle.y) > 0.5001 || b * b < a * c) { return ${NOWHERE}; }
      float along = c / (2.0 * b);
      if (abs(a) > 1e-7) {
        float spread = sqrt(b * b - a * c) / abs(a);
        along = b / a + spread;
        if (inner.z + along * growth.z < 0.0) { along = b / a - spread; }
      }
      if (inner.z + along * growth.z < 0.0) { return ${NOWHERE}; }
      return along;
    }

    // Pixi draws the gradient between two circles over a square of its last colour.
    vec4 overLastStop(int row, vec4 color, float along) {
      vec4 last = readTable(row + ${HEAD_TEXELS} + int(vPattern.y - 0.5) * 2);
      if (along >= ${NOWHERE}) { return color; }
      return color + vec4(last.rgb * last.a, last.a) * (1.0 - color.a);
    }`;

export const isRadialRow = (row: readonly number[]): boolean => row[7] === MODES.radial;
