import { beforeAll, describe, expect, test } from 'vitest';
import { Editor, sceneOf } from './Editor';
import { colorAt, drag, frames, onCanvas, poll, serveExamples, untilAsleep, versions, type Spot } from './site';

// The tests of each group are one sitting at the editor, in order.
const { newBrowser } = await serveExamples();

const BOARD = sceneOf(
  { type: 'rect', name: 'back', width: 400, height: 300, fill: '#ffffff' },
  { type: 'rect', name: 'red', x: 40, y: 40, width: 80, height: 60, fill: '#ff0000' },
  { type: 'circle', name: 'green', x: 200, y: 70, radius: 30, fill: '#00ff00' },
  {
    type: 'viewport',
    name: 'porthole',
    x: 40,
    y: 160,
    width: 160,
    height: 120,
    zoom: 2,
    children: [
      {
        type: 'polygon',
        name: 'blue',
        x: 40,
        y: 10,
        rotation: 90,
        points: [
          [0, 0],
          [20, 0],
          [20, 20],
          [0, 20],
        ],
        fill: '#0000ff',
      },
    ],
  },
);

describe.each(['webgl', 'webgpu'])('on %s', (backend) => {
  let editor: Editor, page: Editor['page'];
  /** Where the page shows a point of the board. */
  let at: (x: number, y: number) => Spot;
  const press = (key: string) => page.keyboard.press(key);
  const numbers = async (...names: string[]) => (await editor.values(...names)).map(Number);

  beforeAll(async () => {
    const browser = await newBrowser();
    editor = await Editor.start(browser, `?backend=${backend}&scene=parts/pine.scene.json`);
    ({ page } = editor);
    await page.click('#close-up');
    await editor.pick({ 'board.scene.json': BOARD });
    await editor.untilShown('board.scene.json');
    const { x, y, width, height } = (await page.locator('main').boundingBox())!;
    const padding = Math.min(width, height) / 12;
    const zoom = Math.min((width - 2 * padding) / 400, (height - 2 * padding) / 300);
    at = (across, down) => [x + width / 2 + (across - 200) * zoom, y + height / 2 + (down - 150) * zoom];
    return () => browser.close();
  });

  test('a drag moves a node, and Escape puts it back', async () => {
    expect(await page.inputValue('#backend')).toBe(backend);
    await drag(page, at(80, 70), at(80, 120), {
      async meanwhile() {
        expect(await colorAt(page, at(80, 130))).toBe('#ff0000');
        await press('Escape');
        await page.mouse.move(...at(80, 125));
      },
    });
    expect([await colorAt(page, at(80, 130)), await editor.selection()]).toEqual(['#ffffff', ['red']]);
    expect(await page.isDisabled('#undo')).toBe(true);
    await drag(page, at(80, 70), at(90, 80));
    expect(await numbers('x', 'y')).toEqual([50, 50]);
  });

  test('a pinch that begins on a node zooms, and leaves the node where it was', async () => {
    const devTools = await page.context().newCDPSession(page);
    const touch = async (type: 'touchStart' | 'touchMove' | 'touchEnd', ...spots: Spot[]) => {
      await devTools.send('Input.dispatchTouchEvent', { type, touchPoints: spots.map(([x, y], id) => ({ x, y, id })) });
      await frames(page);
    };
    const [onRed, beside] = [at(80, 80), at(320, 80)];
    await touch('touchStart', onRed);
    await touch('touchStart', onRed, beside);
    await touch('touchMove', at(60, 80), at(340, 80));
    await touch('touchMove', at(20, 80), at(380, 80));
    expect(await colorAt(page, at(0, 80))).toBe('#ff0000');
    await touch('touchMove', onRed, beside);
    await touch('touchEnd');
    await editor.row('red').click();
    expect(await numbers('x', 'y')).toEqual([50, 50]);
  });

  test('a cancelled drag on the minimap puts the view back', async () => {
    const devTools = await page.context().newCDPSession(page);
    const [x, y] = await onCanvas(page, [-30, -30], [1, 1]);
    await devTools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
    await poll(() => colorAt(page, at(80, 80))).not.toBe('#ff0000');
    await devTools.send('Input.dispatchTouchEvent', { type: 'touchCancel', touchPoints: [] });
    await poll(() => colorAt(page, at(80, 80))).toBe('#ff0000');
  });

  test('a corner resizes its node and leaves the opposite corner, even turned and inside a viewport', async () => {
    await drag(page, at(50, 50), at(30, 40));
    expect(await numbers('x', 'y', 'width', 'height', 'scaleX')).toEqual([30, 40, 100, 70, 1]);

    await editor.row('porthole').click();
    await editor.row('blue').click();
    // The polygon's own x runs down the page.
    await drag(page, at(80, 220), at(70, 260));
    expect(await numbers('x', 'y', 'scaleX', 'scaleY')).toEqual([40, 10, 2, 1.25]);
    expect(await colorAt(page, at(100, 250))).toBe('#0000ff');
  });

  test('a marquee selects what it surrounds, and those move, double and go as one', async () => {
    await drag(page, at(-10, -10), at(260, 130));
    expect(await editor.selection()).toEqual(['red', 'green']);
    await drag(page, at(200, 70), at(270, 70));
    expect([await colorAt(page, at(180, 70)), await colorAt(page, at(270, 70))]).toEqual(['#ff0000', '#00ff00']);
    await press('Control+d');
    expect(await page.getByRole('treeitem', { name: /red|green/ }).count()).toBe(4);
    await press('Delete');
    expect(await page.getByRole('treeitem', { name: /red|green/ }).count()).toBe(2);
    for (let step = 0; step < 3; step++) await press('Control+z');
    await poll(() => colorAt(page, at(200, 70))).toBe('#00ff00');
  });

  test('the first click after typing counts, in the outline and on the canvas', async () => {
    await editor.row('red').click();
    await editor.field('x').fill('35');
    await editor.row('green').click({ delay: 30 });
    expect(await editor.selection()).toEqual(['green']);
    await editor.field('radius').fill('25');
    await page.mouse.click(...at(80, 70));
    expect([await editor.selection(), await numbers('x')]).toEqual([['red'], [35]]);
  });

  test('a drop on the minimap or the close-up lands on what is seen there, and the close-up refits', async () => {
    await page.click('#close-up');
    const dropAt = async ([x, y]: Spot) => {
      const dataTransfer = await page.evaluateHandle(() => new DataTransfer());
      await editor.tile('art/bubble.png').dispatchEvent('dragstart', { dataTransfer });
      await page.dispatchEvent('main canvas', 'drop', { dataTransfer, clientX: x, clientY: y });
      await poll(editor.selection).toEqual(['bubble.png']);
      const place = await numbers('x', 'y');
      await press('Control+z');
      await frames(page);
      return place;
    };
    const distance = ([x, y]: number[], [toX, toY]: number[]) => Math.hypot(x - toX, y - toY);
    // The middle of each. A pixel of the minimap is four units.
    const { width, height } = await page.evaluate('engine.renderTargets.find(({ label }) => label === "minimap").size');
    const minimap = await onCanvas(page, [-12 - width / 2, -12 - height / 2], [1, 1]);
    expect(distance(await dropAt(minimap), [200, 150])).toBeLessThan(6);
    expect(distance(await dropAt(await onCanvas(page, [113, 114])), [85, 75])).toBeLessThan(2);

    await drag(page, await onCanvas(page, [213, 189]), await onCanvas(page, [313, 264]));
    expect(await colorAt(page, await onCanvas(page, [35, 150]))).toBe('#ff0000');
  });

  test("the close-up keeps the user's zoom when the selection changes", async () => {
    const spot = await onCanvas(page, [100, 110]);
    const nearTheEdge = await onCanvas(page, [25, 55]);
    await editor.row('green').click();
    expect(await colorAt(page, nearTheEdge)).not.toBe('#00ff00');
    await page.mouse.move(...spot);
    await page.mouse.wheel(0, -1200);
    await untilAsleep(page);
    await editor.row('red').click();
    await editor.row('green').click();
    expect(await colorAt(page, nearTheEdge)).toBe('#00ff00');
  });

  test('a drag inside the frame of the selected node moves that, though it is tiny or lies under another', async () => {
    await page.click('#close-up');
    await editor.row('back').click();
    await drag(page, at(200, 70), at(210, 70));
    expect([await editor.selection(), await numbers('x')]).toEqual([['back'], [10]]);
    await press('Control+z');
    await editor.row('green').click();
    await editor.enter('radius', '2');
    await frames(page);
    await drag(page, at(201, 71), at(221, 71));
    expect(await numbers('x', 'radius')).toEqual([220, 2]);
    await page.click('#close-up');
  });

  test('an image that is dropped from disk lands under the pointer, at a size that suits the view', async () => {
    const dataTransfer = await page.evaluateHandle(() => {
      const transfer = new DataTransfer();
      const photo =
        '<svg xmlns="http://www.w3.org/2000/svg" width="4000" height="2000"><rect width="4000" height="2000"/></svg>';
      transfer.items.add(new File([photo], 'photo.svg'));
      return transfer;
    });
    const [clientX, clientY] = at(300, 250);
    await page.dispatchEvent('main canvas', 'drop', { dataTransfer, clientX, clientY });
    await poll(editor.selection).toEqual(['photo.svg']);
    const [x, width, height] = await numbers('x', 'width', 'height');
    expect([Math.abs(x - 300) < 2, width > 100 && width < 300, Math.round(width / height)]).toEqual([true, true, 2]);
    await press('Control+z');
  });

  test('panning redraws the scene view but not the close-up, and then the engine sleeps', async () => {
    await editor.untilDockIsFull();
    await untilAsleep(page);
    const [zoom, before] = [await editor.text('#zoom'), await versions(page)];
    await drag(page, at(380, 30), at(390, 40), { button: 'right' });
    await page.mouse.wheel(0, 400);
    await poll(() => editor.text('#zoom')).not.toBe(zoom);
    await untilAsleep(page);
    const after = await versions(page);
    expect(after['scene view']).toBeGreaterThan(before['scene view']);
    expect(after['Close-up']).toBe(before['Close-up']);
  });
});
