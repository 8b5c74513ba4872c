import { Camera2D, CanvasLayer, inputOf, setVisibilityLayers, showViewport, Viewport } from 'oriel/scene2d';
import { Container, Rectangle } from 'pixi.js';
import { describe, expect, test } from 'vitest';
import { collect } from '../core/sharedEngine';
import { BLACK, BLUE, box, CLEAR, difference, GREEN, pixelAt, readPixel, RED } from '../support/pixels';
import { sharedStage, worldOf } from './stage';

const { engine, root, show, drawn } = await sharedStage();
const colorAt = (x, y) => readPixel(engine.window, x, y);
function expectAsleep() {
  expect([drawn(), engine.awakeBecause]).toEqual([[], []]);
}

describe('a pinned handle', () => {
  function pinned(point = { x: 4, y: 0 }) {
    const node = box('red', 100, 100, 4);
    const parent = root().world.addChild(worldOf(node));
    const camera = (root().camera = new Camera2D({ position: { x: 100, y: 100 } }));
    const layer = root().addLayer(new CanvasLayer());
    const handle = layer.pin(box('lime', 0, 0, 2), node, point);
    handle.eventMode = 'static';
    drawn();
    return { node, parent, camera, layer, handle };
  }

  test('keeps its size and its place under zoom, is hit there, and lets the engine sleep', async () => {
    const { camera, parent, handle } = pinned();
    camera.zoom = 4;
    parent.y = 2;
    drawn();
    expect([await colorAt(47, 40), await colorAt(49, 41), await colorAt(50, 41)]).toEqual([RED, GREEN, BLACK]);
    expect(inputOf(engine).hitTest({ x: 49, y: 41 })).toBe(handle);
    expectAsleep();
  });

  test('never trails a camera that follows, nor a node that onRender moves', () => {
    const { camera, node, handle } = pinned();
    camera.follow(node, { smoothing: 30 });
    node.onRender = () => (node.x += 7);
    for (let frame = 0; frame < 4; frame++) {
      drawn();
      expect(handle.x).toBeCloseTo(camera.toView({ x: node.x + 4, y: 100 }).x, 9);
    }
  });

  test('goes while its node is hidden, culled or detached, and for good when that is destroyed', async () => {
    const { node, parent, layer, handle } = pinned();
    root().cullMask = 1;
    for (const [hide, showAgain] of [
      [() => (parent.visible = false), () => (parent.visible = true)],
      [() => setVisibilityLayers(parent, 2), () => setVisibilityLayers(parent, 0)],
      [() => node.removeFromParent(), () => parent.addChild(node)],
    ]) {
      hide();
      drawn();
      expect([await colorAt(37, 33), inputOf(engine).hitTest({ x: 37, y: 33 })]).toEqual([BLACK, null]);
      showAgain();
      drawn();
      expect(await colorAt(37, 33)).toEqual(GREEN);
    }
    node.destroy();
    drawn();
    expect([await colorAt(37, 33), layer.world.children, handle.destroyed]).toEqual([BLACK, [], false]);
    expectAsleep();
  });

  test('is placed through the layer’s transforms and stretch, and stays behind when unpinned', async () => {
    const { node, layer, handle } = pinned();
    showViewport(engine, root(), { stretch: { mode: 'canvas-items', base: { width: 32, height: 32 } } });
    layer.transform.translate(5, 5);
    layer.world.addChild(new Container({ x: 9, children: [handle] }));
    drawn();
    layer.unpin(handle);
    node.x -= 8;
    drawn();
    expect([await colorAt(40, 32), await colorAt(39, 32), await colorAt(16, 32)]).toEqual([GREEN, BLACK, RED]);
  });

  test('is placed by one of two views, which then both rest', () => {
    const { handle } = pinned();
    const [layer] = root().layers;
    const other = new Viewport({ world: root().world, camera: new Camera2D(), layers: [layer] });
    const host = new Viewport();
    const first = root();
    for (const viewport of [first, other]) host.world.addChild(show(viewport));
    showViewport(engine, host);
    for (let frame = 0; frame < 3; frame++) drawn();
    expect(handle.x).toBe(20);
    expectAsleep();
    host.world.children[0].visible = false;
    for (let frame = 0; frame < 2; frame++) drawn();
    expect(handle.x).toBe(120);
  });

  test('must be a node of the layer, and follow one that is not', () => {
    const { node, layer, handle } = pinned();
    expect(() => layer.pin(node, node)).toThrow('the handle is not one of its nodes');
    expect(() => layer.pin(box('red'), handle)).toThrow('the node to follow is in the layer itself');
    expect(() => layer.pin(handle, null)).toThrow('node is null. Give a live Pixi node.');
    expect(() => layer.pin(handle, node, { x: NaN, y: 0 })).toThrow('point.x is NaN');
  });
});

describe('a camera’s change event', () => {
  test('comes once a frame, and its edits show in that frame even in a view that is drawn earlier', async () => {
    const [marker, hero] = [box('blue', 0, 0, 2), box('red')];
    show(new Viewport({ world: worldOf(marker) }));
    const camera = new Camera2D();
    show(new Viewport({ world: worldOf(hero), camera }), { x: 32 });
    const changes = collect(camera, 'change');
    camera.on('change', () => (marker.x = Math.round(camera.position.x)));
    drawn();
    camera.position.x = 4;
    camera.position.x = 8;
    drawn();
    expect([changes.length, await colorAt(8, 0)]).toEqual([2, BLUE]);
    camera.follow(hero, { smoothing: 16 });
    hero.x = 24;
    drawn();
    expect([changes.length, await colorAt(16, 0)]).toEqual([3, BLUE]);
    // Up to ten frames to arrive, and as many for the motion to be over.
    for (let frame = 0; frame < 20; frame++) drawn();
    expectAsleep();
  });

  test('tells of a new size and of limits edited in place, but not of a change that was undone', () => {
    const camera = new Camera2D({ limits: new Rectangle(0, 0, 100, 100) });
    const panel = show(new Viewport({ camera }));
    drawn();
    const areas = [];
    camera.on('change', () => areas.push([camera.getVisibleArea().x, camera.getVisibleArea().width]));
    for (const edit of [() => (panel.width = 20), () => (camera.limits.x = 5), () => (camera.zoom++, camera.zoom--)]) {
      edit();
      drawn();
    }
    expect(areas).toEqual([
      [0, 20],
      [5, 20],
    ]);
  });

  test('is told again in the next frame if a listener moves the camera, and survives one that throws', () => {
    const camera = (root().camera = new Camera2D({ zoom: 8 }));
    const [errors, zooms] = [collect(engine, 'error'), []];
    camera.on('change', () => zooms.push(camera.zoom) && camera.missing());
    camera.on('change', () => (camera.zoom = Math.min(camera.zoom, 2)));
    drawn();
    expect(zooms).toEqual([8]);
    drawn();
    expect([zooms, errors.map(({ message }) => message)]).toEqual([
      [8, 2],
      [expect.stringContaining('a change listener')],
    ]);
    expectAsleep();
  });

  test('lets go of a view that no longer shows the camera', () => {
    const panel = show(new Viewport({ camera: new Camera2D() }));
    const before = engine.listenerCount('updated');
    drawn();
    panel.destroy();
    drawn();
    expect(engine.listenerCount('updated')).toBe(before);
  });
});

describe('fitting a node', () => {
  function board() {
    const card = worldOf(box('red', 0, 0, 8), box('blue', 4, 4, 4));
    card.position.set(10, 20);
    root().world.addChild(new Container({ x: 300, scale: 3, children: [card] }));
    return card;
  }

  test('fills a view whose world is that node, whether it is asked before or after the view is shown', async () => {
    const card = board();
    const [early, late] = [new Camera2D(), new Camera2D()];
    early.fit(card, { size: { width: 32, height: 32 } });
    const [first, second] = [early, late].map((camera) => show(new Viewport({ world: card, camera })));
    drawn();
    late.fit(card);
    drawn();
    const picture = await first.target.read();
    expect([pixelAt(picture, 0, 0), pixelAt(picture, 15, 16), pixelAt(picture, 31, 31)]).toEqual([RED, RED, BLUE]);
    expect(difference(await second.target.read(), picture)).toBeNull();
  });

  test('takes in its parents in a view of the whole tree', () => {
    const camera = (root().camera = new Camera2D());
    camera.fit(board(), { padding: 8 });
    drawn();
    expect([camera.zoom, camera.position.x, camera.position.y]).toEqual([2, 342, 72]);
    expect(() => camera.fit(new Rectangle(), { follow: true })).toThrow(`an area can't be followed`);
  });

  test('with follow, keeps it fitted as it moves and grows, and rests in views of two sizes', async () => {
    const card = board();
    const camera = new Camera2D();
    camera.fit(card, { follow: true });
    const viewport = new Viewport({ world: card, camera });
    const [panel] = [show(viewport), show(viewport, { x: 32, height: 60 })];
    drawn();
    card.x += 500;
    card.addChild(box('lime', 12, 0, 4));
    drawn();
    const picture = await panel.target.read();
    expect([pixelAt(picture, 0, 7), pixelAt(picture, 0, 8), pixelAt(picture, 31, 8)]).toEqual([CLEAR, RED, GREEN]);
    expectAsleep();
    camera.follow(null);
    card.x += 500;
    drawn();
    expect([camera.following, await readPixel(panel.target, 0, 8)]).toEqual([null, CLEAR]);
  });
});
