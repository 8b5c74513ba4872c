import { showViewport, Viewport } from 'oriel/scene2d';
import { BitmapText, Text } from 'pixi.js';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import fontUrl from '../scene-files/version-1/art/blocks.ttf?url';
import { createEngine } from '../support/engine';
import { difference } from '../support/pixels';
import { group, sceneEngine } from './scenes';

// As in Safari, which sends neither.
for (const name of ['loading', 'loadingdone'])
  document.fonts.addEventListener(name, (event) => event.stopImmediatePropagation(), true);

const { engine, show, expectPicture, drawnByFrame } = await sceneEngine();

// One in the browser's cache would be there at once.
const faceOf = (family) => new FontFace(family, `url("${fontUrl}?${family}")`);
const style = { fill: 'white', fontSize: 20 };
const text = (fontFamily) => new Text({ text: 'MX', style: { ...style, fontFamily } });
const kinds = {
  'a text': text,
  'a text with a list of families': (family) => text(['Absent', `"${family}"`, 'serif']),
  'a text that names it only in a tag': (fontFamily) =>
    new Text({ text: 'i<b>MX</b>', style: { ...style, tagStyles: { b: { fontFamily } } } }),
  'a bitmap text': (fontFamily) => new BitmapText({ text: 'MX', style: { ...style, fontFamily } }),
};

document.fonts.add(await faceOf('Present').load());
let family = 'Late';
beforeEach(() => void (family += 'r'));

test.each(Object.entries(kinds))('a font that loads late is shown in the next frame by %s', async (_, make) => {
  const face = faceOf(family);
  document.fonts.add(face);
  show(group(make(family)));
  const fallback = engine.window.read();
  await face.load();
  engine.frame();
  await expectPicture(group(make('Present')));
  expect.soft(difference(await fallback, await engine.window.read()), 'the change from the fallback').not.toBeNull();
});

test('text follows a face that is deleted and added again', async () => {
  const face = await faceOf(family).load();
  document.fonts.add(face);
  // With no generic family, Firefox falls back on different fonts in a page's canvas and in an offscreen one.
  show(group(text([family, 'serif'])));
  document.fonts.delete(face);
  engine.frame();
  await expectPicture(group(text('serif')));
  document.fonts.add(face);
  engine.frame();
  await expectPicture(group(text(['Present', 'serif'])));
});

test('text takes a face that is added as another is deleted', async () => {
  const [other, face] = await Promise.all([faceOf('Other').load(), faceOf(family).load()]);
  document.fonts.add(other);
  show(group(text(family)));
  document.fonts.delete(other);
  document.fonts.add(face);
  engine.frame();
  await expectPicture(group(text('Present')));
});

test('text takes a font that came while it was out of its tree', async () => {
  const label = text(family);
  const { world } = show(group(label));
  label.removeFromParent();
  document.fonts.add(await faceOf(family).load());
  engine.frame();
  world.addChild(label);
  engine.frame();
  await expectPicture(group(text('Present')));
});

test('text fetches and takes a font that a later style sheet declares', async () => {
  show(group(text(family)));
  const sheet = document.createElement('style');
  sheet.textContent = `@font-face { font-family: ${family}; src: url(${fontUrl}) }`;
  document.head.append(sheet);
  onTestFinished(() => sheet.remove());
  const face = () => [...document.fonts].find((each) => each.family === family);
  const status = () => (engine.frame(), face().status);
  await expect.poll(status, { interval: 10, timeout: 20_000 }).toBe('loaded');
  // The browser sets the status a task before it tells anyone.
  await face().loaded;
  engine.frame();
  await expectPicture(group(text('Present')));
});

test('a font that no text names redraws nothing', async () => {
  show(group(text(`${family} Wide`)));
  document.fonts.add(await faceOf(family).load());
  expect(drawnByFrame()).toEqual([]);
});

test('an engine still follows fonts after another is destroyed', async () => {
  const other = await createEngine();
  showViewport(other, new Viewport({ world: group() }));
  other.frame();
  show(group(text(family)));
  other.destroy();
  document.fonts.add(await faceOf(family).load());
  engine.frame();
  await expectPicture(group(text('Present')));
});
