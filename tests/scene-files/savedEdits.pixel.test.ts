import { buildScene, fetchFile, parseScene, readFromMemory, SceneError, serializeScene } from 'oriel/editor-preview';
import {
  Camera2D,
  CanvasLayer,
  setDetailRange,
  setVisibilityLayers,
  showViewport,
  Viewport,
  ViewportContainer,
} from 'oriel/scene2d';
import {
  AlphaFilter,
  Container,
  FillGradient,
  Graphics,
  GraphicsContext,
  Matrix,
  Rectangle,
  RenderLayer,
  Sprite,
  Text,
  Texture,
  TilingSprite,
} from 'pixi.js';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createEngine } from '../support/engine';
import { difference } from '../support/pixels';

const STOPS = [
  { offset: 0, color: '#ff0000' },
  { offset: 1, color: '#0000ff' },
];
const NODES = {
  box: { type: 'rect', x: 8, y: 8, width: 20, height: 12, fill: 'red' },
  twin: { type: 'rect', x: 16, y: 12, width: 20, height: 12, fill: 'red', alpha: 0.6, meta: { id: 7 } },
  curve: { type: 'path', x: 48, d: 'M0 0H30Q30 30 0 30Z', fill: { type: 'linear', stops: STOPS } },
  noise: { type: 'sprite', y: 32, image: 'noise.png', width: 32 },
  words: { type: 'text', x: 4, y: 52, text: 'Ab cd\ne', fill: 'white' },
  blocks: { type: 'text', x: 100, text: 'X', fontFamily: 'Blocks', fill: '#ffffff81' },
  clipped: {
    type: 'group',
    x: 48,
    y: 40,
    clip: { type: 'circle', x: 12, y: 12, radius: 10 },
    children: [{ type: 'rect', name: 'lime', width: 30, height: 30, fill: 'lime' }],
  },
  view: {
    type: 'viewport',
    x: 88,
    y: 40,
    width: 32,
    height: 32,
    scrollX: 0.1,
    zoom: 1.1,
    background: 'navy',
    children: [{ type: 'rect', name: 'seen', x: 4, y: 4, width: 10, height: 10, fill: 'yellow' }],
  },
  part: { type: 'instance', x: 48, y: 88, scene: 'parts/part.json' },
};
const PART = [
  { type: 'sprite', name: 'innerSprite', image: 'four colours.png' },
  { type: 'circle', name: 'innerDot', x: 20, y: 8, radius: 6, fill: 'cyan' },
  { type: 'text', name: 'innerText', x: 30, text: 'a', fill: 'white' },
];
const DOCUMENT = {
  version: 1,
  fonts: [{ family: 'Blocks', file: 'blocks.ttf' }],
  root: { type: 'group', children: Object.entries(NODES).map(([name, node]) => ({ ...node, name })) },
};

const read = readFromMemory({
  'noise.png': await fetchFile('/tests/scene-files/images/noise.png'),
  'blocks.ttf': await fetchFile('/tests/scene-files/version-1/art/blocks.ttf'),
  'parts/four colours.png': await fetchFile('/tests/scene-files/version-1/art/four colours.png'),
  'parts/part.json': JSON.stringify({ version: 1, root: { type: 'group', name: 'innerRoot', children: PART } }),
});
const engine = await createEngine({ width: 128, height: 128 });
const viewport = new Viewport();
showViewport(engine, viewport);

async function build(document = DOCUMENT) {
  const scene = await buildScene(document, { engine, file: 'a.json', read });
  const nodes = { root: scene.root };
  const collect = (node) => {
    nodes[node.label] = node;
    (node.viewport?.world ?? node).children.forEach(collect);
  };
  collect(scene.root);
  const stage = new Container({ children: [scene.root] });
  onTestFinished(() => {
    viewport.world = new Container();
    scene.destroy();
  });
  const draw = () => {
    viewport.world = stage;
    engine.frame();
    return engine.window.read();
  };
  return { scene, nodes, draw };
}

const childNamed = ({ root }, name) => root.children.find((child) => child.name === name);
const added = (node) => (nodes) => nodes.root.addChild(Object.assign(node(nodes), { label: 'added' }));
const style = (values) => (nodes) => Object.assign(nodes.words.style, values);
const gradient = (options) => new FillGradient({ colorStops: STOPS, ...options });
const NO_RECT = { width: undefined, height: undefined };

test('a scene that was drawn, or given listeners, is saved as it was written', async () => {
  const { scene, nodes, draw } = await build();
  await draw();
  Object.assign(nodes.box, { eventMode: 'static', cursor: 'pointer' }).on('pointertap', () => {});
  nodes.twin.setFillStyle('blue');
  expect(serializeScene(scene)).toBe(serializeScene(DOCUMENT));
});

describe('an edit that the format can say is saved, and opens as the same picture', () => {
  /** Edits, makes sure that it shows, and compares the pictures. Gives the saved document. */
  async function save(edit, tolerance = 0) {
    const { scene, nodes, draw } = await build();
    const before = await draw();
    edit(nodes);
    const document = parseScene(serializeScene(scene));
    const edited = await draw();
    expect(difference(edited, before), 'the edit must change the picture').not.toBeNull();
    expect(parseScene(serializeScene(scene)), 'saved again after drawing').toEqual(document);
    const reopened = await (await build(document)).draw();
    const largest = edited.data.reduce((most, value, at) => Math.max(most, Math.abs(value - reopened.data[at])), 0);
    expect(largest).toBeLessThanOrEqual(tolerance);
    return document;
  }

  test.each([
    [
      'an origin',
      'box',
      ({ box }) => Object.assign(box, { origin: 4, angle: 90 }),
      { x: 12, y: 12, pivotX: 4, pivotY: 4, rotation: 90 },
    ],
    ['a skew that only mirrors', 'box', ({ box }) => box.skew.set(Math.PI, 0), { scaleY: -1 }],
    [
      'a new colour',
      'box',
      ({ box }) => box.clear().rect(0, 0, 20, 12).fill({ color: 'blue', alpha: 0.5 }),
      { fill: 'rgba(0, 0, 255, 0.5)' },
    ],
    [
      'a new size',
      'twin',
      ({ twin }) => twin.clear().roundRect(0, 0, 30, 9, 3).fill(0xff0000),
      { width: 30, height: 9, radius: 3 },
    ],
    [
      'an outline',
      'box',
      ({ box }) => box.stroke({ color: 'white', width: 2, join: 'round' }),
      { stroke: '#ffffff', strokeWidth: 2, strokeJoin: 'round' },
    ],
    ['a cleared shape', 'box', ({ box }) => box.clear(), { fill: undefined }],
    [
      'a circle off the origin',
      'box',
      ({ box }) => box.clear().circle(5, 6, 7).fill('red'),
      { type: 'circle', ...NO_RECT, radius: 7, pivotX: -5, pivotY: -6 },
    ],
    [
      'a new context',
      'box',
      ({ box }) => (box.context = new GraphicsContext().ellipse(0, 0, 6, 4).fill('red')),
      { type: 'ellipse', ...NO_RECT, radiusX: 6, radiusY: 4 },
    ],
    [
      "another shape's context",
      'box',
      ({ box, lime }) => (box.context = lime.context),
      { width: 30, height: 30, fill: '#00ff00' },
    ],
    [
      'a polygon',
      'box',
      ({ box }) => box.clear().poly([0, 0, 9, 0, 9, 9, 0, 9]).fill('red'),
      {
        type: 'polygon',
        ...NO_RECT,
        points: [
          [0, 0],
          [9, 0],
          [9, 9],
          [0, 9],
        ],
      },
    ],
    [
      'a line',
      'box',
      ({ box }) => box.clear().moveTo(0, 0).lineTo(9, 4).stroke('red'),
      {
        type: 'line',
        ...NO_RECT,
        fill: undefined,
        points: [
          [0, 0],
          [9, 4],
        ],
        stroke: '#ff0000',
      },
    ],
    [
      'a hole',
      'box',
      ({ box }) => box.clear().rect(0, 0, 9, 9).fill('red').rect(2, 2, 3, 3).cut(),
      { type: 'path', ...NO_RECT, d: 'M0,0 9,0 9,9 0,9Z M2,2 5,2 5,5 2,5Z', fillRule: 'evenodd' },
    ],
    [
      'a second shape',
      'box',
      ({ box }) => box.circle(9, 9, 4).fill('white'),
      {
        type: 'group',
        ...NO_RECT,
        fill: undefined,
        children: [
          { ...NODES.box, x: undefined, y: undefined },
          { type: 'circle', x: 9, y: 9, radius: 4, fill: '#ffffff' },
        ],
      },
    ],
    ["a path's data", 'curve', ({ curve }) => curve.append('M5 5V20H20V5Z'), { d: 'M0 0H30Q30 30 0 30ZM5 5V20H20V5Z' }],
    [
      "a path's fill and stroke",
      'curve',
      ({ curve }) =>
        Object.assign(curve, { fill: 'red', fillRule: 'evenodd', stroke: { color: 'lime', width: 3, join: 'round' } }),
      { fill: '#ff0000', fillRule: 'evenodd', stroke: '#00ff00', strokeWidth: 3, strokeJoin: 'round' },
    ],
    [
      "a sprite's tint and anchor",
      'noise',
      ({ noise }) => Object.assign(noise, { tint: 'lime', anchor: { x: 0.25, y: 0.5 } }),
      { tint: '#00ff00', anchorX: 0.25, anchorY: 0.5 },
    ],
    ["a sprite's size", 'noise', ({ noise }) => (noise.width = 16), { scaleX: 0.5 }],
    [
      'a frame',
      'noise',
      ({ noise }) => (noise.texture = new Texture({ source: noise.texture.source, frame: new Rectangle(2, 1, 8, 4) })),
      { frame: { x: 2, y: 1, width: 8, height: 4 }, width: undefined },
    ],
    [
      "another sprite's texture",
      'noise',
      ({ noise, innerSprite }) => (noise.texture = innerSprite.texture),
      { image: 'parts/four colours.png', width: undefined },
    ],
    [
      'hard pixels',
      'noise',
      ({
        noise: {
          texture: { source },
        },
      }) => Object.assign(source.style, { scaleMode: 'nearest' }).update(),
      { smooth: false },
    ],
    [
      "a text's string and anchor",
      'words',
      ({ words }) => Object.assign(words, { text: 'Hi', anchor: { x: 0, y: 1 } }),
      { text: 'Hi', anchorY: 1 },
    ],
    [
      "a text's font",
      'words',
      style({ fontFamily: ['monospace', 'serif'], fontSize: 12, fontWeight: '700', fontStyle: 'italic' }),
      { fontFamily: 'monospace, serif', fontSize: 12, bold: true, italic: true },
    ],
    [
      "a text's layout",
      'words',
      style({ align: 'right', wordWrap: true, wordWrapWidth: 30, lineHeight: 22, letterSpacing: 2 }),
      { align: 'right', wrapWidth: 30, lineHeight: 22, letterSpacing: 2 },
    ],
    ["a text's colour", 'words', style({ fill: { color: 0xff8000 } }), { fill: '#ff8000' }],
    [
      "another text's style",
      'words',
      ({ words, blocks }) =>
        Object.assign(words, { text: 'X', style: Object.assign(blocks.style.clone(), { fill: 'white' }) }),
      { text: 'X', fontFamily: 'Blocks' },
    ],
    [
      'a moved clip',
      'clipped',
      ({ clipped }) => (clipped.mask.x = 20),
      { clip: { type: 'circle', x: 20, y: 12, radius: 10 } },
    ],
    [
      'a redrawn clip',
      'clipped',
      ({ clipped }) => clipped.mask.clear().rect(-2, -4, 9, 9).fill(),
      { clip: { type: 'rect', x: 10, y: 8, width: 9, height: 9 } },
    ],
    [
      'a removed clip',
      'clipped',
      ({ clipped }) => {
        clipped.mask.removeFromParent();
        clipped.mask = null;
      },
      { clip: undefined },
    ],
    [
      "a viewport's size and background",
      'view',
      ({ view }) => Object.assign(view, { width: 20, clearColor: 'green' }),
      { width: 20, background: '#008000' },
    ],
    ["a viewport's anchor", 'view', ({ view }) => view.anchor.set(0.5, 0), { pivotX: 16 }],
    [
      "a viewport's scroll and zoom",
      'view',
      ({ view }) => (view.viewport.canvasTransform = new Matrix(2, 0, 0, 2, -4, 6)),
      { scrollX: 2, scrollY: -3, zoom: 2 },
    ],
    [
      'a camera',
      'view',
      ({ view }) => (view.viewport.camera = new Camera2D({ zoom: 2 })),
      { scrollX: -8, scrollY: -8, zoom: 2 },
    ],
    [
      'a moved world',
      'view',
      ({ view }) => (view.viewport.world.x = 10),
      { children: [{ type: 'group', x: 10, children: NODES.view.children }] },
    ],
    ['a replaced world', 'view', ({ view }) => (view.viewport.world = new Container()), { children: [] }],
  ])('%s', async (_, name, edit, keys) => {
    const { root } = DOCUMENT;
    const children = root.children.map((child) => (child.name === name ? { ...child, ...keys } : child));
    expect((await save(edit)).root).toEqual({ ...root, children });
  });

  test.each([
    ['linear', { end: { x: 1, y: 0 } }, { from: [0, 0], to: [1, 0] }],
    ['radial', {}, {}],
  ])('a %s gradient', async (type, options, keys) => {
    // A scene's gradients have textures of another size than Pixi's.
    const document = await save(
      ({ box }) =>
        box
          .clear()
          .rect(0, 0, 20, 12)
          .fill(gradient({ type, ...options })),
      3,
    );
    expect(childNamed(document, 'box').fill).toEqual({ type, ...keys, stops: STOPS });
  });

  test('a context that equal shapes share', async () => {
    const document = await save(({ box }) => box.context.clear().rect(0, 0, 20, 12).fill('blue'));
    expect(['box', 'twin'].map((name) => childNamed(document, name).fill)).toEqual(['#0000ff', '#0000ff']);
  });

  test('a style that is changed in place', async () => {
    const document = await save(({ lime: { context } }) => {
      context.instructions[0].data.style.color = 0x0000ff;
      context.onUpdate();
    });
    expect(childNamed(document, 'clipped').children[0].fill).toBe('#0000ff');
  });

  test('a new clip', async () => {
    const document = await save(({ root }) => (root.mask = root.addChild(new Graphics().rect(0, 0, 60, 60).fill())));
    expect(document.root).toEqual({ ...DOCUMENT.root, clip: { type: 'rect', width: 60, height: 60 } });
  });

  test('nodes that are sorted, moved to another parent, and destroyed', async () => {
    const document = await save(({ box, noise, words, view }) => {
      box.zIndex = 1;
      view.viewport.world.addChild(noise).y = 0;
      words.destroy();
    });
    const names = ({ children }) => children.map(({ name }) => name).join();
    expect(names(document.root)).toBe('twin,curve,blocks,clipped,view,part,box');
    expect(names(childNamed(document, 'view'))).toBe('seen,noise');
  });

  test('a node that is taken out of an instance, which is then removed', async () => {
    const document = await save(({ root, part, innerSprite }) => {
      root.addChild(innerSprite);
      part.removeFromParent();
    });
    expect(document.root.children.at(-1)).toEqual({ ...PART[0], image: 'parts/four colours.png' });
  });

  test.each([
    [
      'a group with a shape',
      () => new Container({ children: [new Graphics().rect(0, 0, 5, 5).fill('red')] }),
      { type: 'group', children: [{ type: 'rect', width: 5, height: 5, fill: '#ff0000' }] },
    ],
    [
      'a sprite',
      ({ noise }) => new Sprite(noise.texture),
      { type: 'sprite', image: 'noise.png', width: 32, height: 16 },
    ],
    [
      'a text',
      () => new Text({ text: 'Hi', style: { fill: 'lime' } }),
      { type: 'text', text: 'Hi', fontFamily: 'Arial', fontSize: 26, fill: '#00ff00' },
    ],
    [
      'a viewport',
      () => new ViewportContainer({ engine, viewport: new Viewport(), width: 9, height: 9, clearColor: 'red' }),
      { type: 'viewport', width: 9, height: 9, background: '#ff0000' },
    ],
  ])('%s that is added', async (_, create, node) => {
    expect(childNamed(await save(added(create)), 'added')).toEqual({ ...node, name: 'added' });
  });
});

test('a label is saved even if it is what Pixi calls another type of node', async () => {
  const { scene } = await build();
  scene.root.label = 'Sprite';
  expect(scene.toDocument().root.name).toBe('Sprite');
});

describe('any other edit is refused, with the name of the node', () => {
  const set = (name, values) => [name, (nodes) => Object.assign(nodes[name], values)];
  const redraw = (draw) => ['box', ({ box }) => draw(box.clear())];
  const styles = {
    stroke: 'red',
    dropShadow: true,
    fill: gradient(),
    align: 'justify',
    fontWeight: '300',
    fontStyle: 'oblique',
    fontVariant: 'small-caps',
    leading: 2,
    padding: 2,
    trim: true,
    textBaseline: 'top',
    whiteSpace: 'normal',
    filters: [new AlphaFilter()],
    tagStyles: { b: { fill: 'red' } },
  };

  test.each([
    ['its filters', ...set('box', { filters: [new AlphaFilter()] })],
    ['its blendMode of "add"', ...set('clipped', { blendMode: 'add' })],
    ['its skew of (0.5, 0)', ...set('noise', { skew: { x: 0.5, y: 0 } })],
    ['its tint', ...set('part', { tint: 'red' })],
    ['its renderable of false', ...set('seen', { renderable: false })],
    ['its roundPixels of true', ...set('words', { roundPixels: true })],
    ['its boundsArea', ...set('clipped', { boundsArea: new Rectangle() })],
    ['its cache', 'clipped', ({ clipped }) => clipped.cacheAsTexture(true)],
    ['its place in a RenderLayer', 'box', ({ box }) => new RenderLayer().attach(box)],
    ['its visibility layers', 'box', ({ box }) => setVisibilityLayers(box, 2)],
    ['its detail range', 'box', ({ box }) => setDetailRange(box, { minScale: 2 })],
    ['its mask', 'box', ({ box }) => (box.mask = new Graphics())],
    ['its use as a mask', 'box', ({ box, noise }) => (noise.mask = box)],
    ['its mask', 'clipped', ({ clipped, noise }) => (clipped.mask = clipped.addChild(noise))],
    ['an inverse mask', 'clipped', ({ clipped }) => clipped.setMask({ inverse: true })],
    ['its scaleX of 2 (in its mask)', 'clipped', ({ clipped }) => clipped.mask.scale.set(2)],
    ['children of a viewport', 'view', ({ view, box }) => view.addChild(box)],
    ['a fill with a texture', 'box', ({ box, noise }) => box.rect(0, 0, 4, 4).fill(noise.texture)],
    ['a texture that is drawn into it', 'box', ({ box, noise }) => box.texture(noise.texture)],
    ["its stroke's alignment of 1", ...redraw((box) => box.rect(0, 0, 4, 4).stroke({ alignment: 1 }))],
    ['a stroke with a gradient', ...redraw((box) => box.rect(0, 0, 4, 4).stroke(gradient()))],
    ['this kind of gradient', ...redraw((box) => box.rect(0, 0, 4, 4).fill(gradient({ textureSpace: 'global' })))],
    ["a texture that doesn't show one of the scene's image files", ...set('noise', { texture: Texture.WHITE })],
    [
      'its texture.rotate of 2',
      'noise',
      ({ noise }) => (noise.texture = new Texture({ source: noise.texture.source, rotate: 2 })),
    ],
    ['its resolution of 3', ...set('words', { resolution: 3 })],
    ['its style.breakWords of false', 'words', style({ wordWrap: true, breakWords: false })],
    ...Object.entries(styles).map(([key, value]) => [`its style.${key}`, 'words', style({ [key]: value })]),
    ['its shrink of 2', ...set('view', { shrink: 2 })],
    ['its scaleMode of "nearest"', ...set('view', { scaleMode: 'nearest' })],
    ['its updateMode of "disabled"', ...set('view', { updateMode: 'disabled' })],
    ['its antialias', ...set('view', { antialias: true })],
    ['a view that is turned', 'view', ({ view }) => view.viewport.canvasTransform.rotate(1)],
    ['its viewport.cullMask of 2', 'view', ({ view }) => (view.viewport.cullMask = 2)],
    ['its viewport.layers', 'view', ({ view }) => view.viewport.addLayer(new CanvasLayer())],
    ['its tint (in viewport.world)', 'view', ({ view }) => (view.viewport.world.tint = 'red')],
    ['a TilingSprite', 'added', added(() => new TilingSprite())],
    ['a change to its "x"', ...set('innerRoot', { x: 3 })],
    ['a change to its "tint"', ...set('innerSprite', { tint: 'red' })],
    ['a change to its "text"', ...set('innerText', { text: 'b' })],
    ['a change to its "fill"', 'innerDot', ({ innerDot }) => innerDot.clear()],
    ['its filters', ...set('innerDot', { filters: [new AlphaFilter()] })],
    ['a change to its children', 'innerRoot', ({ innerDot }) => innerDot.destroy()],
    ['a change to its children', 'innerRoot', ({ innerDot }) => (innerDot.zIndex = 1)],
    ['a change to its children', 'part', ({ part, box }) => part.addChild(box)],
  ])('%s, on "%s"', async (cause, name, edit) => {
    const { scene, nodes } = await build();
    edit(nodes);
    expect(() => scene.toDocument()).toThrow(SceneError);
    expect(() => serializeScene(scene)).toThrow(`the node "${name}" `);
    expect(() => serializeScene(scene)).toThrow(`can't hold ${cause}`);
  });

  test('the message gives the place, the cause and the remedy', async () => {
    const { scene, nodes } = await build();
    nodes.innerDot.y = 1;
    expect(() => serializeScene(scene)).toThrow(
      `a.json: root.children[8]: the node "innerDot" (parts/part.json: root.children[1]) can't be saved, since an instance can't hold a change to its "y". Make that edit in "parts/part.json".`,
    );
  });

  test('a viewport that shows itself is refused', async () => {
    const { scene, nodes } = await build();
    nodes.view.viewport.world = scene.root;
    expect(() => serializeScene(scene)).toThrow('its nodes are over 200 deep');
  });
});
