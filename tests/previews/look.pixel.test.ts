import { renderPreview } from 'oriel/editor-preview';
import { drawCanvases, prepareCanvases, showViewport, Viewport, ViewportContainer } from 'oriel/scene2d';
import { DropShadowFilter } from 'pixi-filters';
import {
  AlphaFilter,
  BitmapText,
  BlurFilter,
  Container,
  Graphics,
  Particle,
  ParticleContainer,
  Sprite,
  Text,
  Texture,
} from 'pixi.js';
import { afterAll, afterEach, describe, expect, test } from 'vitest';
import { createEngine, expectNoGlError } from '../support/engine';
import { box, CLEAR, difference, patternTexture, pixelAt, RED } from '../support/pixels';

const engine = await createEngine();
afterAll(() => engine.destroy());
afterEach(() => expectNoGlError(engine));

const group = (...children) => new Container({ children });
const filtered = (node, ...filters) => Object.assign(node, { filters });
const preview = (world, options?) => renderPreview(engine, world, { size: 64, ...options });
const disc = () => new Graphics().circle(8, 8, 7).fill('lime');
const shadow = (options?) =>
  new DropShadowFilter({ offset: { x: 10, y: 0 }, blur: 0, alpha: 1, color: 'blue', ...options });
const panelOf = (world) => new ViewportContainer({ engine, viewport: new Viewport({ world }), width: 16, height: 16 });
const colorsOf = ({ data }) => new Set(new Uint32Array(data.buffer));

/** The pixels that hold any ink. */
function inkOf({ data, width, height }) {
  const ink = { left: width, top: height, right: 0, bottom: 0 };
  for (let at = 0; at < width * height; at++) {
    if (data[at * 4 + 3] === 0) continue;
    const [x, y] = [at % width, Math.floor(at / width)];
    [ink.left, ink.right] = [Math.min(ink.left, x), Math.max(ink.right, x + 1)];
    [ink.top, ink.bottom] = [Math.min(ink.top, y), Math.max(ink.bottom, y + 1)];
  }
  return ink;
}

describe('the frame', () => {
  const dropShadow = { blur: 3, distance: 8, angle: -2.4, color: 'blue' };
  const SPILLING = {
    'a blur': () => filtered(box('red'), new BlurFilter({ strength: 4 })),
    'a drop shadow': () => group(filtered(box('red'), shadow({ blur: 2 }))),
    "a text's shadow": () => new Text({ text: 'H', style: { fontSize: 24, padding: 14, dropShadow } }),
    "a bitmap text's shadow": () => new BitmapText({ text: 'H', style: { fontSize: 24, dropShadow } }),
    'the square caps of a slanted line': () =>
      new Graphics().moveTo(0, 0).lineTo(20, 20).stroke({ width: 12, cap: 'square', color: 'red' }),
    particles: () =>
      new ParticleContainer({
        particles: [new Particle({ texture: Texture.WHITE, x: 9, scaleX: 9, scaleY: 5, rotation: 1 })],
      }),
  };

  // Without a frame of its own, a preview's padding shows whatever lies outside the content's.
  test.each(Object.keys(SPILLING))('holds all of %s', async (name) => {
    const { left, top, right, bottom } = inkOf(await preview(SPILLING[name](), { size: 128, padding: 32 }));
    expect(Math.min(left, top)).toBeGreaterThanOrEqual(31);
    expect(Math.max(right, bottom)).toBeLessThanOrEqual(97);
    expect(Math.max(right - left, bottom - top)).toBeGreaterThan(24);
  });

  test.each([
    ['a turned circle', () => Object.assign(disc(), { angle: 45 })],
    [
      'a square beside nodes that draw nothing',
      () => group(box('red', 90, 90), new Graphics(), Object.assign(box('red'), { alpha: 0 })),
    ],
    ['a masked square', (mask = disc()) => Object.assign(group(box('red', -50, -50, 100), mask), { mask })],
  ])('is tight around %s', async (_, build) => {
    expect(inkOf(await preview(build()))).toEqual({ left: 0, top: 0, right: 64, bottom: 64 });
  });
});

describe('edges', () => {
  test.each([
    ['a shape', disc],
    ['a shape in a container', () => panelOf(disc())],
    ['a shape in a filter', () => filtered(disc(), new AlphaFilter())],
  ])('of %s are smooth, on an engine without antialias, unless that is turned off', async (_, build) => {
    expect(colorsOf(await preview(build())).size).toBeGreaterThan(3);
    expect(colorsOf(await preview(build(), { antialias: false })).size).toBe(2);
  });

  test.each([1, 40])('of pixel art that is %i units a pixel stay hard at any size', async (scale) => {
    const texture = patternTexture(1, 3);
    texture.source.scaleMode = 'nearest';
    const art = group(new Sprite({ texture, scale }));
    const palette = colorsOf(await preview(art, { size: { width: 5, height: 3 } }));
    expect(colorsOf(await preview(art, { size: { width: 70, height: 53 } }))).toEqual(palette);
  });
});

describe('filters', () => {
  const frame = { x: 0, y: 0, width: 32, height: 32 };
  const card = (options?) => group(filtered(box('red', 8, 8, 8), shadow(options)));

  test.each([0.5, 1, 4])('keep their size in the scene at scale %d', async (scale) => {
    const { left, right } = inkOf(await preview(card(), { size: 32 * scale, frame }));
    // Even with no blur, this shadow spreads by half a unit.
    expect([left, right]).toEqual([8 * scale, Math.ceil(26.5 * scale)]);
  });

  test('look as they do in a target of that scale', async () => {
    const canvases = [{ world: card({ blur: 2, resolution: 'inherit' }) }];
    const target = engine.createRenderTarget({
      ...frame,
      scale: 4,
      clearColor: 'transparent',
      prepare: () => prepareCanvases(canvases, engine),
      draw: (_, pass) => drawCanvases(canvases, pass),
    });
    target.ensureDrawn();
    const picture = await preview(card({ blur: 2, resolution: 'inherit' }), { size: 128, frame, antialias: false });
    expect(difference(picture, await target.read())).toBeNull();
    target.destroy();
  });

  test('are as sharp as the picture, through _calculateFilterBounds of the filter system', async () => {
    const options = { size: 128, frame, antialias: false };
    expect(
      difference(await preview(filtered(disc(), new AlphaFilter()), options), await preview(disc(), options)),
    ).toBeNull();
  });

  test('fit a texture however large the scene is, through _getPreviousFilterData of the filter system', async () => {
    const world = () => filtered(group(filtered(box('red', 0, 0, 1e6), new AlphaFilter())), new AlphaFilter());
    expect(pixelAt(await preview(world(), { size: 8 }), 4, 4)).toEqual(RED);
    const corner = await preview(world(), { frame: { x: -1, y: -1, width: 2, height: 2 } });
    expect([pixelAt(corner, 24, 24), pixelAt(corner, 40, 40)]).toEqual([CLEAR, RED]);
  });

  test('on the screen are not changed by a preview', async () => {
    const world = card({ blur: 2 });
    showViewport(engine, new Viewport({ world }));
    engine.frame();
    const before = await engine.window.read();
    await preview(world);
    engine.window.invalidate();
    engine.frame();
    expect(difference(await engine.window.read(), before)).toBeNull();
  });
});
