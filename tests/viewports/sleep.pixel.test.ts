import { Camera2D, CanvasLayer, EmbeddedWindow, Viewport } from 'oriel/scene2d';
import { AlphaFilter, Sprite } from 'pixi.js';
import { expect, test } from 'vitest';
import { box, patternTexture } from '../support/pixels';
import { group, sceneEngine } from './scenes';

const { engine, show, contain, drawnByFrame } = await sceneEngine();

function restingScene(setUp = () => {}) {
  const hero = new Sprite(patternTexture());
  const panel = contain(group(hero), { label: 'panel' });
  const scene = { hero, panel, viewport: panel.viewport, world: panel.viewport.world };
  setUp(scene);
  show(group(panel));
  for (let frame = 0; frame < 3; frame++) engine.frame(16);
  return scene;
}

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

test.each(Object.keys(wakers))('%s wakes a resting engine in that frame', (name) => {
  wakers[name](restingScene());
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
