import { drawViewport, Painter, prepareViewport, Viewport } from 'oriel/scene2d';
import {
  AlphaFilter,
  alphaFrag,
  alphaWgsl,
  BufferImageSource,
  defaultFilterVert,
  Filter,
  Graphics,
  Sprite,
  Text,
  Texture,
} from 'pixi.js';
import { describe, expect, test, vi } from 'vitest';
import { quad } from '../core/quad';
import { withShader } from '../support/customShader';
import { backend } from '../support/engine';
import { BLACK, BLUE, box, GREEN, readPixel, RED } from '../support/pixels';
import { createRig, show, worldOf } from './rig';

// One node that can't be drawn is reported by name, and costs no other node its picture.

const { engine, errors } = await createRig();
const { maxTextureSize: limit, renderer } = engine;

const tooWide = () =>
  new Texture({
    source: new BufferImageSource({ resource: new Uint8Array((limit + 1) * 4).fill(255), width: limit + 1, height: 1 }),
  });

function brokenFilter() {
  const source = alphaWgsl.replace('alphaUniforms.uAlpha', 'nothing');
  return Filter.from({
    gl: { vertex: defaultFilterVert, fragment: alphaFrag.replace('* uAlpha', '* nothing') },
    gpu: { vertex: { source, entryPoint: 'mainVertex' }, fragment: { source, entryPoint: 'mainFragment' } },
    resources: { alphaUniforms: { uAlpha: { value: 1, type: 'f32' } } },
  });
}

const brokenMesh = () => quad([['f', 'nothing', 1, 1, 1]]);

const FAULTS = {
  'a text that needs a texture of its own, and is too tall for one': () =>
    new Text({
      text: 'line\n'.repeat(limit / 20 + 10),
      style: { fontSize: 20, lineHeight: 20, filters: [new AlphaFilter()] },
    }),
  'a sprite wider than a texture': () => new Sprite({ texture: tooWide(), height: 64 }),
  'a fill wider than a texture': () => new Graphics().texture(tooWide(), 0xffffff, 0, 0, 64, 64),
  'a cached group wider than a texture': () => {
    const node = worldOf(box('white', 0, 0, limit + 1, 64));
    node.cacheAsTexture(true);
    return node;
  },
  'a filter with an area larger than a texture': () =>
    Object.assign(box('white', 40, 40), { filters: [new AlphaFilter({ resolution: limit / 8 })] }),
  "a mesh whose shader doesn't compile": brokenMesh,
  "a graphic whose shader doesn't compile": () => withShader(box('white', 0, 0, 64), renderer, 'nothing'),
  "a filter that doesn't compile": () => Object.assign(box('white', 0, 0, 64), { filters: [brokenFilter()] }),
  "a painter whose shader doesn't compile": () => {
    const { geometry, shader, state } = brokenMesh();
    return new Painter({ data: { version: 0 }, paint: () => renderer.encoder.draw({ geometry, shader, state }) });
  },
  // WebGL skips such a draw by itself.
  ...(backend === 'webgpu' && {
    'a painter that draws past the end of its indices': () => {
      const { geometry, shader, state } = quad([['f', 1, 1, 1, 1]]);
      const paint = () => renderer.encoder.draw({ geometry, shader, state, size: 600 });
      return new Painter({ data: { version: 0 }, paint });
    },
  }),
};

/** Pixi logs a WebGL shader's errors. */
const muteConsole = () => vi.spyOn(console, 'error').mockImplementation(() => {});
const pixelsOf = (surface) => Promise.all([4, 20, 30].map((x) => readPixel(surface, x, 4)));

/** WebGPU tells of a refusal some time after the drawing. Frames run only if the engine asks for them. */
async function takeReport() {
  const step = () => (engine.awakeBecause.length > 0 && engine.frame(), errors.length);
  await expect.poll(step, { interval: 5, timeout: 20_000 }).toBeGreaterThan(0);
  return errors.splice(0);
}

describe.each(Object.keys(FAULTS))('%s', (fault) => {
  const create = () => Object.assign(FAULTS[fault](), { label: 'culprit' });

  test('is reported once, and edits around it show, inside a mask too', async () => {
    using _ = muteConsole();
    const [below, above] = [box('red', 0, 0, 8), box('red', 16, 0, 16)];
    const masked = worldOf(above, box('white', 0, 0, 24, 64));
    masked.mask = masked.children[1];
    const world = show(engine, below, masked);
    const culprit = masked.addChildAt(create(), 0);
    below.clear().rect(0, 0, 8, 8).fill('lime');
    engine.frame();
    expect(await takeReport()).toEqual([expect.stringContaining('"culprit"')]);
    expect(await pixelsOf(engine.window)).toEqual([GREEN, RED, BLACK]);

    above.clear().rect(0, 0, 16, 16).fill('blue');
    engine.frame();
    expect(await pixelsOf(engine.window)).toEqual([GREEN, BLUE, BLACK]);
    culprit.removeFromParent();
    world.addChild(box('red', 28, 0, 4, 8));
    engine.frame();
    expect(await pixelsOf(engine.window)).toEqual([GREEN, BLUE, RED]);
  });

  test.each(['a viewport', 'pass.render'])('spoils no drawing that is made once, by %s', async (way) => {
    using _ = muteConsole();
    const world = worldOf(box('lime', 0, 0, 8), create(), box('blue', 16, 0, 8));
    const viewport = new Viewport({ world });
    const callbacks =
      way === 'pass.render'
        ? { draw: (_, pass) => pass.render(world) }
        : { prepare: () => prepareViewport(viewport, engine), draw: (_, pass) => drawViewport(viewport, pass) };
    const target = engine.createRenderTarget({ width: 64, height: 64, updateMode: 'once', ...callbacks });
    engine.frame();
    expect(await pixelsOf(target)).toEqual([GREEN, BLUE, BLACK]);
    expect(await takeReport()).toEqual([expect.stringContaining('"culprit"')]);
  });
});

test('an image that grows past the limit disappears, and comes back when it shrinks', async () => {
  const source = new BufferImageSource({ resource: new Uint8Array((limit + 1) * 4).fill(255), width: 4, height: 1 });
  show(engine, new Sprite({ texture: new Texture({ source }), scale: 8, label: 'banner' }));
  const resize = (width) => (source.resize(width, 1), engine.frame(), readPixel(engine.window, 4, 4));
  expect(await resize(limit + 1)).toEqual(BLACK);
  expect(errors.splice(0)).toEqual([expect.stringContaining('Sprite "banner"')]);
  expect(await resize(4)).toEqual([255, 255, 255, 255]);
});

test('a filtered node that is larger than a texture is drawn where it is in view, and not reported', async () => {
  show(engine, Object.assign(box('lime', 0, 0, limit * 2), { filters: [new AlphaFilter()] }));
  expect([await readPixel(engine.window, 4, 4), errors]).toEqual([GREEN, []]);
});
