// A board is a tree of plain nodes, each with a `type`, an `x` and a `y`:
//   group  children, and perhaps a rotation. One with a width and a height is a card or a frame, which `clips`.
//   rect   width, height, radius, fill, and perhaps a one-unit stroke and a shadow
//   text   text and font, and a width if it wraps
//   icon   a filled SVG path
//   image  a canvas, shown at a width and a height
//   curve  a stroked cubic Bézier curve from 0, 0
import { HEIGHT, WIDTH } from '../workloads/definitions.js';
import { createContext } from '../workloads/images.js';
import { brightColor, seededRandom } from '../workloads/random.js';

export const SHADOW = { x: 3, y: 4, blur: 8, color: '#00000080' };

const COLORS = ['#ffd166', '#ef476f', '#06d6a0', '#8ecae6', '#cdb4db'];
const WORDS = 'plan draft review launch budget sprint design backlog'.split(' ');
const FRAME_COUNT = 8;
const CARDS_IN_FRAME = 3;

const font = (family, size, lineHeight, more) => ({ family, size, lineHeight, color: '#000000', ...more });
const LABEL = font('DejaVu Sans', 14, 16);
const TITLES = [font('DejaVu Sans', 15, 18, { bold: true }), font('DejaVu Serif', 16, 20, { color: '#1d2a6b' })];
const BODIES = [
  font('DejaVu Sans', 12, 16),
  font('DejaVu Serif', 12, 16, { italic: true, color: '#30204a' }),
  font('DejaVu Sans Mono', 11, 15, { color: '#14301f' }),
];
const ICONS = [
  'M8 0 L10.4 5.4 L16 6 L11.8 10 L13 16 L8 13 L3 16 L4.2 10 L0 6 L5.6 5.4 Z',
  'M0 9 L2.5 6.5 L6 10 L13.5 2 L16 4.5 L6 15 Z',
  'M8 15 C-6 6 3 -3 8 4 C13 -3 22 6 8 15 Z',
  'M8 0 C11 5 14 7 14 10.5 C14 17.5 2 17.5 2 10.5 C2 7 5 5 8 0 Z',
];

const group = (children, more) => ({ type: 'group', x: 0, y: 0, children, ...more });
const rect = (width, height, radius, fill, more) => ({
  type: 'rect',
  x: 0,
  y: 0,
  width,
  height,
  radius,
  fill,
  ...more,
});

function gridFor(count, cellWidth, cellHeight) {
  const columns = Math.round(Math.sqrt(count * 1.2));
  const rows = Math.ceil(count / columns);
  return {
    columns,
    fit: Math.min(WIDTH / (columns * cellWidth), HEIGHT / (rows * cellHeight)),
    cellOf: (index) => ({ x: (index % columns) * cellWidth, y: Math.floor(index / columns) * cellHeight }),
  };
}

/** The first half of `items` goes in one group, which a gesture moves. */
function assemble(items, cards, fit, above = []) {
  const half = Math.ceil(items.length / 2);
  const firstHalf = group(items.slice(0, half));
  const root = group([firstHalf, ...items.slice(half), ...above]);
  return { root, cards, group: firstHalf, firstText: cards[0].children[1], fit };
}

function createTidyBoard(count, hasShadows) {
  const { fit, cellOf } = gridFor(count, 180, 120);
  const cards = Array.from({ length: count }, (_, at) => {
    const shape = rect(160, 100, 8, COLORS[(at * 7) % 5], { stroke: '#333333', shadow: hasShadows && at % 23 === 0 });
    const text = `${WORDS[at % 8]} ${WORDS[(at * 3 + 1) % 8]} ${at}`;
    return group([shape, { type: 'text', x: 10, y: 10, text, font: LABEL }], {
      ...cellOf(at),
      width: 160,
      height: 100,
    });
  });
  return assemble(cards, cards, fit);
}

function createPhoto(random) {
  const context = createContext(256, 160);
  const sky = context.createLinearGradient(0, 0, 0, 160);
  sky.addColorStop(0, '#102040');
  sky.addColorStop(1, brightColor(random));
  context.fillStyle = sky;
  context.fillRect(0, 0, 256, 160);
  for (let disc = 0; disc < 12; disc++) {
    context.beginPath();
    context.arc(random(256), random(160), 6 + random(24), 0, 2 * Math.PI);
    context.fillStyle = brightColor(random);
    context.fill();
  }
  return context.canvas;
}

function createUntidyCard(at, { x, y }, photos, random) {
  const pick = (list) => list[random(list.length)];
  const [width, height] = [170 + random(30), 126 + random(18)];
  const words = Array.from({ length: 4 + random(7) }, () => pick(WORDS));
  const children = [
    rect(width, height, pick([0, 6, 12]), pick(COLORS), { stroke: at % 3 ? '#333333' : undefined }),
    { type: 'text', x: 34, y: 9, text: `${pick(WORDS)} ${at}`, font: pick(TITLES) },
    { type: 'icon', x: 10, y: 10, width: 16, height: 16, path: pick(ICONS), fill: '#22223b' },
    at % 7 === 3
      ? { type: 'image', x: 10, y: 36, width: 128, height: 80, image: pick(photos) }
      : { type: 'text', x: 10, y: 36, width: width - 20, text: words.join(' '), font: pick(BODIES) },
  ];
  const rotation = at % 11 === 2 ? pick([-0.12, -0.05, 0.07, 0.15]) : 0;
  return group(children, { x: x + random(160) / 8, y: y + random(160) / 8, width, height, rotation });
}

/** A frame around cards in a row, which cuts off their lower part and some of the last one. */
function createFrame(cards, { x, y }) {
  const [width, height] = [cards.length * 240 - 100, 110];
  for (const card of cards) Object.assign(card, { x: card.x - x + 8, y: card.y - y + 8 });
  return group([rect(width, height, 0, '#dde3ea'), ...cards], { x, y, width, height, clips: true });
}

function createConnector(from, to) {
  const [x, y] = [from.x + from.width, from.y + from.height / 2];
  const [width, height] = [to.x + to.width / 2 - x, to.y - y];
  const points = [width * 0.4, 0, width * 0.1, height * 0.9, width, height];
  return { type: 'curve', x, y, width, height, points, stroke: '#3d405b', strokeWidth: 2 };
}

function createUntidyBoard(count) {
  const random = seededRandom(7);
  const { columns, fit, cellOf } = gridFor(count, 240, 180);
  const photos = Array.from({ length: 12 }, () => createPhoto(random));
  const cards = Array.from({ length: count }, (_, at) => createUntidyCard(at, cellOf(at), photos, random));
  const connectors = cards.flatMap((card, at) => {
    const next = cards[at + columns + 1];
    return at % 4 === 1 && next?.x > card.x ? [createConnector(card, next)] : [];
  });

  const items = [];
  // The first frame is where the gestures at 100% look.
  let nextFrame = 3 * columns + 2;
  for (let at = 0; at < count;) {
    if (at < nextFrame || (at % columns) + CARDS_IN_FRAME > columns) items.push(cards[at++]);
    else {
      items.push(createFrame(cards.slice(at, at + CARDS_IN_FRAME), cellOf(at)));
      at += CARDS_IN_FRAME;
      nextFrame = at + count / FRAME_COUNT;
    }
  }
  return assemble(items, cards, fit, [group(connectors)]);
}

export const createBoard = (name, count) =>
  name === 'untidy' ? createUntidyBoard(count) : createTidyBoard(count, name === 'shadows');
