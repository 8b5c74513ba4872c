import { readFromDisk } from 'oriel/node';
import { fileURLToPath } from 'node:url';
import { Engine } from 'oriel/core';
import { buildScene, renderPreview, toPng } from 'oriel/editor-preview';
import { Painter, showViewport, Viewport, ViewportContainer } from 'oriel/scene2d';
import {
  Assets,
  BlurFilter,
  canvasUtils,
  Container,
  DOMAdapter,
  MeshPlane,
  Particle,
  ParticleContainer,
  Sprite,
  Text,
  Texture,
} from 'pixi.js';
import { expect, onTestFinished, test } from 'vitest';
import { BLACK, BLUE, box, CLEAR, GREEN, pixelAt, readPixel, RED } from '../support/pixels';

// Not `new URL(…, import.meta.url)`, which Vite rewrites for a page.
const fixture = (name) =>
  fileURLToPath(import.meta.url).replace(/node.engineInNode\.ts$/, `scene-files/version-1/${name}`);

export async function show(world = new Container(), options = {}) {
  const engine = await Engine.create({ width: 32, height: 32, ...options });
  const errors = [];
  engine.on('error', ({ message }) => errors.push(message));
  onTestFinished(() => {
    engine.destroy();
    expect(errors).toEqual([]);
  });
  showViewport(engine, new Viewport({ world }));
  return { engine, world, errors };
}

/** What `oriel/node` must do, with jsdom and without. */
export function testEngineInNode() {
  test('a change passes through nested containers in one frame, and the next frame draws nothing', async () => {
    const { engine, world } = await show();
    const nest = (inner) =>
      new ViewportContainer({ engine, viewport: new Viewport({ world: inner }), width: 24, height: 24, x: 2 });
    const hero = box('red', 0, 0, 4);
    world.addChild(nest(new Container({ children: [nest(new Container({ children: [hero] }))] })));
    engine.start();
    await engine.nextFrame();
    expect(engine.renderer.name).toBe('canvas');
    expect(await readPixel(engine.window, 5, 1)).toEqual(RED);
    hero.x = 10;
    await engine.nextFrame();
    expect([await readPixel(engine.window, 5, 1), await readPixel(engine.window, 15, 1)]).toEqual([BLACK, RED]);
    expect([...engine.canvas.getContext('2d').getImageData(15, 1, 1, 1).data]).toEqual(RED);
    await engine.nextFrame();
    expect(engine.stats).toMatchObject({ targetsDrawn: 0, drawCalls: 0, pixelsRepainted: 0 });
  });

  test('a target clears, reads, resizes and is freed', async () => {
    const { engine } = await show();
    const target = engine.createRenderTarget({
      width: 4,
      height: 4,
      clearColor: '#ff000080',
      draw: (_, pass) => pass.render(box('blue', 0, 0, 2)),
    });
    engine.frame();
    expect(await readPixel(target, 3, 3)).toEqual([255, 0, 0, 128]);
    expect(pixelAt(await target.read({ premultiplied: true }), 3, 3)).toEqual([128, 0, 0, 128]);
    target.resize(8, 8, 2);
    engine.frame();
    expect([await readPixel(target, 3, 3), await readPixel(target, 15, 15)]).toEqual([BLUE, [255, 0, 0, 128]]);
    const before = engine.backend.measureTextures().bytes;
    target.destroy();
    expect(before - engine.backend.measureTextures().bytes).toBe(16 * 16 * 4);
  });

  test('a target that shows itself sees its previous picture', async () => {
    const { engine } = await show();
    const tree = new Container({ children: [box('red', 0, 0, 2)] });
    const target = engine.createRenderTarget({
      width: 8,
      height: 2,
      clearColor: 'transparent',
      draw: (_, pass) => pass.render(tree),
    });
    tree.addChild(new Sprite({ texture: target.texture, x: 2 }));
    engine.frame();
    engine.frame();
    expect([await readPixel(target, 3, 0), await readPixel(target, 5, 0)]).toEqual([RED, CLEAR]);
  });

  test('a tinted sprite follows an update of its canvas', async () => {
    const canvas = DOMAdapter.get().createCanvas(4, 4);
    const paint = (fillStyle) => Object.assign(canvas.getContext('2d'), { fillStyle }).fillRect(0, 0, 4, 4);
    paint('red');
    const texture = Texture.from(canvas);
    const { engine } = await show(new Container({ children: [new Sprite({ texture, tint: 'yellow' })] }));
    engine.frame();
    expect(await readPixel(engine.window, 1, 1)).toEqual(RED);
    paint('cyan');
    texture.source.update();
    engine.frame();
    expect(await readPixel(engine.window, 1, 1)).toEqual(GREEN);
  });

  test('text is drawn', async () => {
    const text = new Text({
      text: 'H',
      style: { fontFamily: 'sans-serif', fontSize: 28, fontWeight: 'bold', fill: 'red' },
    });
    const { engine } = await show(new Container({ children: [text] }));
    engine.frame();
    const red = (await engine.window.read()).data.filter((value, at) => at % 4 === 0 && value === 255);
    expect(red.length).toBeGreaterThan(100);
    expect(red.length).toBeLessThan(400);
  });

  test("Pixi's Assets loads an image from disk", async () => {
    const texture = await Assets.load(fixture('art/four colours.png'));
    const { engine } = await show(new Container({ children: [new Sprite(texture)] }));
    engine.frame();
    expect(await readPixel(engine.window, 1, 1)).toEqual(RED);
  });

  test('a scene file is built from disk, previewed and encoded', async () => {
    const { engine } = await show();
    const scene = await buildScene(fixture('everything.scene.json'), { engine, read: readFromDisk });
    const pixels = await renderPreview(engine, scene.root, { size: 160 });
    scene.destroy();
    expect(pixelAt(pixels, 10, 10)).toEqual([255, 128, 0, 255]);
    expect(await createImageBitmap(toPng(pixels))).toMatchObject({ width: 160, height: 160 });
  });

  test('a target with attachments is refused', async () => {
    const { engine } = await show();
    expect(() => engine.createRenderTarget({ width: 1, height: 1, depth: true, draw() {} })).toThrow('WebGL2');
  });

  test.each([
    ['renderPipes.stencilMask._canvasMaskStack', ({ renderPipes }) => renderPipes.stencilMask._canvasMaskStack, 'push'],
    ['renderPipes.blendMode._blendModeStack', ({ renderPipes }) => renderPipes.blendMode._blendModeStack, 'push'],
    ['canvasUtils._canvasSourceCache', () => canvasUtils._canvasSourceCache, 'delete'],
    ['canvasUtils._unpremultipliedCache', () => canvasUtils._unpremultipliedCache, 'delete'],
    ['Container._maskOptions', () => withMask(box('red'), true)._maskOptions, 'inverse'],
  ])("Pixi's Canvas 2D renderer still has %s", async (_, find, key) => {
    expect(find((await show()).engine.renderer)[key]).toBeTruthy();
  });

  const withMask = (mask, inverse = false) => {
    const node = new Container({ children: [box('red'), mask] });
    node.setMask({ mask, inverse });
    return node;
  };

  test.each([
    ['meshes', () => new MeshPlane({ texture: Texture.WHITE })],
    ['particles', () => new ParticleContainer({ particles: [new Particle(Texture.WHITE)] })],
    ['a painter', () => new Painter({ data: { version: 0 }, paint() {} })],
    ['filters', () => Object.assign(box('red'), { filters: [new BlurFilter()] })],
    ['the blend mode "overlay"', () => Object.assign(box('red'), { blendMode: 'overlay' })],
    ['an alpha mask', () => withMask(new Sprite(Texture.WHITE))],
    ['an inverse mask', () => withMask(box('red', 0, 0, 4), true)],
    ['a mask that is not', () => withMask(new Container({ children: [box('red')] }))],
  ])('%s: an error names the node, and drawing goes on once it is hidden', async (what, create) => {
    const node = Object.assign(create(), { label: 'culprit' });
    const clipped = withMask(box('white', 0, 0, 8));
    clipped.addChild(node);
    const { engine, world, errors } = await show(new Container({ children: [clipped, box('blue', 16)] }));
    const target = engine.createRenderTarget({ width: 32, height: 32, draw: (_, pass) => pass.render(world) });
    engine.frame();
    engine.frame();
    const message = expect.stringContaining(`"culprit": the Canvas 2D backend can't draw ${what}`);
    expect(errors.splice(0)).toEqual([message, message]);
    expect(target.version).toBe(0);
    node.visible = false;
    engine.frame();
    expect([await readPixel(engine.window, 20, 4), await readPixel(target, 20, 4)]).toEqual([BLUE, BLUE]);
  });
}
