import { setVisibilityLayers, showViewport, Viewport } from 'oriel/scene2d';
import {
  ColorMatrixFilter,
  Graphics,
  NineSliceSprite,
  Particle,
  ParticleContainer,
  Rectangle,
  RenderContainer,
  RenderLayer,
  Sprite,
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
