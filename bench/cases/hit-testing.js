import { Engine } from 'oriel/core';
import { showViewport, Viewport } from 'oriel/scene2d';
import { autoDetectRenderer, Container, Rectangle, Sprite, Texture } from 'pixi.js';
import { seededRandom } from '../workloads/random.js';

export const title = 'Hit testing among 100,000 interactive sprites: 10 pointer events on the canvas';

export const targets = [
  { of: 'pixi press', over: 'oriel press', atLeast: 10 },
  { of: 'pixi move', over: 'oriel move', atLeast: 10 },
  { of: 'pixi move, no global moves', over: 'oriel move', atLeast: 10 },
  { of: 'pixi press, hit areas', over: 'oriel press, hit areas', atLeast: 5 },
  { of: 'pixi move, hit areas', over: 'oriel move, hit areas', atLeast: 5 },
];

const SIZE = { width: 1280, height: 720 };
const SPRITES = 100_000;
const EVENTS = 10;

function createScene() {
  const random = seededRandom(1);
  const world = new Container();
  for (let index = 0; index < SPRITES; index++) {
    const place = { x: random(SIZE.width), y: random(SIZE.height), width: 4, height: 4 };
    world.addChild(new Sprite({ texture: Texture.WHITE, ...place, label: `${index}`, eventMode: 'static' }));
  }
  return world;
}

/** Both libraries get the same run of points. Returns the nodes that were hit. */
async function timeEvents(time, name, { canvas, events }, type) {
  const { left, top } = canvas.getBoundingClientRect();
  const random = seededRandom(2);
  const hits = [];
  events.rootBoundary.dispatch.on(type, ({ target }) => hits.push(target?.label ?? 'none'));
  await time(name, () => {
    for (let count = 0; count < EVENTS; count++) {
      const point = { clientX: left + random(SIZE.width), clientY: top + random(SIZE.height) };
      canvas.dispatchEvent(new PointerEvent(type, { ...point, pointerId: 1, pointerType: 'mouse', bubbles: true }));
    }
  });
  events.rootBoundary.dispatch.off(type);
  return hits;
}

async function measure(time, library, renderer, world) {
  const hits = {};
  const take = async (name, type) => (hits[name] = await timeEvents(time, `${library} ${name}`, renderer, type));
  await take('press', 'pointerdown');
  await take('move', 'pointermove');
  renderer.events.features.globalMove = false;
  await take('move, no global moves', 'pointermove');
  renderer.events.features.globalMove = true;
  for (const sprite of world.children) sprite.hitArea = new Rectangle(-0.25, -0.25, 1.5, 1.5);
  await take('press, hit areas', 'pointerdown');
  await take('move, hit areas', 'pointermove');
  return hits;
}

// Pixi hears moves on the whole document, so only one renderer is alive at a time.
export async function run({ host, time, check }) {
  const renderer = await autoDetectRenderer({ ...SIZE, preference: 'webgl' });
  const stage = createScene();
  host.append(renderer.canvas);
  renderer.render(stage);
  const pixi = await measure(time, 'pixi', renderer, stage);
  renderer.destroy({ removeView: true });

  const engine = await Engine.create({ ...SIZE, scale: 1 });
  const world = createScene();
  host.append(engine.canvas);
  showViewport(engine, new Viewport({ world }));
  engine.frame();
  const oriel = await measure(time, 'oriel', engine.renderer, world);
  engine.destroy();

  for (const [name, hits] of Object.entries(oriel)) {
    const count = Math.min(hits.length, pixi[name].length);
    const [ours, theirs] = [hits, pixi[name]].map((each) => each.slice(0, count).join());
    check(`${name}: the same nodes are hit`, ours === theirs && /\d/.test(ours), `${ours} against ${theirs}`);
  }
}
