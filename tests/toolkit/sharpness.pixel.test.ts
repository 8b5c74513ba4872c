import { Camera2D, showViewport, Viewport, ViewportContainer } from 'oriel/scene2d';
import { BlurFilter, Sprite, Text, TilingSprite } from 'pixi.js';
import { describe, expect, onTestFinished, test } from 'vitest';
import { cdp } from 'vitest/browser';
import { watchGraphicsApi } from '../core/graphicsApi';
import { testEngine } from '../support/engine';
import { box, difference, patternTexture, readPixel, RED } from '../support/pixels';
import { sharedStage, worldOf } from './stage';

const { engine, root, show, drawn } = await sharedStage();

describe('text', () => {
  const label = (options = {}) => new Text({ text: 'Hg', style: { fontSize: 10, fill: 'white' }, ...options });
  const zoomed = (world, zoom, options = {}) => {
    const camera = new Camera2D({ zoom, anchor: { x: 0, y: 0 } });
    return show(new Viewport({ world, camera }), { width: 64, height: 64, ...options });
  };
  /** Of the pixels with any ink, the share that are neither nearly empty nor nearly full. */
  const blur = ({ data }) => {
    const alphas = data.filter((alpha, at) => at % 4 === 3 && alpha > 0);
    return alphas.filter((alpha) => alpha > 32 && alpha < 224).length / alphas.length;
  };

  test('at a zoom of 4 it has the pixels of text at resolution 4, and its layout is unchanged', async () => {
    const text = label();
    const layout = () => [text.resolution, text.width, text.height, { ...text.getBounds().rectangle }];
    const panels = [text, label({ resolution: 4 }), label({ resolution: 1 })].map((each) => zoomed(worldOf(each), 4));
    const before = layout();
    drawn();
    const [sharp, reference, userSet] = await Promise.all(panels.map(({ target }) => target.read()));
    expect(difference(sharp, reference)).toBeNull();
    expect(blur(sharp)).toBeLessThan(blur(userSet) / 2);
    expect(layout()).toEqual(before);
  });

  test('two views of one text each have their own sharpness, and do not redraw each other', async () => {
    const text = label();
    const world = worldOf(text);
    const near = zoomed(world, 4, { label: 'near' });
    const far = zoomed(world, 1, { label: 'far' });
    drawn();
    near.viewport.camera.zoom = 2;
    expect([drawn(), drawn()]).toEqual([['near', 'window'], []]);
    text.text = 'Wy';
    text.style.fill = 'red';
    const alone = [2, 1].map((resolution) =>
      zoomed(worldOf(label({ text: 'Wy', resolution, style: text.style })), resolution),
    );
    drawn();
    expect(difference(await near.target.read(), await alone[0].target.read())).toBeNull();
    expect(difference(await far.target.read(), await alone[1].target.read())).toBeNull();
  });

  test('it is sharp in a scaled container too', async () => {
    const text = label();
    const scaled = show(new Viewport({ world: worldOf(text) }), { width: 16, height: 16, scale: 4 });
    const reference = zoomed(worldOf(label({ resolution: 4 })), 4);
    drawn();
    expect(difference(await scaled.target.read(), await reference.target.read())).toBeNull();
  });
});

describe('a container that keeps changing size', () => {
  /** Returns a function that tells how many textures have been given memory since it was last called. */
  function countAllocations() {
    engine.checking = false;
    let count = 0;
    const ALLOCATES = /^(texImage2D|texStorage2D|renderbufferStorage.*)$/;
    watchGraphicsApi((name) => (count += ALLOCATES.test(name) || (name === 'createTexture' && !engine.renderer.gl)));
    return () => [count, (count = 0)][0];
  }
  const content = () => {
    const masked = Object.assign(box('red', 20, 2, 30), { mask: box('white', 22, 4, 20) });
    const blurred = Object.assign(box('blue', 10, 12, 12), { filters: [new BlurFilter({ strength: 2 })] });
    return worldOf(new Sprite({ texture: patternTexture(), scale: 8 }), masked, masked.mask, blurred);
  };
  const memoryOf = ({ target }) => [target.texture.source.pixelWidth, target.texture.source.pixelHeight];

  test('a splitter drag of 40 frames allocates in few of them, and each picture is exact', async () => {
    const viewport = new Viewport({ world: content() });
    const panel = show(viewport, { width: 20 });
    drawn();
    const allocations = countAllocations();
    let framesThatAllocated = 0;
    for (let width = 21; width <= 60; width++) {
      panel.width = width;
      drawn();
      expect(panel.target.pixelSize).toEqual({ width, height: 32 });
      if (allocations() > 0) framesThatAllocated++;
    }
    expect(framesThatAllocated).toBeLessThanOrEqual(6);
    expect(memoryOf(panel)[0]).toBeGreaterThan(60);

    engine.checking = true;
    viewport.world.children[1].x += 3;
    drawn();
    expect(panel.target.lastDraw.whole).toBe(false);
    const withSlack = await engine.window.read();
    for (let frame = 0; frame < 20; frame++) expect(drawn()).toEqual([]);
    for (let frame = 0; frame < 12; frame++) drawn();
    expect(memoryOf(panel)).toEqual([60, 32]);
    expect(difference(withSlack, await engine.window.read())).toBeNull();
    expect(drawn()).toEqual([]);
  });

  test.each([false, true])(
    'spare memory does not show at the edges, between pixels (antialias: %s)',
    async (antialias) => {
      const panel = show(new Viewport({ world: worldOf(box('red', 0, 0, 64)) }), {
        width: 20,
        height: 20,
        shrink: 4,
        antialias,
      });
      for (const side of [24, 28, 32, 36]) {
        panel.resize(side, side);
        drawn();
      }
      expect(memoryOf(panel)[0]).toBeGreaterThan(9);
      const withSlack = await engine.window.read();
      for (let frame = 0; frame < 32; frame++) drawn();
      expect(memoryOf(panel)).toEqual([9, 9]);
      expect(difference(withSlack, await engine.window.read())).toBeNull();
    },
  );

  test('an animated scale allocates in few frames, growing or shrinking', () => {
    const panel = show(new Viewport({ world: worldOf(box('red')) }), { antialias: true });
    drawn();
    const allocations = countAllocations();
    let framesThatAllocated = 0;
    for (let step = 1; step <= 60; step++) {
      panel.scale = 2 - Math.abs(step - 30) / 30;
      drawn();
      expect(panel.target.pixelSize.width).toBe(Math.round(32 * panel.scale.x));
      if (allocations() > 0) framesThatAllocated++;
    }
    expect(framesThatAllocated).toBeLessThanOrEqual(5);
  });

  test('resizes with an idle frame between them stay exact', () => {
    const panel = show(new Viewport());
    for (let step = 1; step <= 6; step++) {
      Object.assign(panel, { width: 10 + step, scale: step });
      drawn();
      expect(memoryOf(panel)).toEqual([(10 + step) * step, 32 * step]);
      expect(drawn()).toEqual([]);
    }
  });

  test('a target that is tiled or given to a shader never has spare memory', () => {
    const panel = show(new Viewport());
    root().world.addChild(new TilingSprite({ texture: panel.target.texture, width: 64, height: 8 }));
    for (let width = 20; width < 26; width++) {
      panel.width = width;
      drawn();
    }
    expect(memoryOf(panel)).toEqual([25, 32]);
  });
});

test('the engine follows its element’s size and the device pixel ratio, and its containers follow it', async () => {
  const element = document.body.appendChild(document.createElement('div'));
  const setRatio = (deviceScaleFactor) =>
    cdp().send('Emulation.setDeviceMetricsOverride', { width: 0, height: 0, mobile: false, deviceScaleFactor });
  onTestFinished(() => setRatio(1).then(() => element.remove()));
  element.style.cssText = 'width: 60px; height: 40px';
  const own = await testEngine({ resizeTo: element, scale: undefined });
  const panel = new ViewportContainer({
    engine: own,
    viewport: new Viewport({ world: box('red', 0, 0, 30) }),
    width: 30,
    height: 20,
  });
  element.append(own.canvas);
  showViewport(own, new Viewport({ world: worldOf(panel) }));
  own.start();
  const sizes = () => [own.canvas.clientWidth, own.canvas.width, own.canvas.height, panel.target.pixelSize.width];
  await expect.poll(sizes, { timeout: 20_000 }).toEqual([60, 60, 40, 30]);
  element.style.width = '50px';
  await expect.poll(sizes, { timeout: 20_000 }).toEqual([50, 50, 40, 30]);
  await setRatio(2);
  await expect.poll(sizes, { timeout: 20_000 }).toEqual([50, 100, 80, 60]);
  expect(await readPixel(own.window, 59, 39)).toEqual(RED);
});
