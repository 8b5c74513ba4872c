import { decode } from 'fast-png';
import { PreviewService, readFromMemory, toPng } from 'oriel/editor-preview';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { backend, testEngine } from '../support/engine';
import { BLUE, CLEAR, difference, GREEN } from '../support/pixels';

const worker = new Worker(new URL('./offscreen.worker.ts', import.meta.url), { type: 'module' });
afterAll(() => worker.terminate());

const inWorker = (step, input?, transfer = []) =>
  new Promise((resolve, reject) => {
    const onAnswer = ({ data }) => (data.error ? reject(new Error(data.error)) : resolve(data.result));
    worker.addEventListener('message', onAnswer, { once: true });
    worker.addEventListener('error', ({ message }) => reject(new Error(message)));
    worker.postMessage([step, input], transfer);
  });

beforeAll(async () => {
  // Chromium stops a worker's animation frames once the element has been garbage collected.
  const canvas = document.body.appendChild(document.createElement('canvas')).transferControlToOffscreen();
  expect(await inWorker('start', { canvas, preference: backend }, [canvas])).toEqual([backend, 'undefined', 32]);
});

test('in a worker, targets keep to their modes and read back upright with straight alpha', async () => {
  expect(await inWorker('modes')).toEqual({ versions: [3, 1, 2, 1], corners: [[255, 0, 0, 102], CLEAR] });
});

test('in a worker, the loop redraws a container once for a change', async () => {
  expect(await inWorker('loop')).toEqual({ version: 2, color: GREEN });
});

test('in a worker, pushed input reaches a node in a container', async () => {
  expect(await inWorker('input')).toEqual([4]);
});

test('in a worker, an image of several tiles is exported', async () => {
  const { width, height, data } = decode(await (await inWorker('export')).arrayBuffer());
  expect([width, height, [...data.subarray(-4)]]).toEqual([1200, 4, GREEN]);
});

test('a preview made in a worker equals the one made in the page', async () => {
  const children = [
    { type: 'sprite', image: 'dot.png', width: 60 },
    { type: 'text', text: 'Oriel', fill: 'white' },
    { type: 'viewport', y: 30, width: 30, height: 30, children: [{ type: 'circle', radius: 25, fill: 'red' }] },
  ];
  const file = 'a.scene.json';
  const files = {
    [file]: JSON.stringify({ version: 1, root: { type: 'group', children } }),
    'dot.png': await toPng({ data: Uint8ClampedArray.from(BLUE), width: 1, height: 1 }).arrayBuffer(),
  };
  const blob = await inWorker('preview', { files, file });
  const here = await new PreviewService(await testEngine(), { read: readFromMemory(files) }).pixels(file, { size: 32 });
  expect(here.data.some((byte) => byte > 0)).toBe(true);
  expect(difference(decode(await blob.arrayBuffer()), here)).toBeNull();
});

test('in a worker, an SVG file says that it cannot be drawn', async () => {
  expect(await inWorker('svg')).toContain('Svg "logo": nothing can draw SVG here: a worker has no images.');
});
