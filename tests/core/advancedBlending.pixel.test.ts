import { Container, RenderTexture } from 'pixi.js';
import 'pixi.js/advanced-blend-modes';
import { expect, test } from 'vitest';
import { needsPixi } from '../../packages/core/src/pixi/checkPixi';
import { backend } from '../support/engine';
import { box, pixelAt } from '../support/pixels';
import { sharedEngine } from './sharedEngine';

const { engine } = await sharedEngine();
const { renderer } = engine;

const ways = {
  extract: (tree) => tree,
  generateTexture: (tree) => renderer.generateTexture(tree),
  'render into a texture': (container) => {
    const target = RenderTexture.create({ width: 16, height: 16 });
    renderer.render({ container, target });
    return target;
  },
  'extract of a cached group': (tree) => {
    tree.cacheAsTexture(true);
    return new Container({ children: [tree] });
  },
};

// Before 8.23, Pixi's own copy of the backdrop has the canvas's format on WebGPU, whatever it is copied from.
test.skipIf(backend === 'webgpu' && needsPixi(23)).each(Object.entries(ways))(
  "the program's own %s applies an advanced blend mode",
  (_, draw) => {
    const tree = new Container({ children: [box('white'), Object.assign(box('red'), { blendMode: 'difference' })] });
    const { pixels: data, width } = renderer.extract.pixels(draw(tree));
    expect(pixelAt({ data, width }, 8, 8)).toEqual([0, 255, 255, 255]);
  },
);
