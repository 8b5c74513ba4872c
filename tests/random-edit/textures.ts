import { CanvasSource, Rectangle, RenderTexture, Texture } from 'pixi.js';
import { box, paintPattern, patternTexture } from '../support/pixels';

function repaint({ resource }, seed) {
  if (ArrayBuffer.isView(resource)) return paintPattern(resource, seed);
  const image = new ImageData(8, 8);
  paintPattern(image.data, seed);
  resource.getContext('2d', { willReadFrequently: true }).putImageData(image, 0, 0);
}

export function repaintAndUnload({ source }, seed) {
  repaint(source, seed);
  source.unload();
}

export const setClampMargin = ({ textureMatrix }, clampMargin) =>
  Object.assign(textureMatrix, { clampMargin }).update();

/**
 * The textures that nodes draw with. Each has a model, a way to be made from it, and a way to be brought up to date in
 * place. Pixi's tiling sprites change how their texture wraps, so they have textures of their own.
 */
const bytes = {
  create: () => patternTexture(),
  paint({ source }, seed) {
    repaint(source, seed);
    source.update();
  },
};

const framed = {
  ...bytes,
  create: () => new Texture({ source: patternTexture(0, 16).source, frame: new Rectangle(2, 2, 8, 8) }),
};

const canvas = {
  ...bytes,
  create: () => new Texture({ source: new CanvasSource({ resource: new OffscreenCanvas(8, 8), resolution: 1 }) }),
};

const rendered = {
  create: () => RenderTexture.create({ width: 8, height: 8 }),
  paint(target, seed, renderer) {
    const container = box((seed * 0x3579b) & 0xffffff, seed % 4, 1, 5);
    renderer.render({ container, target, clear: true, clearColor: [0, 0.2, 0.4, 1] });
    container.destroy();
  },
};

const KINDS = { bytes, framed, canvas, rendered, tile: bytes, framedTile: framed };
export const PLAIN_TEXTURES = ['bytes', 'framed', 'canvas', 'rendered'];
export const TILE_TEXTURES = ['tile', 'framedTile'];

export const createTextureModels = () =>
  Object.fromEntries(Object.keys(KINDS).map((name, seed) => [name, { seed, scaleMode: 'linear', frameX: 2 }]));

export const TEXTURE_PROPS = {
  seed: {
    pick: (random) => random.int(0, 99),
    apply: (texture, seed, name, renderer) => KINDS[name].paint(texture, seed, renderer),
  },
  scaleMode: {
    pick: (random) => random.pick(['linear', 'nearest']),
    apply: (texture, mode) => (texture.source.scaleMode = mode),
  },
  frameX: {
    pick: (random) => random.int(0, 8),
    apply(texture, x) {
      if (texture.noFrame) return;
      texture.frame.x = x;
      texture.update();
    },
  },
};

export function createTexture(name, model, renderer) {
  const texture = KINDS[name].create();
  for (const prop of ['scaleMode', 'frameX', 'seed']) TEXTURE_PROPS[prop].apply(texture, model[prop], name, renderer);
  if ('clampMargin' in model) setClampMargin(texture, model.clampMargin);
  return texture;
}
