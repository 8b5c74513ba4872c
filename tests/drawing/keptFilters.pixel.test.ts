import { drawCanvases, prepareCanvases } from 'oriel/scene2d';
import { AdvancedBloomFilter, BloomFilter, DropShadowFilter, KawaseBlurFilter } from 'pixi-filters';
import {
  AlphaFilter,
  BlurFilter,
  ColorMatrixFilter,
  Container,
  DisplacementFilter,
  Filter,
  Graphics,
  Matrix,
  NoiseFilter,
  Particle,
  ParticleContainer,
  Rectangle,
  RenderLayer,
  RenderTexture,
  Sprite,
} from 'pixi.js';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { collect } from '../core/sharedEngine';
import { loseContext } from '../support/loseContext';
import { box, difference, GREEN, patternTexture, RATIOS, staleSquare } from '../support/pixels';
import { group, sceneEngine } from '../viewports/scenes';

const { engine, show, contain, expectPicture, windowPixel } = await sceneEngine();
const { memoryBudget } = engine;
afterEach(() => void (engine.memoryBudget = memoryBudget));

const texture = patternTexture();
const blur = () => new BlurFilter({ strength: 2, quality: 2 });
const content = () => [box({ color: 'orange', alpha: 0.7 }, 0, 0, 20), new Sprite({ texture, x: 5, y: 5, scale: 2 })];
const panel = (filters, options = {}) => new Container({ x: 12, y: 12, filters, children: content(), ...options });
const backdrop = () => box(0x204060, 0, 0, 64);
const caret = () => box('white', 20, 16, 1, 9);

/** Its red is the left side of its area. */
function shadeByPlace() {
  const { glProgram, gpuProgram } = new AlphaFilter();
  const fragment = `uniform highp vec4 uOutputFrame; out vec4 finalColor;
    void main() { finalColor = vec4(uOutputFrame.x / 32.0, 0.0, 0.0, 1.0); }`;
  const source = gpuProgram.fragment.source.replace(
    /return sample[^;]*;/,
    'return vec4(gfu.uOutputFrame.x / 32.0, 0.0, 0.0, 1.0);',
  );
  const gpu = { vertex: { source, entryPoint: 'mainVertex' }, fragment: { source, entryPoint: 'mainFragment' } };
  const resources = { alphaUniforms: { uAlpha: { value: 1, type: 'f32' } } };
  return Filter.from({ gl: { vertex: glProgram.vertex, fragment }, gpu, resources });
}

/** Counts the runs of some filters from now on. */
function countRuns(...filters) {
  const spies = filters.map((filter) => vi.spyOn(Object.getPrototypeOf(filter), 'apply'));
  const counts = () => filters.map((filter, at) => spies[at].mock.contexts.filter((self) => self === filter).length);
  return Object.assign(counts, { [Symbol.dispose]: () => spies.forEach((spy) => spy.mockRestore()) });
}

function blink(node, times = 2) {
  for (let count = 0; count < times; count++) {
    node.visible = !node.visible;
    engine.frame();
  }
}

const FILTERS = {
  'a blur': () => [blur()],

  'a chain': () => [blur(), new ColorMatrixFilter(), new AlphaFilter({ alpha: 0.6, resolution: 'inherit' })],
  'a shadow, which draws twice': () => [new DropShadowFilter({ offset: { x: 3, y: 2 } })],
  'a bloom, which reads two textures': () => [new AdvancedBloomFilter({ threshold: 0.2 })],
  'a Kawase blur': () => [new KawaseBlurFilter({ strength: 2 })],
  'a displacement': () => [new DisplacementFilter({ sprite: new Sprite({ texture, scale: 8 }), scale: 4 })],
};

describe('a filter is not run again', () => {
  test.each(Object.keys(FILTERS))("for a caret over %s, and the picture is plain Pixi's", async (name) => {
    const [filters, blinking] = [FILTERS[name](), caret()];
    show(group(backdrop(), panel(filters), blinking));
    // Some filters fill in a uniform when they first run.
    blink(blinking);
    using runs = countRuns(filters[0]);
    blink(blinking);
    expect([runs(), engine.window.lastDraw.whole]).toEqual([[0], false]);
    await expectPicture(group(backdrop(), panel(FILTERS[name]()), caret()));
  });

  test.each(RATIOS)('for a change under it, or under its masks, at a ratio of %f', async (ratio) => {
    engine.resize(64, 64, ratio);
    const build = (filters, under) => {
      const masks = [box('white', 4, 4, 22), new Sprite({ texture, x: 30, y: 30, scale: 3 })];
      const panels = masks.map((mask, at) => panel([filters[at]], { mask, x: 8 + at * 20, y: 8 + at * 20 }));
      return group(under, ...masks, ...panels);
    };
    const [filters, under] = [[blur(), blur()], box('blue', 20, 20, 14)];
    show(build(filters, under));
    using runs = countRuns(...filters);
    under.tint = 0x808080;
    engine.frame();
    expect(runs()).toEqual([0, 0]);
    await expectPicture(build([blur(), blur()], Object.assign(box('blue', 20, 20, 14), { tint: 0x808080 })));
  });

  test('when the view jumps by whole units, but is when it jumps by a fraction', async () => {
    const filter = blur();
    const { canvasTransform } = show(group(panel([filter])));
    using runs = countRuns(filter);
    canvasTransform.translate(7, 3);
    engine.frame();
    expect(runs()).toEqual([0]);
    await expectPicture(group(panel([blur()], { x: 19, y: 15 })));
    engine.frame();
    canvasTransform.translate(0.5, 0);
    engine.frame();
    expect(runs()).toEqual([1]);
    await expectPicture(group(panel([blur()], { x: 19.5, y: 15 })));
  });

  test('for either of two views that show it at different scales', () => {
    const [filter, blinking] = [blur(), caret()];
    const world = group(panel([filter]), blinking);
    show(group(contain(world), contain(world, { x: 32, scale: 0.5 })));
    using runs = countRuns(filter);
    blink(blinking);
    expect(runs()).toEqual([0]);
  });
});

describe.each([1, 1.5])('in motion at a ratio of %f', (ratio) => {
  const build = (filters) => {
    const shadows = filters.map((filter, at) => panel([filter], { x: 80 + at * 30, y: 20 }));
    return group(group(...shadows, box('white', 0, 60, 300, 4)));
  };
  const MOVERS = {
    'a pan': ({ canvasTransform }, by) => canvasTransform.translate(by, 0),
    'a pan by fractions': ({ canvasTransform }, by) => canvasTransform.translate(by * 0.875, 0),
    'a container that is dragged': ({ world }, by) => (world.children[0].x += by),
  };

  test.each(Object.keys(MOVERS))('%s past shadows runs each filter once, and settles exactly', async (name) => {
    engine.resize(64, 64, ratio);
    const createFilters = () => [blur(), blur(), blur(), blur()];
    const filters = createFilters();
    const viewport = show(build(filters));
    using runs = countRuns(...filters);
    for (let frame = 0; frame < 32; frame++) {
      MOVERS[name](viewport, -4);
      engine.frame();
    }
    expect(runs()).toEqual([1, 1, 1, 1]);
    const moving = await engine.window.read();
    for (let frame = 0; frame < 10; frame++) engine.frame();
    expect(staleSquare(moving, await engine.window.read())).toBeNull();
    const twin = build(createFilters());
    twin.children[0].x = viewport.canvasTransform.tx + viewport.world.children[0].x;
    await expectPicture(twin);
  });

  test('a target that is drawn once in mid-pan is exact, since nothing would settle it', async () => {
    const canvases = [{ world: group(panel([blur()])), transform: new Matrix() }];
    const options = {
      width: 64,
      height: 64,
      scale: ratio,
      prepare: () => prepareCanvases(canvases, engine),
      draw: (_, pass) => drawCanvases(canvases, pass),
    };
    const target = engine.createRenderTarget(options);
    for (let frame = 0; frame < 4; frame++) {
      canvases[0].transform.translate(0.45, 0);
      if (frame === 3) target.updateMode = 'once';
      engine.frame();
    }
    const fresh = engine.createRenderTarget(options);
    engine.frame();
    expect(difference(await target.read(), await fresh.read())).toBeNull();
    for (const each of [target, fresh]) each.destroy();
  });

  test('the checking mode takes a resampled result for no fault', async () => {
    engine.resize(64, 64, ratio);
    const bars = Array.from({ length: 12 }, (_, at) => box('white', at * 2, 0, 1, 20));
    const { canvasTransform } = show(group(new Container({ filters: [new AlphaFilter()], children: bars })));
    const mismatches = collect(engine, 'mismatch');
    engine.checking = true;
    for (let frame = 0; frame < 12; frame++) {
      if (frame < 4) canvasTransform.translate(0.45, 0);
      engine.frame();
    }
    await engine.checked();
    expect(mismatches).toEqual([]);
  });

  test('a filter whose area does not move with the view is run again', () => {
    engine.resize(64, 64, ratio);
    const node = panel([blur()]);
    node.children[0].mask = box('white', 0, 0, 24);
    const { canvasTransform } = show(group(node));
    using runs = countRuns(node.filters[0]);
    for (let frame = 0; frame < 4; frame++) {
      canvasTransform.translate(-2.5, 0);
      engine.frame();
    }
    expect(runs()).toEqual([4]);
  });

  const OVERFLOWING = {
    'a filterArea': () =>
      new Container({ filterArea: new Rectangle(0, 0, 2, 20), children: [box('orange', 0, 0, 40, 20)] }),
    'a cloud of particles': () => {
      const node = new ParticleContainer();
      node.addParticle(new Particle({ texture, x: 20, scaleX: 2, scaleY: 2 }));
      return node;
    },
  };
  const crossings = Object.keys(OVERFLOWING).flatMap((kind) => [-2, 2, -2.3].map((step) => [kind, step]));

  test.each(crossings)('%s that crosses the edge in steps of %f shows what Pixi does', async (kind, step) => {
    engine.resize(64, 64, ratio);
    const createWorld = (x) => group(Object.assign(OVERFLOWING[kind](), { x, y: 20.5, filters: [new AlphaFilter()] }));
    const start = -0.5 - step * 4;
    const { canvasTransform } = show(createWorld(start));
    for (let frame = 0; frame < 8; frame++) {
      canvasTransform.translate(step, 0);
      engine.frame();
    }
    const moving = await engine.window.read();
    for (let frame = 0; frame < 10; frame++) engine.frame();
    expect(staleSquare(moving, await engine.window.read())).toBeNull();
    await expectPicture(createWorld(start + canvasTransform.tx));
  });

  test('a displacement that moves by fractions is run again, and not resampled', () => {
    const [filter] = FILTERS['a displacement']();
    const { canvasTransform } = show(group(panel([filter])));
    using runs = countRuns(filter);
    for (let frame = 0; frame < 4; frame++) {
      canvasTransform.translate(0.4, 0);
      engine.frame();
    }
    expect(runs()).toEqual([4]);
  });

  test('an edit inside a filter shows in its own frame', async () => {
    engine.resize(64, 64, ratio);
    const node = panel([new AlphaFilter()]);
    const { canvasTransform } = show(group(node));
    for (let frame = 0; frame < 4; frame++) {
      if (frame === 3) node.addChild(box('lime', 0, 0, 20));
      canvasTransform.translate(2, 0);
      engine.frame();
    }
    expect(await windowPixel(30 * ratio, 20 * ratio)).toEqual(GREEN);
  });
});

describe('a filter is run again', () => {
  const edits = {
    'a uniform changes': ({ filter }) => (filter.strength = 4),
    'a child moves': ({ node }) => node.children[1].x++,
    'a child goes': ({ node }) => node.children[1].destroy(),
    'two children change places': ({ node }) => node.swapChildren(...node.children.slice(0, 2)),
    'a child of a render group inside moves': ({ inner }) => inner.x++,
    'an ancestor is tinted': ({ parent }) => (parent.tint = 0x80ff80),
    'an ancestor fades': ({ parent }) => (parent.alpha = 0.5),
    'an ancestor is scaled': ({ parent }) => (parent.scale = 1.5),
    'an ancestor moves': ({ parent }) => (parent.x = 2.5),
    'an ancestor gets a colour mask': ({ parent }) => (parent.mask = 0b1011),
    'an ancestor moves, but the mask of a child does not': ({ parent, node, world }, frame) => {
      node.children[0].mask = world.addChild(box('white', 0, 0, 22));
      frame();
      parent.x = 4;
    },
    'its area is cut by the edge of the view': ({ world }) => (world.x = -20),
  };
  test.each(Object.keys(edits))('when %s', async (name) => {
    const build = () => {
      const [filter, inner] = [blur(), box('red', 2, 2, 4)];
      const node = panel([filter]);
      node.addChild(new Container({ isRenderGroup: true, children: [inner] }));
      const parent = group(node);
      return { filter, inner, node, parent, world: group(parent) };
    };
    const [live, twin] = [build(), build()];
    show(live.world);
    edits[name](live, () => engine.frame());
    edits[name](twin, () => {});
    engine.frame();
    await expectPicture(twin.world);
  });

  test.each([{ x: 2.5 }, { alpha: 0.5 }, { blendMode: 'add' }])(
    'when the parent of a subtree that is also shown elsewhere gets %j',
    async (change) => {
      const card = group(panel([blur()]));
      const parent = group(card);
      show(group(backdrop(), parent, contain(card, { x: 56, y: 56, width: 4, height: 4 })));
      engine.frame();
      Object.assign(parent, change);
      engine.frame();
      await expectPicture(
        group(backdrop(), Object.assign(group(panel([blur()])), change, { isRenderGroup: !change.blendMode })),
      );
    },
  );

  test('each time that a container inside it is redrawn', async () => {
    const hero = box('red');
    show(group(new Container({ filters: [blur()], children: [contain(group(hero))] })));
    for (const x of [2, 5, 8]) {
      hero.x = x;
      engine.frame();
    }
    await expectPicture(
      group(new Container({ filters: [blur()], children: [box({ alpha: 0 }, 0, 0, 32), box('red', 8)] })),
    );
  });

  test('or keeps its own result, if its last pass reads a texture that another node overwrites', async () => {
    const own = RenderTexture.create({ width: 32, height: 32 });
    class ByWayOfOwn extends AlphaFilter {
      override apply(system, input, output, clear) {
        super.apply(system, input, own, true);
        super.apply(system, own, output, clear);
      }
    }
    const build = (blinking) => {
      const filters = [new ByWayOfOwn()];
      return group(panel(filters), Object.assign(box('blue', 40, 40), { filters }), blinking);
    };
    const blinking = caret();
    show(build(blinking));
    blink(blinking);
    await expectPicture(build(caret()));
  });

  test.each([
    ['adds its light', () => Object.assign(new BlurFilter({ quality: 1 }), { blendMode: 'add' })],
    ['lays a second pass over its first by another mode', () => new BloomFilter({ strength: 2 })],
    ['reads the place of its pixels', () => new NoiseFilter({ seed: 0.3 })],
    ['reads the place of its area', () => shadeByPlace()],
  ])('each time, if it %s, which would look different in a layer', async (_, create) => {
    const [filter, blinking] = [create(), caret()];
    show(group(backdrop(), panel([filter]), blinking));
    using runs = countRuns(filter);
    blink(blinking);
    expect(runs()).toEqual([2]);
    await expectPicture(group(backdrop(), panel([create()]), caret()));
  });

  test('after a lost context, and is then kept once more', async () => {
    const [filter, blinking] = [new AlphaFilter({ alpha: 0.5 }), caret()];
    show(group(panel([filter]), blinking));
    using runs = countRuns(filter);
    await loseContext(engine);
    engine.frame();
    blink(blinking);
    expect(runs()).toEqual([1]);
    await expectPicture(group(panel([new AlphaFilter({ alpha: 0.5 })]), caret()));
  });
});

describe('kept results', () => {
  const RESULT_BYTES = 16 * 16 * 4;
  const showRow = () => {
    const filters = [0, 1, 2].map(() => new AlphaFilter());
    const carets = filters.map((_, at) => box('white', at * 22 + 4, 4, 2));
    const nodes = filters.map((filter, at) => Object.assign(box('red', at * 22, 0, 12), { filters: [filter] }));
    return { filters, carets, viewport: show(group(...nodes, ...carets)) };
  };

  test('count towards the budget, and go least recently used first', () => {
    const { filters, carets } = showRow();
    engine.memoryBudget = 0;
    for (let frame = 0; frame < 3; frame++) engine.frame();
    expect(engine.stats.cacheBytes).toBe(0);
    engine.memoryBudget = memoryBudget;
    for (const at of [1, 0, 2]) blink(carets[at]);
    const { cacheBytes } = engine.stats;
    engine.memoryBudget = cacheBytes - 1;
    engine.frame();
    expect(engine.stats.cacheBytes).toBe(cacheBytes - RESULT_BYTES);
    engine.memoryBudget = memoryBudget;
    using runs = countRuns(...filters);
    for (const each of carets) blink(each);
    expect(runs()).toEqual([0, 1, 0]);
  });

  test('are not made where the budget has no room for them', () => {
    engine.memoryBudget = RESULT_BYTES;
    const { filters, carets } = showRow();
    using runs = countRuns(filters[0]);
    blink(carets[0]);
    expect(runs()).toEqual([2]);
  });

  test('take no more memory while a filter is animated, and go with their view', () => {
    show(group());
    const { cacheBytes: withEmptyView } = engine.stats;
    const { filters, viewport } = showRow();
    const { cacheBytes } = engine.stats;
    expect(cacheBytes).toBeGreaterThanOrEqual(withEmptyView + 3 * RESULT_BYTES);
    for (let frame = 0; frame < 5; frame++) {
      filters[0].alpha *= 0.9;
      engine.frame();
    }
    expect(engine.stats.cacheBytes).toBe(cacheBytes);
    viewport.world = group();
    engine.frame();
    expect(engine.stats.cacheBytes).toBe(withEmptyView);
  });
});

describe('a mask inside a filter', () => {
  /** It paints all of its area, so that a wrong area shows. */
  const wash = () => Object.assign(new ColorMatrixFilter(), { matrix: [1, 0, 0, 0, 0.3, ...Array(14).fill(0), 1] });
  const masks = {
    stencil: () => new Graphics().circle(6, 6, 6).fill('white'),
    sprite: () => new Sprite({ texture, scale: 1.5 }),
  };
  const build = (kind, filter = blur()) => {
    const [mask, list] = [masks[kind](), group(box('red', 0, -200, 12, 400), box('lime', 2, 2, 4))];
    list.mask = mask;
    return {
      mask,
      list,
      world: group(backdrop(), new Container({ x: 9, y: 9, filters: [filter], children: [list, mask] })),
    };
  };

  test.each(Object.keys(masks))('has a change repaint only around the filter (%s)', async (kind) => {
    const [live, twin] = [build(kind), build(kind)];
    show(live.world);
    for (const { list } of [live, twin]) list.y -= 3;
    engine.frame();
    const { whole, areas } = engine.window.lastDraw;
    expect([whole, areas.length]).toEqual([false, 1]);
    expect(areas[0].right).toBeLessThan(32);
    if (kind === 'stencil') expect(areas[0].bottom).toBeLessThan(32);
    await expectPicture(twin.world);
  });

  test.each([0, 0.6])('leaves nothing stale as it moves off its content, in a view turned by %f', async (rotation) => {
    const [live, twin] = [build('stencil', wash()), build('stencil', wash())];
    show(live.world);
    for (const x of [0, 3, 30, 20, 0]) {
      for (const { mask, world } of [live, twin]) [mask.x, world.rotation] = [x, rotation];
      engine.frame();
      await expectPicture(twin.world);
    }
  });
});

test('a node that is left out of the build does not widen the filter around it', async () => {
  const filter = new ColorMatrixFilter();
  // Fills all of the filter's area.
  filter.matrix = [0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1];
  const node = panel([filter]);
  const far = node.addChild(box('blue', 40, 0, 8));
  show(group(node));
  expect(await windowPixel(48, 14)).toEqual([255, 0, 0, 255]);
  far.includeInBuild = false;
  engine.frame();
  await expectPicture(group(panel([filter])));
});

test('a view can be turned while a render group with a mask in a filter is not drawn', async () => {
  const filtered = panel([blur()]);
  filtered.children[0].mask = filtered.addChild(box('white'));
  const absent = new Container({ isRenderGroup: true, children: [filtered] });
  const world = group(absent, box('lime', 0, 0, 40), box('red', 900, 900));
  new RenderLayer().attach(absent);
  const { canvasTransform } = show(world);
  canvasTransform.rotate(0.1);
  engine.frame();
  expect([engine.window.lastDraw.frame, await windowPixel(20, 20)]).toEqual([engine.frameNumber, GREEN]);
});

test('a displacement whose map stays behind is right after the view jumps by whole units', async () => {
  const map = patternTexture();
  map.source.addressMode = 'repeat';
  const displace = () => [new DisplacementFilter({ sprite: new Sprite(map), scale: 4 })];
  const { canvasTransform } = show(group(panel(displace())));
  canvasTransform.translate(5, 0);
  engine.frame();
  await expectPicture(group(panel(displace(), { x: 17 })));
});
