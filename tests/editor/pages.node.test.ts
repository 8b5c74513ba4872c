import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright';
import { expect, onTestFinished, test } from 'vitest';
import {
  colorAt,
  drag,
  EXAMPLES,
  frames,
  onCanvas,
  poll,
  serveExamples,
  untilAsleep,
  untilDrawn,
  versions,
} from './site';
import type { Spot } from './site';

// The pages take turns with the backends.
const { newBrowser } = await serveExamples();
const PHONE = { width: 390, height: 700 };
const browser = await newBrowser({ viewport: PHONE, hasTouch: true });
const FOLDERS = readdirSync(EXAMPLES).filter((name) => existsSync(join(EXAMPLES, name, 'index.html')));

/** Opens a page on a phone, where it must have room for its picture, every link, and the backend asked for. */
async function open(folder: string, backend: string) {
  const page = await browser.newPage();
  onTestFinished(() => page.close());
  await page.goto(`./${folder}/?backend=${backend}`);
  await untilDrawn(page);
  const { width, height } = (await page.locator('main').boundingBox())!;
  expect([width, Math.round(height), await page.evaluate('document.body.scrollWidth')]).toEqual([390, 434, 390]);
  expect([await page.inputValue('#backend'), await page.evaluate('engine.renderer.name')]).toEqual([backend, backend]);
  expect(await page.locator('nav').evaluate((nav) => nav.scrollWidth - nav.clientWidth), 'hidden links').toBe(0);
  const links = await page
    .locator('nav a')
    .evaluateAll((all: HTMLAnchorElement[]) => all.map(({ pathname }) => pathname));
  expect(links.sort()).toEqual(['/', ...FOLDERS.map((name) => `/${name}/`)].sort());
  return page;
}

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

test('the backend switch reloads the page, and says so when the browser lacks the backend', async () => {
  const page = await open('stretch', 'webgl');
  await untilAsleep(page);
  await page.addInitScript('delete Navigator.prototype.gpu');
  await page.selectOption('#backend', 'webgpu');
  await poll(() => page.locator('header .problem').allTextContents()).toEqual(['No WebGPU in this browser']);
  expect(await page.inputValue('#backend')).toBe('webgl');
});

test('nested panels are all in view, and answer the pointer at any depth', async () => {
  const page = await open('nested', 'webgpu');
  const labels = ['level', 'minimap', 'dock', 'close-up', 'clock', 'thumbnails'];
  expect(Object.entries(await versions(page)).flatMap(([label, version]) => (version > 0 ? label : []))).toEqual(
    expect.arrayContaining(labels),
  );
  await page.touchscreen.tap(...(await onCanvas(page, [290, 385])));
  await untilAsleep(page);

  const hero = await onCanvas(page, [277, 305]);
  await page.mouse.move(...hero);
  await poll(() => page.textContent('#hit')).toBe('dock › close-up › hero');
  const before = await versions(page);
  await drag(page, hero, [hero[0] + 42, hero[1]]);
  expect(Number(await page.inputValue('#hero'))).toBeGreaterThan(180);
  await poll(async () => (await versions(page)).minimap).toBeGreaterThan(before.minimap);
  expect((await versions(page)).clock).toBe(before.clock);

  await page.mouse.click(...(await onCanvas(page, [78, 400])));
  expect(await colorAt(page, await onCanvas(page, [195, 40]))).toBe('#f4a261');
  await page.mouse.move(5, 5);
  await poll(() => page.textContent('#hit')).toBe('nothing');
});

test('menus and the dialog work by keyboard, a right click presses nothing, and a new swatch fills a gap', async () => {
  const page = await open('windows', 'webgl');
  const swatch = (column: number, row: number) => onCanvas(page, [column * 60 - 150, row * 60 - 45], [0.5, 0.5]);
  const [second, last, next] = [await swatch(1, 0), await swatch(2, 2), await swatch(3, 2)];
  const [add, clear] = [await onCanvas(page, [-90, -75], [1, 1]), await onCanvas(page, [-90, -40], [1, 1])];
  const BARE = '#101216';

  await page.mouse.click(...last);
  await press(page, 'ArrowRight', 'ArrowDown', 'ArrowLeft', 'Enter', 'ArrowUp', 'Enter');
  expect(await colorAt(page, last)).toBe('#5aa9f0');
  await page.mouse.click(...second);
  await press(page, 'End', 'Enter');
  await page.mouse.click(...add, { button: 'right' });
  expect(await colorAt(page, second)).toBe(BARE);
  await page.mouse.click(...add);
  expect([await colorAt(page, second), await colorAt(page, next)]).toEqual(['#ffb84d', BARE]);

  await page.mouse.click(...clear);
  await press(page, 'Enter');
  expect(await colorAt(page, second)).toBe('#ffb84d');
  await untilAsleep(page);

  const focused = () => page.evaluate('document.activeElement.title');
  await page.focus('#backend');
  await press(page, 'Tab', 'Tab');
  expect(await focused()).toMatch(/^Swatch/);
  await page.getByTitle('Swatch 2', { exact: true }).focus();
  await press(page, 'Enter', 'Enter', 'Enter');
  expect(await colorAt(page, second)).toBe('#ff7a6b');
  await page.getByTitle('Clear the board…').focus();
  await press(page, 'Enter');
  await frames(page);
  const stops = [];
  for (let count = 0; count < 4; count++) stops.push(await press(page, 'Tab').then(focused));
  expect(new Set(stops)).toEqual(new Set(['Remove', 'Cancel']));
  if (stops.at(-1) !== 'Remove') await press(page, 'Tab');
  await press(page, 'Space');
  expect([await colorAt(page, second), await focused()]).toEqual([BARE, 'Clear the board…']);
});

test('players are steered whatever has the focus, and by touch, and a turned view keeps its player', async () => {
  const page = await open('split-screen', 'webgpu');
  const drawings = async (name: string) => (await versions(page))[name];
  await page.fill('#smoothing', '0');
  await page.fill('#rotation', '0.8');
  await page.getByText('Show names').click();
  await page.keyboard.press('Shift+Tab');
  await page.mouse.move(5, 5, { steps: 2 });
  await untilAsleep(page);
  const before = await drawings('Bo');
  await page.keyboard.down('ArrowRight');
  await poll(() => drawings('Bo')).toBeGreaterThan(before);
  await page.keyboard.down('ArrowUp');
  await page.keyboard.up('ArrowRight');
  // A long step up the turned view ends in the island's top right corner.
  await page.evaluate('engine.frame(60_000)');
  await page.keyboard.up('ArrowUp');
  await page.evaluate('scrollTo(0, 0)');
  const bo = await onCanvas(page, [2, 0], [0.75, 0.5]);
  expect([await colorAt(page, bo), await colorAt(page, [bo[0] - 40, bo[1] - 60])]).toEqual(['#b06cff', '#2c6e91']);

  await untilAsleep(page);
  const still = await drawings('Ada');
  const [x, y] = await onCanvas(page, [40, 100]);
  const devTools = await browser.newCDPSession(page);
  await devTools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
  await poll(() => drawings('Ada')).toBeGreaterThan(still + 1);
  await devTools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await untilAsleep(page);
});

test('a lit crate stays in reach, and the readouts agree with the overlay and with the controls after Back', async () => {
  const page = await open('lighting', 'webgl');
  await page.check('#repaints');
  await page.fill('#fireflies', '10');
  await page.evaluate('scrollTo(0, 0)');
  const cursorAt = async (spot: Spot) => {
    await page.mouse.move(...spot);
    return page.evaluate('engine.canvas.style.cursor');
  };
  const crate = await onCanvas(page, [245, 334]);
  await drag(page, crate, [crate[0], PHONE.height - 5]);
  await frames(page);
  expect(await cursorAt(await onCanvas(page, [245, -12], [0, 1]))).toBe('grab');
  const lantern = await onCanvas(page, [154, 145]);
  await drag(page, lantern, [lantern[0] + 3, lantern[1]]);
  await frames(page);
  expect([await page.textContent('.oriel-repaints'), await page.textContent('#window-repaint')]).toEqual([
    expect.stringMatching(/\d areas/),
    expect.stringMatching(/^[1-5]\d%$/),
  ]);

  await page.goto('about:blank');
  await page.goBack();
  await untilDrawn(page);
  expect([await page.inputValue('#fireflies'), await page.textContent('#count')]).toEqual(['10', '10']);
});

test('a docked panel works in a pop-out window, with its opener hidden, and back', async () => {
  const page = await open('docking', 'webgl');
  const onCard = async (where: Page): Promise<Spot> => {
    const { x, y, width, height } = (await where.locator('#Close-up').boundingBox())!;
    return [Math.round(x + width / 2), Math.round(y + height / 2) + 35];
  };
  const showsCard = (where: Page) => poll(async () => colorAt(where, await onCard(where))).toBe('#e76f51');
  const fitsAll = (where: Page) =>
    poll(() => where.$$eval('canvas', (all) => all.every(({ width, clientWidth }) => width === clientWidth))).toBe(
      true,
    );
  await showsCard(page);
  const opening = page.waitForEvent('popup');
  await page.locator('.dv-groupview:has(#Close-up) .pop-out').click();
  const popup = await opening;
  await popup.setViewportSize({ width: 420, height: 300 });
  await poll(() => popup.locator('canvas').getAttribute('width')).toBe('420');
  await showsCard(popup);

  // What minimising a window does to its page.
  await untilAsleep(page);
  await page.evaluate(`Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    globalThis.realRequest = requestAnimationFrame;
    requestAnimationFrame = () => 0;
    document.dispatchEvent(new Event('visibilitychange'))`);
  const [x, y] = await onCard(popup);
  await drag(popup, [x, y], [x + 100, y], { meanwhile: () => poll(() => colorAt(popup, [x, y])).toBe('#262a34') });
  await untilAsleep(page);
  const before = await versions(page);
  await popup.keyboard.press('ArrowDown');
  await poll(async () => (await versions(page)).Overview).toBeGreaterThan(before.Overview);

  await page.evaluate(`delete document.hidden;
    requestAnimationFrame = realRequest;
    document.dispatchEvent(new Event('visibilitychange'))`);
  await popup.evaluate('setTimeout(close)');
  await showsCard(page);
  await fitsAll(page);
  await untilAsleep(page);
});

test('the docking example follows again after a drag ends outside, adds in the page, and reopens a panel', async () => {
  const page = await open('docking', 'webgl');
  await untilAsleep(page);
  const { x, y, width, height } = (await page.locator('#Close-up').boundingBox())!;
  await drag(page, [x + width / 2, y + height / 2], [x + width / 2, 5]);
  await poll(() => page.evaluate('[cameras["Close-up"].position.y, cards[0].y].map(Math.round)')).toEqual([60, 60]);

  await page.locator('.dv-tab:has-text("Overview") .dv-default-tab-action').click();
  expect(await page.locator('#Overview').count()).toBe(0);
  const opening = page.waitForEvent('popup');
  await page.locator('.dv-groupview:has(#Close-up) .pop-out').click();
  const popup = await opening;
  await popup.locator('canvas').click();
  await page.click('#add');
  await poll(() => page.locator('[id="Board 2"]').count()).toBe(1);
  await page.click('#reopen');
  await poll(() => page.locator('#Overview').count()).toBe(1);
  await poll(() => page.isDisabled('#reopen')).toBe(true);
  await popup.close();
});
