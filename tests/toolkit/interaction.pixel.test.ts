import { Camera2D, CameraControls, CanvasLayer, EmbeddedWindow, inputOf, showViewport, Viewport } from 'oriel/scene2d';
import { Container, Matrix, Text } from 'pixi.js';
import { beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { userEvent } from 'vitest/browser';
import { collect } from '../core/sharedEngine';
import { mouse, touch } from '../input/devices';
import { addButton, expectPoint, pinToCorner, record } from '../input/stage';
import { testEngine } from '../support/engine';
import { BLACK, BLUE, box, GREEN, readPixel, RED } from '../support/pixels';
import { sharedStage, worldOf } from './stage';

const { engine, root, show, drawn } = await sharedStage();
pinToCorner(engine.canvas);
beforeEach(() => {
  engine.resize(240, 160);
  inputOf(engine).focus(null);
});

/** Input by hand, which is quicker than the browser's where the way it arrives doesn't matter. */
const push = (type, x, y, more = {}) => inputOf(engine).push(root(), { type, x, y, ...more });
const pushDrag = ([x, y], [toX, toY], more) => {
  push('pointerdown', x, y, more);
  push('pointermove', toX, toY, more);
  push('pointerup', toX, toY, more);
};
const pushClick = (x, y) => pushDrag([x, y], [x, y]);
async function drag([x, y], ...points) {
  await mouse.down(x, y);
  for (const point of points) await mouse.move(...point);
  await mouse.up();
}

describe('camera controls', () => {
  function controlled(options, panelOptions = {}) {
    const camera = new Camera2D();
    const viewport = new Viewport({ camera });
    const controls = new CameraControls(viewport, options);
    show(viewport, { x: 20, y: 20, width: 50, height: 50, scale: 2, ...panelOptions });
    drawn();
    return { camera, viewport, controls, under: (x, y) => inputOf(engine).pageToWorld(viewport, { x, y }) };
  }

  test('a drag keeps the world under the mouse, past the edge of its container, and moves no outer camera', async () => {
    root().camera = new Camera2D({ position: { x: 120, y: 80 } });
    new CameraControls(root());
    const { camera, under } = controlled();
    Object.assign(camera, { zoom: 3, rotation: 0.5 });
    const held = under(50, 60);
    await drag([50, 60], [90, 70], [200, 140]);
    await mouse.move(30, 30);
    expectPoint(under(200, 140), held.x, held.y);
    expectPoint(root().camera.position, 120, 80);
  });

  test('the wheel zooms about the mouse up to the limit, and does not scroll the page', async () => {
    const { camera, under } = controlled({ maxZoom: 3 });
    const held = under(40, 100);
    const wheel = await mouse.wheel(40, 100, -200);
    expect([camera.zoom > 1, wheel.defaultPrevented]).toEqual([true, true]);
    await mouse.wheel(40, 100, -4000);
    expect(camera.zoom).toBe(3);
    expectPoint(under(40, 100), held.x, held.y);
  });

  test('a pinch keeps the world under both fingers, and the finger that stays then drags', async () => {
    const { camera, under } = controlled();
    const [first, second] = [under(50, 70), under(70, 70)];
    await touch('Start', [1, 50, 70], [2, 70, 70]);
    await touch('Move', [1, 30, 90], [2, 110, 90]);
    await expect.poll(() => camera.zoom).toBeCloseTo(4);
    expectPoint(under(30, 90), first.x, first.y);
    await touch('End', [1, 30, 90]);
    await touch('Move', [2, 80, 40]);
    await touch('End', [2, 80, 40]);
    expectPoint(under(80, 40), second.x, second.y);
  });

  test('they leave alone a stopped event, a layer’s node and a button that is not theirs', () => {
    const { camera, viewport, controls } = controlled({ drag: ['left'], wheel: 'pan' });
    addButton(viewport.world, 'handle', 0, 0).on('pointerdown', (event) => event.stopPropagation());
    addButton(viewport.addLayer(new CanvasLayer()).world, 'slider', 0, 0);
    pushDrag([80, 80], [100, 100]);
    pushDrag([30, 30], [100, 100]);
    pushDrag([30, 100], [100, 100], { button: 1 });
    expectPoint(camera.position, 0, 0);
    push('wheel', 30, 100, { deltaX: 5, deltaY: 7 });
    expectPoint(camera.position, 5, 7);
    controls.destroy();
    pushDrag([30, 100], [100, 100]);
    expectPoint(camera.position, 5, 7);
    expect(() => new CameraControls(new Viewport())).toThrow('the viewport has no camera');
    expect(() => new CameraControls(viewport, { minZoom: 0 })).toThrow('minZoom is 0');
  });

  test.each(['canvas-items', 'viewport'])(
    'they work on a window with %s stretch, but not on its bars',
    async (mode) => {
      root().camera = new Camera2D();
      new CameraControls(root());
      showViewport(engine, root(), { stretch: { mode, base: { width: 40, height: 40 } } });
      drawn();
      const presses = collect(root().input, 'pointerdown');
      await drag([100, 80], [140, 60]);
      await drag([10, 80], [140, 60]);
      expectPoint(root().camera.position, -10, 5);
      expect(presses).toHaveLength(1);
    },
  );
});

describe('embedded windows', () => {
  const theme = { titleBarHeight: 20, backgroundColor: 'blue', titleBarColor: 'red', focusedTitleBarColor: 'lime' };
  function create(options = {}) {
    const window = new EmbeddedWindow({ engine, width: 80, height: 40, x: 10, y: 10, theme, ...options });
    onTestFinished(() => window.destroy());
    return window;
  }
  const popup = (options) => create({ popup: true, width: 40, height: 30, ...options });
  const areaOf = ({ x, y, width, height }) => [x, y, width, height];
  const colorAt = (x, y) => readPixel(engine.window, x, y);

  test('opening, moving and closing are patches of the host, and do not redraw the content', async () => {
    drawn();
    const window = create({ title: 'Tools', world: worldOf(box('red', 0, 0, 4)) });
    const events = ['open', 'move', 'close'].map((type) => collect(window, type));
    window.open(root());
    expect([drawn(), engine.window.lastDraw.whole]).toEqual([['Tools', 'window'], false]);
    expect([await colorAt(11, 31), await colorAt(15, 35), await colorAt(12, 12)]).toEqual([RED, BLUE, GREEN]);
    expect(drawn()).toEqual([]);
    await drag([30, 20], [40, 25], [60, 50]);
    expect([drawn(), engine.window.lastDraw.whole]).toEqual([['window'], false]);
    expect([areaOf(window), await colorAt(41, 61), await colorAt(11, 31)]).toEqual([[40, 40, 80, 40], RED, BLACK]);
    await mouse.click(111, 51);
    expect([drawn(), engine.window.lastDraw.whole, await colorAt(41, 61)]).toEqual([['window'], false, BLACK]);
    expect([root().windows, ...events.map(({ length }) => length)]).toEqual([[], 1, 2, 1]);
    window.open(root());
    expect(drawn()).toEqual(['window']);
  });

  test('edges and corners resize within the limits, and hold the opposite edge', async () => {
    const window = create({ x: 60, y: 40, minWidth: 50, maxWidth: 100, maxHeight: 70 }).open(root());
    drawn();
    await drag([142, 102], [152, 112]);
    drawn();
    expect([areaOf(window), engine.canvas.style.cursor]).toEqual([[60, 40, 90, 50], 'nwse-resize']);
    pushDrag([60, 80], [0, 90]);
    expect(areaOf(window)).toEqual([50, 40, 100, 50]);
    pushDrag([50, 40], [230, -100]);
    expect(areaOf(window)).toEqual([100, 20, 50, 70]);
    drawn();
    expect(window.target.pixelSize).toEqual({ width: 50, height: 70 });
    Object.assign(window, { resizable: false, movable: false });
    pushDrag([100, 80], [0, 90]);
    pushDrag([110, 30], [0, 90]);
    expect(areaOf(window)).toEqual([100, 20, 50, 70]);
  });

  test('a window is centred by default, stays within reach, and goes back when its host grows again', () => {
    const centred = create({ x: undefined, y: undefined }).open(root());
    const far = create({ x: 150, y: -30 }).open(root());
    engine.resize(120, 100);
    drawn();
    expect([centred.x, centred.y, far.x, far.y]).toEqual([19, 19, 38, 0]);
    engine.resize(240, 160);
    show(root(), { width: 30, height: 30 });
    drawn();
    expect([centred.x, centred.y, far.x]).toEqual([79, 49, 150]);
  });

  test('a press raises a window and gives it the keys, and reaches its content but not its host', async () => {
    const [back, front] = [create(), create({ x: 50, y: 40 })].map((window) => window.open(root()));
    const log = record([addButton(back.world, 'inner', 0, 0), addButton(root().world, 'under', 30, 30)], ['click']);
    const [keys, blurs, hostPresses] = [
      collect(back.input, 'keydown'),
      collect(back.input, 'blur'),
      collect(root().input, 'pointerdown'),
    ];
    drawn();
    await mouse.click(15, 35);
    await mouse.click(40, 40);
    await mouse.click(30, 20);
    await userEvent.keyboard('a');
    drawn();
    expect([log, keys.length, blurs.length, hostPresses.length]).toEqual([['inner click'], 1, 0, 0]);
    expect(root().windows).toEqual([front, back]);
    expect([await colorAt(12, 12), await colorAt(100, 42), await colorAt(60, 45)]).toEqual([GREEN, RED, BLUE]);
    back.close();
    expect(front.hasFocus).toBe(true);
  });

  test('a modal window blocks all else, stays in front, and hands the focus back on Escape', async () => {
    const log = record([addButton(root().world, 'under', 200, 0)], ['click']);
    const other = create().open(root());
    const dialog = create({ modal: true, x: 100, y: 80, theme: { backdropColor: [1, 0, 0, 0.502] } }).open(root());
    const hostKeys = collect(root().input, 'keydown');
    const late = create({ y: 90 }).open(root());
    drawn();
    pushClick(210, 10);
    pushDrag([30, 20], [60, 50]);
    other.focus();
    expect([log, other.x, dialog.hasFocus, await colorAt(239, 159)]).toEqual([[], 10, true, [128, 0, 0, 255]]);
    expect(root().windows).toEqual([late, other, dialog]);
    const refuse = (request) => request.preventDefault();
    dialog.on('closerequest', refuse);
    await userEvent.keyboard('{Escape}');
    expect(dialog.isOpen).toBe(true);
    dialog.off('closerequest', refuse);
    await userEvent.keyboard('{Escape}');
    expect([dialog.isOpen, other.hasFocus, hostKeys]).toEqual([false, true, []]);
    pushClick(210, 10);
    expect(log).toEqual(['under click']);
  });

  test('a popup opens at its anchor through stretch, a window, a scaled container and a camera', async () => {
    showViewport(engine, root(), { stretch: { mode: 'canvas-items', base: { width: 120, height: 80 } } });
    const camera = new Camera2D({ position: { x: 100, y: 100 }, zoom: 0.5 });
    const anchor = box('red', 100, 100, 8);
    const panel = show(new Viewport({ world: worldOf(anchor), camera }), { width: 10, height: 10, scale: 2, x: 4 });
    create({ world: worldOf(panel), y: 0 }).open(root());
    drawn();
    const menu = popup({ theme: { backgroundColor: 'lime', borderWidth: 0 } }).open(root(), { anchor });
    drawn();
    expect([menu.x, menu.y, menu.target.pixelSize]).toEqual([25, 39, { width: 80, height: 60 }]);
    expect([await colorAt(50, 77), await colorAt(50, 78), await colorAt(49, 78)]).toEqual([RED, GREEN, BLUE]);
    menu.open(root(), { anchor, at: { x: 2, y: 4 } });
    expect([menu.x, menu.y]).toEqual([27, 35]);
  });

  test('a popup goes to the other side where there is no room, and to the view that was clicked', () => {
    const corner = addButton(root().world, 'corner', 220, 140);
    const menu = popup().open(root(), { anchor: corner });
    expect([menu.x, menu.y]).toEqual([198, 108]);
    menu.open(root(), { anchor: corner, side: 'right' });
    expect([menu.x, menu.y]).toEqual([178, 128]);
    const world = new Container();
    const shared = addButton(world, 'shared', 0, 0).on('pointertap', () => menu.open(root(), { anchor: shared }));
    show(new Viewport({ world }));
    show(new Viewport({ world, canvasTransform: new Matrix().translate(3, 0) }), { x: 100 });
    pushClick(110, 10);
    expect([menu.x, menu.y]).toEqual([103, 20]);
  });

  test('popups close on Escape one at a time, and on a press outside, even outside their host or the canvas', async () => {
    const host = new Viewport();
    show(host, { width: 140, height: 140 });
    const [menu, submenu] = [popup(), popup()];
    const button = addButton(host.world, 'button', 0, 0);
    const item = addButton(menu.world, 'item', 20, 0);
    button.on('pointertap', () => (menu.isOpen ? menu.close() : menu.open(host, { anchor: button })));
    item.on('pointertap', () => submenu.open(host, { anchor: item, side: 'right' }));
    drawn();
    const openBoth = () => (pushClick(5, 5), pushClick(30, 30));
    const open = () => [menu.isOpen, submenu.isOpen];

    openBoth();
    pushClick(60, 30);
    expect(open()).toEqual([true, true]);
    await userEvent.keyboard('{Escape}');
    expect([...open(), menu.hasFocus]).toEqual([true, false, true]);
    await userEvent.keyboard('{Escape}');
    expect([...open(), inputOf(engine).focused === host]).toEqual([false, false, true]);
    for (const [x, y, after] of [
      [5, 45, [true, false]],
      [5, 5, [false, false]],
      [100, 100, [false, false]],
      [200, 100, [false, false]],
      [400, 300, [false, false]],
    ]) {
      openBoth();
      expect(open()).toEqual([true, true]);
      await mouse.click(x, y);
      expect(open(), `after a click at ${x}, ${y}`).toEqual(after);
      menu.close();
    }
    openBoth();
    menu.close();
    expect(open()).toEqual([false, false]);
  });

  test('a theme and a title change at once, and a long title is cut to its bar', async () => {
    const window = create({ title: 'A title that is far too long\nfor this window' }).open(root());
    const title = window.container.parent.children.find((node) => node instanceof Text);
    expect([title.text, title.width <= 52]).toEqual([expect.stringMatching(/^A t.*…$/), true]);
    Object.assign(window, { title: 'Ok', theme: { backgroundColor: 'red', borderColor: 'blue', borderWidth: 5 } });
    drawn();
    expect([title.text, await colorAt(14, 14), await colorAt(15, 41)]).toEqual(['Ok', BLUE, RED]);
  });

  test('a window can host windows, but not itself, and bad input changes nothing', () => {
    const outer = create({ title: 'Outer', width: 200, height: 120 }).open(root());
    const inner = create({ title: 'Inner' }).open(outer);
    drawn();
    pushDrag([40, 50], [50, 55]);
    expect([inner.x, inner.y, outer.x, inner.hasFocus, outer.hasFocus]).toEqual([20, 15, 10, true, true]);
    drawn();
    expect(() => outer.open(outer)).toThrow(`EmbeddedWindow "Outer" can't be hosted in itself.`);
    expect(() => outer.open(inner)).toThrow(`can't be hosted in EmbeddedWindow "Inner", which is inside it.`);
    expect(() => inner.open(root(), { anchor: box('red') })).toThrow(`its host doesn't show the anchor "Graphics"`);
    expect(() => inner.open(root().world)).toThrow('viewport is a Container');
    expect(() => inner.resize(NaN, 5)).toThrow('width is NaN');
    expect(() => inner.moveTo(5, Infinity)).toThrow('y is Infinity');
    expect(() => inner.setLimits({ minWidth: 90, maxWidth: 20 })).toThrow('maxWidth is 20. Give a finite number, 90');
    expect(() => (inner.theme = { titleColour: 'red' })).toThrow('a setting of its theme is "titleColour"');
    expect([outer.host === root(), inner.host === outer, drawn()]).toEqual([true, true, []]);

    outer.destroy();
    inner.destroy();
    expect([engine.renderTargets, root().windows, outer.world.destroyed]).toEqual([[], [], false]);
    expect(() => outer.open(root())).toThrow('is destroyed');
  });

  test('a window looks focused while a menu that a press in it opened has the keys', async () => {
    const [window] = [create(), create({ y: 90 })].map((each) => each.open(root()));
    const menu = popup();
    const anchor = addButton(window.world, 'button', 0, 0).on('pointerdown', () => menu.open(root(), { anchor }));
    drawn();
    pushClick(15, 35);
    drawn();
    expect([menu.hasFocus, await colorAt(12, 12), await colorAt(12, 92)]).toEqual([true, GREEN, RED]);
  });

  test('a window that reopens behind a modal one does not look focused', async () => {
    const window = create().open(root());
    drawn();
    window.close();
    create({ modal: true, x: 120, theme: { backdropColor: 'transparent' } }).open(root());
    drawn();
    window.open(root());
    drawn();
    expect(await colorAt(12, 12)).toEqual(RED);
  });

  test('a popup can be destroyed after its engine, or by a listener inside it', async () => {
    const own = await testEngine();
    const host = new Viewport();
    showViewport(own, host);
    const [first, second] = [0, 30].map((x) => popup({ engine: own, x, y: 0, width: 20 }).open(host));
    addButton(second.world, 'quit', 0, 0).on('pointerdown', () => second.destroy());
    for (const type of ['pointerdown', 'pointerup']) inputOf(own).push(host, { type, x: 35, y: 5 });
    expect([host.windows, first.hasFocus]).toEqual([[first], true]);
    inputOf(own).focus(host);
    first.world.addChild(new Text({ text: 'late' }));
    own.destroy();
    first.destroy();
    expect(host.windows).toEqual([]);
  });
});
