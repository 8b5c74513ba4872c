import { adoptApplication, Camera2D, CameraControls, EmbeddedWindow, inputOf } from 'oriel/scene2d';
import { showViewport, stretchLayoutOf, Viewport, ViewportContainer } from 'oriel/scene2d';
import { Application, Container, DOMContainer, Matrix, Sprite } from 'pixi.js';
import { afterAll, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { backend, createEngine, expectNoGlError, testEngine } from '../support/engine';
import { loseContext } from '../support/loseContext';
import { BLUE, box, difference, patternTexture, pixelAt, readCanvas, RED } from '../support/pixels';
import { mouse, RATIOS, setRatio, touch } from './devices';
import { addButton, addElement, expectPoint, painted, record } from './stage';

// Its own canvas is in no page, and smaller than the others.
const engine = await createEngine({ width: 16, height: 16, scale: undefined });
engine.start();
afterAll(() => engine.destroy());
beforeEach(() => mouse.move(700, 500));

const at = (x, y, width = 100, height = 80) =>
  `position:absolute;left:${x}px;top:${y}px;width:${width}px;height:${height}px`;

async function show(css, { on = engine, parent, stretch, ...options } = {}) {
  const canvas = addElement('canvas', css, parent);
  const viewport = options.viewport ?? new Viewport(options);
  const shown = showViewport(on, viewport, { canvas, stretch });
  onTestFinished(() => shown.destroy());
  await shown.ready;
  await (on.isRunning ? on.nextFrame() : on.frame());
  return { ...shown, canvas, viewport, world: viewport.world };
}

const patterned = (seed) => new Container({ children: [new Sprite({ texture: patternTexture(seed), scale: 9 })] });
const wrongIn = async ({ canvas, target }) => difference(readCanvas(canvas), await target.read());
const sleeps = () => expect.poll(() => engine.awakeBecause).toEqual([]);

describe('a further canvas', () => {
  test.each(RATIOS)('at a ratio of %s it has the device’s pixels, its target’s bytes, and input', async (ratio) => {
    await setRatio(ratio);
    const world = patterned(1);
    const a = await show(at(0, 0), { world });
    const b = await show(`${at(120, 20, 60, 140)};border:4px solid`, {
      world,
      canvasTransform: new Matrix().scale(2, 2),
    });
    expect([a.canvas.width, b.canvas.height, b.target.scale]).toEqual([100 * ratio, 140 * ratio, ratio]);
    const button = addButton(world, 'button', 5, 40, { tint: 'red' });
    await engine.nextFrame();
    expect([await wrongIn(a), await wrongIn(b), b.target.lastDraw.whole]).toEqual([null, null, false]);

    const log = [];
    button.on('click', ({ global }) => log.push([global.x, global.y].map(Math.round)));
    b.viewport.input.on('keydown', ({ key }) => log.push(key));
    await mouse.click(144, 124);
    await userEvent.keyboard('b');
    await mouse.click(12, 45);
    await userEvent.keyboard('a');
    expect(log).toEqual([[10, 50], 'b', [12, 45]]);
    expectNoGlError(engine);
    await sleeps();
  });

  test('of 20, only the one that changed is touched, in the area that changed, and nothing is read back', async () => {
    const all = await Promise.all(Array.from({ length: 20 }, (_, index) => show(at(index * 30, 0, 30, 30))));
    await painted();
    const mark = all[7].world.addChild(box('red', 2, 2, 4));
    await engine.nextFrame();
    const spies = [
      vi.spyOn(CanvasRenderingContext2D.prototype, 'drawImage'),
      vi.spyOn(CanvasRenderingContext2D.prototype, 'putImageData'),
      vi.spyOn(engine.backend, 'read'),
    ];
    onTestFinished(() => vi.restoreAllMocks());
    mark.x += 3;
    await engine.nextFrame();
    const { contexts, calls } = spies[0].mock;
    expect(spies.map(({ mock }) => mock.calls.length)).toEqual([1, 0, 0]);
    expect([contexts[0].canvas === all[7].canvas, calls[0][3] < 12, engine.stats.targetsDrawn]).toEqual([
      true,
      true,
      1,
    ]);
    expect(await wrongIn(all[7])).toBe(null);
  });

  test('it has a picture of its new size before the page is painted, and follows the ratio', async () => {
    const { canvas, target } = await show(at(0, 0), { world: box('red', 0, 0, 500) });
    canvas.style.width = '301px';
    const seen = await new Promise((resolve) => {
      const reader = new ResizeObserver(() => resolve(readCanvas(canvas)));
      reader.observe(canvas);
      onTestFinished(() => reader.disconnect());
    });
    expect([seen.width, pixelAt(seen, 300, 79), target.size.width]).toEqual([301, RED, 301]);
    await sleeps();
    canvas.width = 301;
    await painted();
    expect(pixelAt(readCanvas(canvas), 300, 79)).toEqual(RED);
    await setRatio(2);
    await expect.poll(() => canvas.width, { timeout: 5000 }).toBe(602);
  });

  test('with no size in CSS it keeps the one that it had, and it is left as it was found', async () => {
    await setRatio(2);
    const { canvas, destroy, target } = await show('');
    for (let frame = 0; frame < 3; frame++) await painted();
    expect([canvas.clientWidth, canvas.clientHeight, canvas.width]).toEqual([300, 150, 600]);
    canvas.style.width = '100px';
    await expect.poll(() => canvas.height).toBe(100);
    destroy();
    expect([canvas.outerHTML, target.destroyed]).toEqual(['<canvas style="width: 100px;"></canvas>', true]);
  });

  test('out of sight, its own pixels count towards the memory budget, and come back with it', async () => {
    const { memoryBudget } = engine;
    onTestFinished(() => void (engine.memoryBudget = memoryBudget));
    const parent = addElement('div', `${at(0, 0)};overflow:hidden`);
    addElement('div', 'height:1000px', parent);
    const shown = await show('position:absolute;top:0', { parent, world: patterned(3) });
    const { canvas } = shown;
    const { cacheBytes } = engine.stats;
    parent.scrollTop = 500;
    await expect
      .poll(() => (engine.frame(), engine.stats.cacheBytes - cacheBytes))
      .toBeGreaterThanOrEqual(4 * 300 * 150);
    engine.memoryBudget = 1000;
    await expect.poll(() => [canvas.width, canvas.height]).toEqual([1, 1]);
    expect([canvas.clientWidth, canvas.clientHeight]).toEqual([300, 150]);
    parent.scrollTop = 0;
    await painted();
    expect([canvas.width, await wrongIn(shown)]).toEqual([300, null]);
  });

  test('scrolled away, hidden or detached it is not drawn, and it is up to date as it comes back', async () => {
    const parent = addElement('div', `${at(0, 0)};overflow:hidden`);
    const { canvas, target, world } = await show(at(0, 200), { parent, world: new Container() });
    const square = world.addChild(box('white'));
    await painted();
    expect(target.version).toBe(0);
    for (const [hide, bringBack] of [
      [() => (parent.scrollTop = 0), () => {}],
      [() => (canvas.hidden = true), () => (canvas.hidden = false)],
      [() => canvas.remove(), () => parent.append(canvas)],
    ]) {
      square.tint = 'blue';
      hide();
      await expect.poll(() => target.updateMode).toBe('when-visible');
      await sleeps();
      const { version } = target;
      square.tint = 'red';
      expect(engine.awakeBecause).toEqual([]);
      await engine.nextFrame();
      expect(target.version).toBe(version);
      bringBack();
      parent.scrollTop = 200;
      await painted();
      expect(pixelAt(readCanvas(canvas), 2, 2)).toEqual(RED);
      square.tint = 'blue';
      await engine.nextFrame();
    }
  });

  test('it can be translucent and stretched, take another viewport, and outlive a lost context', async () => {
    const stretch = { mode: 'viewport', base: { width: 20, height: 20 } };
    const shown = await show(at(0, 0), { world: box('red', 0, 0, 10), stretch });
    expect(stretchLayoutOf(shown).screen).toEqual({ x: 10, y: 0, width: 80, height: 80 });
    expect(pixelAt(readCanvas(shown.canvas), 49, 39)).toEqual(RED);
    const world = Object.assign(box('blue'), { alpha: 0.5 });
    expect(showViewport(engine, new Viewport({ world }), { canvas: shown.canvas }).target).toBe(shown.target);
    shown.target.clearColor = 'transparent';
    await engine.nextFrame();
    expect([await wrongIn(shown), pixelAt(readCanvas(shown.canvas), 49, 39)[3]]).toEqual([null, 0]);
    await loseContext(engine);
    world.x = 30;
    await engine.nextFrame();
    expect([await wrongIn(shown), pixelAt(readCanvas(shown.canvas), 35, 5)[2]]).toEqual([null, 255]);
  });

  test.each(['an engine', 'Canvas 2D', 'a multisampled application'])(
    'it leaves the picture on the own canvas of %s as it is',
    async (kind) => {
      let on;
      if (kind.endsWith('application')) {
        const app = new Application();
        await app.init({ preference: backend, width: 64, height: 64, antialias: true, autoStart: false });
        onTestFinished(() => app.destroy(true));
        on = await adoptApplication(app);
      } else {
        const { Engine } = await import('oriel/core');
        on = await (kind === 'an engine'
          ? testEngine()
          : Engine.create({ preference: 'canvas', width: 64, height: 64 }));
        onTestFinished(() => on.destroy());
      }
      showViewport(on, new Viewport({ world: box('blue', 0, 0, 64) }));
      const shown = await show(at(0, 0), { on, world: patterned(2) });
      const mark = shown.world.addChild(box('red', 70, 60, 9));
      for (const edit of [() => {}, () => (mark.x = 75), () => (shown.world.x = 3)]) {
        edit();
        on.frame();
        const own = readCanvas(on.canvas);
        expect([own.width, pixelAt(own, 0, 0), pixelAt(own, 63, 63)]).toEqual([64, BLUE, BLUE]);
        expect(await wrongIn(shown)).toBe(null);
      }
      shown.destroy();
    },
  );

  test('a canvas that can’t be drawn on gets a clear error', () => {
    const taken = document.createElement('canvas');
    taken.getContext('bitmaprenderer');
    for (const canvas of [null, document.body, taken, engine.canvas])
      expect(() => showViewport(engine, new Viewport(), { canvas })).toThrow(/canvas is .*Give a <canvas> element/);
    expect(engine.renderTargets).toEqual([]);
  });
});

describe('input on further canvases', () => {
  test('a drag stays with the canvas that it began in, is heard once, and drops on another', async () => {
    const a = await show(at(0, 0));
    const b = await show(at(200, 0), { world: a.world, canvasTransform: new Matrix().scale(2, 2) });
    const item = addButton(a.world, 'item', 0, 0, { cursor: 'grab' });
    const slot = addButton(a.world, 'slot', 25, 0);
    await engine.nextFrame();
    await mouse.down(10, 10);
    expect(a.canvas.style.cursor).toBe('grab');
    const log = record([item, slot], ['pointerover', 'pointerout', 'pointerup', 'pointerupoutside']);
    item.on('globalpointermove', ({ global }) => log.push(global.x));
    slot.on('pointerup', (event) => log.push(event.global.x, event.viewport === b.viewport));
    await mouse.move(150, 10);
    await mouse.move(260, 10);
    // WebKit itself says that the mouse leaves after such a release.
    slot.once('pointerup', () => slot.off('pointerout'));
    await mouse.up();
    expect(log).toEqual([
      'item pointerout',
      150,
      'slot pointerover',
      260,
      'slot pointerup',
      30,
      true,
      'item pointerupoutside',
    ]);

    log.length = 0;
    await touch('Start', [1, 10, 10]);
    await touch('Move', [1, 260, 10]);
    await touch('End', [1, 260, 10]);
    expect(log).toEqual(expect.arrayContaining(['slot pointerup', 'item pointerupoutside']));
    expect(inputOf(engine).hitTest({ x: 60, y: 10 }, b.canvas)).toBe(slot);
    expectPoint(inputOf(engine).pageToWorld(b.viewport, { x: 260, y: 10 }), 30, 5);
  });

  test('each has its own camera controls, also in a container, and what covers it keeps the pointer', async () => {
    const cameras = [new Camera2D(), new Camera2D()];
    const [first, inner] = cameras.map((camera) => new CameraControls(new Viewport({ camera })).viewport);
    await show(at(0, 0), { viewport: first });
    const panel = new ViewportContainer({ engine, viewport: inner, width: 50, height: 50 });
    const { world } = await show(at(200, 0), { world: new Container({ children: [panel] }) });
    onTestFinished(() => panel.destroy());
    await mouse.down(10, 10);
    await mouse.move(220, 30);
    await mouse.up();
    const wheels = vi.fn();
    panel.events.domElement.addEventListener('wheel', wheels);
    await mouse.wheel(225, 25, -400);
    await mouse.wheel(280, 25, -400);
    expectPoint(cameras[0].position, -210, -20);
    expect([cameras[0].zoom, cameras[1].zoom, wheels.mock.calls.length]).toEqual([1, 2, 1]);

    const log = record([addButton(world, 'button', 70, 50)], ['pointerover', 'pointermove']);
    addElement('div', at(260, 40));
    // Firefox's driver aims the pointer by what was last painted.
    await painted();
    await mouse.move(280, 60);
    expect(log).toEqual([]);
  });

  test('Tab goes through the canvases and their accessible nodes, and focus() moves the page’s focus', async () => {
    const [a, b] = [await show(at(0, 0)), await show(at(200, 0))];
    addButton(a.world, 'button', 30, 30, { accessible: true, accessibleTitle: 'button' });
    const log = [];
    for (const [name, { viewport }] of Object.entries({ a, b }))
      for (const type of ['focus', 'blur']) viewport.input.on(type, () => log.push(`${name} ${type}`));
    await mouse.click(5, 5);
    // Pixi 8.21 doesn't turn it on at the first Tab.
    await userEvent.tab();
    expect([document.activeElement.title, document.activeElement.getBoundingClientRect().x]).toEqual(['button', 30]);
    await userEvent.tab();
    expect([document.activeElement === b.canvas, getComputedStyle(b.canvas).outlineStyle]).toEqual([true, 'auto']);
    inputOf(engine).focus(a.viewport);
    expect(document.activeElement === a.canvas).toBe(true);
    a.destroy();
    expect(log).toEqual(['a focus', 'a blur', 'b focus', 'b blur', 'a focus', 'a blur']);
  });

  test('elements lie over the canvas that has them in sight, and a popup closes on a press in another', async () => {
    const a = await show(at(0, 0));
    const b = await show(at(200, 100), { world: a.world, canvasTransform: new Matrix().translate(-300, 0) });
    const element = document.createElement('input');
    const field = a.world.addChild(new DOMContainer({ element, x: 10, y: 60 }));
    await engine.nextFrame();
    expectPoint(element.getBoundingClientRect(), 10, 60);
    field.x = 320;
    await engine.nextFrame();
    expectPoint(element.getBoundingClientRect(), 220, 160);

    const popup = new EmbeddedWindow({ engine, popup: true, x: 0, y: 0, width: 30, height: 30 }).open(b.viewport);
    onTestFinished(() => popup.destroy());
    await engine.nextFrame();
    await mouse.click(210, 110);
    expect(popup.isOpen).toBe(true);
    await mouse.click(10, 10);
    expect(popup.isOpen).toBe(false);

    for (const { canvas } of [a, b]) canvas.style.top = '-500px';
    await sleeps();
    a.destroy();
    b.destroy();
    expect(element.isConnected).toBe(false);
  });

  test('a canvas may be destroyed in the middle of a press on it', async () => {
    const stretch = { mode: 'canvas-items', base: { width: 100, height: 80 } };
    const [a, b] = [await show(at(0, 0), { stretch }), await show(at(200, 0))];
    const buttons = [addButton(a.world, 'a', 0, 0).on('pointerdown', a.destroy), addButton(b.world, 'b', 0, 0)];
    const log = record(buttons, ['click', 'pointercancel']);
    await mouse.click(10, 10);
    await mouse.click(210, 10);
    expect(log).toEqual(['a pointercancel', 'b click']);
  });
});
