import { declareTracking, showViewport, Viewport } from 'oriel/scene2d';
import {
  AlphaFilter,
  AnimatedSprite,
  BitmapFont,
  BitmapText,
  BlurFilter,
  Bounds,
  ColorMatrixFilter,
  Cache,
  Container,
  DisplacementFilter,
  Graphics,
  GraphicsContext,
  HTMLText,
  ImageSource,
  Matrix,
  Mesh,
  MeshGeometry,
  MeshPlane,
  MeshRope,
  MeshSimple,
  NineSliceSprite,
  Particle,
  ParticleContainer,
  Point,
  Rectangle,
  RenderContainer,
  RenderLayer,
  RenderTexture,
  Shader,
  Sprite,
  Text,
  Texture,
  TextureView,
  TilingSprite,
  VideoSource,
} from 'pixi.js';
import { describe, expect, onTestFinished, test } from 'vitest';
import { recordCalls } from '../core/graphicsApi';
import { collect } from '../core/sharedEngine';
import { BLACK, BLUE, box, difference, GREEN, patternTexture, RED, WHITE } from '../support/pixels';
import { group, sceneEngine } from './scenes';

const { engine, show, contain, drawnByFrame, expectPicture, untilRedrawn, windowPixel } = await sceneEngine();

function solidCanvas(color, canvas = Object.assign(document.createElement('canvas'), { width: 16, height: 16 })) {
  Object.assign(canvas.getContext('2d'), { fillStyle: color }).fillRect(0, 0, 16, 16);
  return canvas;
}

/** A mesh that fills clip space with a uniform's colour, wherever its node is. */
function shaderMesh() {
  const source = `struct U { uPaint: vec4<f32> }; @group(0) @binding(0) var<uniform> paint: U;
    @vertex fn v(@location(0) aPosition: vec2<f32>) -> @builtin(position) vec4<f32> { return vec4(aPosition * 2. - 1., 0., 1.); }
    @fragment fn f() -> @location(0) vec4<f32> { return paint.uPaint; }`;
  const shader = Shader.from({
    gl: {
      vertex: 'in vec2 aPosition; void main() { gl_Position = vec4(aPosition * 2. - 1., 0., 1.); }',
      fragment: 'uniform vec4 uPaint; out vec4 finalColor; void main() { finalColor = uPaint; }',
    },
    gpu: { vertex: { source, entryPoint: 'v' }, fragment: { source, entryPoint: 'f' } },
    resources: { paint: { uPaint: { type: 'vec4<f32>', value: new Float32Array([1, 0, 0, 1]) } } },
  });
  return new Mesh({ geometry: new MeshGeometry({}), shader });
}

/** A mesh that fills clip space with the first pixel of a texture, which it reads through a view. */
function viewMesh({ source }) {
  const wgsl = `@group(0) @binding(0) var uView: texture_2d<f32>;
    @vertex fn v(@location(0) aPosition: vec2<f32>) -> @builtin(position) vec4<f32> { return vec4(aPosition * 2. - 1., 0., 1.); }
    @fragment fn f() -> @location(0) vec4<f32> { return textureLoad(uView, vec2(0), 0); }`;
  const shader = Shader.from({
    gl: {
      vertex: 'in vec2 aPosition; void main() { gl_Position = vec4(aPosition * 2. - 1., 0., 1.); }',
      fragment: 'uniform sampler2D uView; out vec4 finalColor; void main() { finalColor = texture(uView, vec2(0.)); }',
    },
    gpu: { vertex: { source: wgsl, entryPoint: 'v' }, fragment: { source: wgsl, entryPoint: 'f' } },
    resources: { uView: new TextureView(source, {}) },
  });
  return new Mesh({ geometry: new MeshGeometry({}), shader });
}

/** Installs a bitmap font for one test, and gives its first page. */
function installFont(name, fill = 'white') {
  BitmapFont.install({ name, style: { fontSize: 12, fill }, chars: 'Ag' });
  onTestFinished(() => BitmapFont.uninstall(name));
  return Cache.get(`${name}-bitmap`).pages[0].texture.source;
}

const bitmapWord = (fontFamily) => group(new BitmapText({ text: 'Ag', style: { fontFamily, fontSize: 30 } }));

describe('never stale', () => {
  test('a graphic follows a texture that got a new frame while the graphic was out of the tree', async () => {
    const texture = new Texture({ source: patternTexture(0, 16).source, frame: new Rectangle(0, 0, 8, 8) });
    const textured = () => new Graphics().texture(texture, 0xffffff, 0, 0, 16, 16);
    const node = textured();
    const { world } = show(group(node));
    node.removeFromParent();
    texture.frame.x = 4;
    texture.update();
    world.addChild(node);
    engine.frame();
    const actual = await engine.window.read();
    show(group(textured()));
    expect(difference(actual, await engine.window.read())).toBeNull();
  });

  test('an image element that loads late appears', async () => {
    const image = new Image();
    const texture = new Texture({ source: new ImageSource({ resource: solidCanvas('black') }) });
    image.src = URL.createObjectURL(await new Promise((resolve) => solidCanvas('red').toBlob(resolve)));
    texture.source.resource = image;
    expect(image.complete).toBe(false);
    show(group(contain(group(new Sprite(texture)))));
    await image.decode();
    await untilRedrawn();
    expect(await windowPixel(15, 15)).toEqual(RED);
  });

  test('a placeholder texture that is given its real source shows it, at its real size', async () => {
    const texture = new Texture();
    show(group(contain(group(new Sprite(texture)))));
    texture.source = Texture.from(solidCanvas('blue')).source;
    texture.update();
    engine.frame();
    expect(await windowPixel(15, 15)).toEqual(BLUE);
  });

  test('a video redraws as it plays, and rests when paused', async () => {
    const canvas = solidCanvas('red');
    const video = Object.assign(document.createElement('video'), { muted: true, srcObject: canvas.captureStream() });
    const source = new VideoSource({ resource: video });
    const showsColor = (color, channel) =>
      expect
        .poll(async () => (solidCanvas(color, canvas), engine.frame(), (await windowPixel(8, 8))[channel]), {
          timeout: 30_000,
        })
        .toBeGreaterThan(240);
    await expect.poll(() => (solidCanvas('red', canvas), source.isReady), { timeout: 30_000 }).toBe(true);
    show(group(new Sprite(new Texture({ source }))));
    await showsColor('red', 0);
    await showsColor('blue', 2);
    video.pause();
    engine.frame();
    expect(drawnByFrame()).toEqual([]);
    engine.window.prepare = engine.window.draw = undefined;
    source.autoUpdate = false;
  });

  test('HTML text appears when its raster is ready, also after an edit made while one is on its way', async () => {
    const block = (color) => `<div style="width:20px;height:20px;background:${color}"></div>`;
    const text = new HTMLText({ text: block('red') });
    show(group(text));
    await untilRedrawn();
    expect(await windowPixel(5, 5)).toEqual(RED);
    text.text = block('white');
    engine.frame();
    text.text = block('blue');
    await expect.poll(() => (engine.frame(), windowPixel(5, 5)), { timeout: 20_000 }).toEqual(BLUE);
    expect(drawnByFrame()).toEqual([]);
  });

  test("a mesh's own shader is followed through its uniforms, wherever it puts its vertices", async () => {
    const mesh = shaderMesh();
    mesh.x = 5000;
    show(group(mesh));
    expect(await windowPixel(60, 60)).toEqual(RED);
    expect(drawnByFrame()).toEqual([]);
    mesh.shader.resources.paint.uniforms.uPaint.set([0, 1, 0, 1]);
    engine.frame();
    expect(await windowPixel(60, 60)).toEqual(GREEN);
  });

  test('a filter, or a graphics context, that two worlds share is followed in both', async () => {
    const filter = new AlphaFilter();
    const context = new GraphicsContext().rect(0, 0, 8, 8).fill('red');
    const world = () => group(new Graphics({ context, filters: [filter] }));
    show(group(contain(world()), contain(world(), { x: 32 })));
    context.clear().rect(0, 0, 8, 8).fill('white');
    engine.frame();
    filter.alpha = 0.2;
    engine.frame();
    expect([await windowPixel(2, 2), await windowPixel(34, 2)]).toEqual(Array(2).fill([51, 51, 51, 255]));
    expect(drawnByFrame()).toEqual([]);
  });

  test('a sibling that becomes a mask, moves, and stops being one is drawn each time as Pixi would', async () => {
    const scene = (step) => {
      const [masked, mask] = [box('red', 0, 0, 20), box('blue', 10, 10, 30)];
      const steps = [() => (masked.mask = mask), () => (mask.x = 4), () => (masked.mask = null)];
      for (const edit of steps.slice(0, step)) edit();
      return { root: group(mask, group(masked)), steps };
    };
    const { root, steps } = scene(0);
    show(root);
    for (const [index, edit] of steps.entries()) {
      edit();
      engine.frame();
      await expectPicture(scene(index + 1).root);
    }
  });

  const layered = (options) => {
    const [front, back] = [box('red', 0, 4), box('blue')];
    const layer = new RenderLayer({ sortFunction: (a, b) => a.y - b.y, ...options });
    layer.attach(front, back);
    return group(layer, front, back);
  };
  const unflagged = {
    'a hole cut in a drawn shape': [() => group(box('red')), (node) => node.circle(8, 8, 4).cut()],
    applyAnchorToTexture: [
      () => group(new TilingSprite({ texture: patternTexture(), width: 20, height: 20, anchor: 0.25 })),
      (node) => (node.applyAnchorToTexture = true),
    ],
    "a layer's sortableChildren": [layered, (layer) => (layer.sortableChildren = true)],
    "a layer's sortFunction": [
      () => layered({ sortableChildren: true }),
      (layer) => (layer.sortFunction = (a, b) => b.y - a.y),
    ],
    "a container's sortableChildren, after its children got their zIndex": [
      () =>
        group(
          Object.assign(group(Object.assign(box('red'), { zIndex: 1 }), box('blue', 4)), { sortableChildren: false }),
        ),
      (node) => (node.sortableChildren = true),
    ],
    'unload() after drawing on a canvas': [
      () => group(new Sprite(Texture.from(solidCanvas('red')))),
      ({ texture: { source } }) => (solidCanvas('blue', source.resource), source.unload()),
    ],
    'unload() after drawing on a canvas that Pixi takes for an image': [
      () => group(new Sprite(new Texture({ source: new ImageSource({ resource: solidCanvas('red') }) }))),
      ({ texture: { source } }) => (solidCanvas('blue', source.resource), source.unload()),
    ],
    "an update of the source behind a shader's TextureView": [
      () => group(viewMesh(Texture.from(solidCanvas('red')))),
      ({ shader: { resources } }) => (
        solidCanvas('blue', resources.uView.source.resource),
        resources.uView.source.update()
      ),
    ],
    "unload() of the source behind a shader's TextureView": [
      () => group(viewMesh(Texture.from(solidCanvas('red')))),
      ({ shader: { resources } }) => (
        solidCanvas('blue', resources.uView.source.resource),
        resources.uView.source.unload()
      ),
    ],
    "clampMargin followed by the texture matrix's update()": [
      () => {
        const texture = new Texture({ source: patternTexture(0, 16).source, frame: new Rectangle(2, 2, 8, 8) });
        return group(new TilingSprite({ texture, width: 40, height: 40 }));
      },
      ({ texture: { textureMatrix } }) => Object.assign(textureMatrix, { clampMargin: 3 }).update(),
    ],
    'a boundsArea inside a filter': [
      () => group(new Container({ children: [box('red')], filters: [new AlphaFilter()] })),
      ({ children }) => (children[0].boundsArea = new Rectangle(0, 0, 5, 5)),
    ],
    'a boundsArea inside a filter, edited in place': [
      () => {
        const child = new Container({ children: [box('red')], boundsArea: new Rectangle(0, 0, 5, 5) });
        return group(new Container({ children: [child], filters: [new AlphaFilter()] }));
      },
      ({ children }) => (children[0].boundsArea.width = 9),
    ],
    'includeInBuild turned off': [() => group(new Sprite(patternTexture())), (node) => (node.includeInBuild = false)],
    'includeInBuild turned off on a node that is older than the first engine': [
      () =>
        group(Object.defineProperty(box('red'), 'includeInBuild', { value: true, writable: true, configurable: true })),
      (node) => (node.includeInBuild = false),
    ],
    'includeInBuild turned on again': [
      () => group(Object.assign(box('red'), { includeInBuild: false })),
      (node) => (node.includeInBuild = true),
    ],
    'a frame followed by updateUvs alone': [
      () => group(new Sprite(new Texture({ source: patternTexture().source, frame: new Rectangle(0, 0, 4, 4) }))),
      ({ texture }) => ((texture.frame.x = 3), texture.updateUvs()),
    ],
  };
  test.each(Object.keys(unflagged))('%s, which Pixi does not flag, is drawn', async (name) => {
    const [build, edit] = unflagged[name];
    const [live, twin] = [build(), build()];
    show(live);
    for (const { children } of [live, twin]) edit(children[0]);
    expect(drawnByFrame()).toEqual(['window']);
    await expectPicture(twin);
  });

  test.each([
    ['scaleMode', (page) => (page.scaleMode = 'nearest')],
    ['update()', (page) => (solidCanvas('red', page.resource), page.update())],
  ])("%s on a bitmap font's page is drawn", async (_, edit) => {
    const page = installFont('Paged');
    show(bitmapWord('Paged'));
    edit(page);
    expect(drawnByFrame()).toEqual(['window']);
    await expectPicture(bitmapWord('Paged'));
  });

  test.each(['is uninstalled', 'is installed anew'])('text whose bitmap font %s is laid out again', async (fate) => {
    const errors = collect(engine, 'error');
    installFont(fate, 'red');
    show(bitmapWord(fate));
    BitmapFont.uninstall(fate);
    if (fate === 'is installed anew') installFont(fate, 'blue');
    expect(drawnByFrame()).toEqual(['window']);
    expect(errors).toEqual([]);
    await expectPicture(bitmapWord(fate));
  });

  test('a cached group stays frozen until it is updated, even if that happens out of view', async () => {
    const child = box('red');
    const cached = group(child);
    cached.cacheAsTexture(true);
    show(group(cached));
    child.tint = 0;
    expect(drawnByFrame()).toEqual([]);
    cached.x = 500;
    child.clear().rect(0, 0, 16, 16).fill('blue').tint = 0xffffff;
    cached.updateCacheTexture();
    engine.frame();
    child.tint = 0;
    cached.x = 0;
    engine.frame();
    expect(await windowPixel(2, 2)).toEqual(BLUE);
    cached.cacheAsTexture(false);
    engine.frame();
    expect(await windowPixel(2, 2)).toEqual(BLACK);
  });

  test.each(['Oriel', 'the program'])(
    'a cached group that %s fills is not darkened by a pooled texture that last held text',
    async (filler) => {
      const text = new Text({ text: 'x', style: { fontSize: 20 } });
      const root = group(text);
      show(root);
      const { width, height } = text;
      text.destroy();
      const cached = group(box({ color: 'white', alpha: 0.6 }, 0, 0, Math.ceil(width), Math.ceil(height)));
      cached.cacheAsTexture(true);
      if (filler === 'the program')
        engine.renderer.render({ container: group(cached), target: RenderTexture.create({ width: 1, height: 1 }) });
      root.addChild(cached);
      engine.frame();
      expect(await windowPixel(2, 2)).toEqual([153, 153, 153, 255]);
    },
  );

  test('a cached group can be the world itself, or a mask', async () => {
    const scene = (isCached) => {
      const mask = group(box('white', 4, 4, 8));
      const world = new Container({
        x: 9,
        children: [mask, Object.assign(box('red'), { mask, filters: [new AlphaFilter()] })],
      });
      for (const node of isCached ? [world, mask] : []) node.cacheAsTexture(true);
      return world;
    };
    show(scene(true));
    await expectPicture(scene(false));
    expect(await windowPixel(15, 6)).toEqual(RED);
  });

  test('a container inside a cached group is drawn before the group freezes', async () => {
    const cached = group(contain(group(box('red'))));
    cached.cacheAsTexture(true);
    show(group(cached));
    expect(await windowPixel(2, 2)).toEqual(RED);
  });

  test('zIndex, and a render layer that sorts by position, reorder as in Pixi', async () => {
    const [red, blue] = [box('red'), box('blue', 0, 2)];
    const layer = new RenderLayer({ sortableChildren: true, sortFunction: (a, b) => a.y - b.y });
    show(group(red, blue, layer));
    red.zIndex = 1;
    engine.frame();
    expect(await windowPixel(5, 8)).toEqual(RED);
    layer.attach(red, blue);
    engine.frame();
    expect(await windowPixel(5, 8)).toEqual(BLUE);
    red.y = 4;
    engine.frame();
    expect(await windowPixel(5, 8)).toEqual(RED);
  });

  test("an edit survives the program's own extract, which itself sees a node that Oriel had culled", async () => {
    const [near, far] = [box('red'), new Sprite({ texture: Texture.WHITE, x: 100, width: 4, height: 4 })];
    const root = group(near, far);
    show(root);
    engine.renderer.extract.pixels(root);
    far.texture = Texture.from(solidCanvas('blue'));
    engine.frame();
    near.x = 20;
    const { pixels, width } = engine.renderer.extract.pixels(root);
    expect([...pixels.subarray((width - 1) * 4, width * 4)]).toEqual(BLUE);
    engine.frame();
    await expectPicture(group(box('red', 20)));
  });

  test('a node whose texture or mask is destroyed draws nothing, and the rest goes on', async () => {
    const sprite = new Sprite(Texture.from(solidCanvas('red')));
    const masked = box('red', 20);
    masked.mask = box('white', 20);
    show(group(sprite, masked, box('blue', 40)));
    sprite.texture.destroy(true);
    masked.mask.destroy();
    engine.frame();
    await expectPicture(group(box('blue', 40)));
  });

  test('a web font that loads late replaces the fallback in text that is already drawn', async () => {
    const text = (fontFamily) => group(new Text({ text: 'iiii', style: { fontFamily, fill: 'white', fontSize: 14 } }));
    const monospace = 'local("DejaVu Sans Mono"), local("Liberation Mono"), local("Menlo"), local("Consolas")';
    show(text('Late'));
    const face = new FontFace('Late', monospace);
    document.fonts.add(face);
    await face.load();
    await untilRedrawn();
    const early = new FontFace('Early', monospace);
    document.fonts.add(await early.load());
    await expectPicture(text('Early'));
  });
});

describe('never needless', () => {
  const zoo = () => {
    const texture = patternTexture();
    const map = new Sprite(texture);
    return {
      group: new Container(),
      sprite: new Sprite(texture),
      animated: new AnimatedSprite([texture, patternTexture(1)], false),
      graphics: box('red'),
      text: new Text({ text: 'a', style: { fill: 'white' } }),
      bitmapText: new BitmapText({ text: 'a' }),
      tiling: new TilingSprite({ texture: patternTexture(2), width: 9, height: 9 }),
      nineSlice: new NineSliceSprite({ texture, width: 30, height: 30 }),
      simpleMesh: new MeshSimple({ texture, vertices: new Float32Array(300).map((_, index) => (index * 7) % 30) }),
      rope: new MeshRope({ texture, points: Array.from({ length: 60 }, (_, x) => new Point(x, 9)) }),
      plane: new MeshPlane({ texture }),
      particles: new ParticleContainer({ particles: [new Particle(texture)] }),
      blurred: new Sprite({ texture, filters: [new BlurFilter(), new ColorMatrixFilter()] }),
      displaced: new Container({ children: [map, box('red')], filters: [new DisplacementFilter(map)] }),
      masked: new Sprite({ texture, mask: box('white') }),
      shaded: shaderMesh(),
      watched: new Container({ onRender() {} }),
    };
  };

  test('a still tree of every kind of node makes no GPU call, in two views at once', () => {
    const world = group(...Object.values(zoo()));
    show(group(contain(world), contain(world, { x: 32, scale: 0.5 })));
    const calls = recordCalls();
    for (let frame = 0; frame < 3; frame++) expect(drawnByFrame()).toEqual([]);
    expect(calls).toEqual([]);
  });

  test('assigning any property its own value draws nothing', () => {
    const nodes = zoo();
    const world = group(...Object.values(nodes));
    const viewport = show(world);
    const names = `x y position scale pivot skew rotation alpha tint visible renderable blendMode zIndex filters mask
      roundPixels texture anchor text style resolution width leftWidth tilePosition tileScale context`.split(/\s+/);
    const redrawn = [];
    for (const [kind, node] of Object.entries({ world, ...nodes })) {
      for (const name of names.filter((each) => each in node && typeof node[each] !== 'function')) {
        // Setting a width sets the scale that it works out to, which may be a rounding away.
        if (name === 'width' && kind !== 'tiling' && kind !== 'nineSlice') continue;
        if (name === 'resolution' && kind === 'bitmapText') continue;
        const values = { scale: 1, resolution: null };
        node[name] = name in values ? values[name] : node[name];
        if (drawnByFrame().length > 0) redrawn.push(`${kind}.${name}`);
      }
    }
    expect(redrawn).toEqual([]);
    nodes.text.style.fill = 'white';
    nodes.sprite.texture.source.scaleMode = 'linear';
    nodes.blurred.filters[0].strength = 8;
    world.addChild(world.children.at(-1));
    world.setChildIndex(nodes.sprite, 1);
    viewport.canvasTransform = new Matrix();
    viewport.world = world;
    expect(drawnByFrame()).toEqual([]);
  });

  test("Pixi's garbage collector causes no redraw", async () => {
    const resources = [solidCanvas('red'), await createImageBitmap(solidCanvas('blue'))];
    const sources = resources.map((resource) => new ImageSource({ resource }));
    show(group(...sources.map((source) => new Sprite(new Texture({ source })))));
    const { gc, uid } = engine.renderer;
    for (const source of sources) source._gcLastUsed = performance.now() - gc.maxUnusedTime * 2;
    gc.run();
    expect(sources.map((source) => !!source._gpuData[uid])).toEqual([true, false]);
    expect(drawnByFrame()).toEqual([]);
  });

  test('a change redraws its own viewport and those that show it, and no other', () => {
    const hero = box('red');
    const inner = contain(group(hero), { label: 'inner' });
    show(group(contain(group(inner), { label: 'outer' }), contain(group(box('blue')), { x: 32, label: 'other' })));
    hero.x++;
    expect(drawnByFrame().sort()).toEqual(['inner', 'outer', 'window']);
  });

  test('a change out of view, or in a hidden node, draws nothing', () => {
    const [far, hidden] = [box('red', 500), box('red')];
    hidden.visible = false;
    show(group(far, hidden));
    far.x++;
    hidden.clear().circle(0, 0, 9).fill('blue').x++;
    expect(drawnByFrame()).toEqual([]);
  });

  test('onRender runs once a frame however many views there are, drives an animation, and stops when hidden', async () => {
    let calls = 0;
    const hero = box('white', 0, 0, 4);
    const nested = new Container({ isRenderGroup: true, children: [hero] });
    hero.onRender = () => (hero.x = ++calls * 4);
    const world = group(nested);
    const views = group(contain(world), contain(world, { y: 32 }));
    show(group(views));
    engine.frame();
    engine.frame();
    expect(calls).toBe(3);
    expect([await windowPixel(13, 1), await windowPixel(13, 33), await windowPixel(9, 1)]).toEqual([
      WHITE,
      WHITE,
      BLACK,
    ]);
    views.visible = false;
    engine.frame();
    expect(calls).toBe(3);
  });

  test("an inner world's onRender that edits the outer world shows in the same frame", async () => {
    const marker = box('red', 40, 40);
    const inner = new Container({ onRender: () => (marker.visible = engine.frameNumber % 2 === 0) });
    show(group(contain(inner), marker));
    for (let frame = 0; frame < 2; frame++) {
      engine.frame();
      expect(await windowPixel(42, 42)).toEqual(marker.visible ? RED : BLACK);
    }
  });

  test('an idle frame reads nothing from ordinary nodes', () => {
    let reads = 0;
    const counted = (node) => {
      const { children } = node;
      return Object.defineProperty(node, 'children', { get: () => (reads++, children) });
    };
    const nodes = [
      box('red'),
      new Sprite(patternTexture()),
      new Text({ text: 'a' }),
      new Container({ isRenderGroup: true }),
    ];
    show(group(...nodes.map(counted)));
    reads = 0;
    engine.frame();
    expect(reads).toBe(0);
  });
});

describe('unknown means changed', () => {
  test('a RenderContainer is redrawn in every frame and named, until its author declares how to track it', () => {
    let [draws, version] = [0, 0];
    const custom = new RenderContainer({ label: 'scope', render: () => draws++ });
    show(group(custom));
    engine.frame();
    expect(draws).toBe(2);
    expect(engine.window.lastDraw).toMatchObject({ whole: true, causes: ['scope may draw anything'] });

    declareTracking(custom, { version: () => version, bounds: () => new Bounds(0, 0, 8, 8) });
    engine.frame();
    expect(drawnByFrame()).toEqual([]);
    version++;
    engine.frame();
    expect(engine.window.lastDraw).toMatchObject({ whole: false, causes: ['scope changed'] });
    expect(draws).toBe(4);
  });

  test("a third party's pipe, or a class that collects its own drawing, is redrawn in every frame", async () => {
    class Mirror extends Container {
      collectRenderablesSimple(...args) {
        this.children.at(-1).collectRenderables(...args);
      }
    }
    const piped = Object.assign(new Sprite(), { renderPipeId: 'elsewhere' });
    for (const node of [piped, new Mirror({ children: [box('red', 20), box('blue')] })]) {
      show(group(node));
      expect(drawnByFrame()).toEqual(['window']);
    }
    expect([await windowPixel(2, 2), await windowPixel(22, 2)]).toEqual([BLUE, BLACK]);
  });

  test('an onRender that throws is reported once, and the picture catches up when it works again', async () => {
    const errors = collect(engine, 'error');
    const hero = box('red');
    show(group(contain(group(hero)), box('blue', 40)));
    hero.onRender = () => JSON.parse('');
    hero.x = 16;
    engine.frame();
    engine.frame();
    hero.onRender = null;
    engine.frame();
    expect(errors).toHaveLength(1);
    await expectPicture(group(box('red', 16), box('blue', 40)));
  });
});

describe('hands off', () => {
  test('a tree that is no longer shown is as it was, and plain Pixi draws its latest state', async () => {
    const texture = RenderTexture.create({ width: 4, height: 4 });
    const [hero, sprite] = [box('red'), new Sprite(texture)];
    const world = group(group(hero), sprite);
    const state = () =>
      [world, hero, sprite, texture].map((each) => [
        Object.getPrototypeOf(each) === each.constructor.prototype,
        each.isRenderGroup,
        each.listenerCount('update'),
        each.listenerCount('destroy'),
      ]);
    const before = state();
    show(world);
    hero.clear().rect(0, 0, 16, 16).fill('blue').x = 20;
    showViewport(engine, new Viewport({ world: group(box('blue', 20)) }));
    engine.frame();
    expect(state()).toEqual(before);
    expect(texture.source.listenerCount('destroy')).toBe(0);
    await expectPicture(world);
  });
});
