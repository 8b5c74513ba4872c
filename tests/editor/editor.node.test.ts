import { mkdtempSync, readdirSync, readFileSync, rmSync, existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { decode } from 'fast-png';
import { chromium } from 'playwright';
import { build, preview } from 'vite';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { aliases } from '../../scripts/aliases.js';
import { launchOptions } from '../../scripts/chromium.js';

// The tests are one sitting at the editor, in order.
const root = join(import.meta.dirname, '../../examples');
const outDir = mkdtempSync(join(tmpdir(), 'oriel-editor-'));
const config = { root, configFile: false, logLevel: 'error', resolve: { alias: aliases }, build: { outDir } };
const errors = [];
let server, browser, page;

beforeAll(async () => {
  await build(config);
  server = await preview(config);
  browser = await chromium.launch(launchOptions());
  page = await browser.newPage({ viewport: { width: 960, height: 640 } });
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (line) => line.type() === 'error' && errors.push(line.text()));
  await page.addInitScript(countWebGlCalls);
  await page.goto(server.resolvedUrls.local[0]);
});
afterEach(() => expect(errors.splice(0)).toEqual([]));
afterAll(async () => {
  await Promise.all([browser?.close(), server?.close()]);
  rmSync(outDir, { recursive: true });
});

function countWebGlCalls() {
  const { prototype } = WebGL2RenderingContext;
  window.webGlCalls = 0;
  for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
    if (typeof value !== 'function' || name === 'isContextLost') continue;
    prototype[name] = function (...args) {
      window.webGlCalls++;
      return value.apply(this, args);
    };
  }
}

const poll = (read) => expect.poll(read, { timeout: 60_000, interval: 50 });
const frames = (count) =>
  page.evaluate(async (left) => {
    while (left-- > 0) await new Promise(requestAnimationFrame);
  }, count);
const text = (selector) => page.locator(selector).textContent();
const field = (name) => page.locator(`#inspector [name="${name}"]`);
const tile = (name) => page.locator('#files button').filter({ has: page.getByText(name, { exact: true }) });

/** A digest of each scene's thumbnail, by the scene's title. Null for one that has none. */
const thumbnails = () =>
  page.evaluate(async () => {
    const digest = async ({ src }) => {
      const bytes =
        src &&
        (await fetch(src).then(
          (response) => response.arrayBuffer(),
          () => null,
        ));
      return bytes ? new Uint32Array(await crypto.subtle.digest('SHA-1', bytes)).join() : null;
    };
    const entries = [...document.querySelectorAll('#files button')].map(async (button) => [
      button.textContent,
      await digest(button.querySelector('img')),
    ]);
    return Object.fromEntries(await Promise.all(entries));
  });

const changedSince = async (before) =>
  Object.entries(await thumbnails())
    .filter(([name, digest]) => digest && digest !== before[name])
    .map(([name]) => name)
    .sort();

async function untilDockIsFull() {
  await poll(() => page.locator('#files img[src]').count()).toBeGreaterThanOrEqual(12);
  await poll(() => page.locator('#files img:not([src])').count()).toBe(0);
}

async function openScene(name) {
  await tile(name).click();
  await poll(() => decodeURIComponent(page.url())).toContain(`${name}.scene.json`);
  await frames(2);
}

async function viewCentre() {
  const { x, y, width, height } = await page.locator('main').boundingBox();
  return [x + width / 2, y + height / 2];
}

async function drag([x, y], [dx, dy], button = 'left') {
  await page.mouse.move(x, y);
  await page.mouse.down({ button });
  await page.mouse.move(x + dx, y + dy, { steps: 2 });
  await page.mouse.up({ button });
}

async function downloadFrom(button) {
  const [download] = await Promise.all([page.waitForEvent('download'), page.click(button)]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

const openFile = (name, content) =>
  page.setInputFiles('#picker', { name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });

const versions = async () =>
  Object.fromEntries(
    (await page.locator('#targets tbody tr').allInnerTexts())
      .map((row) => row.split('\t'))
      .map(([label, , version]) => [label, version]),
  );

test('it opens with a thumbnail of each scene, and a link to each example', async () => {
  await untilDockIsFull();
  const digests = Object.values(await thumbnails());
  expect(new Set(digests).size).toBe(digests.length);
  const examples = readdirSync(root).filter((name) => existsSync(join(root, name, 'index.html')));
  const links = await page.locator('nav a').evaluateAll((all) => all.map((link) => link.getAttribute('href')));
  expect(links.sort()).toEqual(['./', ...examples.map((name) => `./${name}/`)].sort());
});

test('left alone, it draws nothing', async () => {
  await page.mouse.move(...(await viewCentre()));
  await frames(3);
  const before = [await page.evaluate('webGlCalls'), await versions()];
  await frames(20);
  expect([await page.evaluate('webGlCalls'), await versions()]).toEqual(before);
  expect(before[0]).toBeGreaterThan(0);
  expect(Object.keys(before[1])).toEqual(['window', 'scene view', 'minimap', 'Close-up']);
});

test('a drag changes the thumbnails of the scene and of those that instance it, and can be undone, saved and reopened', async () => {
  const before = await thumbnails();
  await openScene('house');
  const [x, y] = await viewCentre();
  await page.mouse.click(x + 8, y + 60);
  const [name, home] = [await field('name').inputValue(), Number(await field('x').inputValue())];
  const zoom = Number.parseInt(await text('#zoom')) / 100;
  await drag([x + 8, y + 60], [60, 0]);
  const moved = await field('x').inputValue();
  expect(Math.abs(moved - home - 60 / zoom)).toBeLessThanOrEqual(1);
  const affected = ['house', 'observatory', 'village'];
  await poll(() => changedSince(before)).toEqual(affected);
  const after = await thumbnails();

  await page.keyboard.press('Control+z');
  expect(Number(await field('x').inputValue())).toBe(home);
  await poll(thumbnails).toEqual(before);
  expect(await page.isDisabled('#save')).toBe(true);

  await page.click('#redo');
  await page.click('#save');
  await poll(() => text('#message')).toContain('Saved');
  await page.reload();
  await untilDockIsFull();
  expect(await thumbnails()).toEqual(after);
  await page.locator('#outline button', { hasText: name }).first().click();
  expect([await text('#file-name'), await field('x').inputValue()]).toEqual(['parts/house.scene.json', moved]);
});

test('the wheel zooms, and panning redraws the scene view but not the close-up', async () => {
  const [zoom, before] = [await text('#zoom'), await frames(2).then(versions)];
  await drag(await viewCentre(), [30, 10], 'right');
  await poll(async () => (await versions())['scene view']).not.toBe(before['scene view']);
  await page.mouse.wheel(0, 400);
  await poll(() => text('#zoom')).not.toBe(zoom);
  expect((await versions())['Close-up']).toBe(before['Close-up']);
  expect(await page.isDisabled('#undo')).toBe(true);
});

const TILE = { type: 'rect', name: '<b>плитка</b>', width: 40, height: 20, fill: '#ff000080' };

test('a file from disk is edited in the inspector, downloaded and exported', async () => {
  await openFile(
    'my tile.scene.json',
    `\uFEFF${JSON.stringify({ version: 1, root: { type: 'group', children: [TILE] } })}\r\n`,
  );
  await page.locator('#outline button', { hasText: TILE.name }).click();
  await field('fill').fill('reddish');
  await field('fill').press('Enter');
  await poll(() => text('#message')).toContain('reddish');
  expect(await field('fill').inputValue()).toBe(TILE.fill);
  await field('width').fill('50');

  const file = await downloadFrom('#download');
  expect([file.name, JSON.parse(file.bytes).root.children]).toEqual(['my tile.scene.json', [{ ...TILE, width: 50 }]]);
  const { width, height, data } = decode((await downloadFrom('#export')).bytes);
  expect([width, height, ...data.subarray(0, 4)]).toEqual([100, 40, 255, 0, 0, 128]);
});

test('a scene dragged from the dock is instanced, unless that would make a loop', async () => {
  await tile('my tile').dragTo(page.locator('main'));
  await poll(() => text('#message')).toContain('instance');
  expect(await page.locator('#outline .instance').count()).toBe(0);
  await tile('rocket').dragTo(page.locator('main'));
  await poll(() => field('scene').inputValue()).toBe('parts/rocket.scene.json');
  await page.keyboard.press('Delete');
  expect(await page.locator('#outline .instance').count()).toBe(0);
});

test('a file that is no scene is refused, and a scene waits for its missing image', async () => {
  await openFile('broken.scene.json', '{ "version": 1,');
  await poll(() => text('#message')).toContain('broken.scene.json');
  expect(await tile('broken').count()).toBe(0);

  await openFile('poster.scene.json', JSON.stringify({ version: 1, root: { type: 'sprite', image: 'art/face.png' } }));
  await poll(() => text('#scene-problem')).toContain('art/face.png');
  await openFile('face.png', readFileSync(join(root, 'scenes/art/tiles.png')));
  await untilDockIsFull();
  await poll(() => page.isHidden('#scene-problem')).toBe(true);
});
