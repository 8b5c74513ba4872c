import { Engine } from 'oriel/core';
import { showViewport, Viewport, ViewportContainer } from 'oriel/scene2d';
import {
  BitmapText,
  Container,
  FillGradient,
  Graphics,
  Matrix,
  NineSliceSprite,
  Rectangle,
  RenderLayer,
  Sprite,
  Text,
  Texture,
  TilingSprite,
} from 'pixi.js';
import { afterAll, expect, test } from 'vitest';
import { createEngine } from '../support/engine';
import { box, differenceBeyond, patternTexture, pixelAt } from '../support/pixels';

const SIZE = 64;
/** Canvas 2D rounds in other places than a GPU. */
const TOLERANCE = 4;

const options = { width: SIZE, height: SIZE, scale: 1, clearColor: '#20406080' };
const engines = [await createEngine(options), await Engine.create({ ...options, preference: 'canvas' })];
afterAll(() => engines.forEach((engine) => engine.destroy()));

const group = (children, settings = {}) => new Container({ children, ...settings });
const masked = (mask, ...children) => Object.assign(group([...children, mask]), { mask });
const stops = [
  { offset: 0, color: 'red' },
  { offset: 1, color: '#0000ff80' },
];
function blocks() {
  const texture = patternTexture(1, 6);
  texture.source.scaleMode = 'nearest';
  return texture;
}

const SCENES = {
  'rounded corners': () => new Graphics().roundRect(2, 2, 60, 60, 30).fill('white'),
  holes: () => new Graphics().rect(2, 2, 60, 60).fill('red').circle(20, 20, 12).rect(36, 36, 20, 20).cut(),
  strokes: () =>
    new Graphics()
      .rect(4, 4, 24, 24)
      .stroke({ color: 'lime', width: 8, alignment: 1 })
      .poly([10, 54, 50, 50, 44, 14], false)
      .stroke({ color: 'white', width: 10, cap: 'round' }),
  'a linear gradient': () =>
    new Graphics()
      .rect(0, 0, 64, 64)
      .fill(
        new FillGradient({ start: { x: 50, y: 0 }, end: { x: 10, y: 0 }, colorStops: stops, textureSpace: 'global' }),
      ),
  'a radial gradient': () =>
    new Graphics({ tint: 'magenta' }).rect(0, 8, 64, 48).fill(new FillGradient({ type: 'radial', colorStops: stops })),
  'a texture as a fill': () =>
    new Graphics()
      .rect(0, 0, 60, 60)
      .fill({ texture: blocks(), textureSpace: 'global', matrix: new Matrix().scale(5, 5) }),
  'a tinted, translucent sprite': () => new Sprite({ texture: blocks(), scale: 10, tint: 'orange', alpha: 0.8 }),
  'a turned frame of an atlas': () =>
    new Sprite({
      texture: new Texture({ source: blocks().source, frame: new Rectangle(1, 1, 4, 4), rotate: 2 }),
      scale: 12,
    }),
  tiles: () =>
    new TilingSprite({
      texture: blocks(),
      width: 60,
      height: 60,
      tileScale: { x: 6, y: 6 },
      tilePosition: { x: 6, y: 12 },
    }),
  'nine slices': () =>
    new NineSliceSprite({
      texture: blocks(),
      leftWidth: 2,
      rightWidth: 2,
      topHeight: 2,
      bottomHeight: 2,
      width: 12,
      height: 12,
      scale: 5,
    }),
  text: () => new Text({ text: 'H', style: { fontSize: 60, fontWeight: 'bold', fill: 'white' }, tint: 'yellow' }),
  'bitmap text': () => new BitmapText({ text: 'H', style: { fontSize: 60, fontWeight: 'bold', fill: 'yellow' } }),
  'blend modes in a row': () =>
    group([
      box('#804020', 0, 0, 56),
      ...['add', 'add', 'screen', 'erase', 'normal'].map((blendMode, at) =>
        Object.assign(box('#40608080', at * 12, 8, 12, 56), { blendMode }),
      ),
    ]),
  'a mask of shapes that overlap': () =>
    masked(
      new Graphics().rect(4, 4, 40, 40).fill().poly([20, 20, 20, 60, 60, 60, 60, 20]).fill(),
      box('red', 0, 0, 64),
    ),
  'an empty mask': () => group([masked(new Graphics(), box('red', 0, 0, 64)), box('blue')]),
  'a tinted render group': () =>
    group([group([box('white', 0, 0, 20)], { isRenderGroup: true, x: 8, scale: 2, tint: 'cyan', alpha: 0.5 })], {
      y: 8,
    }),
  'a cached group': () => {
    const cached = group([box('red', 4, 4, 30), box('#00ff0080', 20, 20, 30)], { x: 6, alpha: 0.5 });
    cached.cacheAsTexture(true);
    return cached;
  },
  'a render layer': () => {
    const [raised, layer] = [box('red', 0, 0, 40), new RenderLayer()];
    layer.attach(raised);
    return group([raised, box('blue', 20, 20, 40), layer]);
  },
  'a translucent container': (engine) =>
    new ViewportContainer({
      engine,
      viewport: new Viewport({ world: box('#ffffff80', 8, 8, 64) }),
      width: 24,
      height: 24,
      scale: 2,
      tint: 'lime',
    }),
};

test.each(Object.keys(SCENES))('Canvas 2D draws %s as the GPU does, away from edges', async (name) => {
  const [gpu, canvas] = await Promise.all(
    engines.map((engine) => {
      showViewport(engine, new Viewport({ world: group([SCENES[name](engine)]) }));
      engine.frame();
      return engine.window.read({ premultiplied: true });
    }),
  );
  expect(engines[1].renderer.name).toBe('canvas');
  const distance = (a, b) => Math.max(...a.map((value, at) => Math.abs(value - b[at])));
  const colors = new Set();
  function gpuColorAwayFromEdges(x, y) {
    if (Math.min(x, y) === 0 || Math.max(x, y) === SIZE - 1) return null;
    const color = pixelAt(gpu, x, y);
    const around = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => pixelAt(gpu, x + dx, y + dy)));
    if (around.some((other) => distance(color, other) > 20)) return null;
    colors.add(color.join());
    return color;
  }
  expect.soft(differenceBeyond(TOLERANCE, canvas, gpuColorAwayFromEdges)).toBeNull();
  expect(colors.size).toBeGreaterThan(1);
});
