import { Container, Rectangle } from 'pixi.js';
import { expect, test } from 'vitest';
import { CanvasLayer } from './CanvasLayer';
import { Viewport } from '../view/Viewport';
import { Camera2D } from './Camera2D';

const size = { width: 200, height: 100 };
const near = (x, y) => ({ x: expect.closeTo(x, 6), y: expect.closeTo(y, 6) });

test('a camera shows its position at its anchor, and turns the world the other way', () => {
  const camera = new Camera2D({ position: { x: 10, y: 20 }, zoom: 2, rotation: Math.PI / 2 });
  expect(camera.toView({ x: 10, y: 20 }, size)).toMatchObject(near(100, 50));
  expect(camera.toView({ x: 15, y: 20 }, size)).toMatchObject(near(100, 40));
  expect(camera.toWorld({ x: 100, y: 40 }, size)).toMatchObject(near(15, 20));
  camera.anchor = { x: 0, y: 1 };
  expect(camera.toView({ x: 10, y: 20 }, size)).toMatchObject(near(0, 100));
});

test('limits hold each view inside them by its own size, and centre one that is too large', () => {
  const camera = new Camera2D({ position: { x: -500, y: 900 }, limits: new Rectangle(0, 0, 400, 300) });
  expect(camera.getVisibleArea(size)).toMatchObject({ ...near(0, 200), ...size });
  expect(camera.getVisibleArea({ width: 600, height: 50 })).toMatchObject(near(-100, 250));
  camera.rotation = Math.PI / 2;
  expect(camera.getVisibleArea(size)).toMatchObject(near(0, 100));
});

test('a drag that ran into a limit moves the view as soon as it turns back', () => {
  const camera = new Camera2D({ limits: new Rectangle(0, 0, 400, 300), zoom: 2 });
  camera.panBy(500, 0, size);
  camera.panBy(-10, -20, size);
  expect(camera.getVisibleArea(size)).toMatchObject(near(5, 10));
});

test('zooming about a point keeps what is under it there', () => {
  const camera = new Camera2D({ position: { x: 7, y: 9 }, rotation: 0.4 });
  const { x, y } = camera.toWorld({ x: 30, y: 80 }, size);
  camera.zoomAt({ x: 30, y: 80 }, 5, size);
  expect(camera.zoom).toBe(5);
  expect(camera.toWorld({ x: 30, y: 80 }, size)).toMatchObject(near(x, y));
});

test('fitting centres an area at the largest zoom that shows it, whatever the anchor and rotation', () => {
  const camera = new Camera2D({ anchor: { x: 0, y: 0 } });
  camera.fit(new Rectangle(10, 10, 20, 40), { size, padding: 10 });
  expect(camera.toView({ x: 10, y: 10 }, size)).toMatchObject(near(80, 10));
  camera.rotation = Math.PI / 2;
  camera.fit(new Rectangle(10, 10, 20, 40), { size, padding: 10 });
  expect(camera.zoom).toBeCloseTo(4);
  camera.fit(new Rectangle(5, 6, 0, 0), { size });
  expect(camera.zoom).toBeCloseTo(4);
  expect(camera.toView({ x: 5, y: 6 }, size)).toMatchObject(near(100, 50));
});

test('a bad value gets a clear error and changes nothing', () => {
  const camera = new Camera2D({ zoom: 3 });
  expect(() => (camera.zoom = 0)).toThrow('Camera2D: zoom is 0. Give a finite number above 0.');
  expect(() => camera.zoomAt({ x: 1, y: 1 }, -1, size)).toThrow('zoom is -1');
  expect(() => (camera.rotation = NaN)).toThrow('rotation is NaN');
  expect(() => (camera.position = { x: 4 })).toThrow('position.y is undefined');
  for (const name of ['position', 'anchor']) {
    const before = camera[name].clone();
    expect(() => (camera[name].x = NaN)).toThrow(`Camera2D: ${name}.x is NaN`);
    expect(() => (camera[name].y += Infinity)).toThrow(`${name}.y is Infinity`);
    expect(() => camera[name].set(7, NaN)).toThrow(`${name}.y is NaN`);
    expect(() => camera[name].copyFrom({ x: 7 })).toThrow(`${name}.y is undefined`);
    expect(camera[name].equals(before)).toBe(true);
  }
  expect(() => (new CanvasLayer().parallax.x = NaN)).toThrow('CanvasLayer: parallax.x is NaN');
  expect(() => (camera.limits = new Rectangle(0, 0, -1, 5))).toThrow('limits.width is -1');
  expect(() => camera.follow(new Container(), { smoothing: -1 })).toThrow('smoothing is -1');
  expect(() => camera.panBy(1, 1)).toThrow('no view has shown it yet');
  expect(camera).toMatchObject({ zoom: 3, rotation: 0, position: { x: 0, y: 0 }, limits: null, following: null });
  expect(() => new Viewport({ camera: new Container() })).toThrow('Give a Camera2D');
  expect(() => new Viewport().addLayer(new Container())).toThrow('Give a CanvasLayer');
  expect(() => new CanvasLayer({ order: '2' })).toThrow('CanvasLayer: order is "2"');
});

test('layers go around the world by their order, and those of one order as they were added', () => {
  const layers = [1, -1, 0, -2, 1].map((order, at) => new CanvasLayer({ order, world: new Container({ label: at }) }));
  const viewport = new Viewport({ world: new Container({ label: 'world' }), layers });
  const labels = () => viewport.canvases(size).map(({ world }) => world.label);
  expect(labels()).toEqual([3, 1, 'world', 2, 0, 4]);
  layers[0].order = -5;
  viewport.removeLayer(layers[2]);
  viewport.addLayer(layers[1]);
  expect(labels()).toEqual([0, 3, 1, 'world', 4]);
});

test('a layer is fixed to the view, or scrolls by its share of the camera’s movement and zooms with it', () => {
  const camera = new Camera2D({ position: { x: 140, y: 70 } });
  const layers = [0, 0.5, 1, { x: 0.25, y: 0 }].map((parallax) => new CanvasLayer({ parallax }));
  const viewport = new Viewport({ camera, layers });
  const placed = () => viewport.canvases(size).map(({ transform: { a, tx, ty } }) => [a, tx, ty].join());
  layers[0].transform.translate(3, 4);
  expect(placed()).toEqual(['1,-40,-20', '1,3,4', '1,-20,-10', '1,-40,-20', '1,-10,0']);
  camera.zoom = 2;
  expect(placed().slice(0, 4)).toEqual(['2,-180,-90', '1,3,4', '2,-140,-70', '2,-180,-90']);
});
