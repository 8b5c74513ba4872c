// oxlint-disable-next-line import/no-unassigned-import
import 'oriel/node';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { decode, encode } from 'fast-png';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { runCommand } from '../../packages/editor-preview/src/command/runCommand';
import { expectVersion1Picture } from '../scene-files/version1Picture';

let folder;
beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'oriel command '))));
afterEach(() => rmSync(folder, { recursive: true }));

const at = (name) => join(folder, name);
const scene = (root) => JSON.stringify({ version: 1, root });
const square = (fill) => scene({ type: 'rect', width: 10, height: 10, fill });
const dot = (...color) => encode({ width: 1, height: 1, data: Uint8Array.from(color) });
const sprite = (image) => scene({ type: 'sprite', image });
const picture = (name) => decode(readFileSync(at(name)));
const listing = (name) => readdirSync(at(name), { recursive: true }).toSorted();

function middleOf(name) {
  const { data, width, height } = picture(name);
  const start = ((height / 2) * width + width / 2) * 4;
  return [...data.subarray(start, start + 4)];
}

function write(files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(at(name)), { recursive: true });
    writeFileSync(at(name), content);
  }
}

function start(args, signal) {
  const [said, errors] = [[], []];
  const into = (lines) => (line) => lines.push(line.replaceAll(`${folder}/`, ''));
  return { said, errors, done: runCommand(args, { log: into(said), error: into(errors) }, signal) };
}

async function run(...args) {
  const { said, errors, done } = start(args);
  return { said, errors, status: await done };
}

const draw = (...more) => run(at('in'), '--out', at('out'), ...more);

test('it writes a picture of each scene, keeps folders, and shows progress', async () => {
  write({
    'in/a.scene.json': square('#ff000080'),
    'in/уровень 1/b c.scene.json': `\ufeff${square('blue')}\r\n`,
    'in/empty.scene.json': scene({ type: 'group' }),
    'in/other.json': '{}',
    'in/._a.scene.json': 'junk',
  });
  const { said, status } = await draw();
  expect(status).toBe(0);
  expect(said[0]).toBe('[1/3] in/a.scene.json → out/a.png');
  expect(listing('out')).toEqual(['a.png', 'empty.png', 'уровень 1', 'уровень 1/b c.png']);
  expect(picture('out/a.png')).toMatchObject({ width: 128, height: 128 });
  expect(middleOf('out/a.png')).toEqual([255, 0, 0, 128]);
  expect(middleOf('out/уровень 1/b c.png')).toEqual([0, 0, 255, 255]);
  expect(picture('out/empty.png').data.some(Boolean)).toBe(false);
});

test('it draws the frozen file of version 1 as a browser does', async () => {
  await run('tests/scene-files/version-1/everything.scene.json', '-o', at('out'), '--size=160');
  expectVersion1Picture(picture('out/everything.png'));
});

test('it redraws just what changed: a scene, what it uses, the size, or the picture itself', async () => {
  write({
    'in/a.scene.json': scene({ type: 'instance', scene: '../part.json' }),
    'in/b.scene.json': square('red'),
    'part.json': sprite('dot.png'),
    'dot.png': dot(255, 0, 0, 255),
  });
  const summary = async (...more) => (await draw(...more)).said.at(-1);
  await draw();
  const { mtimeMs } = statSync(at('out/b.png'));
  write({ 'in/b.scene.json': square('red') });
  expect(await summary()).toBe('0 drawn, 2 unchanged, 0 failed.');
  write({ 'dot.png': dot(0, 255, 0, 255) });
  expect(await summary()).toBe('1 drawn, 1 unchanged, 0 failed.');
  expect(middleOf('out/a.png')).toEqual([0, 255, 0, 255]);
  expect(statSync(at('out/b.png')).mtimeMs).toBe(mtimeMs);
  write({ 'out/b.png': readFileSync(at('out/b.png')).subarray(0, -20) });
  expect(await summary()).toBe('1 drawn, 1 unchanged, 0 failed.');
  expect(await summary('--size', '16')).toBe('2 drawn, 0 unchanged, 0 failed.');
  expect(await summary('--size', '16', '--force')).toBe('2 drawn, 0 unchanged, 0 failed.');
});

test('it goes on past bad files, lists them, and leaves no part of a file', async () => {
  write({
    'in/a\u001b[2J.scene.json': '{',
    'in/b.scene.json': sprite('gone.png'),
    'in/c.scene.json': square('red'),
    'in/d.scene.json': square('red'),
    'out/c.png/in the way': '',
  });
  const { errors, status } = await draw(at('missing.scene.json'));
  expect(status).toBe(1);
  expect(errors).toEqual([
    expect.stringContaining('Failed: in/a\\x1b[2J.scene.json: it is not valid JSON'),
    `Failed: in/b.scene.json: root.image: can't read the image "in/gone.png": there is no such file`,
    `Failed: missing.scene.json: can't read it: there is no such file`,
    expect.stringContaining(`Failed: in/c.scene.json: can't write "out/c.png"`),
  ]);
  expect(listing('out')).toEqual(['c.png', 'c.png/in the way', 'd.png']);
});

test('it writes neither over an image that a scene uses, nor two pictures to one file', async () => {
  const art = dot(1, 2, 3, 255);
  write({ 'in/hero.scene.json': square('red'), 'in/z.scene.json': sprite('hero.png'), 'in/hero.png': art });
  cpSync(at('in/hero.scene.json'), at('z.scene.json'));
  const { errors } = await run(at('in'), at('in/z.scene.json'), at('z.scene.json'), '--out', at('in'));
  expect(errors).toEqual([
    expect.stringContaining('z.scene.json: "in/z.png" is already the picture of in/z.scene.json'),
    expect.stringContaining('"in/hero.png" is an image that a scene uses'),
  ]);
  expect(new Uint8Array(readFileSync(at('in/hero.png')))).toEqual(art);
});

test('the sheet shows every picture, the unchanged ones too', async () => {
  write({ 'in/a.scene.json': square('red'), 'in/b.scene.json': square('lime') });
  await draw('--sheet', at('sheet.png'));
  write({ 'in/b.scene.json': square('blue') });
  await draw('--sheet', at('sheet.png'));
  const pixels = new Uint32Array(picture('sheet.png').data.slice().buffer);
  const count = (abgr) => pixels.filter((pixel) => pixel === abgr).length;
  expect([0xff0000ff, 0xff00ff00, 0xffff0000].map(count)).toEqual([128 * 128, 0, 128 * 128]);
});

test('a watch follows an image that arrives, an edit and a new scene', async () => {
  write({ 'in/a.scene.json': sprite('../dot.png') });
  const stop = new AbortController();
  const { said, errors, done } = start([at('in'), '--out', at('out'), '--watch'], stop.signal);
  const until = (check) => vi.waitFor(check, { timeout: 20_000 });
  try {
    await until(() => expect(errors).toHaveLength(1));
    write({ 'dot.png': dot(255, 0, 0, 255) });
    await until(() => expect(middleOf('out/a.png')).toEqual([255, 0, 0, 255]));
    write({ 'dot.png': dot(0, 0, 255, 255) });
    await until(() => expect(middleOf('out/a.png')).toEqual([0, 0, 255, 255]));
    write({ 'in/new/b.scene.json': square('red') });
    await until(() => expect(existsSync(at('out/new/b.png'))).toBe(true));
  } finally {
    stop.abort();
  }
  expect(await done).toBe(0);
  expect(said.filter((line) => line.includes('→'))).toHaveLength(3);
});

test('a folder with no scenes is a failure', async () => {
  write({ 'in/notes.txt': '' });
  expect(await draw()).toMatchObject({ status: 1, errors: ['Failed: in: no file here is named *.scene.json.'] });
});

test.each([
  [[], 'Give at least one scene file or folder.'],
  [['a'], '--out is missing.'],
  [['a', '-o', 'b', '--size', '12px'], '--size is "12px". Give a whole number from 1 to 4096.'],
  [['a', '-o', 'b', '--sheet', 'a.scene.json'], 'Give a file name that ends in .png.'],
  [['a', '--ouy', 'b'], "Unknown option '--ouy'"],
])('the arguments %j are refused', async (args, message) => {
  expect(await run(...args)).toEqual({ status: 2, said: [], errors: [expect.stringContaining(message)] });
});

test('it has help', async () => {
  expect(await run('--help')).toEqual({ status: 0, said: [expect.stringContaining('--sheet FILE')], errors: [] });
});
