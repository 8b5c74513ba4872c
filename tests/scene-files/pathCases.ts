import fc from 'fast-check';

/** Paths lie in a box of this side, like an icon's, and are drawn at this scale. */
export const BOX = 24;
export const SCALE = 5;
export const SIDE = BOX * SCALE;

export const ICON_PATHS = [
  'M4 2h16a2 2 0 012 2v16H4z',
  'M2 2H22V22H2ZM8 8V16H16V8Z',
  'M12 2L18 21L2 9H22L6 21Z',
  'M12 12h10v10zl-10 0v-10z',
  'M2 2A0 0 0 0 1 22 2V22Z',
  'M2 12a10 10 0 1 0 20 0a10 10 0 1 0 -20 0z',
  'M2 2H22V22H2ZM5 5V19H19V5ZM8 8H16V16H8ZM11 11V13H13V11Z',
  'M2 2H12V12H2ZM12 12H22V22H12ZM12 2H22V12H12Z',
  'M12 7h.01M12 11v6M4 4h0M20 20z',
  'M3.5.5l1e1 2-.5.5 8,8A-9-9 0 00.5 20m9-3 4 4',
];

const coordinate = fc.integer({ min: 2, max: 2 * BOX - 2 }).map((half) => half / 2);
const step = fc.integer({ min: -16, max: 16 }).map((half) => half / 2);
const radius = fc.integer({ min: 0, max: 12 });
const flag = fc.constantFrom(0, 1);
const COUNTS = { M: 2, L: 2, H: 1, V: 1, C: 6, S: 4, Q: 4, T: 2, A: 2, Z: 0 };

const command = fc.oneof(
  ...Object.entries(COUNTS).flatMap(([name, count]) =>
    [name, name.toLowerCase()].map((letter) => {
      const numbers = Array(count).fill(letter === name ? coordinate : step);
      const first = name === 'A' ? [radius, radius, fc.integer({ min: -180, max: 180 }), flag, flag] : [];
      return fc.tuple(...first, ...numbers).map((values) => letter + values.join(' '));
    }),
  ),
);

export const randomPaths = (seed: number, count: number) =>
  fc
    .sample(fc.tuple(coordinate, coordinate, fc.array(command, { minLength: 3, maxLength: 9 })), {
      seed,
      numRuns: count,
      unbiased: true,
    })
    .map(([x, y, commands]) => `M${x} ${y}${commands.join('')}`);

const HALF_WHITE = '#ffffff80';
const PENS = [
  ['butt', 'miter'],
  ['round', 'round'],
  ['square', 'bevel'],
];

/** A path as a fill, a stroke and a clip: the scene's node, and how a canvas draws the same. */
export function usesOf(d: string, index: number) {
  const [fillRule, clipRule] = index % 2 ? ['nonzero', 'evenodd'] : ['evenodd', 'nonzero'];
  const [strokeCap, strokeJoin] = PENS[index % PENS.length];
  const strokeWidth = 1.5;
  return [
    {
      name: `${d} as a fill, ${fillRule}`,
      node: { type: 'path', d, fillRule, fill: HALF_WHITE },
      draw: (context, path) => context.fill(path, fillRule),
    },
    {
      name: `${d} as a stroke, ${strokeCap} and ${strokeJoin}`,
      node: { type: 'path', d, fill: 'none', stroke: HALF_WHITE, strokeWidth, strokeCap, strokeJoin },
      draw: (context, path) =>
        Object.assign(context, { lineWidth: strokeWidth, lineCap: strokeCap, lineJoin: strokeJoin }).stroke(path),
    },
    {
      name: `${d} as a clip, ${clipRule}`,
      node: {
        type: 'group',
        clip: { type: 'path', d, fillRule: clipRule },
        children: [{ type: 'rect', width: BOX, height: BOX, fill: HALF_WHITE }],
      },
      // What a clip lets through. Chromium's own clip has no antialiasing to compare with.
      draw: (context, path) => context.fill(path, clipRule),
    },
  ];
}

/** Drawn larger and then averaged, since a canvas takes short cuts with curves that are a few pixels across. */
export function drawReference(createCanvas, path, { draw }) {
  const times = 4;
  const side = SIDE * times;
  const context = createCanvas(side).getContext('2d', { willReadFrequently: true });
  Object.assign(context, { fillStyle: HALF_WHITE, strokeStyle: HALF_WHITE }).scale(SCALE * times, SCALE * times);
  draw(context, path);
  const large = context.getImageData(0, 0, side, side).data;
  const sums = new Float32Array(SIDE * SIDE * 4);
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x++) {
      sums[(Math.floor(y / times) * SIDE + Math.floor(x / times)) * 4 + 3] +=
        large[(y * side + x) * 4 + 3] / times ** 2;
    }
  }
  return { data: new Uint8ClampedArray(sums) };
}

/** In units of alpha, of which full cover is 128. */
const TOLERANCE = { besideEdge: 96, stray: 48 };
const MAX_STRAYS = 12;

/**
 * The pixels whose alpha is wrong. Rasterisers share out an edge's pixels differently. Anywhere else a pixel is exact,
 * but for a few strays: a sample that a GPU gives to two thin triangles, or a hairline that only one of them sees.
 */
export function wrongPixels(actual, expected) {
  const [wrong, strays] = [[], []];
  const alphaAt = ({ data }, x, y) => data[(y * SIDE + x) * 4 + 3];
  const isEdge = (x, y) =>
    [-1, 0, 1].some((dy) => [-1, 0, 1].some((dx) => alphaAt(expected, x + dx, y + dy) !== alphaAt(expected, x, y)));
  for (let y = 0; y < SIDE; y++) {
    for (let x = 0; x < SIDE; x++) {
      const gap = Math.abs(alphaAt(actual, x, y) - alphaAt(expected, x, y));
      if (gap === 0 || (gap <= TOLERANCE.besideEdge && isEdge(x, y))) continue;
      (gap <= TOLERANCE.stray ? strays : wrong).push({
        x,
        y,
        actual: [alphaAt(actual, x, y)],
        expected: [alphaAt(expected, x, y)],
      });
    }
  }
  return strays.length > MAX_STRAYS ? [...wrong, ...strays] : wrong;
}
