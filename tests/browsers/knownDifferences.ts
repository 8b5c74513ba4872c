import type { KnownDifference } from './excuses';

// What a test finds in a browser, or on a version of Pixi, that it doesn't in Chromium. Each size is the largest that
// was measured, with no margin.

const ROUNDED_SPRITES = "llvmpipe rounds a few pixels of sprites between pixels unlike in Pixi's drawing";
const WIDER_BLUR = "its Canvas 2D blurs a little unlike Chromium's";
const REPEATED_MOVES = "Pixi's own boundary, which is the reference, sends a parent each global move twice";

const opens = (test: string, check = 'the file'): KnownDifference => ({
  test,
  check,
  finds: 'it opens',
  reason: 'the browser decodes what there is of a damaged file',
});

/** Takes the places at which each file can be cut and still open. */
const opensWhenCut = (cuts: Record<string, number[]>): KnownDifference[] =>
  Object.entries(cuts).flatMap(([file, ends]) =>
    ends.map((end) => opens(`${file} is refused by name when it is cut short`, `cut at ${end}`)),
  );

/** Takes the number of wrong pixels in each stroke. The strokes are half transparent, so a missing pixel is 128 off. */
const strokesDiffer = (test: string, reason: string, strokes: Record<string, number>): KnownDifference[] =>
  Object.entries(strokes).map(([check, pixels]) => ({ test, check, pixels, by: 128, reason }));

const SMALL = 'at 40% and a pixel ratio of 1.5';

const effectsDiffer = (reason: string, cases: string[][]): KnownDifference[] =>
  cases.map(([test, check, finds]) => ({ test, check, finds: `"${finds}"`, reason }));

const IN_BOTH: KnownDifference[] = [
  {
    test: 'blended by the alpha that it gives',
    check: 'the colour',
    finds: '127,0,128,255',
    reason: 'llvmpipe rounds a half down',
  },
  { test: '200 lights on one sprite', pixels: 4096, by: 8, reason: 'llvmpipe rounds a sum of half floats down' },
  {
    test: 'in shapes and containers, at scale 0.5',
    pixels: 1120,
    by: 1,
    reason: 'llvmpipe resolves half-covered samples to 127 or 128',
  },
  { test: 'a crowd that a second engine has patched', pixels: 13, by: 1, reason: ROUNDED_SPRITES },
  {
    test: 'lch(60% 30 none)',
    check: "the browser's colour, where ours is 194,124,146,255",
    finds: '145,145,145,255',
    reason: 'the browser drops the chroma of a colour with no hue',
  },
  {
    test: 'stripes that are shrunk to 23 pixels',
    check: 'the unevenness',
    finds: '5.00',
    reason: "its Canvas 2D rounds a halved image unlike Chromium's",
  },
  ...opensWhenCut({
    'noise.png': [-24, -60, 230],
    'noise.jpg': [-24, -60],
    'noise.gif': [-24, -60],
    'noise.bmp': [-24, -60, 219],
    'noise.ico': [-24, -60, 241],
    'progressive.jpg': [-24, -60, 312],
    'turned.jpg': [-24, -60],
  }),
  opens('noise.png is refused when a download left its end blank'),
  opens('a PNG with damaged pixels'),
];

export const KNOWN_DIFFERENCES: Record<string, KnownDifference[]> = {
  firefox: [
    ...IN_BOTH,
    ...effectsDiffer('its CSS puts the edges of small shapes on whole pixels', [
      ["a rounded rectangle's, with a spread", `webgl, ${SMALL}`, '33 off at 139, 102: 121, not 185'],
      ["a rounded rectangle's, with a spread", `canvas, ${SMALL}`, '23 off at 139, 102: 131, not 185'],
      ["a path's inset shadow", `webgl, ${SMALL}`, '15 off at 127, 103: 245, not 218'],
      ['effects inside effects', `webgl, ${SMALL}`, '33 off at 146, 113: 167, not 227'],
      ['effects inside effects', `canvas, ${SMALL}`, '24 off at 147, 112: 180, not 230'],
    ]),
    ...effectsDiffer(WIDER_BLUR, [
      ["a path's shadow with a spread", 'canvas, at 600%', '3.5 off on average'],
      ['a wide blur, faded', 'canvas, at 600%', '15 off at 41, 1: 95, not 79'],
      ['a wide blur, faded', 'canvas, turned and stretched', '15 off at 43, 31: 105, not 89'],
    ]),
    {
      test: 'the frozen file of version 3',
      check: 'a pixel and a half outside it',
      finds: '184,184,184,255',
      reason: WIDER_BLUR,
    },
    {
      test: 'Canvas 2D draws text as the GPU does',
      pixels: 15,
      by: 5,
      reason: 'its Canvas 2D resamples an image otherwise',
    },
    {
      test: 'the weight of its own words: Quarterly Review',
      check: 'the error of its place',
      finds: '0.52',
      reason: 'it puts tiny glyphs on whole rows',
    },
    ...strokesDiffer('M12 7h.01M12 11v6M4 4h0M20 20z', 'its Path2D draws no cap for a subpath with no length', {
      'M12 7h.01M12 11v6M4 4h0M20 20z as a stroke, round and round': 52,
      'M12 7h.01M12 11v6M4 4h0M20 20z as a stroke, square and bevel': 64,
    }),
    {
      test: 'with four outputs and only half floats',
      check: 'the extension',
      finds: 'null',
      endsTest: true,
      reason: 'its WebGL2 has no EXT_color_buffer_half_float',
    },
  ],
  webkit: [
    ...IN_BOTH,
    ...opensWhenCut({ 'noise.gif': [279, 20], 'noise.webp': [-24, -60, 102], 'lossless.webp': [-24, -60, 273] }),
    opens('a font that is cut short'),
    {
      test: 'is whole in an export',
      check: 'its share of the ink',
      finds: '0.99',
      reason: 'its glyphs are smoothed by their place',
    },
    ...[
      ['plan draft 12', 'weight', '0.37'],
      ['Quarterly Review', 'weight', '0.36'],
      ['Quarterly Review', 'place', '0.80'],
      ['illicit little list', 'weight', '0.39'],
    ].map(([words, what, finds]) => ({
      test: `the weight of its own words: ${words}`,
      check: `the error of its ${what}`,
      finds,
      reason: 'it hints tiny glyphs strongly',
    })),
    {
      test: 'too small to make out has the weight',
      check: 'the error of its weight',
      finds: '0.39',
      reason: 'it hints tiny glyphs strongly',
    },
    { test: '', check: "Canvas 2D's blur", finds: 'false', endsTest: true, reason: 'its Canvas 2D has no filter' },
    ...effectsDiffer('its small blurs are coarser', [
      ['inset and outer ones together', `webgl, ${SMALL}`, '15 off at 109, 110: 43, not 60'],
      ['effects inside effects', `webgl, ${SMALL}`, '15 off at 150, 92: 233, not 255'],
    ]),
    ...[12, 14].map((found) => ({
      test: 'seeded paths of every command',
      check: `M14 11Q12.5 8.5 3 12Zh2.5q7 2.5 -0.5 -6.5L21 17t6.5 6.5m2.5 -5q-5 -2.5 6.5 -2S9 6.5 10.5 7.5, {"width":2,"cap":"round","join":"bevel","dash":[0,2.3],"dashOffset":-3}`,
      finds: `"${found} at 60, 47, far from any edge, not 128"`,
      reason: "its Path2D puts one dot unlike Chromium's and Firefox's",
    })),
    {
      test: 'posted to a worker, and drawn there with webgl',
      check: 'the backend',
      finds: 'canvas',
      reason: 'its workers have no WebGL',
    },
    {
      test: 'while Cmd is down',
      check: 'the keys',
      finds: 'down Alt,down Alt,down z,up z,down z,up Alt',
      reason: 'its driver sends Alt for Meta',
    },
    ...strokesDiffer(
      'random paths of every command',
      "its Path2D mitres some strokes unlike Chromium's and Firefox's",
      {
        'M13 18.5zV13c2 5 5 2 0 1.5Zv5.5M14 8.5L7 9 as a stroke, butt and miter': 73,
        'M1.5 21.5Q12 17.5 5 7ZQ18.5 4.5 21.5 6s-2 -0.5 5 1.5h5M12.5 12.5 as a stroke, butt and miter': 682,
        'M6 6C9.5 4.5 10.5 14 14.5 9.5Q14.5 2 15.5 3.5ZQ23 15 5.5 3.5l5.5 -5m4.5 -8 as a stroke, butt and miter': 156,
        'M10.5 23A7 0 -119 0 1 18.5 16.5l-8 3.5c0 -6.5 -8 -7 -7.5 8t-1 1l0 3a0 12 14 1 1 7.5 -1.5c1.5 -3 2 8 1 2.5T6 23 as a stroke, butt and miter': 131,
      },
    ),
  ],
  '8.21.0': [
    {
      test: "the order of global moves are Pixi's",
      check: 'moves that a node hears more or less often than from Pixi',
      finds: '65',
      reason: REPEATED_MOVES,
    },
    {
      test: 'an adopted application gets the events that it got before',
      check: 'global moves that Pixi repeats',
      finds: '6',
      reason: REPEATED_MOVES,
    },
  ],
  '8.21.0:webgpu': [
    {
      test: 'Canvas 2D draws blend modes in a row',
      pixels: 1664,
      by: 127,
      reason: "its WebGPU renderer's add gives another alpha than its WebGL one's",
    },
  ],
};
