import { readFromDisk } from 'oriel/node';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Engine } from 'oriel/core';
import { buildScene, parseScene, serializeScene } from 'oriel/editor-preview';
import { format } from 'prettier';
import { afterAll, expect, test } from 'vitest';
import { toJsonSchema } from '../../packages/editor-preview/src/scene/format/toJsonSchema';

const scenesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith('.scene.json'))
    .map((name) => join(folder, name));
const frozen = [1, 2, 3].flatMap((version) => scenesIn(`tests/scene-files/version-${version}`));
const engine = await Engine.create({ width: 1, height: 1 });
afterAll(() => engine.destroy());

test('the shipped JSON Schema is that of the parser (vitest -u rewrites it)', async () => {
  const text = await format(JSON.stringify(toJsonSchema()), { parser: 'json', printWidth: 120 });
  await expect(text).toMatchFileSnapshot('../../packages/editor-preview/scene.schema.json');
});

test('the frozen files use every key and every type', () => {
  const text = frozen.map((file) => readFileSync(file, 'utf8')).join();
  const words = new Set();
  JSON.stringify(toJsonSchema(), (key, value) => {
    if (key === 'properties') for (const name of Object.keys(value)) words.add(`"${name}":`);
    if (key === 'const' && typeof value === 'string') words.add(`"type": "${value}"`);
    return value;
  });
  expect(words.size).toBeGreaterThan(60);
  expect([...words].filter((word) => !text.includes(word))).toEqual([]);
});

test.each([...frozen, ...scenesIn('examples/scenes')])(
  '%s is parsed, built and serialized without loss',
  async (file) => {
    const text = readFileSync(file, 'utf8');
    const scene = await buildScene(parseScene(text), { engine, file, read: readFromDisk });
    // Compared as text, so that the order of keys counts too.
    expect(JSON.stringify(JSON.parse(serializeScene(scene)))).toBe(JSON.stringify(JSON.parse(text)));
    scene.destroy();
  },
);

test.each([
  ['an image that is not one', { type: 'sprite', image: 'README.md' }, `root.image: can't decode the image`],
  [
    'a frame outside its image',
    { type: 'sprite', image: 'art/four colours.png', frame: { x: 4, y: 0, width: 5, height: 1 } },
    'root: its frame reaches outside the image, which is 8×8',
  ],
  [
    'a frame of part of a pixel',
    { type: 'sprite', image: 'a.png', frame: { x: 0.5, y: 0, width: 1, height: 1 } },
    'root.frame.x: it is 0.5. Give a whole number.',
  ],

  ['a folder', { type: 'instance', scene: 'art' }, 'it is not a file'],
  ['path data that is cut short', { type: 'path', d: 'M0 0 L5' }, 'root: its "d" is not valid SVG path data'],
  ['a number after the end of a path', { type: 'path', d: 'M0 0 H5 z 5' }, 'its "d" is not valid SVG path data'],
  ['an infinite number in a path', { type: 'path', d: 'M0 0 H1e999' }, 'a number is too large'],
])('%s is refused by name', async (_, root, message) => {
  await expect(buildScene({ version: 1, root }, { engine, file: frozen[0], read: readFromDisk })).rejects.toThrow(
    message,
  );
});
