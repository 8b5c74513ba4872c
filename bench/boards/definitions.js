/** `cards`: the sizes that run by default. */
export const BOARDS = {
  board: { cards: [5000, 50_000] },
  shadows: { cards: [5000, 50_000] },
  untidy: { cards: [5000] },
};

export const FRAMES = 24;
export const SCREENSHOT_ZOOMS = [0.05, 0.3, 1, 8];

const wholeBoard = ({ fit }) => [0, 0, fit];

/**
 * What a person does to a board. `start` gives the camera, as the world's offset in pixels and its zoom, and `step`
 * makes the edit of a frame. A cycle is gone through once, in however many frames, and has no warm-up: that would
 * hide the cost of reaching each zoom for the first time.
 */
export const GESTURES = {
  pan: {
    start: () => [-400, -300, 1],
    step: (frame, editor) => editor.moveCamera(-400 - 8 * frame, -300 - 3 * frame, 1),
  },
  overview: {
    start: wholeBoard,
    step: (frame, editor, { fit }) => editor.moveCamera(4 * (frame % 20), 2 * (frame % 20), fit),
  },
  zoom: {
    start: wholeBoard,
    step: (frame, editor, { fit }) => editor.moveCamera(0, 0, fit ** Math.abs((2 * frame) / FRAMES - 1)),
    isCycle: true,
    isByWheel: true,
  },
  selection: {
    start: wholeBoard,
    step(frame, editor, { cards }) {
      for (let at = 0; at < cards.length; at += 13) editor.move(cards[at], cards[at].x + 10 * (frame % 9), cards[at].y);
    },
  },
  group: {
    start: () => [-400, -300, 1],
    step: (frame, editor, { group }) => editor.move(group, 5 * frame, 2 * frame),
  },
  type: {
    start: () => [20, 20, 1],
    step: (frame, editor, { firstText }) => editor.setText(firstText, `note ${frame}`),
  },
};

export const GESTURE_NAMES = ['open', ...Object.keys(GESTURES)];
