// Panels that HTML lays out should cost about what containers in one canvas do.
import { Engine } from 'oriel/core';
import { showViewport, Viewport, ViewportContainer } from 'oriel/scene2d';
import { Container, Sprite, Texture } from 'pixi.js';
import { comparePictures } from '../page/comparePictures.js';
import { HEIGHT, WIDTH } from '../workloads/definitions.js';

const [COLUMNS, ROWS] = [6, 5];
const PANEL = { width: 212, height: 144 };
const SPRITES = 500;
const EDITED = 14;

const CONTAINERS = 'an edit in one of 30 containers';
const CANVASES = 'an edit in one of 30 canvases';
const BESIDE_WINDOW = 'the same, while the engine’s own canvas shows a picture';

export const title = '30 canvases of one engine against 30 containers in one canvas';

export const targets = [{ of: CANVASES, over: CONTAINERS, atMost: 2 }];

const placeOf = (index) => ({ x: (index % COLUMNS) * PANEL.width, y: Math.floor(index / COLUMNS) * PANEL.height });

const createViewports = () =>
  Array.from({ length: COLUMNS * ROWS }, (_, panel) => {
    const children = Array.from({ length: SPRITES }, (_, at) => {
      const [x, y, tint] = [(at * 37 + panel) % 204, (at * 53) % 136, (at * 2654435761 + panel) % 0xffffff];
      return new Sprite({ texture: Texture.WHITE, x, y, width: 8, height: 8, tint });
    });
    return new Viewport({ world: new Container({ children }) });
  });

function read(canvas, { x, y } = { x: 0, y: 0 }) {
  const context = new OffscreenCanvas(PANEL.width, PANEL.height).getContext('2d', { willReadFrequently: true });
  context.drawImage(canvas, -x, -y);
  return context.getImageData(0, 0, PANEL.width, PANEL.height);
}

export async function run({ host, time, check }) {
  const createEngine = () => Engine.create({ width: WIDTH, height: HEIGHT, preference: 'webgl' });
  async function timeEdits(name, engine, viewports, contexts) {
    const sprite = viewports[EDITED].world.children.at(-1);
    const moveTo = (x) => {
      sprite.x = x;
      engine.frame();
      return contexts;
    };
    await time(name, (frame) => moveTo(20 + (frame % 150)));
    moveTo(200);
  }

  const single = await createEngine();
  host.append(single.canvas);
  const embedded = createViewports();
  const children = embedded.map(
    (viewport, index) => new ViewportContainer({ engine: single, viewport, ...PANEL, ...placeOf(index) }),
  );
  showViewport(single, new Viewport({ world: new Container({ children }) }));
  single.frame();
  await timeEdits(CONTAINERS, single, embedded, [single.renderer.gl]);
  const expected = embedded.map((_, index) => read(single.canvas, placeOf(index)));
  single.destroy();

  const engine = await createEngine();
  const viewports = createViewports();
  const canvases = viewports.map((_, index) => {
    const { x, y } = placeOf(index);
    const canvas = host.appendChild(document.createElement('canvas'));
    canvas.style.cssText = `position:absolute;left:${x}px;top:${y}px;width:${PANEL.width}px;height:${PANEL.height}px`;
    return canvas;
  });
  const shown = viewports.map((viewport, index) => showViewport(engine, viewport, { canvas: canvases[index] }));
  await Promise.all(shown.map(({ ready }) => ready));
  engine.frame();
  const contexts = [engine.renderer.gl, canvases[EDITED].getContext('2d')];
  await timeEdits(CANVASES, engine, viewports, contexts);
  showViewport(engine, new Viewport());
  await timeEdits(BESIDE_WINDOW, engine, viewports, contexts);

  check(
    'only the edited canvas is drawn again',
    shown.every(({ target }, index) => index === EDITED || target.version === 1),
  );
  const isAlike = (canvas, index) => !comparePictures(read(canvas), expected[index], { tolerance: 0 }).fault;
  check('each canvas has the bytes of its container', canvases.every(isAlike));
  engine.destroy();
}
