import {
  Camera2D,
  CanvasItem,
  CanvasLayer,
  setVisibilityLayers,
  showViewport,
  stretchLayoutOf,
  Viewport,
  ViewportContainer,
} from 'oriel/scene2d';
import { AlphaFilter, Rectangle } from 'pixi.js';
import { describe, expect, test, vi } from 'vitest';
import { collect } from '../core/sharedEngine';
import { BLACK, BLUE, box, CLEAR, difference, GREEN, pixelAt, readPixel, RED, WHITE } from '../support/pixels';
import { squarePainter as square } from './squarePainter';
import { sharedStage, worldOf } from './stage';

const { engine, root, show, drawn } = await sharedStage();
const pixels = async (surface, ...points) => {
  const picture = await surface.read();
  return points.map(([x, y]) => pixelAt(picture, x, y));
};

describe('cameras', () => {
  test('moving one camera redraws only its own view of a shared world', async () => {
    const world = worldOf(box('red', 100, 100, 4));
    const [near, far] = [4, 1].map((zoom) => new Camera2D({ position: { x: 100, y: 100 }, zoom }));
    show(new Viewport({ world, camera: near }), { label: 'near' });
    show(new Viewport({ world, camera: far }), { label: 'far', x: 32 });
    drawn();
    expect(await pixels(engine.window, [15, 15], [31, 31], [51, 19], [52, 20])).toEqual([BLACK, RED, RED, BLACK]);
    near.position.x += 2;
    expect(drawn()).toEqual(['near', 'window']);
    expect(await pixels(engine.window, [8, 16], [24, 16])).toEqual([RED, BLACK]);
    near.zoom = 4;
    expect(drawn()).toEqual([]);
  });

  test('smoothing advances once a frame for any number of views, and comes to an exact rest', () => {
    const hero = box('red', 3, 0);
    const world = worldOf(Object.assign(worldOf(hero), { scale: 2 }));
    const camera = new Camera2D();
    const viewport = new Viewport({ world, camera });
    show(viewport);
    show(viewport, { x: 32, width: 20 });
    camera.follow(hero, { smoothing: 100, offset: { x: 0, y: 8 } });
    engine.once('update', () => (hero.x = 50));
    drawn(100);
    expect(camera.position).toMatchObject({ x: 50, y: 4 });
    drawn(200);
    expect(camera.position).toMatchObject({ x: 87.5, y: 7 });
    let frames = 0;
    while (drawn(100).length > 0) expect(++frames).toBeLessThan(12);
    expect(camera.position).toMatchObject({ x: 100, y: 8 });
    hero.destroy();
    drawn();
    expect(camera.position).toMatchObject({ x: 100, y: 8 });
  });

  test('a camera keeps up with a node that an onRender callback moves, in the same frame', async () => {
    const hero = box('red', 0, 0, 2);
    const camera = new Camera2D();
    camera.follow(hero);
    const panel = show(new Viewport({ world: worldOf(hero), camera }));
    drawn();
    hero.onRender = () => (hero.x += 10);
    drawn();
    expect([hero.x, await readPixel(panel.target, 16, 16)]).toEqual([10, RED]);
  });

  test('a node whose filter area the camera has left behind is drawn unfiltered, as Pixi does', async () => {
    const node = Object.assign(box('red'), { filters: [new AlphaFilter()], filterArea: new Rectangle(40, 40, 8, 8) });
    Object.assign(root(), { world: worldOf(node), camera: new Camera2D({ anchor: { x: 0, y: 0 } }) });
    drawn();
    expect(await readPixel(engine.window, 4, 4)).toEqual(BLACK);
    root().camera.zoom = 2;
    drawn();
    node.x = 8;
    drawn();
    expect(await pixels(engine.window, [4, 4], [40, 4])).toEqual([BLACK, RED]);
  });

  test('a fit that comes before the first frame uses the size of the first view', async () => {
    const camera = new Camera2D();
    const world = worldOf(box('red', 500, 500, 8, 4));
    camera.fit(world.getBounds());
    const panel = show(new Viewport({ world, camera }));
    drawn();
    expect(await pixels(panel.target, [0, 7], [0, 8], [31, 23], [31, 24])).toEqual([CLEAR, RED, RED, CLEAR]);
  });
});

describe('layers', () => {
  test('layers are drawn around the world, fixed or with parallax, and a change in one is a patch', async () => {
    const camera = new Camera2D({ position: { x: 40, y: 32 } });
    const badge = box('white', 0, 0, 4);
    Object.assign(root(), { camera, world: worldOf(box('red', 8, 0, 8)) });
    const hud = root().addLayer(new CanvasLayer({ world: worldOf(badge) }));
    root().addLayer(new CanvasLayer({ world: worldOf(box('blue', 0, 0, 16)), order: -1, parallax: 0.5 }));
    drawn();
    expect(await pixels(engine.window, [3, 0], [7, 0], [11, 0], [12, 0])).toEqual([WHITE, RED, BLUE, BLACK]);
    badge.y = 20;
    drawn();
    expect(engine.window.lastDraw.whole).toBe(false);
    hud.transform.translate(30, 0);
    drawn();
    expect(await readPixel(engine.window, 30, 20)).toEqual(WHITE);
    root().removeLayer(hud);
    drawn();
    expect(await readPixel(engine.window, 30, 20)).toEqual(BLACK);
    expect(drawn()).toEqual([]);
  });

  test('a cull mask leaves gizmos out of one view, which their changes then do not redraw', async () => {
    const gizmo = box('white', 0, 0, 4);
    const world = worldOf(box('red'), gizmo);
    setVisibilityLayers(gizmo, 0b10);
    show(new Viewport({ world }), { label: 'editor' });
    show(new Viewport({ world, cullMask: ~0b10 }), { label: 'minimap', x: 32 });
    drawn();
    gizmo.x = 4;
    expect(drawn()).toEqual(['editor', 'window']);
    expect(await pixels(engine.window, [4, 0], [36, 0])).toEqual([WHITE, RED]);
  });
});

describe('canvas items', () => {
  test('draw is recorded once for all views, and again only after queueRedraw', async () => {
    let width = 4;
    const draw = vi.fn((graphics) => graphics.rect(0, 0, width, 4).fill().setFillStyle('red'));
    const item = new CanvasItem({ draw });
    root().world.addChild(item);
    show(new Viewport({ world: root().world }), { y: 32 });
    drawn();
    width = 12;
    item.x = 2;
    drawn();
    expect([draw.mock.calls.length, await readPixel(engine.window, 10, 0)]).toEqual([1, BLACK]);
    item.queueRedraw();
    item.queueRedraw();
    drawn();
    expect([draw.mock.calls.length, await readPixel(engine.window, 10, 0)]).toEqual([2, WHITE]);
    expect(engine.window.lastDraw.whole).toBe(false);
    expect(drawn()).toEqual([]);
  });

  test('a queued item is measured as it will be drawn, and one that queues itself does not loop', () => {
    class Bar extends CanvasItem {
      length = 5;
      draw(graphics) {
        graphics.rect(0, 0, this.length, 1).fill('red');
        this.queueRedraw();
      }
    }
    const bar = root().world.addChild(new Bar());
    expect(bar.width).toBe(5);
    drawn();
    bar.length = 9;
    bar.queueRedraw();
    expect([bar.containsPoint({ x: 8, y: 0.5 }), bar.width]).toEqual([true, 9]);
    expect([drawn(), drawn()]).toEqual([['window'], []]);
  });

  test('an item that draws a target shows its new picture in the same frame, with no new recording', async () => {
    const content = box('white');
    const hidden = new ViewportContainer({ engine, viewport: new Viewport({ world: content }), width: 8, height: 8 });
    const draw = vi.fn((graphics) => graphics.texture(hidden.target.texture, 'white', 10, 10, 20, 20));
    root().world.addChild(new CanvasItem({ draw }));
    drawn();
    content.tint = 'blue';
    drawn();
    expect([draw.mock.calls.length, await readPixel(engine.window, 29, 29)]).toEqual([1, BLUE]);
  });

  test('a draw that throws is reported once, and the rest of the tree goes on', async () => {
    const errors = collect(engine, 'error');
    root().world.addChild(box('red'), new CanvasItem({ draw: (graphics) => graphics.squiggle() }));
    for (let frame = 0; frame < 3; frame++) drawn();
    expect(errors.map(String)).toEqual([expect.stringContaining('squiggle')]);
    expect(await readPixel(engine.window, 0, 0)).toEqual(RED);
  });
});

describe('painters', () => {
  test('a painter is patched when its version or its data changes, and at no other time', async () => {
    const data = { version: 0, side: 8 };
    const painter = root().world.addChild(square(data, { x: 4, y: 4, tint: 'lime' }));
    drawn();
    expect(drawn()).toEqual([]);
    Object.assign(data, { version: 1, side: 4 });
    drawn();
    expect(engine.window.lastDraw.whole).toBe(false);
    expect(await pixels(engine.window, [7, 7], [8, 8])).toEqual([GREEN, BLACK]);
    painter.data = { version: 1, side: 12 };
    drawn();
    expect(await pixels(engine.window, [15, 15], [16, 16])).toEqual([GREEN, BLACK]);
    expect([painter.width, painter.containsPoint({ x: 11, y: 11 }), drawn()]).toEqual([12, true, []]);
  });

  test.each([
    ['as it is', {}],
    ['in a render group', { isRenderGroup: true, tint: 'yellow' }],
    ['under a filter', { filters: [new AlphaFilter({ alpha: 0.5 })] }],
  ])('a painter lands where a Graphics would, through a camera, %s', async (_, group) => {
    const place = { x: 3, y: 2, tint: 'cyan' };
    const camera = new Camera2D({ zoom: 2, rotation: Math.PI / 2 });
    const [painted, plain] = [square({ version: 0, side: 4 }), box('white', 0, 0, 4)].map((node) => {
      const world = worldOf(Object.assign(worldOf(Object.assign(node, place)), { x: -2, ...group }));
      return show(new Viewport({ world, camera }));
    });
    drawn();
    expect(await readPixel(painted.target, 22, 10)).not.toEqual(CLEAR);
    expect(difference(await painted.target.read(), await plain.target.read())).toBeNull();
  });

  test('a painter is redrawn when a target among its textures is, and data with no version is refused', () => {
    const content = box('white');
    const source = new ViewportContainer({ engine, viewport: new Viewport({ world: content }), width: 8, height: 8 });
    root().world.addChild(square({ version: 0, side: 4 }, { textures: () => [source.target.texture] }));
    drawn();
    content.x++;
    expect(drawn()).toEqual(['ViewportContainer', 'window']);
    expect(() => square({ side: 1 })).toThrow('Painter: data is an Object with no version.');
  });
});

describe('stretch', () => {
  const base = { width: 16, height: 8 };
  const overflowing = () => new Viewport({ world: worldOf(box('blue', -50, -50, 100), box('red', 0, 0, 1.25)) });

  test('canvas-items draws at the window’s resolution, between bars that clip', async () => {
    showViewport(engine, overflowing(), { stretch: { mode: 'canvas-items', base, barColor: 'white' } });
    expect(drawn()).toEqual(['window']);
    const seen = await pixels(engine.window, [0, 15], [4, 16], [5, 16], [63, 47], [63, 48]);
    expect(seen).toEqual([WHITE, RED, BLUE, BLUE, WHITE]);
    expect(drawn()).toEqual([]);
  });

  test('viewport draws at the logical size, and scales that by whole pixels of the device', async () => {
    engine.resize(50, 30, 1.5);
    showViewport(engine, overflowing(), { stretch: { mode: 'viewport', base, integer: true } });
    drawn();
    expect(engine.renderTargets.map(({ pixelSize }) => pixelSize)).toEqual([base]);
    const seen = await pixels(engine.window, [5, 7], [6, 6], [6, 7], [9, 10], [10, 10], [69, 38], [70, 38]);
    expect(seen).toEqual([BLACK, BLACK, RED, RED, BLUE, BLUE, BLACK]);
    expect(stretchLayoutOf(engine)).toMatchObject({ logical: base, screen: { x: 4, width: 64 / 1.5 } });
    expect(drawn()).toEqual([]);
  });

  test.each(['canvas-items', 'viewport'])(
    '%s follows the window, and its camera sees the logical size',
    async (mode) => {
      const dot = box('red', 100, 100, 1);
      const camera = new Camera2D();
      camera.follow(dot);
      showViewport(engine, new Viewport({ world: worldOf(dot), camera }), {
        stretch: { mode, base, aspect: 'expand' },
      });
      drawn();
      engine.resize(64, 16);
      drawn();
      expect(camera.viewSize).toEqual({ width: 32, height: 8 });
      expect(await pixels(engine.window, [31, 8], [32, 8], [33, 9], [34, 9])).toEqual([BLACK, RED, RED, BLACK]);
    },
  );

  test('transparent bars still clip', async () => {
    showViewport(engine, overflowing(), { stretch: { mode: 'canvas-items', base, barColor: 'transparent' } });
    drawn();
    expect(await pixels(engine.window, [20, 15], [20, 16])).toEqual([CLEAR, BLUE]);
  });

  test('a viewport that draws in its own way is stretched through its own draw', async () => {
    const own = Object.assign(new Viewport(), { draw: (pass) => pass.render(box('lime', 0, 0, 1.25)) });
    showViewport(engine, own, { stretch: { mode: 'canvas-items', base } });
    drawn();
    expect(await pixels(engine.window, [4, 16], [5, 16])).toEqual([GREEN, BLACK]);
  });

  test('new settings replace the old and free their target, and equal or bad ones change nothing', async () => {
    const viewport = overflowing();
    const stretch = { mode: 'viewport', base: { ...base } };
    showViewport(engine, viewport, { stretch });
    drawn();
    showViewport(engine, viewport, { stretch });
    stretch.base.width = 0;
    expect(() => showViewport(engine, root(), { stretch })).toThrow('base.width is 0');
    expect(() => showViewport(engine, root(), { stretch: { mode: '2d' } })).toThrow('mode is "2d"');
    expect(drawn()).toEqual([]);
    showViewport(engine, viewport, { stretch: { mode: 'disabled', factor: 8 } });
    drawn();
    expect(engine.renderTargets).toEqual([]);
    expect(await pixels(engine.window, [9, 9], [10, 10])).toEqual([RED, BLUE]);
  });
});
