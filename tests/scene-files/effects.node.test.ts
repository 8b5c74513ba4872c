import 'oriel/node';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { decode } from 'fast-png';
import { buildScene, parseScene, serializeScene } from 'oriel/editor-preview';
import { setEffects } from 'oriel/scene2d';
import { expect, onTestFinished, test } from 'vitest';
import { runCommand } from '../../packages/editor-preview/src/command/runCommand';
import { expectVersion3Picture } from './version3Picture';

const FILE = join(import.meta.dirname, 'version-3/effects.scene.json');
const rect = { type: 'rect', width: 20, height: 10, fill: 'red' };
const saved = (scene) => parseScene(serializeScene(scene));

test('the command draws the frozen file of version 3 as it always did', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'oriel-effects-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  expect(await runCommand([FILE, '--out', folder, '--size', '120'], { log() {}, error: expect.fail })).toBe(0);
  expectVersion3Picture(decode(readFileSync(join(folder, 'effects.png'))));
});

test('it is saved as it was written', async () => {
  const document = parseScene(readFileSync(FILE));
  expect(saved(await buildScene(document))).toEqual(document);
});

test('effects that a program gives are saved, and raise the version only while there are any', async () => {
  const scene = await buildScene({ version: 1, root: rect });
  setEffects(scene.root, { shadow: { y: 4, blur: 12, color: '#00000040' }, opacity: 0.5 });
  const root = { ...rect, opacity: 0.5, shadow: { y: 4, blur: 12, color: '#00000040' } };
  expect(saved(scene)).toEqual({ version: 3, root });
  setEffects(scene.root, null);
  expect(saved(scene)).toEqual({ version: 1, root: rect });
});

test('an edit of the dashes of a rectangle is saved in that rectangle, and a new outline as a path', async () => {
  const dashed = { ...rect, stroke: '#0000ff', strokeDash: [4, 2] };
  const scene = await buildScene({ version: 3, root: dashed });
  scene.root.dashOffset = 3;
  expect(saved(scene).root).toEqual({ ...dashed, strokeDashOffset: 3 });
  scene.root.d = 'M0 0H5V5Z';
  const { width: _, height: __, ...paint } = dashed;
  expect(saved(scene).root).toEqual({ ...paint, type: 'path', d: 'M0 0H5V5Z', strokeDashOffset: 3 });
});
