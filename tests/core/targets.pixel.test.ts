import { Engine } from 'oriel/core';
import { onSourceDrawn } from '../../packages/core/src/pixi/drawnSources';
import {
  AlphaFilter,
  autoDetectRenderer,
  BlurFilter,
  ColorMatrixFilter,
  Container,
  Graphics,
  Matrix,
  Rectangle,
  RenderContainer,
  RenderTexture,
  Sprite,
} from 'pixi.js';
import 'pixi.js/advanced-blend-modes';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { backend, testEngine } from '../support/engine';
import {
  BLACK,
  BLUE,
  box,
  CLEAR,
  difference,
  GREEN,
  patternTexture,
  pixelAt,
  readPixel,
  RED,
  WHITE,
} from '../support/pixels';
import { loseContext, recordCalls, trackObjects } from './graphicsApi';
import { collect, sharedEngine } from './sharedEngine';
import { ORDERS, reporter, shows } from './shows';

const { engine, targetOf } = await sharedEngine();
const never = () => false;
const group = (...children) => new Container({ children });
const showInWindow = (tree, prepare?, on = engine) =>
  Object.assign(on.window, { prepare, draw: (_, pass) => pass.render(tree) });

function canvasPixels({ canvas }) {
  const context = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
  context.drawImage(canvas, 0, 0);
  return context.getImageData(0, 0, canvas.width, canvas.height);
}

describe('drawing and reading', () => {
  test('a read has the pixel size, the top row first, and a region of it', async () => {
    const target = targetOf(group(box('red', 0, 0, 4), box('blue', 6, 11, 4)), { width: 10, height: 15, scale: 2 });
    engine.frame();
    const picture = await target.read();
    expect([picture.width, picture.height, picture.data.length]).toEqual([20, 30, 2400]);
    expect([pixelAt(picture, 7, 7), pixelAt(picture, 8, 8), pixelAt(picture, 19, 29)]).toEqual([RED, CLEAR, BLUE]);
    const part = await target.read({ region: { x: 11, y: 22, width: 2, height: 1 } });
    expect([...part.data]).toEqual([...CLEAR, ...BLUE]);
  });

  test('colours are stored premultiplied, the clear colour too, and read with straight alpha', async () => {
    const target = targetOf(box({ color: 'red', alpha: 0.2 }));
    const cleared = targetOf(new Container(), { clearColor: [0, 0, 1, 0.2] });
    engine.frame();
    expect(await readPixel(target, 0, 0)).toEqual([255, 0, 0, 51]);
    expect(pixelAt(await target.read({ premultiplied: true }), 0, 0)).toEqual([51, 0, 0, 51]);
    expect(await readPixel(cleared, 0, 0)).toEqual([0, 0, 255, 51]);
    expect(pixelAt(await cleared.read({ premultiplied: true }), 0, 0)).toEqual([0, 0, 51, 51]);
  });

  test('a read gives the picture at the call, whatever is drawn, resized or destroyed next', async () => {
    const target = targetOf(new Container(), { clearColor: 'red' });
    engine.frame();
    const first = target.read();
    target.clearColor = 'blue';
    engine.frame();
    const second = target.read();
    target.resize(5, 5);
    engine.frame();
    target.destroy();
    expect([pixelAt(await first, 31, 31), pixelAt(await second, 31, 31)]).toEqual([RED, BLUE]);
  });

  test('reads that are under way together each get their own bytes, and share trips to the GPU', async () => {
    const target = targetOf(new Container(), { width: 16, height: 16 });
    const calls = recordCalls();
    const widths = Array.from({ length: 40 }, (_, at) => 16 - (at % 5));
    const reads = widths.map((width, at) => {
      target.clearColor = 0x010203 * at;
      engine.frame();
      return target.read({ region: { x: 0, y: 0, width, height: 3 } });
    });
    for (const [at, { data }] of (await Promise.all(reads)).entries()) {
      const expected = Array.from({ length: widths[at] * 3 }, () => [at, at * 2, at * 3, 255]).flat();
      expect([...new Uint8Array(data.buffer)], `read ${at}`).toEqual(expected);
    }
    expect(calls.filter((name) => name === 'getBufferSubData').length).toBeLessThan(reads.length / 4);
  });

  test('a pass stacks its renders, composes a transform, and clears for a hidden tree', async () => {
    const [red, blue] = [box('red', 0, 0, 8), box('blue', 2, 2, 2)];
    const draw = (_, pass) => {
      pass.render(red);
      pass.render(blue, { transform: new Matrix().scale(2, 2) });
    };
    const target = targetOf(null, { draw });
    engine.frame();
    const picture = await target.read();
    expect([pixelAt(picture, 3, 3), pixelAt(picture, 4, 4), pixelAt(picture, 7, 7)]).toEqual([RED, BLUE, BLUE]);
    red.visible = blue.visible = false;
    engine.frame();
    expect(await readPixel(target, 4, 4)).toEqual(CLEAR);
  });

  test('a draw may render to frameTexture itself, over the clear colour, and is then never patched', async () => {
    const tree = box({ color: 'white', alpha: 0.2 });
    let isDirect = false;
    const draw = (_, pass) =>
      isDirect ? engine.renderer.render({ container: tree, target: engine.frameTexture }) : pass.render(tree);
    const target = targetOf(null, { draw, clearColor: 'blue', prepare: () => [new Rectangle(0, 0, 2, 2)] });
    engine.frame();
    const expected = await target.read();
    isDirect = true;
    for (let count = 0; count < 2; count++) {
      engine.frame();
      expect(difference(await target.read(), expected)).toBeNull();
      expect(target.lastDraw.wholeBecause).toBe('its draw calls renderer.render');
    }
  });

  test('onSourceDrawn tells of a render by the program, not of the drawing of a target', () => {
    const texture = RenderTexture.create({ width: 4, height: 4 });
    const target = targetOf(box('red'));
    const listener = vi.fn();
    for (const { source } of [texture, target.texture]) onSourceDrawn(source, listener);
    engine.frame();
    engine.renderer.render({ container: box('red'), target: texture });
    expect(listener).toHaveBeenCalledOnce();
    texture.destroy(true);
  });
});

describe('targets that show targets', () => {
  test.each([0.5, 0.25, 0.03125])('spare memory never shows at a smooth edge, at a scale of %d', async (scale) => {
    const pictures = [];
    for (const slack of [false, true]) {
      const shown = targetOf(group(box('red', 0, 0, 128), box('blue', 64, 64, 64)), { clearColor: 'lime' });
      shown.resize(128, 128, 1, { slack });
      const sprite = new Sprite({ texture: shown.texture, scale, x: 4.2, y: 4.2 });
      const viewer = targetOf(group(sprite), { width: 72, height: 72, antialias: true });
      engine.frame();
      pictures.push(await viewer.read({ premultiplied: true }));
    }
    const [exact, spare] = pictures;
    const end = 4 + 128 * scale;
    expect(pixelAt(exact, end, end - 1)[2]).toBeGreaterThan(0);
    expect(difference(spare, exact)).toBeNull();
  });

  test.each(ORDERS)('a change passes A → B → C → window in one frame when they are made as %s', async (order) => {
    const made = {};
    const trees = { A: box('white'), B: new Sprite(), C: new Sprite() };
    const prepares = { A: reporter(), B: shows(() => [made.A]), C: shows(() => [made.B]) };
    for (const name of order) made[name] = targetOf(trees[name], { prepare: prepares[name] });
    trees.B.texture = made.A.texture;
    trees.C.texture = made.B.texture;
    showInWindow(
      new Sprite(made.C.texture),
      shows(() => [made.C]),
    );
    engine.frame();
    Object.assign(trees.A, { alpha: 0.2, tint: 'red' });
    prepares.A.report();
    engine.frame();
    expect(await readPixel(engine.window, 0, 0)).toEqual([51, 0, 0, 255]);
    expect([made.A.version, made.B.version, made.C.version, engine.stats.targetsDrawn]).toEqual([2, 2, 2, 3]);
  });

  const selfShowers = {
    'a sprite': (texture) => new Sprite({ texture, x: 8 }),
    'a fill': (texture) => new Graphics({ x: 8 }).rect(0, 0, 32, 32).fill({ texture }),
    'a filtered sprite': (texture) => new Sprite({ texture, x: 8, filters: [new AlphaFilter()] }),
  };
  test.each(Object.keys(selfShowers).flatMap((name) => [false, true].map((antialias) => [name, antialias])))(
    'a target that shows itself by %s sees its previous picture (antialias: %s)',
    async (name, antialias) => {
      const tree = group(box('red', 0, 0, 8));
      const target = targetOf(tree, { antialias });
      const echo = tree.addChild(selfShowers[name](target.texture));
      const row = async () => {
        engine.frame();
        const picture = await target.read();
        return [4, 12, 20, 28].map((x) => pixelAt(picture, x, 4)[0]);
      };
      expect([await row(), await row(), await row()]).toEqual([
        [255, 0, 0, 0],
        [255, 255, 0, 0],
        [255, 255, 255, 0],
      ]);
      echo.visible = false;
      expect([await row(), await row()].flat()).toEqual([255, 0, 0, 0, 255, 0, 0, 0]);
    },
  );

  test('two targets that show each other come to rest', async () => {
    const [left, right] = [group(box('red', 0, 0, 8)), group(box('blue', 0, 0, 8))];
    const first = targetOf(left, { prepare: shows(() => [second]) });
    const second = targetOf(right, { prepare: shows(() => [first]) });
    left.addChild(new Sprite({ texture: second.texture, x: 8 }));
    right.addChild(new Sprite({ texture: first.texture, x: 8 }));
    engine.frame();
    engine.frame();
    const picture = await first.read();
    expect([4, 12, 20].map((x) => pixelAt(picture, x, 4))).toEqual([RED, BLUE, CLEAR]);
    expect([first.version, second.version]).toEqual([1, 1]);
  });

  test.each([
    [48, 40, 1],
    [8, 8, 1],
    [16, 16, 2],
    [32, 32, 2],
  ])('a sprite follows a resize to %d×%d at scale %d', async (width, height, scale) => {
    const target = targetOf(new Container(), { clearColor: 'red' });
    showInWindow(group(new Sprite(target.texture)));
    engine.frame();
    target.resize(width, height, scale);
    target.clearColor = 'blue';
    engine.frame();
    const picture = await engine.window.read();
    const corners = [pixelAt(picture, 0, 0), pixelAt(picture, width - 1, height - 1), pixelAt(picture, width, 0)];
    expect(corners).toEqual([BLUE, BLUE, BLACK]);
  });

  test('a tree that still shows a destroyed target shows nothing there', async () => {
    const target = targetOf(new Container(), { clearColor: 'red' });
    const fill = new Graphics({ y: 32 }).rect(0, 0, 8, 8).fill({ texture: target.texture });
    showInWindow(group(new Sprite(target.texture), fill));
    engine.frame();
    expect([await readPixel(engine.window, 1, 1), await readPixel(engine.window, 1, 33)]).toEqual([RED, RED]);
    target.destroy();
    engine.frame();
    expect([await readPixel(engine.window, 1, 1), await readPixel(engine.window, 1, 33)]).toEqual([BLACK, BLACK]);
  });

  test('destroying frees all that the graphics API gave a target, and stats say so', async () => {
    const tree = group(box('red'), box('blue'));
    tree.mask = tree.children[1];
    const cycle = async () => {
      const target = targetOf(tree, { antialias: true });
      engine.frame();
      target.resize(20, 10);
      engine.frame();
      await target.read();
      const { textures, textureBytes } = engine.stats;
      target.destroy();
      return [textures - engine.stats.textures, textureBytes - engine.stats.textureBytes];
    };
    await cycle();
    const live = trackObjects();
    const [textures, bytes] = await cycle();
    expect(textures).toBeGreaterThan(0);
    expect(bytes).toBeGreaterThanOrEqual(20 * 10 * 4 * 5);
    expect(live()).toEqual([]);
  });
});

describe('patches', () => {
  const effects = {
    plain() {},
    'a stencil mask': (node) => (node.mask = node.addChild(new Graphics().circle(20, 20, 17).fill())),
    'an alpha mask': (node) => (node.mask = node.addChild(new Sprite({ texture: patternTexture(2), scale: 5 }))),
    'a colour filter': (node) => (node.filters = [Object.assign(new ColorMatrixFilter(), { alpha: 0.5 })]),
    'a blur': (node) => (node.filters = [new BlurFilter({ strength: 2, quality: 2 })]),
  };
  const cases = Object.keys(effects).flatMap((name) => [
    [name, 1, false],
    [name, 1.5, true],
  ]);

  test.each(cases)('%s, scale %d, antialias %s: a patch is exact, and alone', async (name, scale, antialias) => {
    const pattern = new Sprite({ texture: patternTexture(), x: 9.3, scale: 4.1, rotation: 0.3 });
    const content = group(pattern, new Graphics().circle(20, 20, 9.5).fill({ color: 'orange', alpha: 0.6 }));
    effects[name](content);
    const tree = group(box({ color: 'teal', alpha: 0.5 }, 3, 3, 30), content);
    const options = { width: 48, height: 40, scale, antialias, clearColor: [0.3, 0.6, 0.9, 0.5] };
    const prepare = reporter();
    const [patched, whole] = [targetOf(tree, { ...options, prepare }), targetOf(tree, options)];
    engine.frame();
    const expected = await patched.read({ premultiplied: true });
    const before = structuredClone(expected);

    content.position.set(2.4, 1.7);
    prepare.report([new Rectangle(4, 2, 14, 10), new Rectangle(10, 8, 10, 10), new Rectangle(26, 22, 10, 12)]);
    engine.frame();
    expect(patched.lastDraw.areas).toEqual([new Rectangle(4, 2, 16, 16), new Rectangle(26, 22, 10, 12)]);
    const after = await whole.read({ premultiplied: true });
    for (let at = 0; at < after.data.length; at++) {
      const [x, y] = [(at >> 2) % after.width, Math.floor((at >> 2) / after.width)];
      if (patched.lastDraw.areas.some((area) => area.contains(x / scale, y / scale)))
        expected.data[at] = after.data[at];
    }
    expect(difference(await patched.read({ premultiplied: true }), expected)).toBeNull();
    expect([difference(expected, before), difference(expected, after)]).not.toContain(null);
  });

  test('a patch that meets an advanced blend mode becomes a whole drawing', async () => {
    const pattern = new Sprite({ texture: patternTexture(), scale: 3 });
    const tree = group(box('teal'), pattern);
    const patched = targetOf(tree, { scale: 1.5, prepare: () => [new Rectangle(4, 4, 8, 8)] });
    const whole = targetOf(tree, { scale: 1.5 });
    engine.frame();
    pattern.blendMode = 'difference';
    engine.frame();
    expect(patched.lastDraw.wholeBecause).toBe('a filter reads what is behind it');
    expect(difference(await patched.read(), await whole.read())).toBeNull();
  });

  test('onRender runs once for a patch of several areas', () => {
    const onRender = vi.fn();
    const inner = new Container({ isRenderGroup: true, onRender });
    targetOf(group(inner), { prepare: () => [new Rectangle(0, 0, 2, 2), new Rectangle(9, 9, 2, 2)] });
    for (let count = 0; count < 3; count++) engine.frame();
    expect(onRender).toHaveBeenCalledTimes(3);
  });
});

describe('faults', () => {
  const wrappers = {
    'a tree'() {},
    'a stencil mask': (node) => (node.mask = node.addChild(box('white', 0, 0, 12))),
    'an alpha mask': (node) => (node.mask = node.addChild(new Sprite({ texture: patternTexture(), scale: 2 }))),
    'a filter': (node) => (node.filters = [new AlphaFilter({ alpha: 0.5 })]),
    'the shape of a mask': (node, thrower) => (node.mask = node.addChild(group(box('white', 0, 0, 12), thrower))),
  };

  test.each(Object.keys(wrappers))('a throw inside %s harms no other surface, and heals', async (name) => {
    let isBroken = false;
    const thrower = new RenderContainer(() => isBroken && JSON.parse('{'));
    const inner = group(box('red'), thrower);
    wrappers[name](inner, thrower);
    const tree = group(inner, box('blue', 20, 20, 4));
    const parent = group(tree);
    const bad = targetOf(tree, { prepare: () => [new Rectangle(0, 0, 8, 8)] });
    const masked = group(box('lime'), box('white', 0, 0, 8));
    masked.mask = masked.children[1];
    const good = targetOf(
      group(masked, new Container({ children: [box('red', 20, 20, 8)], filters: [new AlphaFilter()] })),
    );
    showInWindow(new Sprite(good.texture));
    const errors = collect(engine, 'error');
    engine.frame();
    const read = () => Promise.all([bad, good, engine.window].map((surface) => surface.read()));
    const expected = await read();

    isBroken = true;
    for (let count = 0; count < 2; count++) {
      engine.frame();
      const [, ...others] = await read();
      expect(others.map((picture, at) => difference(picture, expected[at + 1]))).toEqual([null, null]);
    }
    isBroken = false;
    engine.frame();
    expect((await read()).map((picture, at) => difference(picture, expected[at]))).toEqual([null, null, null]);
    expect([errors.length, bad.lastDraw.reason, tree.parent === parent]).toEqual([1, 'recovered', true]);
  });
});

describe('the window', () => {
  test('the canvas shows the picture, upright, after a whole drawing, a patch and a resize', async () => {
    const mover = box('lime', 4, 40, 8);
    const prepare = reporter();
    showInWindow(group(box('red'), mover), prepare);
    const steps = [
      () => {},
      () => {
        mover.x = 30;
        prepare.report([new Rectangle(4, 40, 8, 8), new Rectangle(30, 40, 8, 8)]);
      },
      () => engine.resize(50, 60, 2),
    ];
    for (const step of steps) {
      step();
      engine.frame();
      const shown = canvasPixels(engine);
      const { scale } = engine.window;
      expect([pixelAt(shown, 0, 0), pixelAt(shown, mover.x * scale, 40 * scale)]).toEqual([RED, GREEN]);
      expect(difference(shown, await engine.window.read())).toBeNull();
    }
    expect([engine.canvas.width, engine.canvas.style.width]).toEqual([100, '50px']);
  });

  test('an idle frame makes no call of the graphics API, and a busy one is counted', () => {
    const prepare = reporter();
    const tree = group(new Sprite(patternTexture()));
    const target = targetOf(tree, { prepare });
    showInWindow(
      new Sprite(target.texture),
      shows(() => [target]),
    );
    engine.frame();
    const calls = recordCalls();
    engine.frame();
    expect(calls).toEqual([]);
    expect(engine.stats).toMatchObject({ targetsDrawn: 0, drawCalls: 0, pixelsRepainted: 0, bytesUploaded: 0 });
    tree.children[0].texture.source.update();
    prepare.report();
    engine.frame();
    expect(calls).not.toEqual([]);
    expect(engine.stats).toMatchObject({ targetsDrawn: 1, drawCalls: 2, pixelsRepainted: 32 * 32 + 64 * 64 });
    expect(engine.stats.bytesUploaded).toBeGreaterThanOrEqual(8 * 8 * 4);
  });

  test('resizing the window, or changing its scale, keeps the picture of a disabled target', async () => {
    const tree = box('white');
    const target = targetOf(tree, { updateMode: 'once' });
    showInWindow(new Sprite(target.texture), never);
    engine.frame();
    tree.tint = 'red';
    engine.resize(40, 40, 2);
    engine.frame();
    expect([await readPixel(engine.window, 4, 4), target.version]).toEqual([WHITE, 1]);
  });

  test('an engine on a renderer of the program shows its window, and leaves that renderer working', async () => {
    const renderer = await autoDetectRenderer({ preference: backend, width: 32, height: 32, antialias: true });
    onTestFinished(() => renderer.destroy());
    const guest = await Engine.fromRenderer(renderer);
    showInWindow(box('red'), undefined, guest);
    guest.frame();
    expect([pixelAt(canvasPixels(guest), 2, 2), pixelAt(canvasPixels(guest), 2, 30)]).toEqual([RED, BLACK]);
    guest.destroy();
    renderer.render(box('blue'));
    expect([pixelAt(canvasPixels(renderer), 2, 2), Object.hasOwn(renderer, 'render')]).toEqual([BLUE, false]);
  });

  test('after a lost context every target is drawn again, a disabled one too', async () => {
    const own = await testEngine();
    const options = { width: 32, height: 32, updateMode: 'disabled', draw: (_, pass) => pass.render(box('red')) };
    const target = own.createRenderTarget(options);
    showInWindow(new Sprite(target.texture), never, own);
    own.frame();
    for (let count = 0; count < 2; count++) {
      await loseContext(own);
      own.frame();
      expect([pixelAt(canvasPixels(own), 2, 2), target.lastDraw.reason]).toEqual([RED, 'context-restored']);
    }
  });
});

describe('the checking mode', () => {
  function scene(options = {}) {
    const hero = Object.assign(box('red', 2, 2, 4), { label: 'hero' });
    const tree = group(hero, Object.assign(box('blue', 24, 24, 4), { label: 'rock' }));
    const prepare = reporter();
    const target = targetOf(tree, { label: 'level', prepare, ...options });
    engine.checking = true;
    engine.frame();
    return { hero, tree, prepare, target, mismatches: collect(engine, 'mismatch') };
  }

  test('it is silent while every change is reported, and finds the one that is dropped', async () => {
    const { hero, prepare, target, mismatches } = scene({ scale: 2 });
    hero.x = 4;
    prepare.report([new Rectangle(2, 2, 6, 4)]);
    engine.frame();
    await engine.checked();
    expect(mismatches).toEqual([]);

    hero.x = 10;
    prepare.report([new Rectangle(4, 2, 4, 4)]);
    engine.frame();
    await engine.checked();
    expect(mismatches.map(({ surface }) => surface === target)).toEqual([true]);
    const { area, pixels, nodes, frame } = mismatches[0];
    expect([area, pixels, nodes, frame]).toEqual([new Rectangle(10, 2, 4, 4), 64, ['hero'], engine.frameNumber]);
  });

  test('with no listener it writes to the console, with the names that the draw gives', async () => {
    const tree = box('white');
    const checks = [];
    const draw = (_, pass) => {
      checks.push(pass.isCheck);
      pass.nameNodesWith(({ width }) => [`named ${width}`]);
      pass.render(tree);
    };
    Object.assign(engine.window, { prepare: never, draw });
    engine.frame();
    const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
    onTestFinished(() => logged.mockRestore());
    tree.tint = 'red';
    engine.checking = true;
    engine.frame();
    await engine.checked();
    expect(logged.mock.calls).toEqual([[expect.stringMatching(/^The window is stale.*16×16 at 0, 0.*named 16/)]]);
    expect(checks).toEqual([false, true]);
  });

  test('it changes no version, revision, count or picture, runs no onRender, and keeps nothing', async () => {
    const { hero, target, mismatches } = scene();
    const direct = targetOf(null, {
      prepare: never,
      draw: () => engine.renderer.render({ container: box(hero.x > 2 ? 'red' : 'blue'), target: direct.texture }),
    });
    engine.checking = false;
    engine.frame();
    engine.frame();
    const state = async () => [engine.stats, target.version, target.revision, await target.read(), await direct.read()];
    const before = await state();
    hero.x = 10;
    hero.onRender = vi.fn();
    engine.checking = true;
    engine.frame();
    await engine.checked();
    expect(mismatches).toHaveLength(2);
    expect(await state()).toEqual(before);
    expect(hero.onRender).not.toHaveBeenCalled();
  });

  test('it passes over surfaces that may not draw', async () => {
    const { hero, target, mismatches } = scene();
    target.updateMode = 'disabled';
    hero.x = 10;
    engine.frame();
    await engine.checked();
    expect(mismatches).toEqual([]);
  });

  test.each([
    [1, true],
    [2, true],
    [1, false],
    [3, false],
  ])('it exempts a loop of %d (ensureDrawn: %s), but not the window that shows it', async (count, isDeclared) => {
    const trees = Array.from({ length: count }, () => group(box('red', 0, 0, 4)));
    const next = (at) => ring[(at + 1) % count];
    const ring = trees.map((tree, at) => targetOf(tree, { prepare: isDeclared ? shows(() => [next(at)]) : never }));
    trees.forEach((tree, at) => tree.addChild(new Sprite({ texture: next(at).texture, x: 4 })));
    const shower = new Sprite(ring[0].texture);
    showInWindow(shower, never);
    const mismatches = collect(engine, 'mismatch');
    engine.checking = true;
    engine.frame();
    shower.y = 8;
    engine.frame();
    await engine.checked();
    expect(mismatches.map(({ surface }) => surface.label)).toEqual(['window']);
  });
});

test('the repaint overlay covers the canvas, outlines the areas and names the causes, with no GPU call', async () => {
  const holder = document.body.appendChild(document.createElement('div'));
  onTestFinished(() => holder.remove());
  holder.style.cssText = 'padding:13px;margin:7px;transform:scale(1.5);text-align:center';
  holder.append(engine.canvas);
  showInWindow(box('red'), () => {
    engine.explain('<b>hero</b> moved');
    return [new Rectangle(8, 16, 4, 2)];
  });
  engine.frame();
  engine.frame();
  const expected = await engine.window.read();
  const calls = recordCalls();
  engine.frame();
  const without = calls.splice(0);
  engine.showRepaints = true;
  engine.frame();
  expect(calls).toEqual(without);

  const overlay = await vi.waitUntil(() => holder.querySelector('.oriel-repaints'), { interval: 5, timeout: 20_000 });
  expect(overlay.textContent).toBe('changed (1 area): <b>hero</b> moved');
  const canvas = engine.canvas.getBoundingClientRect();
  // Other browsers would count its stroke.
  overlay.querySelector('path').style.stroke = 'none';
  const flash = overlay.querySelector('path').getBoundingClientRect();
  const placed = [flash.x - canvas.x, flash.y - canvas.y, flash.width, flash.height];
  expect(placed.map(Math.round)).toEqual([12, 24, 6, 3]);
  expect(document.elementFromPoint(flash.x + 1, flash.y + 1)).toBe(engine.canvas);
  expect(difference(await engine.window.read(), expected)).toBeNull();
  engine.showRepaints = false;
  await Promise.resolve();
  expect([...holder.children]).toEqual([engine.canvas]);
});
