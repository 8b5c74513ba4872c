import 'oriel/node';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createCanvas, Path2D } from '@napi-rs/canvas';
import { decode } from 'fast-png';
import { buildScene } from 'oriel/editor-preview';
import { buildContextBatches, GpuGraphicsContext } from 'pixi.js';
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

function areaOf(points) {
  let sum = 0;
  for (let at = 0; at < points.length; at += 2)
    sum += points.at(at - 2) * points[at + 1] - points[at] * points.at(at - 1);
  return Math.abs(sum) / 2;
}

/** Their first sweep gives polygons that don't triangulate. The order gives each the fill rule under which it does. */
const TOUCHING = [
  'M7.5 19.5S13 17.5 11 16s-4.5 -4.5 5 3H4.5H18C9 7.5 4.5 1.5 21 4L12.5 21.5l3.5 6c-7 4.5 -3 4.5 -5.5 -4',
  'M2 19C12 8 18 2 19.5 14.5s-1.5 -3.5 4 4V15l-2 4H12h0h3v-8v6.5',
  'M14.5 17h7.5A6 5 133 1 0 6.5 1.5T5 20Q15.5 11 11.5 10.5t0.5 1.5T1 18zT11.5 9Z',
];

test("the triangles that a GPU gets cover a random path's regions once", async () => {
  for (const [index, d] of [...TOUCHING, ...randomPaths(3, 150)].entries()) {
    for (const { name, node } of usesOf(d, index).slice(0, 2)) {
      const { context } = await build(node);
      const areaIn = (path) =>
        path?.shapePath.shapePrimitives.reduce((sum, { shape }) => sum + areaOf(shape.points), 0) ?? 0;
      const expected = context.instructions.reduce((sum, { data }) => sum + areaIn(data.path) - areaIn(data.hole), 0);
      const built = new GpuGraphicsContext();
      buildContextBatches(context, built);
      const { vertices, indices } = built.geometryData;
      let area = 0;
      for (let at = 0; at < indices.length; at += 3) {
        area += areaOf(indices.slice(at, at + 3).flatMap((corner) => vertices.slice(corner * 2, corner * 2 + 2)));
      }
      expect.soft(area, name).toBeCloseTo(expected, 2);
    }
  }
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

test('the fill of a long, noisy chart is worked out, and its stroke is left to Pixi', async () => {
  const d = `M${scatter(10_000).map((y, x) => `${x} ${y}`)}`;
  const { context } = await shapeOf(d, { fill: 'red', stroke: 'red', strokeWidth: 0.5 });
  expect(context.instructions[0].data.path.shapePath.shapePrimitives.length).toBeGreaterThan(100);
  expect(context.instructions.at(-1).action).toBe('stroke');
  expect(context.instructions[0].action).toBe('fill');
});

test('a path with millions of crossings is left to Pixi', async () => {
  const { context } = await shapeOf(`M${scatter(10_000)}`, { fill: 'red', stroke: 'red' });
  expect(context.instructions.map(({ action, data }) => [action, data.path.shapePath.shapePrimitives.length])).toEqual([
    ['fill', 1],
    ['stroke', 1],
  ]);
});
