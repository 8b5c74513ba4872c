import { renderPreview } from 'oriel/editor-preview';
import {
  Camera2D,
  CameraControls,
  CanvasLayer,
  drawViewport,
  prepareViewport,
  setEffects,
  showViewport,
  Viewport,
  ViewportContainer,
} from 'oriel/scene2d';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { SurfaceViews } from '../../packages/scene2d/src/view/SurfaceViews';
import { createStage, group } from '../drawing/stage';
import { createRandom } from '../random-edit/random';
import { setDrawingCost } from '../support/drawingCost';
import { testEngine } from '../support/engine';
import { loseContext } from '../support/loseContext';
import { difference, pixelAt, readCanvas, RED, triangleMesh, WHITE } from '../support/pixels';
import { createChart, HEIGHT, lookAt, tile, WIDTH, wrongPlace } from './chart';

const size = { width: WIDTH, height: HEIGHT };
const { engine, show, read, settle, staleness } = await createStage(size);

const costs = (ms, resampleMs = 0) => onTestFinished(setDrawingCost(engine, ms, resampleMs / (WIDTH * HEIGHT)));
const isSoft = (surface = engine.window) => surface.lastDraw.soft.length > 0;

/** A view with nothing before it, drawn between frames. */
async function drawExactly(viewport) {
  const target = engine.createRenderTarget({
    ...size,
    scale: engine.window.scale,
    antialias: true,
    clearColor: engine.window.clearColor,
    updateMode: 'once',
    prepare: () => prepareViewport(viewport, engine),
    draw: (_, pass) => drawViewport(viewport, pass),
  });
  target.ensureDrawn();
  const picture = target.read({ premultiplied: true });
  target.destroy();
  return picture;
}

const misplaced = async (viewport, reach) => wrongPlace(await read(), await drawExactly(viewport), reach);

function move(viewport, ...camera) {
  viewport.canvasTransform.copyFrom(lookAt(...camera));
  engine.frame();
}

/** The first step is a jump, and the second a motion. */
function startZoom(world = createChart(), zoom = 1, layers = []) {
  const viewport = show(world, lookAt(zoom));
  for (const layer of layers) viewport.addLayer(layer);
  for (let frames = 0; frames < 8; frames++) engine.frame();
  move(viewport, zoom * 1.02);
  move(viewport, zoom * 1.04);
  return viewport;
}

describe('every frame is drawn exactly', () => {
  test.each([
    ['while a drawing fits the budget', 11, 0],
    ['where resampling would not be clearly cheaper', 30, 16],
  ])('%s', async (_, ms, resampleMs) => {
    costs(ms, resampleMs);
    const viewport = startZoom();
    expect(isSoft()).toBe(false);
    expect(difference(await read(), await drawExactly(viewport))).toBeNull();
  });

  test('with a budget of Infinity', async () => {
    costs(500);
    engine.frameBudget = Infinity;
    const viewport = startZoom();
    expect(difference(await read(), await drawExactly(viewport))).toBeNull();
  });

  test('after a single jump', async () => {
    costs(500);
    const viewport = startZoom(createChart({ hasText: true }));
    settle();
    move(viewport, 3, 0.3);
    expect(difference(await read(), await drawExactly(viewport))).toBeNull();
    expect(engine.awakeBecause).toEqual([]);
  });

  test('in a preview of a world whose view is soft', async () => {
    costs(500);
    const { world } = startZoom(createChart({ hasText: true }));
    expect(isSoft()).toBe(true);
    const [shown, twin] = [world, createChart({ hasText: true })].map((each) => renderPreview(engine, each, { size }));
    expect(difference(await shown, await twin)).toBeNull();
  });

  test.each(['once', 'disabled'])('in a soft target whose mode becomes %s', async (mode) => {
    costs(500);
    const viewport = new Viewport({ world: createChart({ hasText: true }), canvasTransform: lookAt(1) });
    const panel = new ViewportContainer({ engine, viewport, ...size, clearColor: 'black' });
    show(group(panel));
    for (const zoom of [1.1, 1.2, 1.3]) move(viewport, zoom);
    expect(isSoft(panel.target)).toBe(true);
    panel.updateMode = mode;
    engine.frame();
    expect(difference(await read(), await drawExactly(viewport))).toBeNull();
  });
});

describe('a zoom over the budget', () => {
  test.each([1, 1.5])('draws a slice in each frame, and shows the right place, at a ratio of %d', async (ratio) => {
    costs(120);
    engine.resize(WIDTH, HEIGHT, ratio);
    const viewport = startZoom();
    const drawAside = vi.spyOn(engine.window.painter, 'drawAside');
    onTestFinished(() => drawAside.mockRestore());
    for (let step = 1; step <= 8; step++) {
      move(viewport, 1.04 * 1.1 ** step);
      const drawn = drawAside.mock.lastCall[0].reduce((sum, { width, height }) => sum + width * height, 0);
      expect(drawn / (WIDTH * HEIGHT * ratio ** 2)).toBeLessThan(0.13);
      expect(isSoft()).toBe(true);
      expect(await misplaced(viewport, 4)).toBeNull();
    }
    expect(drawAside).toHaveBeenCalledTimes(8);
  });

  test.each([
    ['zooms out', (step) => [2 / 1.15 ** step]],
    ['turns', (step) => [2, step * 0.21]],
    ['turns, zooms out and pans', (step) => [2 / 1.1 ** step, -step * 0.13, step * 3.3, -step * 2]],
  ])('leaves no pixel blank while the view %s', async (_, cameraAt) => {
    costs(400);
    const viewport = startZoom(createChart(), 2);
    for (let step = 1; step <= 8; step++) {
      move(viewport, ...cameraAt(step));
      expect(isSoft()).toBe(true);
      const { data } = await read();
      expect(data.findIndex((blue, at) => at % 4 === 2 && blue < 55)).toBe(-1);
      expect(await misplaced(viewport, 3)).toBeNull();
    }
  });

  test('keeps the widest picture, so that zooming out again draws no more than a slice', () => {
    costs(240);
    const viewport = startZoom(createChart(), 0.5);
    for (let step = 1; step <= 30; step++) move(viewport, 0.52 * 1.07 ** step);
    settle();
    move(viewport, 3.9);
    using drawAside = vi.spyOn(engine.window.painter, 'drawAside');
    for (const zoom of [2, 1, 0.55]) move(viewport, zoom);
    const shares = drawAside.mock.calls.map(([areas]) =>
      areas.reduce((sum, { width, height }) => sum + width * height, 0),
    );
    expect(Math.max(...shares) / (WIDTH * HEIGHT)).toBeLessThan(0.08);
  });

  test('never resamples what was resampled', async () => {
    costs(1e6);
    const viewport = startZoom(createChart({ hasText: true }));
    const start = await drawExactly(
      Object.assign(new Viewport({ world: viewport.world }), { canvasTransform: lookAt(1.02) }),
    );
    for (const zoom of [1.3, 1.7, 1.21, 1.02]) move(viewport, zoom);
    expect(difference(await read(), start)).toBeNull();
  });

  test('shows an edit in its own frame, and one that was out of view when it comes into view', async () => {
    costs(1e6);
    const viewport = startZoom(createChart(), 0.5);
    for (const zoom of [1, 2, 3]) move(viewport, zoom);
    viewport.world.addChild(tile('red', -10, -10, 20), tile('white', 80, 40));
    move(viewport, 3.1);
    expect(pixelAt(await read(), 80, 60)).toEqual(RED);
    move(viewport, 0.55);
    expect(isSoft()).toBe(true);
    expect(pixelAt(await read(), 135, 93)).toEqual(WHITE);
  });

  test('shows a change in a container that lies in the world', async () => {
    costs(1e6);
    const inner = tile('blue', 0, 0);
    const world = createChart();
    world.addChild(
      new ViewportContainer({ engine, viewport: new Viewport({ world: group(inner) }), width: 30, height: 30 }),
    );
    const viewport = startZoom(world);
    inner.clear().rect(0, 0, 40, 40).fill('red');
    move(viewport, 1.2);
    expect(isSoft()).toBe(true);
    expect(pixelAt(await read(), 98, 78)).toEqual(RED);
  });

  test.each([
    ['its alpha', ({ world }) => (world.alpha = 0.5)],
    ['the clear colour', () => (engine.window.clearColor = 'white')],
  ])('forgets its pixels when %s changes', async (_, change) => {
    costs(1e6);
    onTestFinished(() => void (engine.window.clearColor = 'black'));
    const viewport = startZoom(createChart(), 0.25);
    change(viewport);
    for (const zoom of [0.27, 0.28]) {
      move(viewport, zoom);
      expect(await misplaced(viewport, 2)).toBeNull();
    }
  });

  test('works with multisampling and frosted glass', async () => {
    costs(120);
    const world = createChart();
    world.addChild(triangleMesh([-30, -20, 10, -25, -5, 10]));
    setEffects(world.addChild(Object.assign(tile('white', 5, 5, 30), { alpha: 0.2 })), { backdropBlur: 0.5 });
    const viewport = startZoom(world);
    for (const zoom of [1.1, 1.2, 1.3, 1.4, 1.5]) {
      move(viewport, zoom);
      expect(isSoft()).toBe(true);
      expect(await misplaced(viewport, 3)).toBeNull();
    }
  });

  test('is soft from the first notch of a wheel, and a press hits by the true camera', () => {
    costs(500);
    document.body.append(engine.canvas);
    onTestFinished(() => engine.canvas.remove());
    const world = createChart();
    const pressed = vi.fn();
    Object.assign(world.addChild(tile('red', 20, 0, 4)), { eventMode: 'static' }).on('pointerdown', pressed);
    const viewport = new Viewport({ world, camera: new Camera2D() });
    void new CameraControls(viewport, { drag: false });
    showViewport(engine, viewport);
    for (let frames = 0; frames < 8; frames++) engine.frame();
    const { left, top } = engine.canvas.getBoundingClientRect();
    const at = (x, y) => ({ clientX: left + x, clientY: top + y, bubbles: true, cancelable: true });
    engine.canvas.dispatchEvent(new WheelEvent('wheel', { ...at(80, 60), deltaY: -200 }));
    engine.frame();
    expect(isSoft()).toBe(true);
    const { zoom } = viewport.camera;
    engine.canvas.dispatchEvent(
      new PointerEvent('pointerdown', { ...at(80 + 22 * zoom, 60 + 2 * zoom), pointerType: 'mouse' }),
    );
    expect(pressed).toHaveBeenCalledOnce();
  });

  test.each([1, 2, 3, 4])('shows every edit and no wrong place in a random gesture (seed %d)', async (seed) => {
    costs(200);
    const random = createRandom(seed);
    const world = createChart();
    const hud = new CanvasLayer({ world: group(tile('white', 10, 10, 20)), order: seed % 2 ? 1 : -1 });
    const viewport = startZoom(world, 1, [hud]);
    const camera = [1, 0, 0, 0];
    let softFrames = 0;
    for (let frame = 0; frame < 30; frame++) {
      const node = random.pick(world.children);
      const edit = random.int(0, 6);
      if (edit < 2) node.tint = random.int(0, 0xffffff);
      else if (edit === 2) node.visible = !node.visible;
      else if (edit === 3) node.position.set(random.int(-3, 3) * 20, random.int(-3, 3) * 20);
      if (random.chance(0.2)) hud.world.children[0].x = random.int(0, 6) * 20;
      if (random.chance(0.75)) {
        camera[0] = Math.min(Math.max(camera[0] * random.number(0.8, 1.25), 0.7), 2);
        if (seed > 2) camera[1] += random.number(-0.2, 0.2);
        for (const at of [2, 3]) camera[at] += random.number(-8, 8);
      }
      move(viewport, ...camera);
      softFrames += isSoft();
      expect(await misplaced(viewport, 4), `frame ${frame}`).toBeNull();
    }
    expect(softFrames).toBeGreaterThan(15);
    expect(settle()).toBeLessThanOrEqual(10);
    expect(await staleness()).toBeNull();
  });
});

describe('what is fixed', () => {
  test('over the world stays sharp, and leaves no trace in the kept pixels', async () => {
    costs(1e6);
    const viewport = startZoom(createChart(), 1, [new CanvasLayer({ world: group(tile('white', 100, 70, 20)) })]);
    move(viewport, 2);
    const picture = await read();
    expect(isSoft()).toBe(true);
    expect([100, 119].map((x) => pixelAt(picture, x, 70))).toEqual([WHITE, WHITE]);
    expect(await misplaced(viewport, 3)).toBeNull();
  });

  test.each(['normal', 'multiply', 'overlay'])(
    'behind a world that blends by %s shows through it',
    async (blendMode) => {
      costs(1e6);
      await import('pixi.js/advanced-blend-modes');
      const world = group(Object.assign(tile('#ff8000', -20, -20), { alpha: 0.5, blendMode }));
      const viewport = startZoom(world, 1, [new CanvasLayer({ world: group(tile('#4080ff', 0, 0, 80)), order: -1 })]);
      for (const zoom of [1.5, 2]) move(viewport, zoom);
      expect(isSoft()).toBe(blendMode === 'normal');
      expect(await misplaced(viewport, 3)).toBeNull();
    },
  );
});

describe('the end of a motion', () => {
  const drag = ({ world }, step) => ((world.children[0].x = step * 3), engine.frame());
  test.each([
    ['zoom', (viewport, step) => move(viewport, 1.1 ** step)],
    ['pan', (viewport, step) => move(viewport, 1, 0, step * 3)],
    ['pan between pixels', (viewport, step) => move(viewport, 1, 0, step * 2.3)],
    ['drag', drag],
  ])('is spread over ten frames, after a %s', async (_, act) => {
    costs(500);
    const viewport = show(group(createChart({ hasText: true })), lookAt(1));
    for (let step = 1; step <= 5; step++) act(viewport, step);
    const shares = Array.from({ length: 10 }, () => (engine.frame(), engine.stats.pixelsRepainted / (WIDTH * HEIGHT)));
    expect(Math.max(...shares)).toBeLessThan(0.14);
    expect(engine.awakeBecause).toEqual([]);
    expect(isSoft()).toBe(false);
    expect(difference(await read(), await drawExactly(viewport))).toBeNull();
  });

  test('is spread too when a cheap layer has moved along with the world', async () => {
    costs(500);
    const viewport = show(createChart(), lookAt(1));
    viewport.addLayer(new CanvasLayer({ world: group(tile('white', 0, 0, 9)), parallax: 1 }));
    for (let step = 1; step <= 5; step++) move(viewport, 1, 0, step * 3);
    const { cost } = engine.window.parts.get(SurfaceViews).shown[1].pacer;
    Object.defineProperty(cost, 'wholeMs', { get: () => 1, set() {} });
    const shares = Array.from({ length: 10 }, () => (engine.frame(), engine.stats.pixelsRepainted / (WIDTH * HEIGHT)));
    expect(Math.max(...shares)).toBeLessThan(0.14);
    expect(difference(await read(), await drawExactly(viewport))).toBeNull();
  });

  test('lets the engine sleep if something else has all of the view drawn meanwhile', async () => {
    costs(500);
    const viewport = startZoom(createChart({ hasText: true }));
    for (let frames = 0; frames < 3; frames++) engine.frame();
    engine.window.invalidate();
    expect(settle()).toBeLessThanOrEqual(2);
    expect(difference(await read(), await drawExactly(viewport))).toBeNull();
  });

  test('shows in lastDraw and the overlay, and is no mismatch', async () => {
    costs(500);
    document.body.append(engine.canvas);
    const mismatch = vi.fn();
    engine.on('mismatch', mismatch);
    Object.assign(engine, { checking: true, showRepaints: true });
    onTestFinished(() => {
      Object.assign(engine, { checking: false, showRepaints: false }).off('mismatch', mismatch).canvas.remove();
    });
    move(startZoom(createChart({ hasText: true })), 3);
    for (let frames = 0; frames < 4; frames++) engine.frame();
    expect(engine.window.lastDraw.soft).toMatchObject([{ x: 0, y: expect.closeTo(29.875), width: WIDTH }]);
    const caption = () => document.querySelector('.oriel-repaints')?.textContent;
    await expect.poll(caption).toContain('still soft');
    settle();
    await expect.poll(caption).not.toContain('still soft');
    await engine.checker.done;
    expect(mismatch).not.toHaveBeenCalled();
  });
});

describe('it works', () => {
  test('in a container in a container, whichever of the views zooms', async () => {
    costs(500);
    const wrap = (viewport) =>
      new Viewport({ world: group(new ViewportContainer({ engine, viewport, ...size, clearColor: 'black' })) });
    const inner = new Viewport({ world: createChart(), canvasTransform: lookAt(1) });
    const middle = wrap(inner);
    const outer = show(wrap(middle).world);
    const { target } = middle.world.children[0];
    for (const zoom of [1.1, 1.2, 1.5]) move(inner, zoom);
    expect(isSoft(target)).toBe(true);
    expect(wrongPlace(await read(), await drawExactly(inner), 3)).toBeNull();
    expect(settle()).toBeLessThanOrEqual(10);

    for (const zoom of [1.1, 1.2, 1.3, 1.5]) move(outer, zoom, 0, WIDTH / 2, HEIGHT / 2);
    expect(isSoft(target)).toBe(true);
    const whole = new Viewport({ world: inner.world, canvasTransform: lookAt(2.25) });
    expect(wrongPlace(await read(), await drawExactly(whole), 4)).toBeNull();
    for (let frames = 0; frames < 10; frames++) engine.frame();
    const afterTen = await read();
    // The containers have grown in each frame, so they give their spare memory back later, and are then drawn whole.
    expect(settle()).toBeGreaterThan(0);
    expect(difference(afterTen, await read())).toBeNull();
  });

  test('on a further canvas', async () => {
    const own = await testEngine({ antialias: true });
    setDrawingCost(own, 500);
    const canvas = document.body.appendChild(document.createElement('canvas'));
    onTestFinished(() => canvas.remove());
    canvas.style.cssText = `position: fixed; left: 0; top: 0; width: ${WIDTH}px; height: ${HEIGHT}px`;
    const viewport = new Viewport({ world: createChart(), canvasTransform: lookAt(1) });
    const { target, ready } = showViewport(own, viewport, { canvas });
    await ready;
    await expect.poll(() => (own.frame(), target.version)).toBeGreaterThan(0);
    for (const zoom of [1.1, 1.2, 1.5]) {
      viewport.canvasTransform.copyFrom(lookAt(zoom));
      own.frame();
    }
    expect(isSoft(target)).toBe(true);
    const exact = await drawExactly(new Viewport({ world: createChart(), canvasTransform: lookAt(1.5) }));
    await expect.poll(() => wrongPlace(readCanvas(canvas), exact, 3)).toBeNull();
  });

  test('within the memory budget, which frees its pixels', () => {
    costs(60);
    const viewport = startZoom();
    const { kept } = [...engine.caches.entries].map((entry) => ({ kept: entry })).find(({ kept: each }) => each.pieces);
    for (let step = 1; step < 60; step++) move(viewport, 1.04 * 1.01 ** step);
    expect(kept.bytes).toBeGreaterThan(0);
    expect(kept.bytes).toBeLessThanOrEqual(5 * WIDTH * HEIGHT * 4);
    settle();
    engine.memoryBudget = 0;
    move(viewport, 1);
    move(viewport, 1.1);
    expect([kept.bytes, isSoft()]).toEqual([0, false]);
  });

  test('across a lost context', async () => {
    costs(500);
    const viewport = startZoom();
    await loseContext(engine);
    for (const zoom of [1.1, 1.2, 1.3]) {
      move(viewport, zoom);
      expect(await misplaced(viewport, 3)).toBeNull();
    }
    expect(isSoft()).toBe(true);
    settle();
    expect(await staleness()).toBeNull();
  });
});

test('the real clock finds a drawing that is over the budget', async () => {
  const own = await testEngine({ ...size, frameBudget: 1e-6 });
  const viewport = new Viewport({ world: createChart(), canvasTransform: lookAt(1) });
  showViewport(own, viewport);
  let zoom = 1;
  const step = () => (viewport.canvasTransform.copyFrom(lookAt((zoom *= 1.01))), own.frame(), isSoft(own.window));
  await expect.poll(step, { interval: 10, timeout: 20_000 }).toBe(true);
});

test('a bad budget is refused', () => {
  for (const bad of [0, -1, NaN, '12']) expect(() => (engine.frameBudget = bad)).toThrow(`frameBudget is ${bad}. Give`);
  expect(engine.frameBudget).toBe(Infinity);
});

test('the test of places notices a picture that is five pixels off', async () => {
  const at = (x) => drawExactly(new Viewport({ world: createChart(), canvasTransform: lookAt(1, 0, x) }));
  expect(wrongPlace(await at(5), await at(0), 4)).not.toBeNull();
});
