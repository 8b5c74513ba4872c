import { DirectionalLight, LitSprite, Material, Occluder, PointLight, ShaderMaterial, SpotLight } from 'oriel/lighting';
import { CanvasLayer, setVisibilityLayers, Viewport } from 'oriel/scene2d';
import {
  AlphaFilter,
  BlurFilter,
  Container,
  Graphics,
  Matrix,
  MeshPlane,
  Particle,
  ParticleContainer,
  Rectangle,
  Sprite,
  Text,
  Texture,
  TilingSprite,
} from 'pixi.js';
import 'pixi.js/advanced-blend-modes';
import { describe, expect, test } from 'vitest';
import { collect, sharedEngine } from '../core/sharedEngine';
import { box, difference, differenceBeyond, patternTexture, pixelAt } from '../support/pixels';
import { normalize, shade } from './formula';
import { expectPixels, floor, showLit, solid, targetFor, textureOf } from './stage';

const { engine } = await sharedEngine();

const WHITE = [1, 1, 1];
const LAMP = { x: 20, y: 26, radius: 60, height: 18, color: [1, 0.8, 0.6], energy: 1.2 };
const SPOT = { x: 60, y: 4, radius: 90, height: 30, rotation: 2.3, spread: 1, feather: 0.5, color: [0.2, 0.6, 1] };
const SUN = { rotation: 0.7, elevation: 0.6, color: [0.3, 0.3, 0.1] };
const allLights = () => [new PointLight(LAMP), new SpotLight(SPOT), new DirectionalLight(SUN)];
const toUnit = (bytes) => bytes.slice(0, 3).map((byte) => byte / 255);
const tiltOf = ([red, green, blue]) => normalize([red / 127.5 - 1, 1 - green / 127.5, blue / 127.5 - 1]);
const centre = (x, y) => ({ x: x + 0.5, y: y + 0.5 });
/** Leans far to the left, so that whatever wrongly keeps it is seen. */
const slope = (options = {}) =>
  new LitSprite({ texture: Texture.WHITE, normalMap: solid(20, 128, 190), width: 64, height: 64, ...options });

describe('the formula', () => {
  const maps = {
    texture: (x, y) => [60 + x * 3, 250 - y * 3, 140, 255],
    normalMap: (x, y) => [128 + 70 * Math.sin(x / 3), 128 + 70 * Math.cos(y / 4), 220, 255].map(Math.round),
    metallicRoughnessMap: (x, y) => [0, 90 + y * 2, x * 4, 255],
    emissiveMap: (x, y) => [(x ^ y) & 8 ? 80 : 0, 0, 40, 255],
    heightMap: (x, y) => [(x + y) * 2, 0, 0, 255],
  };

  test.each(['none', 'reinhard', 'aces'])(
    'every map and kind of light is within 2/255 of it, with tone mapping %s',
    async (toneMapping) => {
      const textures = Object.fromEntries(
        Object.entries(maps).map(([name, paint]) => [name, textureOf(64, 64, paint)]),
      );
      const sprite = new LitSprite({ ...textures, elevation: 2, heightScale: 10, emissiveEnergy: 0.5 });
      const options = { ambient: [0.1, 0.1, 0.2], toneMapping };
      const surfaceAt = (x, y) => ({
        ...centre(x, y),
        color: toUnit(maps.texture(x, y)),
        normal: tiltOf(maps.normalMap(x, y)),
        roughness: maps.metallicRoughnessMap(x, y)[1] / 255,
        metallic: maps.metallicRoughnessMap(x, y)[2] / 255,
        emissive: toUnit(maps.emissiveMap(x, y)).map((part) => part / 2),
        height: 2 + (maps.heightMap(x, y)[0] / 255) * 10,
      });
      const picture = await showLit(engine, [sprite, ...allLights()], options).draw();
      expectPixels(picture, (x, y) => shade(surfaceAt(x, y), [LAMP, SPOT, SUN], options), 2);
    },
  );

  test('it holds in the world, under a turned and squashed camera far from the origin', async () => {
    const far = 1e6;
    const ground = slope({
      x: far - 200,
      y: -200,
      width: 400,
      height: 400,
      material: new Material({ roughness: 0.6 }),
    });
    const canvasTransform = new Matrix().translate(-far, 0).rotate(0.5).scale(1.5, 0.75).translate(20, 5);
    const lights = new Container({ x: far, children: allLights(), isRenderGroup: true });
    const picture = await showLit(
      engine,
      [ground, lights],
      { canvasTransform },
      { scale: 2, width: 32, height: 32 },
    ).draw();
    const surface = { color: WHITE, normal: tiltOf([20, 128, 190]), roughness: 0.6 };
    const expected = (x, y) => {
      const point = canvasTransform.applyInverse({ x: (x + 0.5) / 2, y: (y + 0.5) / 2 });
      return shade({ ...surface, x: point.x - far, y: point.y }, [LAMP, SPOT, SUN]);
    };
    expectPixels(picture, expected, 2);
  });

  test('200 lights on one sprite all contribute', async () => {
    const lights = Array.from({ length: 200 }, (_, at) => ({
      x: at % 20,
      y: at / 5,
      radius: 300,
      height: 90,
      energy: 0.001 + ((at * 0.618) % 1) / 170,
    }));
    const { draw, world, viewport } = showLit(engine, [floor(), ...lights.map((light) => new PointLight(light))]);
    const expectedAt = (x, y) => shade({ ...centre(x, y), color: WHITE }, lights);
    expect.soft(differenceBeyond(2, await draw(), expectedAt)).toBeNull();

    // Each light now adds a power of two, so the sum is exact and counts them.
    for (const light of world.children.slice(1)) Object.assign(light, { position: centre(8, 8), energy: 1 / 4 });
    await draw();
    const region = { x: 8, y: 8, width: 1, height: 1 };
    const { data } = await viewport.stagesOf().light.read({ attachment: 'diffuse', region });
    expect(data[0] * 4).toBeCloseTo(200, 0);
  });

  test("a light follows its ancestors' scale, alpha and visibility, and the cull mask", async () => {
    const holder = new Container({
      scale: 2,
      alpha: 0.5,
      children: [new PointLight({ ...LAMP, x: 10, y: 13, radius: 30, energy: 2.4 })],
    });
    const { draw, viewport } = showLit(engine, [floor(), holder]);
    expectPixels(await draw(), (x, y) => shade({ ...centre(x, y), color: WHITE }, [LAMP]), 2);
    holder.visible = false;
    expectPixels(await draw(), () => [0, 0, 0, 255], 0);
    holder.visible = true;
    setVisibilityLayers(holder, 2);
    expect(pixelAt(await draw(), 20, 26)[0]).toBe(255);
    viewport.cullMask = 1;
    expectPixels(await draw(), () => [0, 0, 0, 255], 0);
  });
});

describe('lit sprites', () => {
  test.each([
    [{}, ([x, y]) => [x, y]],
    [{ rotation: Math.PI / 2 }, ([x, y]) => [-y, x]],
    [{ scale: { x: -64, y: 64 } }, ([x, y]) => [-x, y]],
    [{ scale: { x: 64, y: -200 }, rotation: Math.PI }, ([x, y]) => [-x, y]],
  ])('normals turn and flip with the sprite (%j)', async (options, turn) => {
    const bytes = [200, 170, 210];
    const sprite = new LitSprite({
      texture: solid(255, 255, 255),
      normalMap: solid(...bytes),
      anchor: 0.5,
      x: 32,
      y: 32,
      scale: 64,
      ...options,
    });
    const normal = [...turn(tiltOf(bytes)), tiltOf(bytes)[2]];
    const picture = await showLit(engine, [sprite, new PointLight(LAMP)]).draw();
    expectPixels(picture, (x, y) => shade({ ...centre(x, y), color: WHITE, normal }, [LAMP]), 2);
  });

  test('maps may be trimmed and rotated frames of an atlas, or a source that is laid out alike', async () => {
    const bump = (x, y) => [60 + x * 9, 60 + y * 14, 220, 255];
    const orig = new Rectangle(0, 0, 20, 16);
    const frameOf = ({ source }, frame, trim, rotate = 0) =>
      new Texture({ source, frame: new Rectangle(...frame), orig, trim: new Rectangle(...trim), rotate });
    const texture = frameOf(
      textureOf(32, 32, () => [255, 255, 255, 255]),
      [8, 4, 12, 8],
      [4, 3, 12, 8],
    );
    const normalMaps = [
      textureOf(20, 16, bump),
      frameOf(
        textureOf(40, 40, (x, y) => bump(x - 18, y - 9)),
        [20, 10, 16, 12],
        [2, 1, 16, 12],
      ),
      frameOf(
        textureOf(40, 40, (x, y) => bump(y - 8, 17 - x)),
        [5, 10, 12, 16],
        [2, 1, 16, 12],
        2,
      ),
      textureOf(32, 32, (x, y) => bump(x - 4, y - 1)).source,
    ];
    const sprite = new LitSprite({ texture, anchor: 0.5, x: 10, y: 8 });
    const { draw } = showLit(engine, [sprite, new PointLight(LAMP)]);
    const isInside = (x, y) => x >= 4 && x < 16 && y >= 3 && y < 11;
    for (sprite.normalMap of normalMaps) {
      const expected = (x, y) =>
        isInside(x, y) ? shade({ ...centre(x, y), color: WHITE, normal: tiltOf(bump(x, y)) }, [LAMP]) : [0, 0, 0, 0];
      expectPixels(await draw(), expected, 2);
    }
  });

  test('lit sprites, sprites and graphics share a draw call until their textures fill it', async () => {
    const normalMap = solid(20, 128, 190);
    const nodes = Array.from({ length: 30 }, (_, x) => [
      slope({ x, normalMap }),
      floor(4),
      new Graphics().star(9, 9, 150, 8).fill('red'),
    ]);
    const { draw, world } = showLit(engine, nodes.flat(), { ambient: 'white' });
    await draw();
    // The G-buffer, the picture, and showing that.
    expect(engine.stats.drawCalls).toBe(3);

    world.removeChildren();
    for (let x = 0; x < 32; x++)
      world.addChild(new LitSprite({ x, texture: solid(x, 0, 0), emissiveMap: solid(0, x * 2, 0) }));
    expectPixels(await draw(), (x, y) => (y === 0 && x < 32 ? [x, x * 2, 0, 255] : [0, 0, 0, 0]), 0);
  });

  test('a soft edge blends its surface with the one behind, and has no dark fringe', async () => {
    const fade = textureOf(64, 1, (x) => Array(4).fill(x * 4));
    const overhead = new DirectionalLight({ elevation: Math.PI / 2, energy: 0.5 });
    const veil = new LitSprite({ texture: fade, height: 64, normalMap: solid(128, 128, 255) });
    const { draw, world } = showLit(engine, [floor(), veil, overhead]);
    expectPixels(await draw(), () => [129, 129, 129, 255], 1);
    world.removeChildAt(0);
    expectPixels(await draw(), (x) => [x * 2.02, x * 2.02, x * 2.02, x * 4], 1);

    world.addChildAt(slope(), 0);
    const sun = { rotation: 0, elevation: Math.PI / 2, energy: 0.5 };
    const normalAt = (x) =>
      [tiltOf([20, 128, 190])[0] * (1 - (x * 4) / 255), 0].flatMap((tilt, at, [first]) =>
        at ? [0, Math.sqrt(1 - first ** 2)] : tilt,
      );
    expectPixels(await draw(), (x) => shade({ color: WHITE, normal: normalAt(x) }, [sun]), 2);
  });
});

describe('plain nodes', () => {
  const masked = (mask, options = {}) => new Container({ children: [box('teal', 4, 4, 50), mask], mask, ...options });
  const NODES = {
    sprite: () => new Sprite({ texture: patternTexture(), scale: 5, rotation: 0.3, x: 16, tint: 'pink' }),
    graphics: () => new Graphics().circle(30, 30, 20).fill('orange').stroke({ color: 'white', pixelLine: true }),
    'large graphics': () => new Graphics().star(32, 32, 120, 30).fill('gold'),
    text: () => new Text({ text: 'Ag', style: { fontSize: 44, fill: 'white' } }),
    'large mesh': () => new MeshPlane({ texture: patternTexture(), verticesX: 11, verticesY: 11, scale: 6 }),
    'tiled frame': () =>
      new TilingSprite({
        texture: new Texture({ source: patternTexture().source, frame: new Rectangle(1, 1, 5, 5) }),
        width: 50,
        height: 40,
      }),
    particles: () =>
      new ParticleContainer({
        particles: [4, 30].map((x) => new Particle({ texture: Texture.WHITE, x, scaleX: 20, scaleY: 40 })),
      }),
    'shape mask': () => masked(new Graphics().regularPoly(30, 30, 20, 9).fill('white')),
    'sprite mask': () => masked(new Sprite({ texture: patternTexture(), scale: 5 })),
    filter: () => new Container({ children: [box('white', 16, 16, 30)], filters: new BlurFilter({ strength: 3 }) }),
    'filter in a mask': () =>
      Object.assign(masked(box('white', 0, 0, 30)), { filters: new AlphaFilter({ alpha: 0.5 }) }),
    'cached group': () => new Container({ children: [box('lime', 8, 8, 30)], cacheAsTexture: true }),
  };
  const blended = (blendMode) => new Sprite({ texture: patternTexture(3), scale: 4, x: 20, blendMode });

  test('white ambient light gives the unlit picture', async () => {
    const exact = ['sprite', 'graphics', 'large graphics', 'text', 'shape mask', 'cached group'].map((name) =>
      NODES[name](),
    );
    const nodes = [
      ...exact,
      ...['add', 'multiply', 'screen', 'erase', 'max', 'overlay'].map((mode, at) =>
        Object.assign(blended(mode), { y: at * 8 }),
      ),
    ];
    const { draw, world } = showLit(engine, nodes, { ambient: 'white' });
    const unlit = targetFor(engine, new Viewport({ world }));
    expect(difference(await draw(), await unlit.read({ premultiplied: true }))).toBeNull();
  });

  test.each(Object.keys(NODES))('%s: it is lit as a flat surface, over a slope', async (name) => {
    const node = NODES[name]();
    const { draw, world } = showLit(engine, [slope({ tint: 0x808080 }), node, new PointLight(LAMP)]);
    const lit = await draw();
    world.children[0].visible = false;
    const unlit = targetFor(engine, new Viewport({ world }));
    engine.frame();
    const own = await unlit.read({ premultiplied: true });
    expect(own.data.filter((byte, at) => at % 4 === 3 && byte > 100).length).toBeGreaterThan(200);
    const expected = (x, y) => {
      const bytes = pixelAt(own, x, y);
      const behind = 1 - bytes[3] / 255;
      const tilt = tiltOf([20, 128, 190])[0] * behind;
      const color = toUnit(bytes).map((part) => part + behind * (128 / 255));
      return shade({ ...centre(x, y), color, normal: [tilt, 0, Math.sqrt(1 - tilt ** 2)] }, [LAMP]);
    };
    expectPixels(lit, expected, 2.5);
  });

  test('a shape mask clips a lit sprite, and a filter over one is refused until it is off', async () => {
    const errors = collect(engine, 'error');
    const mask = box('white', 0, 0, 32, 64);
    const group = new Container({ children: [slope({ label: 'wall' }), mask], mask });
    const { draw } = showLit(engine, [floor(), group, new PointLight(LAMP)]);
    const expected = (x, y) =>
      shade({ ...centre(x, y), color: WHITE, normal: x < 32 ? tiltOf([20, 128, 190]) : undefined }, [LAMP]);
    expectPixels(await draw(), expected, 2);

    group.filters = new AlphaFilter();
    await draw();
    expect(errors.map(String)).toEqual([expect.stringContaining('LitSprite "wall" is under a filter')]);
    group.filters[0].enabled = false;
    expectPixels(await draw(), expected, 2);
  });

  test('layers stay unlit, in front of the world and behind it', async () => {
    const layers = [
      new CanvasLayer({ world: box('red', 0, 0, 8), order: 1 }),
      new CanvasLayer({ world: box('blue', 0, 0, 64), order: -1 }),
    ];
    const picture = await showLit(engine, [floor(32)], { layers, ambient: '#404040' }).draw();
    expect([4, 20, 50].map((at) => pixelAt(picture, at, at))).toEqual([
      [255, 0, 0, 255],
      [64, 64, 64, 255],
      [0, 0, 255, 255],
    ]);
  });
});

describe('materials', () => {
  test('an unlit sprite keeps its colours, and blends with what is lit behind it', async () => {
    const sprite = new LitSprite({ texture: solid(200, 100, 0), scale: 64, material: new Material({ unlit: true }) });
    const { draw } = showLit(engine, [floor(64, 0x808080), sprite, new PointLight(LAMP)]);
    expectPixels(await draw(), () => [200, 100, 0, 255], 0);
    sprite.alpha = 0.5;
    const behind = (x, y) => shade({ ...centre(x, y), color: toUnit([128, 128, 128]) }, [LAMP]);
    expectPixels(await draw(), (x, y) => behind(x, y).map((byte, at) => (byte + [200, 100, 0, 255][at]) / 2), 2);
  });

  test('a shader material has the surface, the light, and its own textures and uniforms', async () => {
    const body = 'return vec3(s.position.x / 64.0, s.diffuse.r * uniforms.gain, s.height / 10.0 * SAMPLE.b);';
    const material = await ShaderMaterial.create(engine, {
      source: {
        glsl: `vec3 shade(Surface s) { ${body.replace('SAMPLE', 'texture(ramp, s.color.rg)')} }`,
        wgsl: `fn shade(s: Surface) -> vec3f { ${body.replace('SAMPLE', 'textureSample(ramp, rampSampler, s.color.rg)')} }`,
      },
      textures: { ramp: solid(0, 0, 200) },
      uniforms: { gain: { type: 'f32', value: 0.5 } },
    });
    const sprite = new LitSprite({ texture: Texture.WHITE, width: 64, height: 32, elevation: 5, material });
    const sun = new DirectionalLight({ elevation: Math.PI / 2, energy: 0.8 });
    const { draw, viewport } = showLit(engine, [floor(64, 0), sprite, sun]);
    const expectShade = async (green, blue, share = 1) => {
      const own = (x) =>
        [((x + 0.5) / 64) * 255, green, blue].map((byte) => byte * share + (1 - share) * (2 + 204 * share));
      expectPixels(await draw(), (x, y) => (y < 32 ? [...own(x), 255] : [2, 2, 2, 255]), 1.5);
    };
    await expectShade(102, 100);
    const { version } = viewport.gbuffer;
    material.uniforms.set('gain', 1);
    await expectShade(204, 100);
    expect(viewport.stagesOf().picture.lastDraw.areas).toEqual([new Rectangle(0, 0, 64, 32)]);
    material.setTexture('ramp', solid(0, 0, 100));
    await expectShade(204, 50);
    expect(viewport.gbuffer.version).toBe(version);
    sprite.alpha = 0.4;
    await expectShade(204, 20, 0.4);

    material.destroy();
    sprite.alpha = 1;
    expect(pixelAt(await draw(), 5, 5)).toEqual([206, 206, 206, 255]);
  });
});

test("edges are antialiased where the surface's are, those of a shader material too", async () => {
  const source = {
    glsl: 'vec3 shade(Surface s) { return s.color; }',
    wgsl: 'fn shade(s: Surface) -> vec3f { return s.color; }',
  };
  const material = await ShaderMaterial.create(engine, { source });
  const sprite = new LitSprite({ texture: Texture.WHITE, x: 20, scale: 40, rotation: 0.3, material });
  const { draw, world } = showLit(engine, [sprite], {}, { antialias: true });
  const unlit = targetFor(engine, new Viewport({ world }), { antialias: true });
  // As in a lit world, the sprite then has its edges from multisampling.
  sprite.roundPixels = true;
  const [picture, expected] = [await draw(), await unlit.read({ premultiplied: true })];
  expectPixels(picture, (x, y) => pixelAt(expected, x, y), 1);
  expect(new Set(picture.data).size).toBeGreaterThanOrEqual(5);
});

describe('shadows', () => {
  const lamp = { x: 8, y: 32, radius: 200, height: 100 };
  const lit = (x, y, light = lamp) => shade({ ...centre(x, y), color: WHITE }, [light]);
  const DARK = [0, 0, 0, 255];
  const SQUARE = [24, 28, 32, 28, 32, 36, 24, 36];

  test.each([
    ['clockwise', SQUARE],
    ['anticlockwise', [24, 36, 32, 36, 32, 28, 24, 28]],
  ])('a polygon, %s, casts a hard shadow from its far side, and stays lit itself', async (_, points) => {
    const picture = await showLit(engine, [floor(), new Occluder({ points }), new PointLight(lamp)]).draw();
    const expected = (x, y) => {
      const [along, across] = [x + 0.5 - 8, Math.abs(y + 0.5 - 32)];
      if (Math.abs(across - along / 4) < 0.3) return null;
      return along > 16 && across < along / 4 && (along > 24 || across > 4) ? DARK : lit(x, y);
    };
    expectPixels(picture, expected, 2);
  });

  test('a wall casts from either side, across the seam of the map too', async () => {
    const light = { ...lamp, x: 32 };
    const walls = [16, 48].map(
      (x) =>
        new Occluder({
          x,
          points: [
            { x: 0, y: -200 },
            { x: 0, y: 200 },
          ],
        }),
    );
    const picture = await showLit(engine, [floor(), ...walls, new PointLight(light)]).draw();
    expectPixels(picture, (x, y) => (x < 16 || x >= 48 ? DARK : lit(x, y, light)), 2);
  });

  test('a soft shadow fades over its width, and shadows can be turned off', async () => {
    const light = new PointLight({ ...lamp, shadowSoftness: 40 });
    const { draw } = showLit(engine, [floor(), new Occluder({ points: [20, 32, 20, 100] }), light]);
    const picture = await draw();
    // 50 units from the light, a quarter of its radius, the edge is 10 wide.
    const expected = (x, y) =>
      x === 58
        ? lit(x, y)
            .slice(0, 3)
            .map((byte) => byte * Math.min(Math.max(0.5 - (y - 31.5) / 10.1, 0), 1))
        : null;
    expectPixels(picture, expected, 9);
    light.shadows = false;
    expectPixels(await draw(), lit, 2);
  });

  test('a directional light casts parallel shadows, from out of view too', async () => {
    const sun = { rotation: 0, elevation: 1 };
    const occluders = [new Occluder({ points: SQUARE }), new Occluder({ points: [-500, 4, -500, 10] })];
    const picture = await showLit(engine, [
      floor(),
      ...occluders,
      new DirectionalLight({ ...sun, shadows: true }),
    ]).draw();
    expectPixels(picture, (x, y) => ((x >= 32 && y >= 28 && y < 36) || (y >= 4 && y < 10) ? DARK : lit(x, y, sun)), 2);
  });
});
