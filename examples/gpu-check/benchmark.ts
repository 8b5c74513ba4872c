import type { Engine } from 'oriel/core';
import { Camera2D, Viewport } from 'oriel/scene2d';
import { Container } from 'pixi.js';
import { whileShown } from './checks';
import { card } from './scenes';

export const CARDS = 1000;
const COLUMNS = 25;
const [STEP_X, STEP_Y] = [100, 50];
const GESTURE_MS = 700;

/** Times gestures on a board of cards, and gives `report` a line for each. */
export function benchmark(engine: Engine, report: (line: string) => void): Promise<void> {
  const world = new Container();
  for (let index = 0; index < CARDS; index++) {
    world.addChild(card(index)).position.set((index % COLUMNS) * STEP_X, Math.floor(index / COLUMNS) * STEP_Y);
  }
  const middle = world.children[CARDS / 2 + (COLUMNS >> 1)];
  const { x, y } = middle;
  const camera = new Camera2D({ position: { x, y } });
  const { width, height } = engine.window.size;
  const overview = Math.min(width / COLUMNS / STEP_X, (height * COLUMNS) / CARDS / STEP_Y);
  const gestures: Record<string, (swing: number) => void> = {
    'drag a card': (swing) => (middle.x = x + swing * 60),
    'pan at 100%': (swing) => (camera.position.x = x + Math.round(swing * 200)),
    zoom: (swing) => (camera.zoom = overview ** (0.5 + swing / 2)),
    'redraw all cards': () => {
      camera.zoom = overview;
      engine.window.invalidate();
    },
  };
  return whileShown(engine, new Viewport({ world, camera }), async () => {
    for (const [name, step] of Object.entries(gestures)) report(`${name}: ${await time(engine, step)}`);
  });
}

/** Frames run back to back, since the display's rate would hide their cost. A read waits for the GPU to finish them. */
async function time(engine: Engine, step: (swing: number) => void): Promise<string> {
  const finish = (): Promise<unknown> => engine.window.read({ region: { x: 0, y: 0, width: 1, height: 1 } });
  let [frames, script, batch] = [0, 0, 1];
  const play = async (count: number): Promise<void> => {
    const start = performance.now();
    for (let left = count; left > 0; left--) {
      step(Math.sin(++frames / 10));
      engine.frame();
    }
    script += performance.now() - start;
    await finish();
  };
  // These compile the shaders.
  await play(3);
  script = 0;
  const [start, before] = [performance.now(), frames];
  for (; performance.now() - start < GESTURE_MS; batch = Math.min(batch * 2, 64)) await play(batch);
  const [total, own] = [performance.now() - start, script].map((ms) => (ms / (frames - before)).toFixed(2));
  return `${total} (${own}), over ${frames - before} frames`;
}
