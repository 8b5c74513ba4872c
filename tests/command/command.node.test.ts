// oxlint-disable-next-line import/no-unassigned-import
import 'oriel/node';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  statSync,
  symlinkSync,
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
const until = (check) => vi.waitFor(check, { timeout: 20_000 });

test('--scale gives each picture the shape of its scene, and keeps to the rules of --size', async () => {
  write({ 'in/a.scene.json': scene({ type: 'rect', x: 7, width: 600, height: 4, fill: 'red' }) });
  expect(await draw('--scale', '2.5', '--sheet', at('all.png'))).toMatchObject({ status: 0 });
  expect([picture('out/a.png').width, picture('out/a.png').height]).toEqual([1500, 10]);
  expect(middleOf('out/a.png')).toEqual([255, 0, 0, 255]);
  expect(picture('all.png').width).toBe(152);
  expect((await draw('--scale', '2.5')).said).toEqual(['0 drawn, 1 unchanged, 0 failed.']);
  expect((await draw('--scale', '1')).said.at(-1)).toBe('1 drawn, 0 unchanged, 0 failed.');
  expect((await draw('--scale', '1000')).errors[0]).toContain('the picture is 600,000×4,000 pixels');

  const painted = picture('out/a.png');
  painted.data[0] = 0;
  write({ 'out/a.png': encode(painted) });
  expect((await draw('--scale', '2')).errors[0]).toContain("didn't write what is there");
});

test.each([
  [['--scale', '0'], '--scale is "0"'],
  [['--scale', '2x'], '--scale is "2x"'],
  [['--scale', '2', '--size', '64'], '--size and --scale are both given'],
])('%j is a bad command', async (args, message) => {
  expect(await draw(...args)).toMatchObject({ status: 2, errors: [expect.stringContaining(message)] });
});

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
  const summary = async (...more) => (await draw('--root', folder, ...more)).said.at(-1);
  await summary();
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
    expect.stringContaining(`can't write "in/hero.png": oriel-preview didn't write what is there`),
  ]);
  expect(new Uint8Array(readFileSync(at('in/hero.png')))).toEqual(art);
});

test.each([[[]], [['--force']]])("with %j, it replaces none of the user's files, and goes on", async (more) => {
  const art = dot(1, 2, 3, 255);
  const theirs = { 'art/hero.png': art, 'art/logo.png': art, 'art/empty.png': Uint8Array.of() };
  write(theirs);
  for (const name of ['empty', 'hero', 'link', 'tree']) write({ [`art/${name}.scene.json`]: square('red') });
  symlinkSync('elsewhere.png', at('art/link.png'));
  const { errors, status, said } = await run(at('art'), '--out', at('art'), '--sheet', at('art/logo.png'), ...more);
  const reason = "oriel-preview didn't write what is there, so it is left as it is. Move it, or write elsewhere.";
  expect(errors).toEqual([
    ...['empty', 'hero', 'link'].map(
      (name) => `Failed: art/${name}.scene.json: can't write "art/${name}.png": ${reason}`,
    ),
    `Failed: art/logo.png: can't write "art/logo.png": ${reason}`,
  ]);
  expect([status, said.at(-1)]).toEqual([1, '1 drawn, 0 unchanged, 4 failed.']);
  for (const [name, bytes] of Object.entries(theirs)) expect(new Uint8Array(readFileSync(at(name)))).toEqual(bytes);
  expect(readlinkSync(at('art/link.png'))).toBe('elsewhere.png');
});

test('it keeps a picture of its own that was painted over, though the editor kept its text chunks', async () => {
  write({ 'in/a.scene.json': square('red') });
  await draw();
  const painted = picture('out/a.png');
  painted.data.fill(9);
  write({ 'out/a.png': encode(painted), 'in/a.scene.json': square('blue') });
  expect((await draw('--force')).errors).toEqual([expect.stringContaining("didn't write what is there")]);
  expect(middleOf('out/a.png')).toEqual([9, 9, 9, 9]);
});

test('it replaces the pictures and sheets of release 0.1.0', async () => {
  const old = encode({ width: 1, height: 1, data: new Uint8Array(4), text: { 'oriel-preview': 'a'.repeat(64) } });
  write({ 'in/a.scene.json': square('red'), 'out/a.png': old, 'sheet.png': old });
  expect((await draw('--sheet', at('sheet.png'))).errors).toEqual([]);
  expect([picture('out/a.png').width, picture('sheet.png').width]).toEqual([128, 152]);
});

test('a watch writes a picture once the file in its way has gone', async () => {
  write({ 'in/a.scene.json': square('red'), 'out/a.png': 'mine' });
  const stop = new AbortController();
  const { errors, done } = start([at('in'), '--out', at('out'), '--watch'], stop.signal);
  try {
    await until(() => expect(errors).toHaveLength(1));
    rmSync(at('out/a.png'));
    await until(() => expect(middleOf('out/a.png')).toEqual([255, 0, 0, 255]));
  } finally {
    stop.abort();
  }
  expect(await done).toBe(0);
});

test.each(['noise.png', 'noise.jpg'])('a scene fails by name, with no picture, when %s is cut short', async (name) => {
  const cut = readFileSync(`tests/scene-files/images/${name}`).subarray(0, -60);
  write({ 'in/a.scene.json': sprite(name), [`in/${name}`]: cut, 'in/b.scene.json': square('red') });
  const { errors, status } = await draw();
  expect([status, listing('out')]).toEqual([1, ['b.png']]);
  expect(errors).toEqual([
    `Failed: in/a.scene.json: root.image: can't decode the image "in/${name}" (it is cut short or damaged). Save it as PNG, JPEG, WebP or SVG.`,
  ]);
});

test('a scene is drawn when its PNG has all its pixels but no IEND chunk', async () => {
  write({ 'in/a.scene.json': sprite('dot.png'), 'in/dot.png': dot(255, 0, 0, 255).subarray(0, -12) });
  expect(await draw()).toMatchObject({ errors: [], status: 0 });
  expect(middleOf('out/a.png')).toEqual([255, 0, 0, 255]);
});

test('scenes read outside the folders that were given only with --root, by whatever way', async () => {
  const group = { type: 'group' };
  write({
    'private/dot.png': dot(255, 0, 0, 255),
    'private/part.json': square('red'),
    'fonts/a.ttf': readFileSync('tests/scene-files/version-1/art/blocks.ttf'),
    'in/font.scene.json': JSON.stringify({ version: 1, fonts: [{ family: 'A', file: '../fonts/a.ttf' }], root: group }),
    'in/image.scene.json': sprite('../private/dot.png'),
    'in/instance.scene.json': scene({ type: 'instance', scene: '../private/part.json' }),
    'in/link.scene.json': sprite('link.png'),
  });
  symlinkSync('../private/dot.png', at('in/link.png'));
  symlinkSync('../private/part.json', at('in/linked.scene.json'));
  const { errors, status } = await draw();
  const refusal = (file) =>
    expect.stringContaining(
      `${file}" is outside the folders that may be read. To allow it, give --root with a folder that holds it.`,
    );
  expect(errors).toEqual(['a.ttf', 'dot.png', 'part.json', 'dot.png', 'part.json'].map(refusal));
  expect([status, existsSync(at('out'))]).toEqual([1, false]);
  expect((await draw('--root', at('private'), '--root', at('fonts'))).status).toBe(0);
  expect(middleOf('out/link.png')).toEqual([255, 0, 0, 255]);
});

test('a file that is named may read below its own folder, and no higher', async () => {
  const red = dot(255, 0, 0, 255);
  write({
    'in/a.scene.json': sprite('art/a.png'),
    'in/art/a.png': red,
    'in/b.scene.json': sprite('../b.png'),
    'b.png': red,
  });
  const { errors } = await run(at('in/a.scene.json'), at('in/b.scene.json'), '--out', at('out'));
  expect([errors, listing('out')]).toEqual([[expect.stringContaining('b.png" is outside the folders')], ['a.png']]);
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
  const { said, errors, done } = start([at('in'), '--out', at('out'), '--root', folder, '--watch'], stop.signal);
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
  expect(await draw()).toMatchObject({
    status: 1,
    errors: ['Failed: in: no file here is named *.scene.json or *.svg.'],
  });
});

test.each([
  [[], 'Give at least one scene file or folder.'],
  [['a'], '--out is missing.'],
  [['a', '-o', 'b', '--size', '12px'], '--size is "12px". Give a whole number from 1 to 4096.'],
  [['a', '-o', 'b', '--sheet', 'a.scene.json'], 'Give a file name that ends in .png.'],
  [['a', '-o', 'b', '--root', 'package.json'], '--root is "package.json". Give a folder that exists.'],
  [['a', '--ouy', 'b'], "Unknown option '--ouy'"],
])('the arguments %j are refused', async (args, message) => {
  expect(await run(...args)).toEqual({ status: 2, said: [], errors: [expect.stringContaining(message)] });
});

test('it has help', async () => {
  expect(await run('--help')).toEqual({ status: 0, said: [expect.stringContaining('--sheet FILE')], errors: [] });
});

test('SVG files get pictures too, and keep their ending where a scene has their name', async () => {
  const drawing = (fill) =>
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 6 4"><rect width="6" height="4" fill="${fill}"/></svg>`;
  write({
    'in/a.scene.json': sprite('a.svg'),
    'in/a.svg': drawing('red'),
    'in/b.svg': drawing('blue'),
    'in/cut.svg': '<svg><g',
  });
  const { errors } = await draw();
  expect(errors).toEqual([expect.stringMatching(/cut\.svg.*not well-formed XML/)]);
  expect(listing('out')).toEqual(['a.png', 'a.svg.png', 'b.png']);
  expect([middleOf('out/a.png'), middleOf('out/b.png')]).toEqual([
    [255, 0, 0, 255],
    [0, 0, 255, 255],
  ]);
  await run(at('in/b.svg'), '--out', at('out'), '--scale', '10');
  expect([picture('out/b.png').width, picture('out/b.png').height]).toEqual([60, 40]);
});
