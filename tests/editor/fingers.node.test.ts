import { expect, onTestFinished, test } from 'vitest';
import { frames, poll, serveExamples } from './site';

// The examples on a touch screen. What these tests check doesn't depend on the backend.
const { newBrowser } = await serveExamples();
const browser = await newBrowser({ hasTouch: true, viewport: { width: 900, height: 500 } });

/** Points are counted from the corner of the example's `main` element. */
async function openWithFingers(example: string, query = '') {
  const page = await browser.newPage();
  onTestFinished(() => page.close());
  await page.goto(`./${example}/?backend=webgl${query}`);
  await page.waitForFunction(() => globalThis.engine?.frameNumber > 0);
  const area = await page.locator('main').boundingBox();
  const devTools = await page.context().newCDPSession(page);
  async function touch(phase: 'Start' | 'Move' | 'End' | 'Cancel', ...fingers: number[][]) {
    const touchPoints = fingers.map(([x, y], id) => ({ id, x: area.x + x, y: area.y + y }));
    await devTools.send('Input.dispatchTouchEvent', { type: `touch${phase}`, touchPoints });
    await frames(page);
  }
  const picture = async () => (await frames(page), (await page.screenshot({ clip: area })).toString('base64'));
  return { page, area, touch, picture };
}

test('a pinch brings the 3D example nearer, and does not turn it', async () => {
  const { page, touch } = await openWithFingers('deferred-3d');
  const before = await page.evaluate(() => orbit);
  await touch('Start', [200, 200], [300, 200]);
  await touch('Move', [150, 200], [350, 200]);
  await touch('End');
  expect(await page.evaluate(() => orbit)).toEqual({ ...before, distance: expect.closeTo(before.distance / 2) });
});

test('a pinch that begins on a card of the docking example zooms the fitted board, and leaves the card', async () => {
  const { page, area, touch } = await openWithFingers('docking');
  const state = () =>
    page.evaluate(() => ({ zoom: cameras.Board.zoom, places: cards.map(({ x, y }) => [x, y].map(Math.round)) }));
  const before = await state();
  const canvas = await page.locator('#Board').boundingBox();
  const inCanvas = await page.evaluate(() => ({ ...cameras.Board.toView(cards[6]) }));
  const [x, y] = [canvas.x - area.x + inCanvas.x, canvas.y - area.y + inCanvas.y];
  await touch('Start', [x, y]);
  await touch('Move', [x, y + 20]);
  expect((await state()).places).not.toEqual(before.places);
  await touch('Start', [x, y + 20], [x + 50, y + 20]);
  await touch('Move', [x - 25, y + 20], [x + 75, y + 20]);
  await touch('End');
  expect(await state()).toEqual({ zoom: expect.closeTo(before.zoom * 2), places: before.places });
});

test.each([
  ['the minimap', 'whiteboard', ({ height }) => [60, height - 60]],
  ['the divider', 'split-screen', ({ width }) => [width / 2, 100]],
  // The middle of the first star.
  ['a piece', 'picking', ({ width, height }) => [width * 0.532, height * 0.54]],
  ['the view', 'deferred-3d', ({ width, height }) => [width / 2, height / 2]],
])('a cancelled drag of %s in the %s example goes back', async (_, example, pointIn) => {
  const { page, area, touch, picture } = await openWithFingers(example, '&cards=3');
  async function settledPicture() {
    let latest;
    await poll(async () => latest === (latest = await picture())).toBe(true);
    return latest;
  }
  const [x, y] = pointIn(area);
  const before = await settledPicture();
  await touch('Start', [x, y]);
  // The press alone may highlight something, and the picking example takes some frames to find what it is on.
  if (example === 'picking') await poll(() => page.textContent('#picked')).toMatch(/\d/);
  const pressed = await settledPicture();
  await touch('Move', [x + 30, y + 20]);
  await poll(async () => (await picture()) === pressed).toBe(false);
  await touch('Cancel');
  await poll(async () => (await picture()) === before).toBe(true);
});
