// Tests that can't hold in a browser or on a version of Pixi, by part of their names, with the reason.

const CUT_FILES = 'the browser decodes what there is of a damaged file';
const ROUNDED_SPRITES =
  "llvmpipe gives a few pixels of sprites between pixels 1 of 255 more or less than in Pixi's drawing";
const REPEATED_MOVES = "Pixi's own boundary, which is the reference, sends a parent each global move twice";

const IN_BOTH = {
  '200 lights on one sprite': 'llvmpipe rounds a sum of half floats down',
  'in shapes and containers, at scale 0.5': 'llvmpipe resolves half-covered samples to 127 or 128',
  'a crowd that a second engine has patched': ROUNDED_SPRITES,
  'crowds are as Pixi draws them': ROUNDED_SPRITES,
  'lch(60% 30 none)': 'the browser drops the chroma of a colour with no hue',
  'when it is cut short': CUT_FILES,
  'when a download left its end blank': CUT_FILES,
  'a PNG with damaged pixels': CUT_FILES,
};

export const KNOWN_DIFFERENCES = {
  firefox: {
    ...IN_BOTH,
    'M12 7h.01M12 11v6M4 4h0M20 20z': 'its Path2D draws no cap for a subpath with no length',
    'with four outputs and only half floats': 'its WebGL2 has no EXT_color_buffer_half_float',
    'a font that loads late is shown in the next frame': 'its canvas does not use the test font',
  },
  webkit: {
    ...IN_BOTH,
    'a font that is cut short': CUT_FILES,
    'posted to a worker, and drawn there with webgl': 'its workers have no WebGL',
    'while Cmd is down': 'its driver sends Alt for Meta',
    'a video redraws as it plays': 'the stream of a canvas stops after a few frames, in plain Pixi too',
    'random paths of every command': "its Path2D mitres some strokes unlike Chromium's and Firefox's",
  },
  '8.21.0': {
    "the order of global moves are those of Pixi's own boundary": REPEATED_MOVES,
    'an adopted application gets the events that it got before': REPEATED_MOVES,
    'Canvas 2D draws blend modes in a row': "its WebGPU renderer's add gives another alpha than its WebGL one's",
  },
};
