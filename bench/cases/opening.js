// Opening a large document at 100% shows a few dozen of its cards, and should cost little more than building its nodes.
import { Engine } from 'oriel/core';
import { showViewport, Viewport } from 'oriel/scene2d';
import { buildTree } from '../adapters/boards/pixiTree.js';
import { createBoard } from '../boards/createBoard.js';
import { HEIGHT, WIDTH } from '../workloads/definitions.js';

const [BUILDING, SHOWING] = ['building 50,000 cards', 'their first frame at 100%'];

export const title = 'opening a large board at 100%';

export const targets = [{ of: SHOWING, over: BUILDING, atMost: 0.5 }];

export async function run({ host, timeOnce, check }) {
  const engine = await Engine.create({ width: WIDTH, height: HEIGHT, preference: 'webgl', antialias: true });
  host.append(engine.canvas);
  const board = createBoard('board', 50_000);
  let world;
  await timeOnce(BUILDING, () => void ({ world } = buildTree(board)));
  await timeOnce(SHOWING, () => {
    showViewport(engine, new Viewport({ world }));
    engine.frame();
    return [engine.renderer.gl];
  });
  const { data } = await engine.window.read();
  const redAt = (x, y) => data[(y * WIDTH + x) * 4];
  const row = Array.from({ length: 100 }, (_, x) => redAt(10 + x, 18));
  check('the first card and its text are shown', redAt(80, 80) === 255 && Math.min(...row) < 64);
  engine.destroy();
}
