import { Camera2D, CameraControls, CanvasLayer } from 'oriel/scene2d';
import { DOMContainer } from 'pixi.js';
import { expect, onTestFinished, test } from 'vitest';
import { mouse, RATIOS, setRatio, touch } from './devices';
import { addButton, addPanel, engine, expectPoint, record, SIZE, ui, useStage, windowViewport } from './stage';

useStage();

function addControlled(options) {
  const camera = new Camera2D({ anchor: { x: 0, y: 0 } });
  const { viewport, world } = addPanel(ui, { camera, width: 200, height: 150 });
  new CameraControls(viewport, options);
  return { camera, viewport, world };
}

function addBlock(world, css = '') {
  const element = document.createElement('div');
  element.style.cssText = `width:60px;height:60px;${css}`;
  element.appendChild(document.createElement('div')).style.height = '200px';
  world.addChild(new DOMContainer({ element }));
  engine.frame();
  return element;
}

test.each(['left', 'right'])('a drag with the %s button ends when its release turns out to be lost', async (button) => {
  const { camera, world } = addControlled({ drag: ['left', 'right'] });
  const log = record([addButton(world, 'a', 0, 0)], ['pointercancel', 'pointerupoutside', 'pointertap']);
  engine.frame();
  await mouse.down(10, 10, button);
  await mouse.move(15, 10);
  await mouse.upUnseen();
  await mouse.move(60, 60);
  await mouse.move(90, 90);
  expect(log).toEqual(['a pointercancel', 'a pointerupoutside']);
  expectPoint(camera.position, -5, 0);
});

test('the browser’s menu stays shut only where the right button pans', async () => {
  const { camera } = addControlled({ drag: ['right'] });
  const menus = [];
  // A real menu would take the next tests' clicks.
  const onMenu = (event) => (menus.push(event.defaultPrevented), event.preventDefault());
  addEventListener('contextmenu', onMenu);
  onTestFinished(() => removeEventListener('contextmenu', onMenu));
  engine.frame();
  for (const x of [10, 220]) {
    await mouse.down(x, 10, 'right');
    await mouse.move(x + 7, 10);
    await mouse.up();
  }
  expect(menus).toEqual([true, false]);
  expectPoint(camera.position, -7, 0);
});

test.each(RATIOS)('at a ratio of %s, a pan moves by whole pixels of the device and loses nothing', async (ratio) => {
  await setRatio(ratio);
  engine.resize(SIZE.width, SIZE.height, ratio);
  onTestFinished(() => engine.resize(SIZE.width, SIZE.height, 1));
  const inner = addControlled({ wheel: 'pan' }).camera;
  const outer = (windowViewport.camera = new Camera2D({ anchor: { x: 0, y: 0 } }));
  new CameraControls(windowViewport);
  inner.zoom = 3;
  engine.frame();
  for (const [camera, start] of [
    [inner, 10],
    [outer, 210],
  ]) {
    await mouse.down(start, 10);
    for (const moved of [0.3, 0.6, 0.9, 5.7]) {
      await mouse.move(start + moved, 10);
      expect(-camera.position.x * camera.zoom * ratio).toBeCloseTo(Math.round(moved * ratio), 6);
    }
    await mouse.up();
  }
});

test('a wheel turn over a handle on a layer zooms the camera, unless the handle uses it', async () => {
  const { camera, viewport } = addControlled();
  const handle = addButton(viewport.addLayer(new CanvasLayer()).world, 'handle', 0, 0);
  engine.frame();
  expect((await mouse.wheel(10, 10, -100, { ctrlKey: true })).defaultPrevented).toBe(true);
  expect(camera.zoom).toBeCloseTo(2 ** 0.25);
  handle.on('wheel', (event) => event.preventDefault());
  await mouse.wheel(10, 10, -100);
  handle.removeAllListeners().on('wheel', (event) => event.stopPropagation());
  expect((await mouse.wheel(10, 10, -100, { ctrlKey: true })).defaultPrevented).toBe(true);
  expect(camera.zoom).toBeCloseTo(2 ** 0.25);
});

test('a wheel turn over an element zooms the camera about the pointer, unless it scrolls the element', async () => {
  const { camera, world } = addControlled();
  const element = addBlock(world, 'overflow:hidden');
  expect((await mouse.wheel(20, 30, -400)).defaultPrevented).toBe(true);
  expect(camera.zoom).toBe(2);
  expectPoint(camera.toWorld({ x: 20, y: 30 }), 20, 30);

  element.style.overflow = 'auto';
  expect((await mouse.wheel(20, 30, 40)).defaultPrevented).toBe(false);
  expect(camera.zoom).toBe(2);
  expect((await mouse.wheel(20, 30, 100, { ctrlKey: true })).defaultPrevented).toBe(true);
  expect(camera.zoom).toBeCloseTo(2 ** 0.75);
});

test('fingers on a layer’s handle and on an element pinch the camera, but one alone does not pan it', async () => {
  const { camera, viewport, world } = addControlled();
  addButton(viewport.addLayer(new CanvasLayer()).world, 'handle', 80, 20);
  addBlock(world, 'overflow:hidden');
  await touch('Start', [1, 20, 30]);
  await touch('Move', [1, 50, 30]);
  expectPoint(camera.position, 0, 0);
  await touch('Start', [1, 50, 30], [2, 90, 30]);
  await touch('Move', [1, 50, 30], [2, 130, 30]);
  await expect.poll(() => camera.zoom).toBeCloseTo(2);
  await touch('End', [1, 50, 30], [2, 130, 30]);
  await touch('Start', [1, 180, 140]);
  await touch('Move', [1, 150, 100]);
  await touch('End', [1, 150, 100]);
  expect([camera.zoom, top.visualViewport.scale]).toEqual([expect.closeTo(2), 1]);
});
