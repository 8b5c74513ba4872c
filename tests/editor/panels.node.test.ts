import { decode } from 'fast-png';
import { beforeAll, expect, test } from 'vitest';
import { Editor, sceneOf } from './Editor';
import { poll, serveExamples } from './site';

// The tests are one sitting at the editor, in order.
const { newBrowser } = await serveExamples({ hasAllSamples: true });
let editor: Editor, page: Editor['page'];
const press = (key: string) => page.keyboard.press(key);
beforeAll(async () => {
  editor = await Editor.start(await newBrowser(), '?scene=parts/house.scene.json');
  ({ page } = editor);
});

test('an edit changes the thumbnails of the scenes that show it, and can be undone, saved and reopened', async () => {
  await editor.untilDockIsFull();
  const before = await editor.thumbnails();
  expect(new Set(Object.values(before)).size).toBe(14);
  await editor.row('wall').click();
  await editor.enter('x', '-20');
  const changed = async () =>
    Object.entries(await editor.thumbnails()).flatMap(([name, digest]) =>
      digest && digest !== before[name] ? name : [],
    );
  await poll(changed).toEqual(['observatory.scene.json', 'village.scene.json', 'parts/house.scene.json']);
  const after = await editor.thumbnails();

  await press('Control+z');
  expect(await editor.values('x')).toEqual(['-44']);
  await poll(editor.thumbnails).toEqual(before);
  expect(await page.isDisabled('#save')).toBe(true);

  await press('Control+Shift+z');
  await editor.save();
  await editor.reload();
  await poll(editor.thumbnails).toEqual(after);
  await editor.row('wall').click();
  expect([await editor.values('x'), await page.isDisabled('#undo')]).toEqual([['-20'], true]);
});

test('what is half typed holds up a reload, and is undone or taken back', async () => {
  await editor.field('name').pressSequentially('s');
  const [prompt] = await Promise.all([
    page.waitForEvent('dialog'),
    page.evaluate('setTimeout(() => location.reload())'),
  ]);
  expect(prompt.type()).toBe('beforeunload');
  await prompt.dismiss();
  await editor.field('name').press('Control+z');
  expect([await editor.values('name'), await editor.selection()]).toEqual([['wall'], ['wall']]);
  await editor.field('name').fill('fence');
  await press('Escape');
  expect([await editor.values('name'), await page.isDisabled('#save')]).toEqual([['wall'], true]);
});

test('a value that is no number or no colour is refused, with a message that goes at the next action', async () => {
  for (const [name, text, kept] of [
    ['x', '12-3', '-20'],
    ['stroke', 'reddish', ''],
  ]) {
    await editor.enter(name, text);
    expect([await editor.message(), await editor.values(name)]).toEqual([expect.stringContaining(text), [kept]]);
  }
  expect(await page.isDisabled('#undo')).toBe(true);
  await editor.row('roof').click();
  expect(await editor.message()).not.toContain('reddish');
});

test('the outline has the keys of a tree', async () => {
  const dot = (name: string) => ({ type: 'circle', name, radius: 1 });
  const porthole = { type: 'group', name: 'porthole', children: [dot('blue')] };
  await editor.pick({ 'board.scene.json': sceneOf(dot('back'), dot('red'), dot('green'), porthole) });
  await editor.row('back').click();
  const after = async (...keys: string[]) => {
    for (const key of keys) await press(key);
    return editor.selection();
  };
  expect(await after('ArrowDown', 'Shift+ArrowDown')).toEqual(['red', 'green']);
  expect(await after('End', 'ArrowRight', 'ArrowRight')).toEqual(['blue']);
  expect(await after('ArrowLeft', 'ArrowLeft', 'ArrowDown')).toEqual(['porthole']);
  expect(await after('F2', 'w', 'Enter')).toEqual(['w']);
});

test('a file from disk is edited, downloaded and exported', async () => {
  const tile = { type: 'rect', name: '<b>плитка</b>', width: 40, height: 20, fill: '#ff000080' };
  await editor.pick({ 'my tile.scene.json': `\uFEFF${sceneOf(tile)}\r\n` });
  await editor.row(tile.name).click();
  await editor.field('width').fill('50');
  const { name, bytes } = await editor.download();
  expect([name, JSON.parse(`${bytes}`).root.children]).toEqual(['my tile.scene.json', [{ ...tile, width: 50 }]]);
  const { width, height, data } = decode((await editor.download('#export')).bytes);
  expect([width, height, ...data.subarray(0, 4)]).toEqual([100, 40, 255, 0, 0, 128]);
});

test('a scene dragged from the dock is instanced, unless that would make a loop', async () => {
  await editor.tile('my tile.scene.json').dragTo(page.locator('main'));
  await poll(editor.message).toContain('loop');
  expect(await page.locator('#outline .instance').count()).toBe(0);
  await editor.tile('parts/rocket.scene.json').dragTo(page.locator('main'));
  await poll(() => editor.values('scene')).toEqual(['parts/rocket.scene.json']);
  await editor.enter('scene', 'my tile.scene.json');
  expect(await editor.message()).toMatch(/^Nothing was changed: a scene can't show itself/);
  expect(await editor.values('scene')).toEqual(['parts/rocket.scene.json']);
});

test('thumbnails follow the pixel ratio', async () => {
  const devTools = await page.context().newCDPSession(page);
  const display = { width: 800, height: 500, deviceScaleFactor: 1.5, mobile: false };
  await devTools.send('Emulation.setDeviceMetricsOverride', display);
  const image = editor.tile('parts/rocket.scene.json').locator('img');
  await poll(() => image.evaluate(({ naturalWidth }: HTMLImageElement) => naturalWidth)).toBe(156);
});

test('Replace names the scenes that it would change, and a Save that fails says that nothing was saved', async () => {
  await editor.show('my tile.scene.json');
  await editor.pick({ 'rocket.scene.json': sceneOf() });
  expect(await editor.text('dialog p')).toMatch(/Replace also changes .*my tile\.scene\.json/);
  await editor.answer('Cancel');

  await editor.row('<b>плитка</b>').click();
  await editor.enter('strokeWidth', '-1');
  expect(await editor.message()).toMatch(/^my tile\.scene\.json has a problem with the setting "stroke width": /);
  await editor.enter('x', '7');
  await page.evaluate(
    `void (IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); })`,
  );
  await page.click('#save');
  await poll(editor.message).toMatch(/^Nothing was saved\. This browser has no room left.*Use Download/);
  expect(await page.isEnabled('#save')).toBe(true);
});
