import { setVisibilityLayers } from 'oriel/scene2d';
import { BlurFilter, Container, Sprite, Texture } from 'pixi.js';
import 'pixi.js/advanced-blend-modes';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { NodeRecord } from '../../packages/scene2d/src/world/NodeRecord';
import { collect } from '../core/sharedEngine';
import { backend } from '../support/engine';
import { box, patternTexture } from '../support/pixels';
import { group, sceneEngine } from './scenes';

const { engine, show, contain, drawnByFrame } = await sceneEngine();

// A patch that differs from a whole redraw is reported on the console, which fails the test.
beforeEach(() => {
  engine.resize(128, 128, 1);
  engine.checking = true;
});

const areasOf = ({ lastDraw }) => lastDraw.areas.map(({ x, y, width, height }) => [x, y, width, height]);
const texture = patternTexture();
/** What one sprite puts in the vertex and index buffers, at most. */
const SPRITE_BYTES = 152;

/** Sprites of 8×8 in a grid of 100×100, two units apart. */
const crowd = (spacing = 10) =>
  group(
    ...Array.from(
      { length: 10_000 },
      (_, index) => new Sprite({ texture, x: (index % 100) * spacing, y: Math.floor(index / 100) * spacing }),
    ),
  );

describe('damage rectangles', () => {
  test('a move repaints the old and the new bounds, a pixel wider, and names the node', () => {
    const hero = Object.assign(box('red', 10, 10, 8), { label: 'hero' });
    show(group(hero));
    hero.x = 50;
    engine.frame();
    expect(areasOf(engine.window)).toEqual([
      [9, 9, 10, 10],
      [49, 9, 10, 10],
    ]);
    expect(engine.window.lastDraw).toMatchObject({ reason: 'changed', whole: false, causes: ['hero changed'] });
    expect(engine.stats.pixelsRepainted).toBe(200);
  });

  test('damage passes up through containers and render groups, mapped by their transforms', () => {
    const hero = box('red', 4, 4, 2);
    const inner = contain(group(new Container({ isRenderGroup: true, x: 2, children: [hero] })), { x: 5 });
    const outer = contain(group(inner), { x: 20, y: 30, scale: 2 });
    show(group(outer));
    hero.tint = 0;
    engine.frame();
    expect(areasOf(inner.target)).toEqual([[5.5, 3.5, 3, 3]]);
    expect(areasOf(outer.target)).toEqual([[9.5, 2.5, 5, 5]]);
    expect(areasOf(engine.window)).toEqual([[37, 33, 14, 14]]);
  });

  test('distant changes stay separate, also when each is a whole subtree', () => {
    const flock = (x) =>
      new Container({ x, children: Array.from({ length: 60 }, (_, y) => new Sprite({ texture, y })) });
    const [left, right] = [flock(4), flock(100)];
    show(group(left, right));
    left.x++;
    right.x++;
    engine.frame();
    expect(areasOf(engine.window).sort()).toEqual([
      [3, 0, 11, 68],
      [99, 0, 11, 68],
    ]);
  });

  test('a filtered subtree is one composite, padding included', () => {
    const hero = box('red', 40, 40, 4);
    show(
      group(new Container({ children: [hero, box('blue', 60, 40, 4)], filters: [new BlurFilter({ strength: 2 })] })),
    );
    hero.tint = 0;
    engine.frame();
    expect(areasOf(engine.window)).toEqual([[34, 34, 36, 16]]);
  });

  test('a filter just out of view is drawn, and followed, where its blur reaches in', () => {
    const glow = Object.assign(box('white', -17, 20), { filters: [new BlurFilter()] });
    show(group(glow, box('red', 500)));
    glow.tint = 0xff0000;
    expect(drawnByFrame()).toEqual(['window']);
  });

  test('a change inside a masked list repaints that row only', () => {
    const rows = Array.from({ length: 9 }, (_, index) => box('red', 0, index * 12, 40, 10));
    const list = group(...rows);
    list.mask = list.addChild(box('white', 0, 0, 30, 100));
    show(group(list));
    rows[2].tint = 0;
    engine.frame();
    expect(areasOf(engine.window)).toEqual([[0, 23, 41, 12]]);
  });

  test('a patch that touches a node which blends with its backdrop takes in all of it', () => {
    const hero = box('red', 20, 20, 4);
    show(group(hero, Object.assign(box('gray', 10, 10, 30), { blendMode: 'overlay' })));
    hero.x++;
    engine.frame();
    expect(areasOf(engine.window)).toEqual([[8, 8, 34, 34]]);
  });

  test('a change to most of the picture, or to the view, redraws all of it and says why', () => {
    const backdrop = box('red', 0, 0, 120);
    const viewport = show(group(backdrop));
    backdrop.tint = 0;
    engine.frame();
    expect(engine.window.lastDraw).toMatchObject({ whole: true, wholeBecause: 'most of the picture changed' });
    viewport.canvasTransform.tx++;
    engine.frame();
    expect(engine.window.lastDraw).toMatchObject({ whole: true, wholeBecause: 'the view of its world changed' });
  });

  test('a view is not redrawn for a node that its cull mask leaves out', () => {
    const gizmo = box('red');
    setVisibilityLayers(gizmo, 0b10);
    const world = group(gizmo);
    const minimap = contain(world, { x: 40, label: 'minimap' });
    minimap.viewport.cullMask = 0b01;
    show(group(contain(world, { label: 'editor' }), minimap));
    gizmo.x++;
    expect(drawnByFrame()).toEqual(['editor', 'window']);
  });
});

describe('touching only what is there', () => {
  const edits = {
    moving: (world) => (world.children[303].x += 3),
    adding: (world) => world.addChildAt(new Sprite({ texture, x: 33, y: 33 }), 5000),
    removing: (world) => world.children[303].destroy(),
    reordering: (world) => world.setChildIndex(world.children[303], 9000),
    'setting the zIndex of': (world) => (world.children[303].zIndex = 1),
  };
  test.each(Object.keys(edits))('%s one sprite of 10,000 in view uploads and draws only its neighbours', (name) => {
    engine.resize(400, 400, 1);
    const world = crowd(4);
    show(world);
    edits[name](world);
    engine.frame();
    expect(engine.stats.pixelsRepainted).toBeLessThanOrEqual(130);
    // WebGPU takes a draw call to clear an area.
    expect(engine.stats.drawCalls).toBe(backend === 'webgl' ? 1 : 2);
    expect(engine.stats.bytesUploaded).toBeLessThan(40 * SPRITE_BYTES);
  });

  test.each(['the canvas transform', "the world's position", 'a render group'])(
    'panning by %s costs what is in view',
    (means) => {
      const world = crowd();
      world.isRenderGroup = true;
      const viewport = show(means === 'a render group' ? group(world) : world);
      if (means === 'the canvas transform') viewport.canvasTransform.translate(-300, -300);
      else world.position.set(-300, -300);
      engine.frame();
      // A buffer that has to grow is sent whole, with the last view's sprites.
      expect(engine.stats.bytesUploaded).toBeLessThan(2 * 15 * 15 * SPRITE_BYTES);
    },
  );

  test('after a frame in which everything moved, a single move is a patch again', () => {
    const world = crowd();
    show(world);
    for (const sprite of world.children) sprite.x++;
    engine.frame();
    expect(engine.window.lastDraw.whole).toBe(true);
    world.children[101].x++;
    engine.frame();
    expect(areasOf(engine.window)).toEqual([[10, 9, 11, 10]]);
  });

  test('sprites of more textures than one batch holds are drawn in order', () => {
    const sprites = Array.from(
      { length: 70 },
      (_, index) => new Sprite({ texture: index % 9 ? patternTexture(index) : Texture.WHITE, x: index }),
    );
    show(group(...sprites));
    sprites[30].y = 2;
    expect(drawnByFrame()).toEqual(['window']);
  });
});

test('the checking mode names the nodes in an area that was left stale', async () => {
  const mismatches = collect(engine, 'mismatch');
  const hero = Object.assign(box('red', 10, 10), { label: 'hero' });
  show(group(box('blue', 90), new Container({ isRenderGroup: true, children: [hero] })));
  using _ = vi.spyOn(NodeRecord.prototype, 'mark').mockImplementation(() => {});
  hero.clear().rect(0, 0, 16, 16).fill('white');
  engine.frame();
  await engine.checked();
  expect(mismatches).toMatchObject([{ area: { x: 10, y: 10, width: 16, height: 16 }, nodes: ['hero'] }]);
});
