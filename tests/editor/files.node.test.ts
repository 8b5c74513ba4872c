import { unzipSync } from 'fflate';
import { beforeAll, describe, expect, test } from 'vitest';
import { Editor, imageOf, sceneOf } from './Editor';
import saved from './saved-by-0.1.0.json';
import savedLater from './saved-by-0.2.0.json';
import { poll, serveExamples } from './site';

const { newBrowser } = await serveExamples();
const [RED, GREEN, BLUE] = ['#ff0000', '#00ff00', '#0000ff'];
const BLOCK = sceneOf({ type: 'rect', name: 'square', width: 4, height: 4, fill: BLUE });
const SMALL = '?scene=parts/pine.scene.json';

describe('in one browser', () => {
  // The tests are one sitting at the editor, in order.
  let editor: Editor;
  beforeAll(async () => {
    editor = await Editor.start(await newBrowser(), SMALL);
    return () => editor.page.context().close();
  });

  test('a scene opened with what it uses is whole, and still is after a reload', async () => {
    await editor.pick({
      'hero.png': imageOf(RED),
      'level.scene (1).json': sceneOf(
        { type: 'sprite', image: 'art/hero.png' },
        { type: 'instance', x: 4, scene: '../shared/block.scene.json' },
      ),
      'block.scene.json': BLOCK,
    });
    await editor.untilShown('level.scene.json');
    await editor.reload();
    expect(await editor.colors()).toEqual([RED, BLUE]);
  });

  test('a file replaces another only when the user says so', async () => {
    await editor.pick({ 'hero.png': imageOf(GREEN) });
    await editor.answer('Cancel');
    await editor.pick({ 'hero.png': imageOf(GREEN) });
    await editor.answer('Keep both');
    await poll(editor.message).toBe('Opened art/hero 2.png.');
    expect(await editor.colors()).toEqual([RED, BLUE]);
    await editor.pick({ 'hero.png': imageOf(GREEN) });
    await editor.answer('Replace');
    await poll(editor.message).toBe('Opened art/hero.png.');
    expect(await editor.colors()).toEqual([GREEN, BLUE]);
  });

  test('an SVG file opens as an image, and a scene shows it', async () => {
    await editor.pick({
      'logo.svg': `<svg xmlns="http://www.w3.org/2000/svg" width="4" height="4"><path d="M0 0H4V4H0z" fill="${GREEN}"/></svg>`,
      'logo.scene.json': sceneOf(
        { type: 'sprite', image: 'logo.svg' },
        { type: 'rect', x: 4, width: 4, height: 4, fill: RED },
      ),
    });
    await editor.untilShown('logo.scene.json');
    await poll(() => editor.colors()).toEqual([GREEN, RED]);
  });

  test('junk is refused by name, and a scene waits for its missing image', async () => {
    const before = await editor.files();
    await editor.pick({
      'broken.scene.json': '{ "version": 1,',
      'notes.txt': 'Hello',
      'cut.png': imageOf(RED).slice(0, 30),
      'empty.zip': '',
    });
    await poll(editor.message).toMatch(/^broken\.scene\.json.*notes\.txt.*cut\.png.*empty\.zip/);
    expect(await editor.files()).toEqual(before);

    await editor.pick({ 'poster.scene.json': sceneOf({ type: 'sprite', image: 'art/face.png' }) });
    await poll(() => editor.text('#scene-problem')).toContain('art/face.png');
    await editor.pick({ 'face.png': imageOf(RED) });
    await poll(() => editor.page.isHidden('#scene-problem')).toBe(true);
    expect(await editor.colors()).toEqual([RED]);
  });

  test('tabs follow each other’s saves, and neither wipes the other’s work', async () => {
    const block = 'shared/block.scene.json';
    const other = await Editor.start(editor.page.context(), `?backend=webgpu&scene=${block}`);
    const paint = async (tab: Editor, color: string) => {
      await tab.page.bringToFront();
      await tab.row('square').click();
      await tab.enter('fill', color);
    };
    await editor.page.bringToFront();
    await editor.show(block);
    await paint(editor, GREEN);
    await editor.save();
    await poll(other.message).toContain('Another tab');
    await other.page.bringToFront();
    expect(await other.colors()).toEqual([GREEN]);

    await paint(other, BLUE);
    await paint(editor, RED);
    // Saving a scene saves the edits of those that it shows.
    await editor.show('level.scene.json');
    await editor.save();
    await other.page.bringToFront();
    await other.page.click('#save');
    await other.answer('Keep both');
    await poll(other.message).toBe('Saved shared/block 2.scene.json in this browser.');
    await other.page.close();

    await editor.reload();
    expect(await editor.colors()).toEqual([GREEN, RED]);
    await editor.show('shared/block 2.scene.json');
    expect(await editor.colors()).toEqual([BLUE]);
  });

  test('a save finds another tab’s work even if word of it never came', async () => {
    await editor.page.evaluate(
      (text) =>
        new Promise((done) => {
          const request = indexedDB.open('oriel-editor');
          request.onsuccess = () => {
            const store = request.result.transaction('files', 'readwrite').objectStore('files');
            store.put(text, 'shared/block 2.scene.json').onsuccess = () => done(null);
          };
        }),
      BLOCK.replace(BLUE, RED),
    );
    await editor.row('square').click();
    await editor.enter('fill', GREEN);
    await editor.page.click('#save');
    await editor.answer('Replace');
    await poll(editor.message).toContain('Saved');
  });

  test('a file is removed for good, after a question that names the scenes that need it', async () => {
    for (const name of ['art/face.png', 'shared/block 2.scene.json']) {
      await editor.page.getByRole('button', { name: `Remove ${name}` }).click();
      expect((await editor.text('dialog'))!.includes('poster.scene.json')).toBe(name === 'art/face.png');
      await editor.answer('Remove');
      await poll(editor.message).toBe(`Removed ${name}.`);
    }
    await editor.show('level.scene.json');
    await editor.reload();
    expect((await editor.files()).filter((name) => /face|block/.test(name!))).toEqual(['shared/block.scene.json']);
  });
});

/** A browser whose database is as an earlier release's editor left it. */
async function browserWith(project: typeof saved) {
  const browser = await newBrowser();
  const blank = await browser.newPage();
  await blank.route('**/blank', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await blank.goto('./blank');
  await blank.evaluate(
    ({ database, version, table, files }) =>
      new Promise((done) => {
        const request = indexedDB.open(database, version);
        request.onupgradeneeded = () => {
          const store = request.result.createObjectStore(table);
          for (const { name, text, base64 } of files)
            store.put(text ?? Uint8Array.from(atob(base64!), (letter) => letter.charCodeAt(0)).buffer, name);
        };
        request.onsuccess = () => done(request.result.close());
      }),
    project,
  );
  return browser;
}

test('a project that the editor of 0.2.0 saved opens whole', async () => {
  const browser = await browserWith(savedLater);
  const old = await Editor.start(browser, '?scene=banner.scene.json');
  expect(await old.files()).toEqual(expect.arrayContaining(savedLater.files.map(({ name }) => name)));
  expect(await old.colors()).toEqual([RED, GREEN, BLUE]);
  await browser.close();
});

test('a project that the editor of 0.1.0 saved opens whole, and so does its download in a fresh browser', async () => {
  const browser = await browserWith(saved);
  const old = await Editor.start(browser, '?scene=poster.scene.json');
  expect(await old.files()).toEqual(expect.arrayContaining(saved.files.map(({ name }) => name)));
  expect(await old.colors()).toEqual([RED, GREEN, BLUE]);
  const zip = await old.download();
  await browser.close();
  const entries = unzipSync(zip.bytes);
  expect(Object.keys(entries).sort()).toEqual([
    'above/green.png',
    'art/red.png',
    'blocks.ttf',
    'parts/house.scene.json',
    'poster.scene.json',
    'блок.scene.json',
  ]);
  const house = saved.files.find(({ name }) => name === 'parts/house.scene.json')!;
  expect(`${Buffer.from(entries[house.name])}`).toBe(house.text);

  const fresh = await Editor.start(await newBrowser(), `${SMALL}&backend=webgpu`);
  await fresh.pick({ 'poster (1).zip': zip.bytes });
  await fresh.answer('Keep both');
  await fresh.untilShown('poster.scene.json');
  expect(await fresh.colors()).toEqual([RED, GREEN, BLUE]);
  await fresh.row('instance').click();
  await fresh.page.keyboard.press('End');
  expect(await fresh.values('scene')).toEqual(['parts/house 2.scene.json']);
});
