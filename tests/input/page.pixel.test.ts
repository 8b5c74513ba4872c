import { Button, ScrollBox, Slider } from '@pixi/ui';
import { ColorOverlayFilter, OutlineFilter } from 'pixi-filters';
import { Viewport as PanZoom } from 'pixi-viewport';
import { EmbeddedWindow, showViewport, Viewport } from 'oriel/scene2d';
import { Container, DOMContainer, Graphics, Matrix, Ticker } from 'pixi.js';
import { describe, expect, onTestFinished, test } from 'vitest';
import { userEvent } from 'vitest/browser';
import { testEngine } from '../support/engine';
import { BLACK, BLUE, box, GREEN, readPixel, RED, WHITE } from '../support/pixels';
import { mouse } from './devices';
import { addButton, addElement, addPanel, engine, expectPoint, ui, useStage, windowViewport } from './stage';

useStage();

/** A panel in a panel, whose point x, y is at 40 + 2x, 20 + 2y in the page. It is 80 by 60. */
function addNestedPanel() {
  const outer = addPanel(ui, { x: 20, y: 20, width: 110, height: 70, scale: 2 });
  return { ...addPanel(outer.world, { x: 10, width: 80, height: 60 }), outer };
}

const inPage = (x, y) => [40 + 2 * x, 20 + 2 * y];
const seenAt = (x, y) => (engine.frame(), readPixel(engine.window, ...inPage(x, y)));

function rectOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x, y, width, height].map((value) => Math.round(value * 10) / 10);
}

describe('packages inside a container', () => {
  test("@pixi/ui's button is hovered, pressed and released", async () => {
    const button = new Button(addNestedPanel().world.addChild(box('red', 10, 10)));
    const log = [];
    for (const name of ['onHover', 'onDown', 'onPress', 'onOut', 'onUpOut']) button[name].connect(() => log.push(name));
    engine.frame();
    await mouse.click(...inPage(15, 15));
    await mouse.down(...inPage(16, 16));
    await mouse.move(300, 200);
    await mouse.up();
    expect(log).toEqual(['onHover', 'onDown', 'onPress', 'onDown', 'onOut', 'onUpOut']);
  });

  test("@pixi/ui's slider follows a drag, out of the container too", async () => {
    const slider = new Slider({
      bg: box('white', 0, 0, 60, 10),
      fill: box('blue', 0, 0, 60, 10),
      slider: box('red', 0, 0, 10),
      value: 0,
    });
    addNestedPanel().world.addChild(slider).position.set(10, 10);
    expect(await seenAt(30, 15)).toEqual(WHITE);
    await mouse.down(...inPage(20, 15));
    await mouse.move(...inPage(55, 15));
    expect(slider.value).toBe(75);
    expect(await seenAt(30, 15)).toEqual(BLUE);
    await mouse.move(...inPage(40, 120));
    await mouse.up();
    await mouse.move(...inPage(15, 15));
    expect(slider.value).toBe(50);
  });

  test("@pixi/ui's scroll box scrolls by wheel and by drag", async () => {
    const items = ['red', 'lime', 'blue', 'white'].map((color) => box(color, 0, 0, 40, 30));
    const scroll = new ScrollBox({
      width: 40,
      height: 40,
      items,
      type: 'vertical',
      globalScroll: false,
      disableEasing: true,
    });
    onTestFinished(() => scroll.destroy());
    addNestedPanel().world.addChild(scroll);
    expect([await seenAt(10, 10), await seenAt(10, 50)]).toEqual([RED, BLACK]);
    await mouse.wheel(...inPage(60, 10), 30);
    expect(scroll.scrollY).toBe(0);
    await mouse.wheel(...inPage(10, 10), 30);
    Ticker.shared.update();
    expect(await seenAt(10, 10)).toEqual(GREEN);

    await mouse.down(...inPage(10, 35));
    await mouse.move(...inPage(10, 20));
    await mouse.move(...inPage(10, 5));
    await expect.poll(() => scroll.scrollY).toBe(-60);
    await mouse.up();
    expect(await seenAt(10, 10)).toEqual(BLUE);
  });

  test('pixi-filters draw, follow their settings, rest, and leave their node clickable', async () => {
    const button = addButton(addNestedPanel().world, 'button', 20, 20);
    const overlay = new ColorOverlayFilter({ color: 'red' });
    button.filters = [overlay, new OutlineFilter({ thickness: 4, color: 'blue' })];
    button.on('click', () => (overlay.color = 'lime'));
    expect([await seenAt(30, 30), await seenAt(19, 30), await seenAt(10, 30)]).toEqual([RED, BLUE, BLACK]);
    await mouse.click(...inPage(30, 30));
    expect(await seenAt(30, 30)).toEqual(GREEN);
    engine.frame();
    expect(engine.stats.drawCalls).toBe(0);
  });

  test("pixi-viewport drags, and zooms about the pointer, with its container's events", async () => {
    const { panel, world } = addNestedPanel();
    const view = new PanZoom({
      events: panel.events,
      screenWidth: 80,
      screenHeight: 60,
      worldWidth: 500,
      worldHeight: 500,
    });
    onTestFinished(() => view.destroy());
    world.addChild(view.drag().wheel()).addChild(box('red', 0, 0, 10));
    addButton(ui, 'cover', ...inPage(60, 40));
    engine.frame();
    await mouse.down(...inPage(10, 10));
    for (const step of [20, 30, 40]) await mouse.move(...inPage(step, step - 10));
    await mouse.up();
    expectPoint(view, 30, 20);
    expect(await seenAt(35, 25)).toEqual(RED);

    await mouse.wheel(...inPage(65, 45), -100);
    await mouse.wheel(10, 10, -100);
    expect(view.scale.x).toBe(1);
    await mouse.wheel(...inPage(50, 30), -100);
    expect(view.scale.x).toBeGreaterThan(1.1);
    expectPoint(view.toLocal({ x: 50, y: 30 }), 20, 10);
    expectPoint(panel.events.pointer.global, 50, 30);
  });
});

function addField(parent, options = {}) {
  const element = document.createElement('input');
  element.style.cssText = 'box-sizing:border-box;width:40px;height:10px;border:0;padding:0';
  return parent.addChild(new DOMContainer({ element, ...options }));
}

describe('a DOMContainer', () => {
  test('it follows its node, its containers, their cameras and the canvas, and rests', () => {
    const { panel, viewport, world, outer } = addNestedPanel();
    const field = addField(world, { x: 10, y: 10, alpha: 0.5 });
    const after = (edit) => (edit(), engine.frame(), rectOf(field.element));
    expect(after(() => {})).toEqual([60, 40, 80, 20]);
    expect(after(() => (field.x = 20))).toEqual([80, 40, 80, 20]);
    expect(after(() => field.anchor.set(0.5, 0))).toEqual([40, 40, 80, 20]);
    expect(after(() => viewport.canvasTransform.scale(0.5, 0.5))).toEqual([40, 30, 40, 10]);
    expect(after(() => (outer.panel.y = 30))).toEqual([40, 40, 40, 10]);
    expect(after(() => panel.updateTransform({ rotation: Math.PI / 2, x: 50 }))).toEqual([100, 30, 10, 40]);
    onTestFinished(() => void Object.assign(engine.canvas.style, { left: 0, transform: '' }));
    expect(after(() => (engine.canvas.style.left = '7px'))).toEqual([107, 30, 10, 40]);
    expect(after(() => (engine.canvas.style.transform = 'scale(0.5)'))).toEqual([117, 55, 5, 20]);
    after(() => (panel.alpha = 0.5));
    expect(field.element.style.opacity).toBe('0.25');

    const observer = new MutationObserver(() => {});
    observer.observe(document.body, { subtree: true, attributes: true, childList: true });
    engine.frame();
    expect(observer.takeRecords()).toEqual([]);
    observer.disconnect();
  });

  test('it is clipped by every container around it, a rotated one too', () => {
    const { panel, world, outer } = addNestedPanel();
    const { element } = addField(world, { x: 60, y: 10 });
    const isShownAt = (x, y) => (engine.frame(), document.elementFromPoint(x, y) === element);
    expect([isShownAt(...inPage(78, 15)), isShownAt(...inPage(82, 15))]).toEqual([true, false]);
    outer.panel.width = 80;
    expect([isShownAt(...inPage(68, 15)), isShownAt(...inPage(72, 15))]).toEqual([true, false]);
    outer.panel.width = 110;
    panel.rotation = 0.4;
    const along = (x) => Object.values(outer.panel.toGlobal(panel.toGlobal({ x, y: 15 })));
    expect([isShownAt(...along(78)), isShownAt(...along(82))]).toEqual([true, false]);
  });

  test('it takes typing, which no viewport hears, and keeps the focus while the scene changes', async () => {
    const { viewport, world } = addNestedPanel();
    const field = addField(world, { x: 10, y: 10 });
    const keys = [];
    viewport.input.on('keydown', ({ key }) => keys.push(key));
    engine.frame();
    await mouse.click(...inPage(60, 50));
    await mouse.click(...inPage(20, 15));
    await userEvent.keyboard('a');
    addField(world, { y: 30 });
    world.addChild(field);
    engine.frame();
    await userEvent.keyboard('b');
    await mouse.click(...inPage(60, 50));
    await userEvent.keyboard('c');
    expect([field.element.value, keys]).toEqual(['ab', ['c']]);
  });

  test('it leaves the page with its node or its container, and is shown in the view that has it in sight', () => {
    const left = addPanel(ui);
    const right = addPanel(ui, { x: 120, world: left.world, canvasTransform: new Matrix().translate(-200, 0) });
    const field = addField(left.world, { x: 210 });
    const after = (edit) => (edit(), engine.frame(), field.element.isConnected && rectOf(field.element)[0]);
    expect(after(() => {})).toBe(130);
    expect(after(() => (field.x = 10))).toBe(10);
    expect(after(() => (field.visible = false))).toBe(false);
    expect(after(() => (field.visible = true))).toBe(10);
    expect(after(() => (left.panel.visible = right.panel.visible = false))).toBe(false);
    expect(after(() => ui.addChild(field))).toBe(10);
    expect(after(() => field.removeFromParent())).toBe(false);
  });

  test('while it has the focus it stays with its view, though another has it in sight', async () => {
    const main = addPanel(ui);
    addPanel(ui, { x: 120, world: main.world, canvasTransform: new Matrix().scale(0.25, 0.25) });
    const { element } = addField(main.world, { x: 10, y: 10 });
    engine.frame();
    await mouse.click(20, 15);
    main.viewport.canvasTransform.translate(-200, 0);
    engine.frame();
    await userEvent.keyboard('a');
    expect([rectOf(element), element.value]).toEqual([[-190, 10, 40, 10], 'a']);
    main.viewport.canvasTransform.translate(200, 0);
    engine.frame();
    expect([rectOf(element), document.activeElement === element]).toEqual([[10, 10, 40, 10], true]);
  });

  test('it is clipped by the masks of its node and of all around it', () => {
    const { panel, world } = addNestedPanel();
    const group = world.addChild(new Container());
    const field = addField(group, { scale: { x: 2, y: 6 } });
    const points = [
      [4, 4],
      [20, 30],
      [30, 30],
      [45, 30],
      [70, 30],
    ];
    const after = (edit) => {
      edit();
      engine.frame();
      return points.map((point) => Number(document.elementFromPoint(...inPage(...point)) === field.element)).join('');
    };
    expect(after(() => {})).toBe('11111');
    const ring = world.addChild(new Graphics().circle(30, 30, 28).fill('red').circle(30, 30, 5).cut());
    expect(after(() => (group.mask = ring))).toBe('01010');
    expect(after(() => (ring.x = 40))).toBe('00010');
    expect(after(() => group.setMask({ inverse: true }))).toBe('11101');
    const left = panel.parent.addChild(box('red', 10, 0, 25, 60));
    expect(after(() => (panel.mask = left))).toBe('11000');
    const sprite = addButton(world, 'mask', 10, 20);
    expect(after(() => (field.mask = sprite))).toBe('01000');
    expect(after(() => (field.mask = group.mask = panel.mask = null))).toBe('11111');
  });

  test('it is covered by the embedded windows in front of it, and a modal one keeps the pointer from it', () => {
    const open = (x, options) => {
      const window = new EmbeddedWindow({ engine, x, y: 0, width: 40, height: 60, ...options });
      onTestFinished(() => window.destroy());
      window.open(windowViewport);
      return window;
    };
    const wide = addField(addPanel(ui, { width: 240 }).world, { y: 40, scale: { x: 6, y: 1 } }).element;
    const [back, front] = [open(50), open(70)];
    const own = addField(back.world, { scale: { x: 1, y: 6 } }).element;
    const seen = () => (
      engine.frame(),
      [20, 60, 80, 100, 200].map((x) => [wide, own].indexOf(document.elementFromPoint(x, 45)))
    );
    expect(seen()).toEqual([0, 1, -1, -1, 0]);
    back.raise();
    expect(seen()).toEqual([0, 1, 1, -1, 0]);
    front.close();
    expect(seen()).toEqual([0, 1, 1, 0, 0]);
    const dialog = open(120, { modal: true });
    expect(seen()).toEqual([-1, -1, -1, -1, -1]);
    dialog.close();
    expect(seen()).toEqual([0, 1, 1, 0, 0]);
  });

  test("it follows the window's stretch, and stays off the bars", () => {
    const { element } = addField(ui, { x: 60, y: 10 });
    showViewport(engine, windowViewport, {
      stretch: { mode: 'canvas-items', aspect: 'keep', base: { width: 80, height: 80 } },
    });
    engine.frame();
    expect(rectOf(element)).toEqual([160, 20, 80, 20]);
    expect([195, 205].map((x) => document.elementFromPoint(x, 30) === element)).toEqual([true, false]);
  });

  test('it lets the engine sleep, and follows the canvas all the same', async () => {
    const own = await testEngine({ scale: 1.5 });
    const parent = addElement('div', 'position:absolute;left:300px;top:50px;width:200px;height:200px;overflow:auto');
    const spacer = addElement('div', 'height:10px', parent);
    own.canvas.style.display = 'block';
    parent.append(own.canvas);
    addElement('div', 'height:500px', parent);
    const viewport = new Viewport();
    const field = addField(viewport.world, { x: 5, y: 30 });
    showViewport(own, viewport);
    own.start();
    const expectAt = (...place) => expect.poll(() => rectOf(field.element)).toEqual(place);
    await expectAt(305, 90, 40, 10);
    await expect.poll(() => own.awakeBecause).toEqual([]);
    const { frameNumber } = own;

    spacer.style.height = '35px';
    await expectAt(305, 115, 40, 10);
    parent.scrollTop = 20;
    await expectAt(305, 95, 40, 10);
    Object.assign(own.canvas.style, { transformOrigin: '0 0', transform: 'scale(0.5)' });
    await expectAt(302.5, 80, 20, 5);
    own.canvas.remove();
    await expect.poll(() => field.element.isConnected).toBe(false);
    addElement('div', 'position:absolute;left:500px;top:100px').append(own.canvas);
    await expectAt(502.5, 115, 20, 5);
    expect(own.frameNumber).toBe(frameNumber);

    field.anchor.x = 1;
    await expectAt(482.5, 115, 20, 5);
  });

  test('it is placed in a scrolled, positioned parent, and is removed with the engine', async () => {
    const own = await testEngine({ scale: 2 });
    const parent = document.body.appendChild(document.createElement('div'));
    onTestFinished(() => parent.remove());
    parent.style.cssText = 'position:absolute;left:300px;top:50px;height:40px;padding:10px;overflow:hidden';
    parent.append(own.canvas);
    const viewport = new Viewport();
    const field = addField(viewport.world, { x: 5, y: 30 });
    showViewport(own, viewport);
    own.frame();
    parent.scrollTop = 15;
    own.frame();
    expect(rectOf(field.element)).toEqual([315, 75, 40, 10]);
    own.destroy();
    expect(parent.children).toHaveLength(0);
  });
});
