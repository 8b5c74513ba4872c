import { FRAMES } from '../boards/definitions.js';
import { HEIGHT, WIDTH } from '../workloads/definitions.js';

/** `cards`: how many items each has. */
export const ARTWORK = {
  icons: { cards: [1500] },
  emoji: { cards: [1000] },
  map: { cards: [241] },
  wires: { cards: [3000] },
  counties: { cards: [3142] },
  graph: { cards: [2000, 4000], isSized: true },
};

/** A card's look. The shadow's blur is as in CSS. Its text is DejaVu Sans, and `body` wraps within the card. */
export const CARD = {
  radius: 10,
  header: 36,
  icon: [8, 6],
  title: [40, 9, 15],
  body: [10, 44, 12],
  lineHeight: 16,
  shadow: { x: 0, y: 4, blur: 12, color: '#00000040' },
};

export const CARD_WORDS =
  'fetch orders merge rows by customer and send a weekly summary when totals change retry after failure'.split(' ');
export const CARD_HEADERS = [
  ['#6366f1', '#8b5cf6'],
  ['#0ea5e9', '#06b6d4'],
  ['#f97316', '#ef4444'],
  ['#10b981', '#059669'],
];

export const fitOf = ({ width, height }) => Math.min(WIDTH / width, HEIGHT / height);

const whole = ({ fit }) => [0, 0, fit];
const at = ({ width, height }, zoom) => [
  Math.round(WIDTH / 2 - width * 0.52 * zoom),
  Math.round(HEIGHT / 2 - height * 0.3 * zoom),
  zoom,
];

/** As those of the boards. */
export const GESTURES = {
  pan: {
    start: (scene) => at(scene, scene.maxZoom / 4),
    step(frame, editor, scene) {
      const [x, y, zoom] = at(scene, scene.maxZoom / 4);
      editor.moveCamera(x - 8 * frame, y - 3 * frame, zoom);
    },
  },
  zoom: {
    start: whole,
    step: (frame, editor, scene) =>
      editor.moveCamera(
        ...at(scene, scene.fit * (scene.maxZoom / scene.fit) ** (1 - Math.abs((2 * frame) / FRAMES - 1))),
      ),
    isCycle: true,
    isByWheel: true,
  },
  selection: {
    start: whole,
    step(frame, editor, { items }) {
      for (let index = 0; index < items.length; index += 13)
        editor.move(items[index], items[index].x + 3.7 * (frame % 9), items[index].y);
    },
  },
};
