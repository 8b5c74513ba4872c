// Thumbnails of small flow charts, whose cards are those of the `graph` scene: a shadow, a clip, a gradient, an icon and text.
import { Box, Group, Leafer, Path, Rect, Text } from 'leafer-ui';
import ICON_NODES from 'lucide-static/icon-nodes.json';
import { Engine } from 'oriel/core';
import { PreviewService, readFromMemory } from 'oriel/editor-preview';
import { compareSquares } from '../artwork/checkPicture.js';
import { CARD, CARD_HEADERS, CARD_WORDS } from '../artwork/definitions.js';
import { seededRandom } from '../workloads/random.js';

const SCENES = 200;
const [COLUMNS, ROWS] = [3, 4];
const SIDE = 768;
const SIZE = 128;
const FONT = 'DejaVu Sans';
const ICONS = Object.values(ICON_NODES)
  .filter((nodes) => nodes.every(([tag]) => tag === 'path'))
  .slice(0, 60)
  .map((nodes) => nodes.map(([, { d }]) => d));

export const title = `${SCENES} thumbnails of ${COLUMNS * ROWS} cards each`;
export const targets = [{ of: 'Leafer', over: 'PreviewService', atLeast: 1 }];

function createCards(random) {
  const words = (length) => Array.from({ length }, () => CARD_WORDS[random(CARD_WORDS.length)]).join(' ');
  return Array.from({ length: COLUMNS * ROWS }, (_, at) => ({
    x: 16 + (at % COLUMNS) * 250 + random(20),
    y: 20 + Math.floor(at / COLUMNS) * 185 + random(40),
    width: 180 + random(30),
    height: 110 + random(16),
    icon: ICONS[random(ICONS.length)],
    title: `${words(1)} ${random(2000)}`,
    body: words(5 + random(7)),
    header: CARD_HEADERS[random(CARD_HEADERS.length)],
  }));
}

function toSceneFile(cards) {
  const label = (text, [x, y, fontSize], more) => ({ type: 'text', text, x, y, fontSize, fontFamily: FONT, ...more });
  const stroke = { stroke: 'white', strokeWidth: 2, strokeCap: 'round', strokeJoin: 'round' };
  const children = cards.map(({ x, y, width, height, icon, title, body, header }) => {
    const face = { type: 'rect', width, height, radius: CARD.radius };
    const fill = { type: 'linear', to: [1, 0], stops: header.map((color, offset) => ({ offset, color })) };
    const content = [
      { type: 'rect', width, height: CARD.header, fill },
      ...icon.map((d) => ({ type: 'path', d, x: CARD.icon[0], y: CARD.icon[1], ...stroke })),
      label(title, CARD.title, { fill: 'white' }),
      label(body, CARD.body, { fill: '#334155', wrapWidth: width - 20, lineHeight: CARD.lineHeight }),
    ];
    const parts = [
      { ...face, fill: 'white' },
      { type: 'group', clip: face, children: content },
    ];
    return { type: 'group', x, y, shadow: CARD.shadow, children: parts };
  });
  return JSON.stringify({ version: 3, root: { type: 'group', children } });
}

function toLeaferNodes(cards) {
  const label = (text, [x, y, fontSize], more) =>
    new Text({ text, x, y, fontSize, fontFamily: FONT, lineHeight: CARD.lineHeight, ...more });
  const stroke = { stroke: 'white', strokeWidth: 2, strokeAlign: 'center', strokeCap: 'round', strokeJoin: 'round' };
  return cards.map(({ x, y, width, height, icon, title, body, header }) => {
    const children = [
      new Rect({ width, height: CARD.header, fill: { type: 'linear', from: 'left', to: 'right', stops: header } }),
      ...icon.map((path) => new Path({ path, x: CARD.icon[0], y: CARD.icon[1], ...stroke })),
      label(title, CARD.title, { fill: 'white' }),
      label(body, CARD.body, { fill: '#334155', width: width - 20 }),
    ];
    const look = { cornerRadius: CARD.radius, fill: 'white', overflow: 'hide', shadow: CARD.shadow };
    return new Box({ x, y, width, height, ...look, children });
  });
}

export async function run({ host, timeOnce, check }) {
  const random = seededRandom(11);
  const [warmUp, ...scenes] = Array.from({ length: SCENES + 1 }, () => createCards(random));

  const files = new Map([warmUp, ...scenes].map((cards, at) => [`${at}.scene.json`, toSceneFile(cards)]));
  const engine = await Engine.create({ antialias: true });
  const previews = new PreviewService(engine, { read: readFromMemory(files) });
  engine.start();
  const frame = { x: 0, y: 0, width: SIDE, height: SIDE };
  const preview = (at) => previews.pixels(`${at}.scene.json`, { size: SIZE, frame, background: 'white' });
  await preview(0);
  let pictures;
  await timeOnce('PreviewService', async () => {
    pictures = await Promise.all(scenes.map((_, at) => preview(at + 1)));
  });
  engine.destroy();

  const view = host.appendChild(document.createElement('div'));
  const leafer = new Leafer({ view, width: SIZE, height: SIZE, pixelRatio: 1, hittable: false });
  leafer.start();
  const draw = (cards) => {
    leafer.clear();
    leafer.add(new Rect({ width: SIZE, height: SIZE, fill: 'white' }));
    leafer.add(new Group({ scale: SIZE / SIDE, children: toLeaferNodes(cards) }));
    leafer.renderer.render();
    return leafer.canvas.context.getImageData(0, 0, SIZE, SIZE);
  };
  draw(warmUp);
  let expected;
  await timeOnce('Leafer', () => void (expected = scenes.map(draw)));

  const fault = pictures.map((picture, at) => compareSquares(picture, expected[at])).find(Boolean);
  check('both draw the same thumbnails', !fault, fault);
}
