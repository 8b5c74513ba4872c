import type { Page } from 'playwright';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { colorAt, frames, onCanvas, poll, serveExamples, untilDrawn, type Spot } from './site';

const { newBrowser } = await serveExamples();
const [BARE, CORAL] = ['#101216', '#ff7a6b'];
const [PLAIN, HOVERED, FOCUSED] = ['#3a4150', '#4b5467', '#4a76c0'];

describe.each(['webgl', 'webgpu'])('the windows example on %s', (backend) => {
  let page: Page;
  /** A point on each that has no text. */
  let swatch: Spot, freeSlot: Spot, add: Spot, clear: Spot, remove: Spot, cancel: Spot, nowhere: Spot;

  beforeEach(async () => {
    page = await (await newBrowser({ viewport: { width: 1000, height: 620 } })).newPage();
    await page.goto(`./windows/?backend=${backend}`);
    await untilDrawn(page);
    const fromMiddle = (x: number, y: number) => onCanvas(page, [x, y], [0.5, 0.5]);
    [swatch, freeSlot] = [await fromMiddle(-200, -40), await fromMiddle(40, 120)];
    [remove, cancel] = [await fromMiddle(-20, 30), await fromMiddle(95, 30)];
    [add, clear] = [await onCanvas(page, [-32, 62], [1, 0]), await onCanvas(page, [-32, 98], [1, 0])];
    nowhere = await onCanvas(page, [20, -20], [0, 1]);
  });
  afterEach(() => page.context().close());

  async function press(...keys: string[]): Promise<void> {
    for (const key of keys) await page.keyboard.press(key).then(() => frames(page));
  }
  async function hover(...spots: Spot[]): Promise<void> {
    for (const spot of spots) await page.mouse.move(...spot, { steps: 2 }).then(() => frames(page));
  }
  const click = (spot: Spot) => page.mouse.click(...spot).then(() => frames(page));
  async function colorsAt(...spots: Spot[]): Promise<string[]> {
    const colors: string[] = [];
    for (const spot of spots) colors.push(await colorAt(page, spot));
    return colors;
  }
  const pageFocus = () => page.evaluate('document.activeElement.title');

  test('Enter cancels the dialog after the mouse has crossed Remove, or while it rests there', async () => {
    await click(clear);
    await hover(remove, nowhere);
    await press('Enter');
    expect(await colorsAt(swatch)).toEqual([CORAL]);
    await click(clear);
    await hover(remove);
    expect(await colorsAt(remove, cancel)).toEqual([HOVERED, FOCUSED]);
    await press('Space');
    expect(await colorsAt(swatch)).toEqual([CORAL]);
    await click(clear);
    expect(await colorsAt(remove, cancel)).toEqual([PLAIN, FOCUSED]);
    await click(remove);
    expect(await colorsAt(swatch)).toEqual([BARE]);
  });

  test('Tab and the arrows move one focus, which is the page’s too, and which outlasts a mouse move', async () => {
    await click(clear);
    await press('Shift+Tab');
    expect([await pageFocus(), ...(await colorsAt(remove, cancel))]).toEqual(['Remove', FOCUSED, PLAIN]);
    await press('ArrowRight');
    expect([await pageFocus(), ...(await colorsAt(remove, cancel))]).toEqual(['Cancel', PLAIN, FOCUSED]);
    await press('Tab');
    await hover(cancel, nowhere);
    expect(await colorsAt(remove, cancel)).toEqual([FOCUSED, PLAIN]);
    await press('Tab');
    expect(await pageFocus()).toBe('Cancel');
    await press('Enter');
    expect(await colorsAt(swatch)).toEqual([CORAL]);
  });

  test('a button that Tab has reached from the page keeps the keys when the mouse moves', async () => {
    await page.click('#reopen');
    await press('Shift+Tab');
    await page.getByTitle('Clear the board…').focus();
    await press('Shift+Tab');
    await hover(clear, nowhere);
    await press('Enter');
    expect(await colorsAt(freeSlot)).toEqual(['#5aa9f0']);
  });

  test('Enter doesn’t press a button that is only hovered, and only the window with the keys shows a focus', async () => {
    await hover(add);
    await press('Enter');
    expect(await colorsAt(freeSlot, add)).toEqual([BARE, HOVERED]);
    await click(add);
    await hover(nowhere);
    expect(await colorsAt(add, clear)).toEqual([FOCUSED, PLAIN]);
    await click(nowhere);
    expect(await colorsAt(add, clear)).toEqual([PLAIN, PLAIN]);
  });

  test('a submenu opens under the mouse, stays while that is in it, and closes when it leaves', async () => {
    const item = (row: number, menu = 0): Spot => [swatch[0] + 90 + menu * 135, swatch[1] + 50 + row * 30];
    await click(swatch);
    await hover(item(0), item(3, 1));
    await page.waitForTimeout(400);
    expect(await colorsAt(item(0), item(3, 1))).toEqual([FOCUSED, HOVERED]);
    await hover(item(2));
    await poll(() => colorAt(page, item(3, 1))).not.toMatch(new RegExp(`${PLAIN}|${HOVERED}`));
    await hover(item(0));
    await click(item(1, 1));
    expect(await colorsAt(swatch)).toEqual(['#ffb84d']);
  });

  test('a window keeps its close button in view when the interface is scaled up', async () => {
    await page.fill('#scale', '2');
    await frames(page);
    const closeButton = await onCanvas(page, [-28, 50], [1, 0]);
    const button = await onCanvas(page, [-40, 130], [1, 0]);
    expect(await colorsAt(button)).not.toEqual([BARE]);
    await click(closeButton);
    await poll(() => page.getByTitle('Add a swatch').count()).toBe(0);
  });

  test('Enter in a menu or a submenu chooses the item with the focus, whichever the mouse has crossed', async () => {
    const item = (row: number, menu = 0): Spot => [swatch[0] + 90 + menu * 135, swatch[1] + 50 + row * 30];
    await click(swatch);
    await hover(item(2));
    expect(await colorsAt(item(0), item(2))).toEqual([FOCUSED, HOVERED]);
    await hover(nowhere);
    await press('Enter', 'ArrowDown');
    await hover(item(3, 1), nowhere);
    expect(await colorsAt(item(0), item(1, 1), item(3, 1))).toEqual([PLAIN, FOCUSED, PLAIN]);
    await press('Enter');
    expect(await colorsAt(swatch)).toEqual(['#ffb84d']);
  });
});
