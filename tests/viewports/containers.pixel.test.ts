import {
  adoptApplication,
  drawCanvases,
  drawViewport,
  prepareCanvases,
  Viewport,
  ViewportContainer,
} from 'oriel/scene2d';
import { Application, Container, DisplacementFilter, Graphics, Matrix, MeshPlane, Sprite } from 'pixi.js';
import { describe, expect, onTestFinished, test } from 'vitest';
import { ORDERS } from '../core/shows';
import { backend } from '../support/engine';
import { BLACK, BLUE, box, CLEAR, GREEN, readPixel, RED, WHITE } from '../support/pixels';
import { group, sceneEngine } from './scenes';

const { engine, show, contain, targetFor, drawnByFrame, expectPicture, windowPixel } = await sceneEngine();

describe('spaces', () => {
  test("the canvas transform composes with the world's own, and leaves no trace in the nodes", async () => {
    const hero = box('red', 2, 2, 4);
    const nested = new Container({ isRenderGroup: true, x: 1, children: [hero] });
    const world = new Container({ x: 3, children: [nested] });
    const viewport = show(world);
    viewport.canvasTransform.scale(2, 2).translate(10, 20);
    hero.y = 5;
    engine.frame();
    await expectPicture(group(box('red', 22, 30, 8)));
    expect([hero.worldTransform.tx, hero.worldTransform.ty, hero.worldTransform.a]).toEqual([6, 5, 1]);
    expect(hero.getBounds().rectangle).toMatchObject({ x: 6, y: 5, width: 4 });
    expect(hero.toGlobal({ x: 0, y: 0 }, undefined, true)).toMatchObject({ x: 6, y: 5 });
  });

  test('canvases are drawn in order, each through its transform, and one that goes is a change', async () => {
    const canvases = [
      { world: group(box('red')) },
      { world: group(box('blue')), transform: new Matrix().translate(8, 0) },
    ];
    engine.window.prepare = () => prepareCanvases(canvases, engine);
    engine.window.draw = (_, pass) => drawCanvases(canvases, pass);
    engine.frame();
    await expectPicture(group(box('red'), box('blue', 8)));
    canvases.pop();
    engine.frame();
    await expectPicture(group(box('red')));
  });

  test('a target with no prepare draws a viewport afresh in every frame', async () => {
    const hero = box('red');
    const viewport = new Viewport({ world: group(hero) });
    const target = targetFor(viewport, { prepare: undefined, draw: (_, pass) => drawViewport(viewport, pass) });
    engine.frame();
    hero.x = 16;
    engine.frame();
    expect([await readPixel(target, 2, 2), await readPixel(target, 18, 2)]).toEqual([BLACK, RED]);
  });

  test('a subtree of a shown world can be the world of another viewport', async () => {
    const hero = box('red');
    const part = new Container({ x: 2, children: [hero] });
    show(group(new Container({ y: 40, children: [part] }), contain(part)));
    hero.x = 6;
    engine.frame();
    await expectPicture(group(box('red', 8), box('red', 8, 40)));
  });

  test('a world that is a single sprite or graphic is drawn and followed', async () => {
    const world = box('red', 4);
    show(world);
    world.clear().rect(0, 0, 8, 8).fill('blue');
    engine.frame();
    await expectPicture(group(box('blue', 4, 0, 8)));
  });
});

describe('each target keeps its own record', () => {
  test.each([1, 3000])('a disabled view catches up on %i changes that another view has long seen', async (count) => {
    const hero = box('red', 0, 0, 4);
    const world = group(hero);
    const late = contain(world, { x: 32, updateMode: 'disabled' });
    show(group(contain(world), late));
    const dots = Array.from({ length: Math.min(count, 100) }, () => world.addChild(new Sprite({ x: 900 })));
    hero.x = 10;
    for (let made = 0; made < count; made += dots.length) {
      for (const dot of dots) dot.y++;
      engine.frame();
    }
    expect(await windowPixel(33, 1)).toEqual(RED);
    late.updateMode = 'when-visible';
    engine.frame();
    await expectPicture(group(box('red', 10, 0, 4), box('red', 42, 0, 4)));
  });

  test('another world, another viewport, a hidden world and a destroyed world are each a change', async () => {
    const panel = contain(group(box('red')));
    show(group(panel));
    const steps = [
      [() => (panel.viewport.world = group(box('blue'))), BLUE],
      [() => (panel.viewport = new Viewport({ world: group(box('lime')) })), GREEN],
      [() => (panel.viewport.world.visible = false), BLACK],
      [() => (panel.viewport.world.visible = true), GREEN],
      [() => panel.viewport.world.destroy({ children: true }), BLACK],
    ];
    for (const [edit, color] of steps) {
      edit();
      engine.frame();
      expect(await windowPixel(2, 2)).toEqual(color);
      expect(drawnByFrame()).toEqual([]);
    }
  });
});

describe('targets that a viewport shows', () => {
  test.each(ORDERS)('a change passes through A → B → C → window in one frame, made in the order %s', async (order) => {
    const hero = box('red');
    const worlds = { A: group(hero), B: group(), C: group() };
    const targets = {};
    for (const label of order) targets[label] = targetFor(new Viewport({ world: worlds[label] }), { label });
    worlds.B.addChild(new Sprite(targets.A.texture));
    worlds.C.addChild(new Sprite(targets.B.texture));
    show(group(new Sprite(targets.C.texture)));
    hero.x = 16;
    engine.frame();
    expect([...'ABC'].map((label) => targets[label].version)).toEqual([2, 2, 2]);
    await expectPicture(group(box('red', 16)));
  });

  const means = {
    sprite: (texture) => new Sprite(texture),
    fill: (texture) => new Graphics().rect(0, 0, 32, 32).fill({ texture }),
    mesh: (texture) => new MeshPlane({ texture }),
    mask: (texture) => Object.assign(box('blue', 0, 0, 32), { mask: new Sprite(texture) }),
    "filter's input": (texture) =>
      new Container({ children: [box('blue', 0, 0, 9)], filters: [new DisplacementFilter(new Sprite(texture))] }),
  };
  test.each(Object.keys(means))(
    'a hidden container is still drawn, first, while a %s shows its target',
    async (name) => {
      const hero = box('white', 0, 0, 32);
      const panel = contain(group(hero), { visible: false, label: 'panel' });
      const viewer = means[name](panel.target.texture);
      show(group(panel, viewer));
      hero.tint = 0x40ff00;
      expect(drawnByFrame()).toEqual(['panel', 'window']);
      await expectPicture(group(means[name](panel.target.texture)));
      viewer.visible = false;
      hero.tint = 0xffffff;
      expect(drawnByFrame()).toEqual(['window']);
    },
  );

  test('a container inside its own world shows the previous picture, and comes to rest', async () => {
    const hero = box('red', 0, 0, 8);
    const world = group(hero);
    const panel = contain(world);
    world.addChild(new Sprite({ texture: panel.target.texture, x: 8 }));
    show(group(panel));
    hero.y = 8;
    engine.frame();
    expect([await windowPixel(2, 10), await windowPixel(10, 2)]).toEqual([RED, RED]);
    expect(drawnByFrame()).toEqual([]);
  });

  test('two containers that magnify each other come to rest at a steady size', () => {
    const [first, second] = [group(box('red')), group(box('blue'))];
    const panel = second.addChild(contain(first, { scale: 1.5 }));
    first.addChild(contain(second, { scale: 1.5 }));
    show(second);
    for (let frame = 0; frame < 3; frame++) engine.frame();
    expect(drawnByFrame()).toEqual([]);
    expect(panel.target.scale).toBe(1.5);
  });

  test('a destroyed target leaves nothing where it was shown', async () => {
    const target = targetFor(new Viewport({ world: group(box('red')) }));
    show(group(box('blue'), new Sprite(target.texture), new MeshPlane({ texture: target.texture })));
    target.destroy();
    engine.frame();
    await expectPicture(group(box('blue')));
  });
});

describe('shown', () => {
  const hidings = {
    hidden: (panel) => (panel.visible = false),
    'under a hidden parent': (panel) => (panel.parent.visible = false),
    detached: (panel) => panel.removeFromParent(),
    'out of view': (panel) => (panel.x = 32),
    'masked away': (panel) => (panel.parent.mask = panel.parent.addChild(box('white', -9, -9, 4))),
    'inside a hidden container': (_, outer) => (outer.visible = false),
  };
  test.each(Object.keys(hidings))('a container that is %s is not drawn, and keeps its mode', (name) => {
    const hero = box('red');
    const panel = contain(group(hero));
    const outer = contain(group(group(panel)));
    show(group(outer));
    hidings[name](panel, outer);
    hero.x++;
    engine.frame();
    expect(panel.target).toMatchObject({ version: 1, updateMode: 'when-visible' });
  });

  test('a container makes its target when first shown or asked, and catches up in the frame that shows it', async () => {
    const hero = box('red');
    const [panel, asked] = [contain(group(hero), { x: 100 }), contain(group())];
    show(group(panel));
    expect(engine.renderTargets).toEqual([]);
    const { target } = asked;
    expect(engine.renderTargets).toEqual([target]);
    panel.x = 0;
    engine.frame();
    expect(await windowPixel(2, 2)).toEqual(RED);
  });

  test('a hidden container whose mode is always is still drawn', () => {
    const hero = box('red');
    const panel = contain(group(hero), { updateMode: 'always', label: 'panel' });
    show(group(panel));
    panel.visible = false;
    engine.frame();
    hero.x++;
    expect(drawnByFrame()).toEqual(['panel']);
  });
});

describe('sharp', () => {
  test('the target follows size and scale on screen, through nesting, and is drawn once for it', async () => {
    const line = () => box('white', 1.25, 0, 0.25, 4);
    const inner = contain(group(line()), { width: 8, height: 4 });
    const outer = contain(group(inner), { width: 16, height: 16 });
    const viewport = show(group(outer));
    outer.scale = 2;
    viewport.canvasTransform.scale(2, 2);
    engine.frame();
    expect(inner.target).toMatchObject({ version: 2, pixelSize: { width: 32, height: 16 } });
    await expectPicture(new Container({ scale: 4, children: [line()] }));
  });

  test('turning a container does not redraw it', () => {
    const panel = contain(group(box('red')), { x: 30 });
    show(group(panel));
    for (let step = 0; step < 9; step++) {
      panel.rotation += 0.1;
      expect(drawnByFrame()).toEqual(['window']);
    }
  });

  test('width and height resize the view, sprites follow, and content is clipped to the bounds', async () => {
    const panel = contain(group(box('red', -9, -9, 90)), { x: 1 });
    show(group(panel, new Sprite({ texture: panel.target.texture, y: 40 })));
    panel.width = 20;
    panel.height = 10;
    engine.frame();
    expect(panel.getBounds().rectangle).toMatchObject({ x: 1, y: 0, width: 20, height: 10 });
    expect([panel.scale.x, panel.target.size]).toEqual([1, { width: 20, height: 10 }]);
    await expectPicture(group(box('red', 1, 0, 20, 10), box('red', 0, 40, 20, 10)));
  });

  test('shrink lowers the resolution and still fills the rectangle', async () => {
    const panel = contain(group(box('red', 0, 0, 40)), { shrink: 4, width: 30 });
    show(group(panel));
    expect(panel.target.pixelSize).toEqual({ width: 8, height: 8 });
    await expectPicture(group(box('red', 0, 0, 30, 32)));
  });

  test('a disabled container keeps its resolution and picture through zoom and a resized window', async () => {
    const hero = box('red', 0, 0, 32);
    const panel = contain(group(hero));
    show(group(panel));
    panel.updateMode = 'disabled';
    hero.tint = 0;
    panel.scale = 1.5;
    engine.resize(60, 60, 2);
    engine.frame();
    expect(panel.target).toMatchObject({ version: 1, scale: 1 });
    await expectPicture(group(box('red', 0, 0, 48)));
    panel.updateMode = 'when-visible';
    engine.frame();
    expect(panel.target.scale).toBe(3);
  });

  test('a container that two views show takes the sharper scale, and rests', () => {
    const panel = contain(group(box('red')), { width: 8, height: 8 });
    const world = group(panel);
    show(group(contain(world), contain(world, { x: 32, scale: 2 })));
    engine.frame();
    expect(panel.target.scale).toBe(2);
    expect(drawnByFrame()).toEqual([]);
  });

  test('a container of no size shows nothing', async () => {
    show(group(contain(group(box('red')), { width: 0, x: 4, clearColor: 'white' })));
    await expectPicture(group());
  });

  test.each([
    [{ width: -1 }, /ViewportContainer "map": width is -1/],
    [{ height: NaN }, /height is NaN/],
    [{ shrink: 0 }, /shrink is 0. Give/],
    [{ scaleMode: 'blocky' }, /scaleMode is "blocky". Use one of/],
    [{ clearColor: 'blurple' }, /"blurple" is not a colour/],
    [{ updateMode: 'sometimes' }, /"sometimes". Use one of/],
    [{ viewport: new Container() }, /Give a Viewport/],
  ])('bad input %# is refused by name, and changes nothing', (bad, message) => {
    expect(() => contain(group(), { label: 'map', ...bad })).toThrow(message);
    const panel = contain(group(), { label: 'map' });
    const [name] = Object.keys(bad);
    const before = panel[name];
    expect(() => Object.assign(panel, bad)).toThrow(message);
    expect(panel[name]).toBe(before);
  });
});

describe('same colours', () => {
  test.each([0, 1, 4])('white at 50%% over black is 128 through %i containers', async (depth) => {
    let world = group(box({ color: 'white', alpha: 0.5 }));
    for (let level = 0; level < depth; level++) world = group(contain(world));
    show(world);
    const [red, green, blue, alpha] = await windowPixel(2, 2);
    expect(Math.abs(red - 128)).toBeLessThanOrEqual(2);
    expect([green, blue, alpha]).toEqual([red, red, 255]);
  });

  test("a container clears to transparent, and other blend modes see only the container's picture", async () => {
    const panel = contain(group(Object.assign(box('white'), { blendMode: 'erase' })));
    show(group(box('white', 0, 0, 64), panel));
    expect([await readPixel(panel.target, 20, 20), await windowPixel(2, 2)]).toEqual([CLEAR, WHITE]);
  });
});

test('destroying a container destroys its target and not its world', async () => {
  const world = group(box('red'));
  const panel = contain(world);
  show(group(panel));
  const { target } = panel;
  panel.destroy(true);
  engine.frame();
  expect([target.destroyed, world.destroyed, world.children.length, world.parent]).toEqual([true, false, 1, null]);
  await expectPicture(group());
});

test.each([false, true])(
  'an adopted application draws on change, and is handed back (antialias %s)',
  async (antialias) => {
    const app = new Application();
    await app.init({ width: 32, height: 32, background: 'blue', preference: backend, antialias, autoStart: false });
    onTestFinished(() => app.destroy());
    const hero = app.stage.addChild(box('red', 0, 0, 8));
    const adopted = await adoptApplication(app);
    app.stage.addChild(
      new ViewportContainer({
        engine: adopted,
        viewport: new Viewport({ world: box('lime') }),
        width: 8,
        height: 8,
        y: 20,
      }),
    );
    const context = new OffscreenCanvas(32, 32).getContext('2d', { willReadFrequently: true });
    const tick = (...points) => {
      app.ticker.update(app.ticker.lastTime + 16);
      context.drawImage(app.canvas, 0, 0);
      return points.map(([x, y]) => [...context.getImageData(x, y, 1, 1).data]);
    };
    expect(tick([2, 2], [12, 2], [2, 22])).toEqual([RED, BLUE, GREEN]);
    tick();
    expect(adopted.window.version).toBe(1);

    app.ticker.addOnce(() => (hero.x = 10));
    expect(tick([2, 2], [12, 2], [2, 22])).toEqual([BLUE, RED, GREEN]);
    expect(adopted.window.lastDraw.whole).toBe(false);
    app.renderer.background.color = 'white';
    expect(tick([2, 2])).toEqual([WHITE]);

    adopted.destroy();
    hero.x = 20;
    expect(tick([12, 2], [22, 2])).toEqual([WHITE, RED]);
  },
);
