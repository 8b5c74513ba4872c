import 'oriel/node';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createCanvas, Path2D } from '@napi-rs/canvas';
import { decode } from 'fast-png';
import { buildScene } from 'oriel/editor-preview';

import { expect, onTestFinished, test } from 'vitest';
import { runCommand } from '../../packages/editor-preview/src/command/runCommand';
import { BOX, drawReference, ICON_PATHS, randomPaths, SIDE, usesOf, wrongPixels } from './pathCases';

const build = async (root) => (await buildScene({ version: 2, root })).root;
const shapeOf = (d, paint = { fill: 'red' }) => build({ type: 'path', d, ...paint });

test('the command draws paths as Path2D does', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'oriel-paths-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const uses = [...ICON_PATHS, ...randomPaths(2, 12)].flatMap((d, index) =>
    usesOf(d, index).map((use) => ({ d, ...use })),
  );
  const box = { type: 'rect', width: BOX, height: BOX };
  uses.forEach(({ node }, index) => {
    const root = { type: 'group', clip: box, children: [{ ...box, fill: '#00000001', alpha: 0.01 }, node] };
    writeFileSync(join(folder, `${index}.scene.json`), JSON.stringify({ version: 2, root }));
  });
  expect(await runCommand([folder, '--out', folder, '--size', `${SIDE}`], { log() {}, error: expect.fail })).toBe(0);
  uses.forEach((use, index) => {
    const expected = drawReference((side) => createCanvas(side, side), new Path2D(use.d), use);
    const wrong = wrongPixels(decode(readFileSync(join(folder, `${index}.png`))), expected);
    expect.soft(wrong.slice(0, 3), `${use.name}: ${wrong.length} pixels`).toEqual([]);
  });
});

test('a circle of arcs is within half a pixel of round when it is 2,000 pixels wide', async () => {
  const circle = await shapeOf('M2 12a10 10 0 1 0 20 0a10 10 0 1 0 -20 0z');
  for (let angle = 0; angle < 2 * Math.PI; angle += 0.01) {
    const has = (radius) =>
      circle.containsPoint({ x: 12 + radius * Math.cos(angle), y: 12 + radius * Math.sin(angle) });
    expect([has(9.995), has(10.005)]).toEqual([true, false]);
  }
});

test('a hole is not hit, and an island in it is', async () => {
  const rings = await shapeOf(ICON_PATHS[6]);
  expect([3, 6, 9, 12].map((x) => rings.containsPoint({ x, y: 12 }))).toEqual([true, false, true, false]);
});

test.each([
  ['M,0,0,,H9,V9,Z', 'M0 0H9V9Z'],
  ['M00 00H09V009Z', 'M0 0H9V9Z'],
  ['M0 0A9 9 0 2 1.0 9 9', 'M0 0A9 9 0 1 1 9 9'],
])('%s, which is not quite SVG, still reads as %s', async (loose, strict) => {
  const [a, b] = await Promise.all([shapeOf(loose), shapeOf(strict)]);
  expect(a.bounds.width).toBeGreaterThan(8);
  expect(a.bounds).toEqual(b.bounds);
});

const scatter = (count) => Array.from({ length: count }, (_, at) => (at * at * 7919) % 1009);

test('a path with millions of crossings is built, measured and hit', async () => {
  const tangle = await shapeOf(`M${scatter(10_000)}`, { fill: 'red', stroke: 'red', strokeJoin: 'round' });
  expect(tangle.width).toBeCloseTo(999, 1);
  expect([500, 1100].map((x) => tangle.containsPoint({ x, y: 500 }))).toEqual([true, false]);
});
