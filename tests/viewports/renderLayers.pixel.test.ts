import { setVisibilityLayers, showViewport, Viewport } from 'oriel/scene2d';
import {
  AlphaFilter,
  ColorMatrixFilter,
  Graphics,
  NineSliceSprite,
  Particle,
  ParticleContainer,
  Rectangle,
  RenderContainer,
  RenderLayer,
  Sprite,
  Text,
  Texture,
  TilingSprite,
} from 'pixi.js';
import 'pixi.js/advanced-blend-modes';
import { describe, expect, test } from 'vitest';
import { createRig, panelOf, show, worldOf } from '../reliability/rig';
import { BLACK, BLUE, box, difference, patternTexture, readPixel, RED } from '../support/pixels';

const { engine } = await createRig();
engine.resize(48, 48, 1);

const groupOf = (...nodes) => Object.assign(worldOf(...nodes), { isRenderGroup: true });
const framedTexture = () => new Texture({ source: patternTexture(0, 16).source, frame: new Rectangle(0, 0, 8, 8) });

function layerOf(...members) {
  const layer = new RenderLayer();
  layer.attach(...members);
  return layer;
}

/** Gives a node a filter that paints all of its area blue. */
function flooded(node) {
  const filter = new ColorMatrixFilter();
  filter.matrix = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];
  return Object.assign(node, { filters: [filter] });
}

function reframe(texture) {
  texture.frame.x = 5;
  texture.update();
}

/** Each fills `member`, which lies in `home` and is drawn by `layer`, and returns an edit that changes the picture. */
const EDITS = {
  'sorting of its children'({ member }) {
    const back = member.addChild(box('red'), box('blue', 4, 4));
    return () => (back.zIndex = 1);
  },
  'a child that another layer takes'({ member, world }) {
    const child = member.addChild(box('red'));
    const hidden = world.addChild(Object.assign(worldOf(layerOf()), { visible: false }));
    return () => hidden.children[0].attach(child);
  },
  'a node that a layer inside it draws'({ member, home }) {
    const node = home.addChild(box('red'));
    member.addChild(layerOf(node));
    return () => (node.x = 20);
  },
  'sorting of a layer inside it'({ member, home }) {
    const nodes = [box('red'), box('blue', 4, 4)];
    home.addChild(...nodes);
    const inner = member.addChild(layerOf(...nodes));
    inner.sortableChildren = true;
    return () => (inner.sortFunction = (a, b) => b.x - a.x);
  },
  'sorting of its layer'({ member, home, layer }) {
    member.addChild(box('red'));
    layer.attach(home.addChild(box('blue', 4, 4)));
    layer.sortableChildren = true;
    return () => (member.zIndex = 1);
  },
  "a new frame of a graphic's texture"({ member }) {
    const texture = framedTexture();
    member.addChild(new Graphics().texture(texture, 0xffffff, 0, 0, 16, 16));
    return () => reframe(texture);
  },
  "a new frame of a nine-slice sprite's texture"({ member }) {
    const texture = framedTexture();
    member.addChild(new NineSliceSprite({ texture, width: 30, height: 30 }));
    return () => reframe(texture);
  },
  'a new tiling sprite, which changes how its texture wraps'({ member }) {
    return () => member.addChild(new TilingSprite({ texture: patternTexture(), width: 20, height: 20 }));
  },
  "a particle's static property"({ member }) {
    const particle = new Particle({ texture: patternTexture() });
    member.addChild(new ParticleContainer()).addParticle(particle);
    return () => (particle.scaleX = 3);
  },
  'a cached child, while its home is transparent'({ member, home }) {
    const cached = member.addChild(worldOf(box('red')));
    cached.cacheAsTexture(true);
    return () => {
      home.alpha = 0;
      cached.children[0].tint = 0x800000;
      cached.updateCacheTexture();
    };
  },
  'a move of its home, with a render group inside it'({ member, home }) {
    member.addChild(groupOf(box('red')));
    return () => (home.x = 20);
  },
  'a tint of its home, with a render group inside it'({ member, home }) {
    member.addChild(groupOf(box('white')));
    return () => (home.tint = 'red');
  },
  "a move of its home, which moves a filter's area"({ member, home }) {
    flooded(member).addChild(box('red'));
    return () => (home.x = 20);
  },
  'a change behind an advanced blend mode'({ member, home }) {
    member.addChild(Object.assign(new Sprite({ texture: patternTexture(), scale: 5.3 }), { blendMode: 'overlay' }));
    const behind = home.addChild(box('gray', 9, 9, 5));
    return () => (behind.x = 13);
  },
  'a change in a container on another visibility layer'({ member, world }) {
    const inside = box('red');
    setVisibilityLayers(world, 0b10);
    setVisibilityLayers(member.addChild(panelOf(engine, worldOf(inside))), 0b01);
    return () => (inside.x = 4);
  },
  'a change in a node that draws its own way'({ member }) {
    const [first, second] = [box('red'), box('blue')];
    let shown = first;
    class Switch extends RenderContainer {
      collectRenderablesSimple(...args) {
        shown.collectRenderables(...args);
      }
    }
    member.addChild(new Switch(() => {})).addChild(first, second);
    return () => (shown = second);
  },
  'the return of its home to the tree'({ member, home, world }) {
    member.addChild(box('red'));
    home.removeFromParent();
    return () => world.addChild(home);
  },
  'the removal of its home'({ member, home, layer, world }) {
    member.addChild(box('red'));
    layer.attach(world.addChild(groupOf(box('blue', 20))).children[0]);
    return () => home.removeFromParent();
  },
  'the end of a texture'({ member }) {
    const texture = patternTexture();
    member.addChild(new Sprite(texture));
    return () => texture.destroy();
  },
  'the end of a mask'({ member }) {
    const masked = member.addChild(box('red'));
    masked.mask = member.addChild(box('white', 0, 0, 8));
    return () => masked.mask.destroy();
  },
};

describe.each([
  ['in its own render group', worldOf, worldOf],
  ['in an outer render group', groupOf, worldOf],
  ['in a render group beside its own', groupOf, groupOf],
])('a member of a layer %s', (_, createHome, createHolder) => {
  function build(fill) {
    const member = worldOf();
    const [home, layer] = [createHome(member), layerOf(member)];
    const world = worldOf(home, createHolder(layer));
    const edit = fill({ member, home, layer, world });
    showViewport(engine, new Viewport({ world, cullMask: 0b01 }));
    return { world, edit };
  }

  function draw() {
    engine.frame();
    return engine.window.read();
  }

  test.each(Object.keys(EDITS))('follows %s in the next frame', async (name) => {
    const live = build(EDITS[name]);
    const before = await draw();
    engine.frame();
    live.edit();
    const after = await draw();
    engine.frame();
    if (!name.includes('its own way')) expect(engine.stats.pixelsRepainted).toBe(0);

    const fresh = build(EDITS[name]);
    fresh.edit();
    expect(difference(after, await draw())).toBeNull();
    expect(difference(after, before)).not.toBeNull();
    for (const { world } of [live, fresh]) world.destroy({ children: true });
  });
});

test("a layer's member doesn't widen the filter of an ancestor in the same layer", async () => {
  const member = box('red', 12, 12, 4);
  const ancestor = flooded(worldOf(box('red', 0, 0, 4), member));
  show(engine, ancestor, layerOf(ancestor, member));
  expect(await Promise.all([2, 8, 14].map((at) => readPixel(engine.window, at, at)))).toEqual([BLUE, BLACK, RED]);
});

test('a layer follows a member of another world in the same frame, whichever is drawn first', async () => {
  const member = box('red', 0, 0, 4);
  const panels = [layerOf(member), member].map((node) => panelOf(engine, worldOf(node)));
  show(engine, ...panels);
  engine.frame();
  member.x = 8;
  engine.frame();
  expect(await Promise.all([2, 10].map((x) => readPixel(engine.window, x, 2)))).toEqual([BLACK, RED]);
});

test("a filtered member can hold the layer that draws the member's own parent", async () => {
  const member = flooded(worldOf());
  const parent = worldOf(box('red', 0, 0, 4), member);
  member.addChild(layerOf(parent));
  show(engine, parent, layerOf(member));
  expect(await Promise.all([2, 8].map((at) => readPixel(engine.window, at, at)))).toEqual([BLUE, BLACK]);
});

test("a cull mask applies to a render layer's member from another render group, and not to its mask", async () => {
  const layer = new RenderLayer();
  const [member, mask] = [box('red'), box('white', 0, 0, 8)];
  const group = Object.assign(worldOf(member, mask), { isRenderGroup: true });
  member.mask = mask;
  layer.attach(member);
  setVisibilityLayers(member, 0b10);
  const viewport = new Viewport({ world: worldOf(box('blue'), group, layer) });
  showViewport(engine, viewport);
  const pixelsUnder = (cullMask) => {
    viewport.cullMask = cullMask;
    engine.frame();
    return Promise.all([4, 12].map((at) => readPixel(engine.window, at, at)));
  };
  expect(await pixelsUnder(0b01)).toEqual([BLUE, BLUE]);
  expect(await pixelsUnder(0b10)).toEqual([RED, BLACK]);

  member.tint = 0;
  expect(await pixelsUnder(0b10)).toEqual([BLACK, BLACK]);
});

test("a hidden render layer with a member from another render group doesn't keep a filter redrawing", () => {
  const [layer, member] = [new RenderLayer(), box('red')];
  const hidden = Object.assign(worldOf(layer), { visible: false });
  const nested = Object.assign(worldOf(hidden, Object.assign(worldOf(member), { isRenderGroup: true })), {
    isRenderGroup: true,
  });
  layer.attach(member);
  show(engine, Object.assign(worldOf(nested, box('blue')), { filters: [new AlphaFilter()] }));
  engine.frame();
  expect(engine.stats.pixelsRepainted).toBe(0);
});

test("a cached group in another render group's layer is frozen, and follows its updates", async () => {
  const [layer, child] = [new RenderLayer(), box('white')];
  const cached = worldOf(child);
  cached.cacheAsTexture(true);
  layer.attach(cached);
  child.tint = 'red';
  show(engine, layer, Object.assign(worldOf(cached), { isRenderGroup: true }));
  child.tint = 'blue';
  engine.frame();
  expect(await readPixel(engine.window, 2, 2)).toEqual(RED);
  cached.updateCacheTexture();
  engine.frame();
  expect(await readPixel(engine.window, 2, 2)).toEqual(BLUE);
});

test.each([false, true])(
  'a node and its ancestor in one render layer are each drawn once (other group: %s)',
  async (isRenderGroup) => {
    const layer = new RenderLayer();
    const node = Object.assign(box('white'), { alpha: 0.5 });
    const ancestor = worldOf(node);
    layer.attach(node, ancestor);
    show(engine, Object.assign(worldOf(ancestor), { isRenderGroup }), layer);
    expect(await readPixel(engine.window, 4, 4)).toEqual([127, 127, 127, 255]);
  },
);

test('magnified text is as sharp in a render layer of another render group, and follows its edits', async () => {
  const create = (text) => new Text({ text, scale: 4, style: { fontSize: 8, fill: 'white' } });
  const [layer, member] = [new RenderLayer(), create('7')];
  layer.attach(member);
  show(engine, Object.assign(worldOf(member), { isRenderGroup: true }), layer);
  member.text = 'Ag';
  engine.frame();
  const actual = await engine.window.read();
  show(engine, create('Ag'));
  expect(difference(actual, await engine.window.read())).toBeNull();
});

test("a hidden member of a render layer doesn't widen the filter around that layer", async () => {
  const [layer, member] = [new RenderLayer(), box('red', 12, 12, 8)];
  const opaque = new ColorMatrixFilter();
  opaque.matrix = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];
  layer.attach(member);
  show(
    engine,
    Object.assign(worldOf(box('red', 0, 0, 4), layer), { filters: [opaque] }),
    Object.assign(worldOf(member), { visible: false }),
  );
  expect(await Promise.all([2, 14].map((at) => readPixel(engine.window, at, at)))).toEqual([BLUE, BLACK]);
});

test("a cached group in a hidden render group shows through another group's render layer, as any node does", async () => {
  const [layer, member] = [new RenderLayer(), worldOf(box('red'))];
  member.cacheAsTexture(true);
  layer.attach(member);
  show(engine, Object.assign(worldOf(member), { isRenderGroup: true, visible: false }), layer);
  expect(await readPixel(engine.window, 4, 4)).toEqual(RED);
});

test("a render group in another group's render layer keeps its own visibility layers, and follows them", async () => {
  const layer = new RenderLayer();
  const [member, holder] = [box('red'), layer].map((node) => Object.assign(worldOf(node), { isRenderGroup: true }));
  layer.attach(member);
  setVisibilityLayers(holder, 0b10);
  showViewport(engine, new Viewport({ world: worldOf(member, holder), cullMask: 0b10 }));
  engine.frame();
  expect(await readPixel(engine.window, 4, 4)).toEqual(BLACK);
  setVisibilityLayers(member, 0b10);
  engine.frame();
  expect(await readPixel(engine.window, 4, 4)).toEqual(RED);
});

test("a render layer's member that moves to another world is drawn there once", () => {
  const [layer, member, other] = [new RenderLayer(), box('red'), worldOf()];
  layer.attach(member);
  const [first, second] = [other, worldOf(member, layer)].map((world) => panelOf(engine, world));
  show(engine, first, second);
  other.addChild(member);
  engine.frame();
  engine.frame();
  expect([first, second].map(({ target }) => target.version)).toEqual([2, 2]);
});
