import { readFileSync } from 'node:fs';
import { decode } from 'fast-png';
import type { Page } from 'playwright';
import { afterEach, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { colorAt, drag, frames, poll, serveExamples, untilAsleep, untilDrawn, type Spot } from './site';

// All of this runs in the checking mode. A stale picture goes to the console, which fails the test.
const { newBrowser } = await serveExamples();
const TOOLS = ['select', 'connect', 'pen', 'add', 'remove', 'undo', 'redo', 'export'];
const CARDS = 15;

let page: Page;

/** The first cards are at 0, 0 and 260, 40, and each is 180 by 100. The sixth is at 0, 180. */
function useWhiteboard(backend: string, options: object) {
  beforeAll(async () => {
    const browser = await newBrowser({ deviceScaleFactor: 1.5, ...options });
    page = await browser.newPage();
    await page.goto(`./whiteboard/?cards=${CARDS}&backend=${backend}`);
    await untilDrawn(page);
    await page.evaluate('globalThis.cards = [...editor.board.cards.children], (engine.checking = true)');
    return () => browser.close();
  });
  beforeEach(async () => {
    await page.evaluate(`while (editor.history.canUndo) editor.history.undo();
      editor.tool = 'select';
      editor.selection.set([]);
      Object.assign(editor.camera, { zoom: 1, position: { x: Math.min(editor.view.width / 2 - 30, 220), y: 110 } })`);
    await untilAsleep(page);
  });
  afterEach(async () => {
    await untilAsleep(page);
    await page.evaluate('engine.checked()');
  });
}

const inPage = (point: string): Promise<Spot> =>
  page.evaluate(`(({ x, y }) => [x, y + engine.canvas.getBoundingClientRect().top])(${point})`);
const at = (x: number, y: number) => inPage(`editor.camera.toView({ x: ${x}, y: ${y} })`);
const button = (name: string) =>
  inPage(`panels.toolbar.children[${TOOLS.indexOf(name) + 1}].toGlobal({ x: 18, y: 18 })`);
const boxOf = (index: number) => page.evaluate(`Object.values(cards[${index}].box).slice(1)`);
const countOf = (shelf: string) => page.evaluate(`editor.board.${shelf}.children.length`);
const selected = () => page.evaluate('editor.selection.items.map((item) => item.serial ?? item.accessibleTitle)');
const focused = () => page.evaluate('document.activeElement.title');
const click = async (spot: Promise<Spot>) => page.mouse.click(...(await spot));
const dragOnBoard = async (from: Spot, to: Spot, options = {}) =>
  drag(page, await at(...from), await at(...to), options);

async function press(...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

describe('with a mouse and a keyboard', () => {
  useWhiteboard('webgl', { viewport: { width: 760, height: 520 } });

  test('a marquee selects, a click narrows that, and Shift+click adds and takes away', async () => {
    await dragOnBoard([-15, -20], [100, 200]);
    expect(await selected()).toEqual([0, 5]);
    await click(at(90, 70));
    expect(await selected()).toEqual([0]);
    await page.keyboard.down('Shift');
    await click(at(300, 100));
    expect(await selected()).toEqual([0, 1]);
    await click(at(90, 70));
    await page.keyboard.up('Shift');
    expect(await selected()).toEqual([1]);
  });

  test('a dragged card snaps, comes to the front and takes its connector along, and undo takes all that back', async () => {
    const connector = () => page.evaluate('editor.board.connectors.children[0].outline');
    const before = await connector();
    await dragOnBoard([90, 70], [130, 247]);
    expect([await boxOf(0), await colorAt(page, await at(170, 186))]).toEqual([[40, 180, 180, 100], '#e8590c']);
    expect(await connector()).toMatch(/^M(220 230|130 180)C/);
    await press('Control+z');
    expect([await boxOf(0), await connector()]).toEqual([[0, 0, 180, 100], before]);
    expect(await page.evaluate('editor.board.cards.children[0] === cards[0]')).toBe(true);
    await click(button('redo'));
    expect(await boxOf(0)).toEqual([40, 180, 180, 100]);
  });

  test('a card grows around what is typed, can be made no lower than that, and is in the list', async () => {
    await click(at(90, 70));
    await click(at(90, 70));
    const text = '<b>One</b>\ntwo\nthree\nfour';
    await page.keyboard.insertText(text);
    expect(await boxOf(0)).toEqual([0, 0, 180, 136]);
    await press('Control+Enter');
    await frames(page);
    await dragOnBoard([184, 140], [214, 60]);
    expect(await boxOf(0)).toEqual([0, 0, 210, 136]);
    expect(await page.evaluate('panels.list.world.children[0].title.text')).toBe('<b>One</b> two thre…');
    await press('Enter', 'x', 'Escape');
    await poll(() => page.evaluate('[cards[0].caption.text, cards[0].box.height]')).toEqual([text, 136]);
  });

  test('a connector is drawn between two cards, picked from beside its line, and goes with either card', async () => {
    const before = await countOf('connectors');
    await click(button('connect'));
    await dragOnBoard([90, 70], [90, 230]);
    await press('v');
    await click(at(93, 130));
    expect(await selected()).toEqual(['Connector from An order comes in to Every Monday at nine']);
    await click(at(90, 70));
    await press('Delete');
    expect([await countOf('cards'), await countOf('connectors')]).toEqual([CARDS - 1, before - 1]);
    await press('Control+z');
    expect([await countOf('cards'), await countOf('connectors')]).toEqual([CARDS, before + 1]);
  });

  test('the pen draws over a card, and an export has the selection without its outline', async () => {
    await press('p');
    await dragOnBoard([20, 85], [160, 85]);
    expect([await boxOf(0), await colorAt(page, await at(100, 85))]).toEqual([[0, 0, 180, 100], '#e03131']);
    await press('v');
    await dragOnBoard([-15, -20], [60, 95]);
    expect(await selected()).toEqual([0, 'Pen stroke']);
    const [download] = await Promise.all([page.waitForEvent('download'), click(button('export'))]);
    const { width, data } = decode(readFileSync(await download.path()));
    const colors = new Set(
      Array.from({ length: data.length / 4 }, (_, pixel) => data.subarray(pixel * 4, pixel * 4 + 3).join()),
    );
    expect(['232,89,12', '224,49,49', '47,111,237'].map((color) => colors.has(color))).toEqual([true, true, false]);
    expect(width).toBeGreaterThan(360);
  });

  test('the keys act on a card that was picked in the list, and the minimap refits', async () => {
    const zoomOfMinimap = () => page.evaluate('panels.minimap.viewport.camera.zoom');
    const before = await zoomOfMinimap();
    await click(inPage('panels.list.toGlobal({ x: 120, y: 4 * 48 + 24 })'));
    await press('ArrowRight', 'ArrowRight');
    expect([await selected(), await boxOf(4)]).toEqual([[4], [1060, 0, 180, 100]]);
    expect(await zoomOfMinimap()).toBeLessThan(before);
    await click(inPage('panels.minimap.toGlobal({ x: 84, y: 52 })'));
    expect(await page.evaluate('Math.round(editor.camera.position.x / 20) * 20')).toBe(620);
  });

  test('the keyboard alone goes to cards out of view, connects them, and adds one', async () => {
    const before = await countOf('connectors');
    await page.focus('#backend');
    await press('Tab');
    expect([await focused(), await selected()]).toEqual(['An order comes in', [0]]);
    await press('c', 'Tab', 'Tab', 'Tab', 'c', 'Enter', 'O', 'K', 'Control+Enter');
    expect([await countOf('connectors'), await selected()]).toEqual([before + 1, [3]]);
    await poll(focused).toBe('OK');
    expect(await page.evaluate('editor.camera.getVisibleArea().containsRect(cards[3].box)')).toBe(true);
    await press('n', 'H', 'i', 'Control+Enter');
    await poll(() => page.evaluate('editor.board.cards.children.at(-1).accessibleTitle')).toBe('Hi');
    await page.getByTitle('Pen (P)').focus();
    await press('Enter');
    expect(await page.evaluate('editor.tool')).toBe('pen');
  });

  test('the wheel zooms to its limits', async () => {
    await page.mouse.move(...(await at(200, 160)));
    await page.keyboard.down('Control');
    for (const [near, deltaY, limit] of [
      [7.5, -300, '800%'],
      [0.021, 300, '2%'],
    ] as const) {
      await page.evaluate(`editor.camera.zoom = ${near}`);
      await page.mouse.wheel(0, deltaY);
      await poll(() => page.textContent('#zoom')).toBe(limit);
      await untilAsleep(page);
    }
    await page.keyboard.up('Control');
  });
});

describe('with fingers, on a phone', () => {
  useWhiteboard('webgpu', { viewport: { width: 390, height: 640 }, hasTouch: true });

  let devTools;
  async function touch(phase: 'Start' | 'Move' | 'End' | 'Cancel', ...fingers: Spot[]) {
    devTools ??= await page.context().newCDPSession(page);
    const touchPoints = fingers.map(([x, y], id) => ({ id, x, y }));
    await devTools.send('Input.dispatchTouchEvent', { type: `touch${phase}`, touchPoints });
    await frames(page);
  }
  const state = async () => [await boxOf(0), await boxOf(5), await selected(), await countOf('strokes')];

  test.each([
    ['a card', 'select', 170, 195],
    ['the selected card', 'select', 90, 50],
    ['a handle', 'select', 184, 104],
    ['the paper', 'select', 60, 150],
    ['the paper, with the pen', 'pen', 60, 150],
  ])('a pinch that begins as a drag on %s only zooms', async (_, tool, boardX, boardY) => {
    await page.evaluate(`editor.selection.set([cards[0]]), (editor.tool = '${tool}')`);
    await frames(page);
    const before = await state();
    const [x, y] = await at(boardX, boardY);
    await touch('Start', [x, y]);
    await touch('Move', [x + 20, y + 40]);
    expect(await state()).not.toEqual(before);
    await touch('Start', [x + 20, y + 40], [x + 60, y + 40]);
    await touch('Move', [x, y + 40], [x + 80, y + 40]);
    await touch('End');
    expect([await state(), await page.evaluate('editor.history.canUndo')]).toEqual([before, false]);
    expect(await page.evaluate('editor.camera.zoom')).toBeCloseTo(2);
  });

  test('one finger moves a card, a tap edits it unless it is cancelled, and the toolbar undoes', async () => {
    const isEditing = () => page.evaluate('document.activeElement.shadowRoot?.activeElement.localName === "textarea"');
    const [x, y] = await at(90, 50);
    await touch('Start', [x, y]);
    await touch('Move', [x + 20, y + 20]);
    await touch('End');
    await touch('Start', [x, y]);
    await touch('Cancel');
    expect([await boxOf(0), await isEditing()]).toEqual([[20, 20, 180, 100], false]);
    await page.touchscreen.tap(x, y);
    await poll(isEditing).toBe(true);
    await page.touchscreen.tap(...(await button('undo')));
    expect([await boxOf(0), await isEditing()]).toEqual([[0, 0, 180, 100], false]);
  });
});
