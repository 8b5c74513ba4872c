import fc from 'fast-check';
import { Camera2D, inputOf, showViewport, Viewport } from 'oriel/scene2d';
import {
  AlphaFilter,
  Circle,
  Container,
  Ellipse,
  EventBoundary,
  FederatedPointerEvent,
  Graphics,
  Polygon,
  Rectangle,
  RenderLayer,
  RoundedRectangle,
  Sprite,
  Text,
  Texture,
  TilingSprite,
} from 'pixi.js';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { lowerThresholds } from '../random-edit/lowThresholds';
import { createRandom } from '../random-edit/random';
import { pixelAt } from '../support/pixels';
import { mouse } from './devices';
import { addButton, addPanel, engine, SIZE, ui, useStage, windowViewport } from './stage';

useStage();

const seeds = fc.noShrink(fc.nat());

/** Fills a world with tiles of colours that no other has, and with containers of more. Returns how to get to each. */
function buildNesting(random, world, depth, tiles, toPage) {
  for (let count = 0; count < 5; count++) {
    const id = tiles.size + 1;
    const tint = (((id * 67) % 256) << 16) | (((id * 151) % 256) << 8) | id;
    const tile = addButton(world, `tile ${id}`, random.number(-90, 50), random.number(-70, 30), {
      tint,
      width: 50,
      height: 50,
      rotation: random.number(-1, 1),
    });
    tiles.set(tint, { tile, toPage });
  }
  for (let count = depth === 0 ? 0 : random.int(1, 2); count > 0; count--) {
    const camera = randomCamera(random);
    const size = { width: random.int(110, 150), height: random.int(90, 120) };
    const group = world.addChild(new Container({ x: random.number(-40, 40), isRenderGroup: random.chance(0.3) }));
    const { panel, world: inner } = addPanel(group, {
      ...size,
      camera,
      anchor: 0.5,
      y: random.number(-20, 20),
      rotation: random.number(-3, 3),
      scale: { x: random.pick([-1, 1]) * random.number(0.7, 1.3), y: random.number(0.7, 1.3) },
      shrink: random.pick([1, 1, 1.5]),
    });
    buildNesting(random, inner, depth - 1, tiles, (point) => {
      const { x, y } = camera.getTransform(size).apply(point);
      return toPage(panel.toGlobal({ x: x - size.width / 2, y: y - size.height / 2 }));
    });
  }
}

const randomCamera = (random) =>
  new Camera2D({
    position: { x: random.number(-20, 20), y: random.number(-20, 20) },
    zoom: random.number(0.7, 1.5),
    rotation: random.number(-3, 3),
  });

/** The colour around a pixel, if it is well away from any edge. */
function flatColor(picture, x, y) {
  const colors = new Set();
  for (let dy = -3; dy <= 3; dy++) {
    for (let dx = -3; dx <= 3; dx++)
      colors.add(
        pixelAt(picture, x + dx, y + dy)
          .slice(0, 3)
          .reduce((all, one) => all * 256 + one),
      );
  }
  return colors.size === 1 ? [...colors][0] : null;
}

test('in random nestings with cameras and stretch, a click hits the node drawn under it, at the right local point', async () => {
  const depths = [0, 0, 0, 0];
  const property = fc.asyncProperty(seeds, async (seed) => {
    const random = createRandom(seed);
    const viewport = new Viewport({ camera: randomCamera(random) });
    const mode = random.pick(['disabled', 'canvas-items', 'viewport']);
    // 200×160 in the middle of the window, between two bars.
    const [base, zoom, left] = mode === 'disabled' ? [SIZE, 1, 0] : [{ width: 160, height: 128 }, 1.25, 20];
    showViewport(engine, viewport, { stretch: { mode, aspect: 'keep', base } });
    const tiles = new Map();
    buildNesting(random, viewport.world, random.int(2, 3), tiles, (point) => {
      const { x, y } = viewport.camera.getTransform(base).apply(point);
      return { x: x * zoom + left, y: y * zoom };
    });
    let click;
    for (const { tile } of tiles.values()) tile.on('click', (event) => (click = event));
    engine.frame();
    const picture = await engine.window.read();

    for (let tries = 0, realClicks = 0; tries < 150; tries++) {
      const [x, y] = [random.int(3, SIZE.width - 4), random.int(3, SIZE.height - 4)];
      const color = flatColor(picture, x, y);
      if (color === null) continue;
      const { tile, toPage } = tiles.get(color) ?? {};
      const hit = inputOf(engine).hitTest({ x, y });
      expect(hit?.label === 'Stretch bars' ? undefined : hit?.label, `the node at ${x}, ${y}`).toBe(tile?.label);
      if (!tile || realClicks++ >= 4) continue;
      await mouse.click(x, y);
      expect(click.target.label).toBe(tile.label);
      const back = toPage(tile.toGlobal(click.getLocalPosition(tile)));
      expect(Math.hypot(back.x - x, back.y - y)).toBeLessThan(1e-3);
      depths[Math.min(click.composedPath().filter((node) => node.viewport).length, 3)]++;
    }
    for (const target of engine.renderTargets) target.destroy();
  });
  await fc.assert(property, { seed: 1, numRuns: 12 });
  expect(Math.min(...depths), `clicks at each depth: ${depths}`).toBeGreaterThan(0);
});

const trimmed = new Texture({
  source: Texture.WHITE.source,
  orig: new Rectangle(0, 0, 40, 40),
  trim: new Rectangle(20, 20, 1, 1),
});

class Slab extends Container {
  containsPoint({ x, y }) {
    return Math.abs(x) < 15 && y > 0;
  }
}

const KINDS = [
  () => new Container(),
  () => new Container(),
  () => new Sprite({ texture: Texture.WHITE, width: 40, height: 30 }),
  () => new Sprite(trimmed),
  () => new Graphics().circle(0, 0, 25).fill('red').rect(20, 20, 30, 30).stroke({ width: 6 }),
  () => new Text({ text: 'Wide' }),
  () => new TilingSprite({ texture: Texture.WHITE, width: 30, height: 30 }),
  () => new Slab(),
];

/** Each changes how a node is hit, or where it is, in one of the ways that the spatial index has to allow for. */
const EDITS = [
  (node, random) => node.position.set(random.number(-20, 120), random.number(-20, 80)),
  (node, random) => (node.rotation = random.number(-2, 2)),
  (node, random) => (node.eventMode = random.pick(['none', 'passive', 'auto', 'static', 'static', 'dynamic'])),
  (node, random) => (node.hitArea = random.pick([null, new Rectangle(-30, -30, 90, 70), new Circle(0, 0, 45)])),
  (node, random) => node.hitArea && (node.hitArea.x += random.number(-40, 40)),
  (node, random) => (node[random.pick(['visible', 'renderable', 'interactiveChildren'])] = random.chance(0.7)),
  (node, random) => (node.alpha = random.pick([0, 1])),
  (node) => (node.containsPoint = ({ x, y }) => Math.hypot(x, y) < 35),
  (node, random) => node.isCachedAsTexture || (node.isRenderGroup = random.chance()),
  (node, random) => node.children.length > 0 && node.cacheAsTexture(random.chance()),
  (node, random, { filter }) => (node.filters = random.chance(0.7) ? [filter] : null),
  (node, random) => (node.filterArea = random.chance() ? new Rectangle(0, 0, 10, 10) : undefined),
  (node) => node.mask || (node.mask = node.parent.addChild(new Graphics().rect(0, 0, 90, 70).fill())),
  (node, random) => (node.zIndex = random.int(-2, 2)),
  (node) => node.parent.addChildAt(node, 0),
  (node, random, { layers }) => random.pick(layers).attach(node),
  (node, random, { groups }) => {
    const group = random.pick(groups);
    for (let above = group; above; above = above.parent) if (above === node) return;
    group.addChild(node);
  },
  (node, random, { hear }) =>
    random.chance() ? node.on('globalpointermove', hear) : (node.onglobalpointermove = hear),
  (node) => node.removeAllListeners('globalpointermove'),
];

test.each(['small', 'large'])(
  "after random edits, hits and the order of global moves are Pixi's, in a world that counts as %s",
  (size) => {
    if (size === 'large') onTestFinished(lowerThresholds());
    const filter = new AlphaFilter();
    const heard = [];
    const hear = ({ currentTarget }) => heard.push(currentTarget.label);
    const counts = { hits: 0, moves: 0, repeatedOtherwise: 0 };
    const property = fc.property(seeds, (seed) => {
      const random = createRandom(seed);
      const world = new Container({ label: 'world', x: 5, scale: 1.1, eventMode: random.pick(['passive', 'static']) });
      const viewport = new Viewport({ world });
      // One layer is drawn and one isn't.
      const scene = { filter, hear, groups: [world], layers: [world.addChild(new RenderLayer()), new RenderLayer()] };
      const nodes = Array.from({ length: 30 }, (_, index) => {
        const node = random.pick(scene.groups).addChild(random.pick(KINDS)());
        Object.assign(node, { label: `node ${index}`, eventMode: random.pick(['static', 'static', 'passive']) });
        node.position.set(random.number(0, 100), random.number(0, 60));
        if (!node.renderPipeId) scene.groups.push(node);
        return node;
      });
      const edit = (count) =>
        Array.from({ length: count }, () => random.pick(EDITS)(random.pick(nodes), random, scene));
      edit(10);
      showViewport(engine, viewport);
      const pixi = new EventBoundary(world);
      const targets = [];
      pixi.dispatch.on('pointermove', ({ target }) => targets.push(target?.label));
      viewport.input.on('pointermove', ({ target }) => targets.push(target?.label));

      for (let round = 0; round < 8; round++) {
        edit(6);
        for (let count = 0; count < 20; count++) {
          const point = { x: random.number(0, SIZE.width), y: random.number(0, SIZE.height) };
          const hit = inputOf(engine).hitTest(point)?.label;
          expect(hit, `the node at ${point.x}, ${point.y}`).toBe(pixi.hitTest(point.x, point.y)?.label);
          if (hit) counts.hits++;

          inputOf(engine).push(viewport, { type: 'pointermove', ...point });
          const ours = heard.splice(0);
          const move = Object.assign(new FederatedPointerEvent(pixi), { type: 'pointermove', pointerType: 'mouse' });
          move.global.copyFrom(point);
          pixi.mapEvent(move);
          const pixis = heard.splice(0);
          expect([...new Set(ours)]).toEqual([...new Set(pixis)]);
          if (ours.join() !== pixis.join()) counts.repeatedOtherwise++;
          expect(targets.shift(), 'the target of a move').toBe(targets.shift());
          counts.moves += ours.length;
        }
        if (round % 4 === 1) engine.frame();
      }
    });
    fc.assert(property, { seed: 1, numRuns: 30, examples: [[1486102962], [422045079], [290375958], [766210931]] });
    expect.soft(counts.repeatedOtherwise, 'moves that a node hears more or less often than from Pixi').toBe(0);
    expect(Math.min(counts.hits, counts.moves)).toBeGreaterThan(1000);
  },
);

test('where most nodes have hit areas, the topmost is hit, and an area may be edited in place', () => {
  const nodes = Array.from({ length: 100 }, (_, x) =>
    ui.addChild(new Container({ label: `${x}`, x, eventMode: 'static', hitArea: new Rectangle(0, 0, 10, 10) })),
  );
  addButton(ui, 'plain', 150, 0);
  const at = (x) => inputOf(engine).hitTest({ x, y: 5 })?.label;
  expect([at(50.5), at(160), at(200)]).toEqual(['50', 'plain', undefined]);
  nodes[3].hitArea.width = 300;
  expect([at(50.5), at(160), at(200)]).toEqual(['50', 'plain', '3']);
});

describe('among 3,000 hit areas', () => {
  const SHAPES = [
    () => new Rectangle(-10, -10, 20, 20),
    () => new RoundedRectangle(-10, -10, 20, 20, 8),
    () => new Circle(0, 0, 10),
    () => new Ellipse(0, 0, 12, 6),
  ];
  const addAreas = (parent) =>
    Array.from({ length: 3000 }, (_, at) => {
      const place = { x: (at % 60) * 20, y: Math.floor(at / 60) * 20 };
      return parent.addChild(
        new Container({ label: `${at}`, ...place, eventMode: 'static', hitArea: SHAPES[at % 4]() }),
      );
    });
  const at = (x, y) => inputOf(engine).hitTest({ x, y })?.label;

  test('a hit test looks at only those near it, also after their container has moved', () => {
    const group = ui.addChild(new Container());
    addAreas(group);
    expect([at(20, 20), at(40, 20)]).toEqual(['61', '62']);
    group.x = -20;
    engine.frame();
    const looks = vi.spyOn(Container.prototype, 'hitArea', 'get');
    const hit = at(20, 20);
    const { length } = looks.mock.calls;
    looks.mockRestore();
    expect(hit).toBe('62');
    expect(length).toBeLessThan(20);
  });

  test("hits are Pixi's after areas are edited in place, shared and replaced, and their nodes moved", () => {
    const random = createRandom(1);
    const groups = [ui.addChild(new Container()), ui.addChild(new Container())];
    const nodes = addAreas(groups[0]);
    const near = () => nodes[random.int(0, 10) + 60 * random.int(0, 7)];
    const edits = [
      (node) => node.hitArea?.type !== 'polygon' && node.hitArea && (node.hitArea.x += random.number(-60, 60)),
      (node) => node.hitArea && (node.hitArea[random.pick(['width', 'radius', 'halfHeight'])] = random.number(0, 50)),
      (node) => node.hitArea?.points?.fill(random.number(-90, 0), 0, 1),
      (node) => (node.hitArea = random.pick([null, near().hitArea, new Polygon(0, 0, 40, 0, 0, 40), SHAPES[0]()])),
      (node) => node.updateTransform({ x: random.number(0, 240), rotation: random.number(0, 3), scaleX: 2 }),
      (node) => random.pick(groups).addChild(node),
      (node) => (node.visible = !node.visible),
      (node) => node.removeFromParent(),
      () => random.pick(groups).updateTransform({ x: random.number(-9, 9), rotation: random.number(-0.1, 0.1) }),
    ];
    const pixi = new EventBoundary(ui);
    for (let round = 0; round < 40; round++) {
      for (let count = 0; count < 4; count++) random.pick(edits)(near());
      for (let count = 0; count < 15; count++) {
        const [x, y] = [random.number(0, SIZE.width), random.number(0, SIZE.height)];
        expect(at(x, y), `the node at ${x}, ${y} in round ${round}`).toBe(pixi.hitTest(x, y)?.label);
      }
    }
  });

  test('an area has plain fields again once its node has gone', () => {
    const [node] = addAreas(ui);
    expect(at(0, 0)).toBe('0');
    node.removeFromParent();
    expect(Object.getOwnPropertyDescriptor(node.hitArea, 'x')).toMatchObject({ value: -10, writable: true });
  });
});

test('a move among 5,000 interactive nodes looks at only those near it', () => {
  const sprites = Array.from({ length: 5000 }, (_, index) =>
    addButton(ui, `${index}`, (index % 100) * 20, Math.floor(index / 100) * 20),
  );
  engine.frame();
  const looks = vi.spyOn(Container.prototype, 'visible', 'get');
  const targets = [];
  windowViewport.input.on('pointermove', ({ target }) => targets.push(sprites.indexOf(target)));
  inputOf(engine).push(windowViewport, { type: 'pointermove', x: 30, y: 30 });
  const { length } = looks.mock.calls;
  looks.mockRestore();
  expect(targets).toEqual([101]);
  expect(length).toBeLessThan(10);
});
