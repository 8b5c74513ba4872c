import { ShaderPass } from 'oriel/core';
import { LitViewport, PointLight } from 'oriel/lighting';
import { Camera2D, CanvasLayer, declareTracking, EmbeddedWindow, Viewport } from 'oriel/scene2d';
import {
  AlphaFilter,
  ColorMatrixFilter,
  Graphics,
  MeshPlane,
  Particle,
  ParticleContainer,
  Rectangle,
  RenderContainer,
  Sprite,
  Text,
  Texture,
} from 'pixi.js';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { collect } from '../core/sharedEngine';
import { passMinutes, slowTimers } from '../reliability/rig';
import { box, patternTexture } from '../support/pixels';
import { group, sceneEngine } from './scenes';

const { engine, show, contain, drawnByFrame, windowPixel } = await sceneEngine();

function restingScene(setUp = () => {}) {
  const hero = new Sprite(patternTexture());
  const panel = contain(group(hero), { label: 'panel' });
  const scene = { hero, panel, viewport: panel.viewport, world: panel.viewport.world };
  setUp(scene);
  show(group(panel));
  for (let frame = 0; frame < 3; frame++) engine.frame(16);
  return scene;
}

/** Starts the engine, waits until it sleeps, and gives a spy on the page's requests for animation frames. */
async function fallAsleep() {
  engine.start();
  await engine.nextFrame();
  expect(engine.awakeBecause).toEqual([]);
  const requests = vi.spyOn(window, 'requestAnimationFrame');
  onTestFinished(() => (engine.stop(), requests.mockRestore()));
  return requests;
}

const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));

test('a still scene of every kind asks for no animation frame in a second, nor does a stopped engine', async () => {
  const hero = box('red');
  const masked = group(hero, new Text({ text: 'Ag' }));
  masked.mask = masked.addChild(new Graphics().circle(8, 8, 8).fill());
  const inner = contain(group(masked));
  inner.viewport.camera = new Camera2D();
  inner.viewport.camera.follow(hero);
  const lit = new LitViewport({ world: group(box('white'), new PointLight({ radius: 20 })) });
  const viewport = show(group(contain(group(inner)), contain(group(), { viewport: lit, x: 32 })));
  new EmbeddedWindow({ engine, width: 20, height: 20, world: group(box('blue')) }).open(viewport);
  document.body.append(engine.canvas);
  onTestFinished(() => engine.canvas.remove());
  engine.frame();
  const requests = await fallAsleep();
  const { frameNumber } = engine;
  await pause(1000);
  expect([requests.mock.calls.length, engine.frameNumber]).toEqual([0, frameNumber]);

  engine.stop();
  engine.on('update', () => {});
  hero.x++;
  await pause(100);
  expect([requests.mock.calls.length, engine.frameNumber]).toEqual([0, frameNumber]);
});

test('a still engine gives no surface a turn', () => {
  const { panel } = restingScene(({ viewport }) => (viewport.camera = new Camera2D()));
  const turns = [panel.target.turnCount, engine.window.turnCount];
  engine.frame();
  expect([panel.target.turnCount, engine.window.turnCount]).toEqual(turns);
});

test("a prepare or a shown of the program's own is still asked in every frame", () => {
  let asked = 0;
  restingScene();
  for (const callback of ['prepare', 'shown']) {
    const target = engine.createRenderTarget({ width: 1, height: 1, draw() {}, [callback]: () => (asked++, false) });
    asked = 0;
    for (let frame = 0; frame < 6; frame++) engine.frame();
    expect(asked).toBe(6);
    target.destroy();
  }
});

const wakers = {
  'a move': ({ hero }) => hero.x++,
  'a texture': ({ hero }) => hero.texture.source.update(),
  'a filter': ({ hero }) => (hero.filters = [new AlphaFilter()]),
  'a callback': ({ hero }) => (hero.onRender = () => (hero.x = 3)),
  "the root's position": ({ world }) => world.x++,
  "the root's alpha": ({ world }) => (world.alpha = 0.5),
  'a destroyed world': ({ world }) => world.destroy(),
  'the canvas transform': ({ viewport }) => viewport.canvasTransform.tx++,
  'the cull mask': ({ viewport }) => (viewport.cullMask = 2),
  'a camera': ({ viewport }) => (viewport.camera = new Camera2D()),
  'a layer': ({ viewport }) => viewport.addLayer(new CanvasLayer({ world: group(box('red')) })),
  'a window': ({ viewport }) => new EmbeddedWindow({ engine, width: 20, height: 20 }).open(viewport),
  'another world': ({ viewport }) => (viewport.world = group()),
  'another viewport': ({ panel }) => (panel.viewport = new Viewport()),
  'a clear colour': ({ panel }) => (panel.clearColor = 'red'),
  'a mode': ({ panel }) => (panel.updateMode = 'once'),
  'a size': ({ panel }) => panel.width++,
  "the window's scale": () => engine.resize(64, 64, 2),
};

test.each(Object.keys(wakers))('%s wakes a resting engine in that frame', async (name) => {
  const scene = restingScene();
  const requests = await fallAsleep();
  wakers[name](scene);
  expect(requests).toHaveBeenCalledOnce();
  expect(drawnByFrame()).toEqual(expect.arrayContaining(['panel', 'window']));
});

test('a disabled container that is enabled catches up on what changed while the engine rested', () => {
  const { hero, panel } = restingScene((scene) => (scene.panel.updateMode = 'disabled'));
  hero.x++;
  for (let frame = 0; frame < 4; frame++) expect(drawnByFrame()).toEqual([]);
  panel.updateMode = 'when-visible';
  expect(drawnByFrame()).toEqual(['panel', 'window']);
});

test('a camera that follows a node wakes a resting engine', () => {
  const { hero } = restingScene((scene) => (scene.viewport.camera = new Camera2D()).follow(scene.hero));
  hero.x += 500;
  expect(drawnByFrame()).toEqual(['panel', 'window']);
});

const inPlace = {
  "a field of a layer's transform": ({ layer }) => layer.transform.tx++,
  "a method of a layer's transform": ({ layer }) => layer.transform.scale(2, 2),
  "a layer's parallax": ({ layer }) => (layer.parallax.x = 0.5),
  "a camera's position": ({ camera }) => camera.position.x++,
  "set() on a camera's position": ({ camera }) => camera.position.set(3, 4),
  "a camera's anchor": ({ camera }) => (camera.anchor.y = 0),
  "a camera's limits": ({ camera }) => (camera.limits.x = 5),
  'the point that a camera follows': ({ goal }) => goal.x++,
  'a method of the canvas transform': ({ outer }) => outer.canvasTransform.translate(1, 0),
};

test.each(Object.keys(inPlace))('an edit in place wakes it, and is drawn once: %s', async (name) => {
  const [layer, goal] = [new CanvasLayer({ world: group(box('red')) }), { x: 0, y: 0 }];
  const camera = new Camera2D({ limits: new Rectangle(-99, -99, 999, 999) });
  if (name.includes('follows')) camera.follow(goal);
  const panel = contain(group(), { viewport: new Viewport({ world: group(box('blue')), camera, layers: [layer] }) });
  const outer = show(group(panel));
  const requests = await fallAsleep();
  const { version } = engine.window;
  inPlace[name]({ layer, camera, goal, outer });
  expect(requests).toHaveBeenCalledOnce();
  await expect.poll(() => engine.awakeBecause, { interval: 5, timeout: 20_000 }).toEqual([]);
  expect(engine.window.version).toBe(version + 1);
});

describe('awakeBecause', () => {
  const adding =
    (create) =>
    ({ world }) => {
      const node = world.addChild(Object.assign(create(), { label: 'odd' }));
      return () => node.destroy();
    };
  const UNSEEN = '"odd", whose data can be edited unseen';
  const calming = () => {
    for (let frame = 0; frame < 40; frame++) engine.frame(250);
  };

  test.each([
    ['an onRender callback in "level"', adding(() => Object.assign(group(), { onRender() {} }))],
    [
      `the ColorMatrixFilter of ${UNSEEN}`,
      adding(() => Object.assign(box('red'), { filters: [new ColorMatrixFilter()] })),
    ],
    [`the mesh ${UNSEEN}`, adding(() => new MeshPlane({ texture: patternTexture() }))],
    [UNSEEN, adding(() => new ParticleContainer({ particles: [new Particle(Texture.WHITE)] }))],
    [UNSEEN, adding(() => new RenderContainer(() => {}))],
    [
      'a camera is still following',
      ({ viewport }) => {
        (viewport.camera = new Camera2D()).follow({ x: 99, y: 0 }, { smoothing: 100 });
        return calming;
      },
    ],
    [
      ['a camera has changed twice in a frame', 'The view of "level" in "panel" is moving'],
      ({ viewport }) => {
        const camera = (viewport.camera = new Camera2D());
        camera.on('change', () => camera.position.x++).position.x++;
        return () => (camera.off('change'), calming());
      },
    ],
    [
      'an Object, whose x can change unseen',
      ({ viewport }) => {
        (viewport.camera = new Camera2D()).follow(Object.defineProperty({ y: 0 }, 'x', { get: () => 0 }));
        return () => viewport.camera.follow(null);
      },
    ],
    [
      'Custom, which prepares in its own way',
      ({ panel, viewport }) => {
        class Custom extends Viewport {
          prepare = () => false;
        }
        panel.viewport = new Custom();
        return () => (panel.viewport = viewport);
      },
    ],
    [
      'Render target "panel" has memory to spare',
      ({ panel }) => {
        for (let frame = 0; frame < 4; frame++) engine.frame(panel.width++);
        return calming;
      },
    ],
  ])('has %s until that is over (%#)', (reason, begin) => {
    const scene = restingScene(({ world }) => (world.label = 'level'));
    const end = begin(scene);
    for (let frame = 0; frame < 3; frame++) engine.frame(16);
    expect(engine.awakeBecause).toEqual([reason].flat());
    end();
    for (let frame = 0; frame < 2; frame++) engine.frame(16);
    expect(engine.awakeBecause).toEqual([]);
  });

  test('leaves out a filter that is out of view, and all that a hidden container holds', () => {
    restingScene(({ hero }) => Object.assign(hero, { x: 500, filters: [new ColorMatrixFilter()] }));
    expect(engine.awakeBecause).toEqual([]);
    const { panel } = restingScene(({ hero }) => (hero.onRender = () => {}));
    panel.visible = false;
    engine.frame();
    expect(engine.awakeBecause).toEqual([]);
  });

  test('comes to have a filter that an edit of its area brings into view', () => {
    const { hero } = restingScene(({ hero }) => Object.assign(hero, { x: 500, filters: [new ColorMatrixFilter()] }));
    hero.filterArea = new Rectangle(-500, 0, 600, 9);
    expect(engine.awakeBecause).toEqual(['The window is waiting to be drawn']);
    engine.frame();
    expect(engine.awakeBecause).toEqual([`the ColorMatrixFilter of ${UNSEEN.replace('odd', 'Sprite')}`]);
  });

  test('has a container that is to get new pixels, for one frame', () => {
    const shared = group(contain(group(box('red')), { label: 'shared' }));
    const [first, second] = [contain(shared), contain(shared)];
    show(group(first, second));
    second.viewport.canvasTransform.scale(2, 2);
    first.clearColor = 'red';
    engine.frame();
    expect(engine.awakeBecause).toContain('Render target "shared" is to get new pixels');
    for (let frame = 0; frame < 2; frame++) engine.frame();
    expect([shared.children[0].target.scale, engine.awakeBecause]).toEqual([2, []]);
  });

  test('has a shader that reads the time', async () => {
    const source = {
      glsl: 'out vec4 color; void main() { color = vec4(uTime); }',
      wgsl: '@fragment fn main() -> @location(0) vec4f { return vec4f(uTime); }',
    };
    const pass = await ShaderPass.create(engine, { label: 'clock', source });
    onTestFinished(() => pass.destroy());
    pass.createTarget({ width: 4, height: 4 });
    engine.frame(16);
    expect(engine.awakeBecause).toEqual(['Shader pass "clock" reads uTime']);
  });

  test('has a world that never settles, which is reported once', () => {
    const errors = collect(engine, 'error');
    const { hero } = restingScene(({ world }) => (world.label = 'level'));
    declareTracking(hero, { bounds: () => (hero.onViewUpdate(), hero.bounds) });
    for (let frame = 0; frame < 3; frame++) engine.frame();
    expect(errors.map(String)).toEqual([
      expect.stringContaining('The world "level" was still changing after 8 rounds'),
      expect.stringContaining('The view of "level" in "panel" was still changing'),
    ]);
    expect(engine.awakeBecause).toContain('The world "level" keeps changing');
    hero.destroy();
    engine.frame();
    expect(engine.awakeBecause).toEqual([]);
  });
});

test("housekeeping frees what is unused and then stops, and Pixi's collector wakes nothing", async () => {
  const texture = patternTexture();
  const image = Texture.from(await createImageBitmap(new ImageData(4, 4)));
  const hidden = contain(group(box('red')));
  const star = new Graphics().star(20, 20, 120, 9).fill('gold');
  show(group(hidden, new Sprite(texture), new Sprite(image), new Text({ text: 'Ag' }), star));
  hidden.visible = false;
  const requests = await fallAsleep();
  const unloaded = collect(image.source, 'unload');
  image.source.autoGarbageCollect = true;
  expect(slowTimers.size).toBe(1);
  passMinutes(5);
  expect([engine.stats.targetBytes, unloaded.length, slowTimers.size]).toEqual([0, 1, 0]);
  expect([requests.mock.calls.length, engine.awakeBecause]).toEqual([0, []]);
  star.x++;
  engine.frame();
  expect(slowTimers.size).toBe(1);
});

test('a mesh that is out of view lets the engine sleep, and is seen when it is edited into view', async () => {
  const mesh = new MeshPlane({ texture: Texture.WHITE, x: 200, verticesX: 2, verticesY: 2 });
  show(group(mesh));
  expect(engine.awakeBecause).toEqual([]);
  mesh.geometry.positions.set([-200, 0, -180, 0, -200, 20, -180, 20]);
  mesh.geometry.getBuffer('aPosition').update();
  engine.frame();
  expect(await windowPixel(10, 10)).toEqual([255, 255, 255, 255]);
});
