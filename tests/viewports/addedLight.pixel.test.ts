import { showViewport, Viewport } from 'oriel/scene2d';
import { expect, onTestFinished, test } from 'vitest';
import { panelOf, show, worldOf } from '../reliability/rig';
import { testEngine } from '../support/engine';
import { box, CLEAR, pixelAt, readCanvas } from '../support/pixels';

// A container's picture has no alpha where light was added to nothing, and a page shows nothing of such a pixel.

const light = () => Object.assign(box(0xff8000, 0, 0, 8), { blendMode: 'add' });
const ORANGE = [255, 128, 0, 255];

async function savedPixel(canvas, x, y) {
  const blob = await new Promise((resolve) => canvas.toBlob(resolve));
  return pixelAt(readCanvas(await createImageBitmap(blob)), x, y);
}

test('light that is added in a container shows on a transparent canvas, and is saved, as if drawn directly', async () => {
  const engine = await testEngine({ clearColor: 'transparent' });
  const problems = [];
  engine.on('mismatch', ({ message }) => problems.push(message)).checking = true;
  const embedded = light();
  show(engine, Object.assign(light(), { x: 32 }), panelOf(engine, worldOf(panelOf(engine, worldOf(embedded)))));
  expect(await Promise.all([4, 36].map((x) => savedPixel(engine.canvas, x, 4)))).toEqual([ORANGE, ORANGE]);

  embedded.x = 8;
  engine.frame();
  expect(engine.window.lastDraw.whole).toBe(false);
  expect(await Promise.all([4, 12].map((x) => savedPixel(engine.canvas, x, 4)))).toEqual([CLEAR, ORANGE]);
  await engine.checked();
  expect(problems).toEqual([]);
});

test('it shows on a transparent further canvas', async () => {
  const engine = await testEngine();
  const canvas = document.body.appendChild(Object.assign(document.createElement('canvas'), { width: 32, height: 32 }));
  onTestFinished(() => canvas.remove());
  const shown = showViewport(engine, new Viewport({ world: worldOf(panelOf(engine, worldOf(light()))) }), { canvas });
  shown.target.clearColor = 'transparent';
  await shown.ready;
  await expect.poll(() => (engine.frame(), savedPixel(canvas, 4, 4))).toEqual(ORANGE);
});
