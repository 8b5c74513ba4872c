import { AttachmentViewer, ShaderError } from 'oriel/core';
import { renderPreview } from 'oriel/editor-preview';
import { LitSprite, LitViewport, Material, Occluder, PointLight, ShaderMaterial } from 'oriel/lighting';
import {
  Camera2D,
  drawViewport,
  EmbeddedWindow,
  inputOf,
  showViewport,
  Viewport,
  ViewportContainer,
} from 'oriel/scene2d';
import { AlphaFilter, Container, Matrix, Rectangle, Texture } from 'pixi.js';
import { describe, expect, onTestFinished, test } from 'vitest';
import { trackerOf } from '../../packages/scene2d/src/world/links';
import { loseContext, recordCalls, trackObjects } from '../core/graphicsApi';
import { collect, sharedEngine } from '../core/sharedEngine';
import { backend } from '../support/engine';
import { box, difference, pixelAt, readPixel } from '../support/pixels';
import { floor, showLit, solid, targetFor } from './stage';

const { engine } = await sharedEngine();

const versionsOf = (viewport) =>
  ['gbuffer', 'shadows', 'light', 'picture'].map((name) => viewport.stagesOf()[name].version);
const sourceOf = (color) => ({
  glsl: `vec3 shade(Surface s) { return ${color}; }`,
  wgsl: `fn shade(s: Surface) -> vec3f { return ${color}; }`,
});

async function materialOf(color, options = {}) {
  const material = await ShaderMaterial.create(engine, { source: sourceOf(color), ...options });
  onTestFinished(() => material.destroy());
  return material;
}

const tile = (material, x = 0) => new LitSprite({ texture: Texture.WHITE, x, width: 8, height: 8, material });

describe.each([
  ['light', () => new PointLight({ x: 40, y: 40, radius: 20, color: 'red' })],
  ['occluder', () => new Occluder({ points: [20, 0, 20, 30] })],
])('a removed %s', (_, create) => {
  const wrap = (node, options = {}) => new Container({ children: [node], ...options });
  const ways = {
    'by removeFromParent()': [(node) => node, (node) => node.removeFromParent()],
    'by destroy()': [(node) => node, (node) => node.destroy()],
    'with its parent': [wrap, (node) => node.parent.removeFromParent()],
    'from a render group': [(node) => wrap(node, { isRenderGroup: true }), (node) => node.destroy()],
    'with its render group': [(node) => wrap(node, { isRenderGroup: true }), (node) => node.parent.removeFromParent()],
  };

  test.each(Object.keys(ways))('leaves the picture, and is not kept, when it goes %s', async (way) => {
    const [place, remove] = ways[way];
    const node = create();
    const { world, draw } = showLit(engine, [floor(), new PointLight({ x: 10, y: 10, radius: 60 })]);
    const without = await draw();
    world.addChild(place(node));
    expect(difference(await draw(), without)).not.toBeNull();
    remove(node);
    expect(difference(await draw(), without)).toBeNull();
    expect(trackerOf(world.renderGroup).nodeSets.markers.members.size).toBe(1);
  });
});

describe('what a change redraws', () => {
  test('moving a light repaints its old and new area, and leaves the G-buffer alone', () => {
    const light = new PointLight({ x: 10, y: 10, radius: 6 });
    light.addChild(new Container());
    const { viewport, target } = showLit(engine, [floor(), light, new PointLight({ x: 12, y: 12, radius: 20 })]);
    engine.frame();
    light.position.set(50, 40);
    engine.frame();
    const areas = [new Rectangle(4, 4, 12, 12), new Rectangle(44, 34, 12, 12)];
    expect(versionsOf(viewport)).toEqual([1, 1, 2, 2]);
    expect(viewport.stagesOf().light.lastDraw).toMatchObject({ areas, causes: ['PointLight changed'] });
    expect(viewport.stagesOf().picture.lastDraw.areas).toEqual(areas);
    expect(target.lastDraw.areas).toEqual(areas.map((area) => area.clone().pad(2)));
  });

  test('the G-buffer stays while a thousand lights move, and the light buffer while the ambient light changes', () => {
    const lights = Array.from({ length: 1000 }, (_, at) => new PointLight({ x: at % 64, y: at / 16, radius: 2 }));
    const { viewport } = showLit(engine, [floor(), ...lights]);
    engine.frame();
    for (const light of lights) light.x++;
    engine.frame();
    viewport.ambient = 'navy';
    engine.frame();
    expect(versionsOf(viewport)).toEqual([1, 1, 2, 3]);
  });

  test('a still scene makes no GPU call, equal values and changes out of view included', async () => {
    const material = await materialOf('s.lit', {
      uniforms: { level: { type: 'f32', value: 1 } },
      textures: { ramp: solid(1, 2, 3) },
    });
    const [light, far] = [new PointLight({ radius: 40, color: 'red' }), new PointLight({ x: 900 })];
    const [sprite, wall] = [tile(material), new Occluder({ points: [9, 0, 9, 9] })];
    const { viewport } = showLit(engine, [sprite, light, far, wall], { camera: new Camera2D() });
    engine.frame();
    const calls = recordCalls();
    Object.assign(light, { radius: 40, color: 0xff0000 });
    Object.assign(sprite, { material, normalMap: null, elevation: 0, emissive: null });
    Object.assign(viewport, { ambient: 0, toneMapping: 'none' });
    material.uniforms.set('level', 1);
    material.roughness = 1;
    wall.points = [9, 0, 9, 9];
    far.x++;
    engine.frame();
    engine.frame();
    expect(calls).toEqual([]);
  });

  test('a shadow map is kept until its light moves or an occluder near it changes', () => {
    const lights = [10, 50].map((x) => new PointLight({ x, y: 10, radius: 9 }));
    const walls = [14, 54, 300].map((x) => new Occluder({ x, points: [0, 8, 0, 12] }));
    const { viewport, world } = showLit(engine, [floor(), ...lights, ...walls]);
    engine.frame();
    const { shadows, light } = viewport.stagesOf();
    Object.assign(lights[0], { color: 'red', energy: 2, height: 5 });
    walls[2].y++;
    world.children[0].x++;
    viewport.canvasTransform.translate(1, 0);
    engine.frame();
    expect(shadows.version).toBe(1);

    walls[1].y++;
    engine.frame();
    expect(shadows.lastDraw.areas).toEqual([new Rectangle(0, 1, 2048, 1)]);
    expect(light.lastDraw.areas).toEqual([new Rectangle(42, 1, 18, 18)]);
    lights[0].y++;
    engine.frame();
    expect(shadows.lastDraw.areas).toEqual([new Rectangle(0, 0, 2048, 1)]);
  });

  test('ten materials of which two are in view cost two passes', async () => {
    const materials = await Promise.all(Array.from({ length: 10 }, () => materialOf('vec3(0.0, 1.0, 0.0)')));
    const sprites = materials.map((material, at) => tile(material, at * 50));
    const { viewport, draw } = showLit(engine, sprites);
    const countPasses = () => {
      engine.frame();
      viewport.ambient = [engine.frameNumber / 1000, 0, 0];
      engine.frame();
      // The standard shading, and showing the picture, take one call each.
      return engine.stats.drawCalls - 2;
    };
    expect(countPasses()).toBe(2);
    expect(pixelAt(await draw(), 52, 2)).toEqual([0, 255, 0, 255]);
    sprites[1].x = 70;
    expect(countPasses()).toBe(1);
    sprites[0].destroy();
    expect(countPasses()).toBe(0);
  });

  test('a patch that only touches the box around a turned sprite leaves it its material', async () => {
    const sprite = Object.assign(tile(await materialOf('vec3(0.0, 1.0, 0.0)')), { width: 40, height: 40 });
    const speck = box('red', -14, 18, 2);
    const canvasTransform = new Matrix().rotate(Math.PI / 4).translate(32, 0);
    const { viewport, draw } = showLit(engine, [sprite, speck], { canvasTransform });
    engine.frame();
    speck.tint = 'blue';
    engine.frame();
    viewport.ambient = 'gray';
    expect(pixelAt(await draw(), 32, 28)).toEqual([0, 255, 0, 255]);
  });

  test('a material that names uTime redraws its own sprites in each frame, and a new source shows', async () => {
    const material = await materialOf('vec3(fract(uTime))');
    const { viewport, draw } = showLit(engine, [floor(), tile(material)]);
    expect(difference(await draw(), await draw())).toMatch(/^64 pixels differ/);
    expect(engine.awakeBecause).toContainEqual(expect.stringContaining('reads uTime'));
    await material.setSource(sourceOf('vec3(1.0, 0.0, 0.0)'));
    expect(pixelAt(await draw(), 2, 2)).toEqual([255, 0, 0, 255]);
    await draw();
    expect(versionsOf(viewport)).toEqual([1, 1, 1, 3]);
  });

  test('a map that is updated, drawn into or destroyed is followed, and so is a material', async () => {
    const glow = solid(200, 0, 0);
    const sprite = new LitSprite({ texture: solid(0, 0, 90), scale: 8, emissiveMap: glow, material: new Material() });
    const { draw } = showLit(engine, [sprite]);
    const seen = async () => pixelAt(await draw(), 2, 2).slice(0, 3);
    expect(await seen()).toEqual([200, 0, 0]);
    glow.source.resource[1] = 50;
    glow.source.update();
    expect(await seen()).toEqual([200, 50, 0]);
    glow.destroy(true);
    expect(await seen()).toEqual([0, 0, 0]);

    const screen = targetFor(engine, new Viewport(), { clearColor: 'lime', shown: 'on-demand' });
    sprite.emissiveMap = screen.texture;
    expect(await seen()).toEqual([0, 255, 0]);
    screen.clearColor = 'red';
    expect(await seen()).toEqual([255, 0, 0]);
    sprite.material.unlit = true;
    expect(await seen()).toEqual([255, 0, 90]);
  });
});

describe('as a viewport', () => {
  test('each container has stages of its own size, which go when it shows something else', async () => {
    const viewport = new LitViewport({ world: new Container({ children: [floor()] }), ambient: 'red' });
    const panels = [1, 2].map(
      (scale) => new ViewportContainer({ engine, viewport, width: 16, height: 10, scale, y: scale * 20 }),
    );
    showViewport(engine, new Viewport({ world: new Container({ children: [...panels] }) }));
    engine.frame();
    panels[0].resize(20, 10);
    engine.frame();
    expect(panels.map(({ target }) => viewport.stagesOf(target).gbuffer.pixelSize.width)).toEqual([20, 32]);
    expect(await readPixel(engine.window, 19, 25)).toEqual([255, 0, 0, 255]);

    panels[0].visible = false;
    viewport.ambient = 'blue';
    engine.frame();
    expect(panels.map(({ target }) => viewport.stagesOf(target).picture.version)).toEqual([2, 2]);
    panels[0].destroy();
    panels[1].viewport = new Viewport();
    engine.frame();
    expect(engine.renderTargets).toEqual([panels[1].target]);
    expect(() => viewport.gbuffer).toThrow(/isn't shown/);
  });

  test('it can be stretched and previewed, and a preview leaves it as it was', async () => {
    const viewport = new LitViewport({ world: new Container({ children: [floor(8)] }), ambient: 'red' });
    showViewport(engine, viewport, { stretch: { mode: 'canvas-items', base: { width: 16, height: 16 } } });
    engine.frame();
    const picture = await engine.window.read();
    expect([31, 32].map((at) => pixelAt(picture, at, at)[0])).toEqual([255, 0]);

    const panel = new ViewportContainer({ engine, viewport, width: 16, height: 16 });
    showViewport(engine, new Viewport({ world: panel }));
    engine.frame();
    const targets = engine.renderTargets;
    const preview = await renderPreview(engine, panel, { size: 48 });
    expect([10, 40].map((at) => pixelAt(preview, at, at))).toEqual([
      [255, 0, 0, 255],
      [0, 0, 0, 0],
    ]);
    engine.frame();
    expect([engine.renderTargets, versionsOf(viewport)]).toEqual([targets, [1, 1, 1, 1]]);
  });

  test('the pointer reaches its world through the camera, and its windows and viewers are unlit', async () => {
    const light = new PointLight({
      x: 100,
      y: 100,
      radius: 4,
      eventMode: 'static',
      hitArea: new Rectangle(-2, -2, 4, 4),
    });
    const camera = new Camera2D({ position: light, zoom: 2 });
    const viewport = new LitViewport({ world: new Container({ children: [floor(200), light] }), camera, ambient: 0 });
    showViewport(engine, viewport);
    engine.frame();
    const presses = collect(light, 'pointerdown');
    for (const x of [20, 33])
      for (const type of ['pointerdown', 'pointerup']) inputOf(engine).push(viewport, { type, x, y: 32 });
    expect(presses).toHaveLength(1);

    const content = new Container({ children: [new AttachmentViewer({ target: viewport.gbuffer })] });
    const window = new EmbeddedWindow({ engine, world: content, x: 0, y: 0, width: 24, height: 20 });
    window.open(viewport);
    engine.frame();
    const picture = await engine.window.read();
    const { x, y } = window.container.toGlobal({ x: 5, y: 5 });
    expect([pixelAt(picture, x, y), pixelAt(picture, 60, 60)]).toEqual([
      [255, 255, 255, 255],
      [0, 0, 0, 255],
    ]);
    window.destroy();
  });
});

describe('faults', () => {
  test('a shader that does not compile is refused with its line, and the last good one stays', async () => {
    const source = sourceOf('\n\n nonsense');
    const refusal = await ShaderMaterial.create(engine, { source, label: 'lava' }).catch((error) => error);
    expect(refusal).toBeInstanceOf(ShaderError);
    expect(refusal.message).toMatch(/"lava".* at line 3: .*nonsense/);
    const material = await materialOf('vec3(0.0, 1.0, 0.0)');
    expect(material.id).toBe(1);
    await expect(material.setSource({ glsl: 'float other;', wgsl: 'const other = 1;' })).rejects.toThrow(/shade/);
    await expect(material.setSource({})).rejects.toThrow(backend === 'webgl' ? /source\.glsl/ : /source\.wgsl/);
    expect(pixelAt(await showLit(engine, [tile(material)]).draw(), 2, 2)).toEqual([0, 255, 0, 255]);
  });

  test('the 256th shader material is refused', async () => {
    // Each holds its ID until its source is refused.
    const attempts = await Promise.allSettled(
      Array.from({ length: 256 }, (_, at) => ShaderMaterial.create(engine, { source: {}, label: `m${at}` })),
    );
    expect(attempts.filter(({ reason }) => reason instanceof RangeError).map(({ reason }) => reason.message)).toEqual([
      expect.stringMatching(/^Material "m255": the engine has 255 shader materials already/),
    ]);
  });

  test('drawing it without preparing it says what is missing', () => {
    const errors = collect(engine, 'error');
    const viewport = new LitViewport();
    engine.createRenderTarget({ width: 8, height: 8, draw: (_, pass) => drawViewport(viewport, pass) });
    engine.frame();
    expect(errors.map(String)).toEqual([expect.stringContaining('prepareViewport')]);
  });
});

describe('resources', () => {
  const normalMap = solid(20, 128, 190);
  const filters = new AlphaFilter({ alpha: 0.5 });
  const everything = (material) => [
    new LitSprite({ texture: Texture.WHITE, normalMap, width: 64, height: 64 }),
    tile(material),
    Object.assign(box('red', 30, 30), { filters }),
    new PointLight({ x: 10, y: 20, shadowSoftness: 30 }),
    new Occluder({ points: [20, 10, 20, 30] }),
  ];

  test('lit views and materials that come and go leave no GPU object behind', async () => {
    const showOnce = async () => {
      const material = await ShaderMaterial.create(engine, {
        source: sourceOf('s.lit * uniforms.level'),
        uniforms: { level: { type: 'f32' } },
      });
      const { target, world } = showLit(engine, everything(material));
      engine.frame();
      world.children[1].x++;
      engine.frame();
      for (const part of [target, material]) part.destroy();
      world.destroy({ children: true, context: true });
    };
    await showOnce();
    const listeners = engine.listenerCount('frame');
    const live = trackObjects();
    for (let round = 0; round < 3; round++) await showOnce();
    expect(live()).toEqual([]);
    expect([engine.renderTargets, engine.listenerCount('frame')]).toEqual([[], listeners]);
  });

  test('the picture comes back after a lost context', async () => {
    const { draw } = showLit(engine, everything(await materialOf('s.normal')));
    const before = await draw();
    await loseContext(engine);
    expect(difference(await draw(), before)).toBeNull();
    expect(new Set(before.data).size).toBeGreaterThan(100);
  });
});
