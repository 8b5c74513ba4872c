import { LitViewport } from 'oriel/lighting';
import { drawViewport, prepareViewport } from 'oriel/scene2d';
import { BufferImageSource, Container, Sprite, Texture } from 'pixi.js';
import { expect } from 'vitest';

/** A texture whose bytes at x, y are `paint(x, y)`, sampled without filtering. */
export function textureOf(width, height, paint) {
  const resource = new Uint8Array(width * height * 4);
  for (let at = 0; at < width * height; at++) resource.set(paint(at % width, Math.floor(at / width)), at * 4);
  const options = { format: 'rgba8unorm', alphaMode: 'premultiplied-alpha', scaleMode: 'nearest' } as const;
  return new Texture({ source: new BufferImageSource({ resource, width, height, ...options }) });
}

export const solid = (...bytes) => textureOf(1, 1, () => [...bytes, 255].slice(0, 4));

export const floor = (size = 64, tint = 0xffffff) =>
  new Sprite({ texture: Texture.WHITE, width: size, height: size, tint });

export const targetFor = (engine, viewport, options = {}) =>
  engine.createRenderTarget({
    width: 64,
    height: 64,
    clearColor: 'transparent',
    prepare: () => prepareViewport(viewport, engine),
    draw: (_, pass) => drawViewport(viewport, pass),
    ...options,
  });

/** Shows some nodes through a lit viewport, with no ambient light unless it is given. */
export function showLit(engine, children, options = {}, targetOptions = {}) {
  const world = new Container({ children });
  const viewport = new LitViewport({ world, ambient: 'black', ...options });
  const target = targetFor(engine, viewport, targetOptions);
  const draw = () => {
    engine.frame(16);
    return target.read({ premultiplied: true });
  };
  return { world, viewport, target, draw };
}

/** Checks every pixel against `expected(x, y)`, which gives bytes, or null for a pixel that isn't checked. */
export function expectPixels({ data, width, height }, expected, tolerance) {
  let worst = { error: 0 };
  for (let at = 0; at < width * height; at++) {
    const [x, y] = [at % width, Math.floor(at / width)];
    const actual = [...data.subarray(at * 4, at * 4 + 4)];
    const wanted = expected(x, y) ?? actual;
    const error = Math.max(...wanted.map((value, channel) => Math.abs(value - actual[channel])));
    if (!(error <= worst.error)) worst = { error, x, y, actual, wanted };
  }
  expect(worst.error, JSON.stringify(worst)).toBeLessThanOrEqual(tolerance);
}
