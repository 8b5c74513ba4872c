import { readFromDisk, readFromFolders } from 'oriel/node';
import { copyFileSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Assets } from 'pixi.js';
import { afterAll, expect, test } from 'vitest';

const folder = realpathSync(mkdtempSync(join(tmpdir(), 'oriel read ')));
afterAll(() => rmSync(folder, { recursive: true }));
const at = (name) => `${folder}/${name}`;

for (const name of ['art', 'art-private']) mkdirSync(at(name));
writeFileSync(at('art/..a'), 'inside');
writeFileSync(at('art-private/b'), 'outside');
symlinkSync('art', at('art link'));
symlinkSync('..a', at('art/near'));
symlinkSync('../art-private/b', at('art/far'));
symlinkSync('../art-private', at('art/door'));
const read = readFromFolders([at('art link')]);

test.each(['art/..a', 'art/near', 'art link/..a', 'art-private/../art/..a'])('%s is read', async (name) => {
  expect(`${await read(at(name))}`).toBe('inside');
});

test.each(['art-private/b', 'art/../art-private/b', 'art/far', 'art/door/b', 'art/door/../art-private/b'])(
  '%s is refused, with where it leads and the remedy',
  async (name) => {
    await expect(read(at(name))).rejects.toThrow(
      `"${at('art-private/b')}" is outside the folders that may be read. To allow it, add its folder to readFromFolders().`,
    );
  },
);

test('only inside the folders is a file said to be missing', async () => {
  await expect(read(at('art/gone/c'))).rejects.toThrow('there is no such file');
  await expect(read(at('art/door/gone/c'))).rejects.toThrow('is outside the folders');
});

test('files and folders may be file: URLs', async () => {
  const readArt = readFromFolders([pathToFileURL(at('art'))]);
  expect(`${await readArt(pathToFileURL(at('art/near')).href)}`).toBe('inside');
  await expect(readArt(pathToFileURL(at('art/far')).href)).rejects.toThrow('is outside the folders');
});

test('one folder in place of a list is an error', () => {
  expect(() => readFromFolders('art')).toThrow('folders is art. Give a list of folders.');
});

test('readFromDisk reads only below the working directory', async () => {
  expect(`${await readFromDisk('package.json')}`).toContain('"oriel"');
  await expect(readFromDisk(at('art/..a'))).rejects.toThrow('To allow it, read with readFromFolders([folder])');
});

test("Pixi's Assets, whose paths the program chooses, reads from anywhere", async () => {
  copyFileSync('tests/scene-files/images/noise.png', at('noise.png'));
  expect((await Assets.load(at('noise.png'))).width).toBe(16);
});
