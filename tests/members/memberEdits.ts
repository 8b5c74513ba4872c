import {
  AlphaFilter,
  AnimatedSprite,
  BlurFilter,
  BlurFilterPass,
  ColorMatrixFilter,
  Container,
  Graphics,
  GraphicsContext,
  HTMLText,
  MaskFilter,
  Mesh,
  MeshGeometry,
  MeshPlane,
  MeshRope,
  MeshSimple,
  NineSliceSprite,
  NoiseFilter,
  Particle,
  ParticleContainer,
  ParticleShader,
  GlProgram,
  GpuProgram,
  particlesVert,
  particlesFrag,
  particlesWgsl,
  defaultFilterVert,
  alphaFrag,
  alphaWgsl,
  OverlayBlend,
  PerspectiveMesh,
  Point,
  Rectangle,
  RenderLayer,
  Shader,
  SplitText,
  Sprite,
  State,
  Text,
  Texture,
  TextureStyle,
  TilingSprite,
  UniformGroup,
  BindGroup,
} from 'pixi.js';
import { box, patternTexture } from '../support/pixels';

/**
 * Assignments that each change a picture. `create` returns the object to edit, followed by the node to show if that is
 * another. A function among the values makes the value. `after` is the call that Pixi needs before it takes notice.
 */
const edits = (className, create, values, after?) =>
  Object.entries(values).map(([name, value]) => ({
    member: `${className}.${name}`,
    build() {
      const [subject, node = subject] = [create()].flat();
      const apply = () => {
        subject[name] = typeof value === 'function' ? value(subject) : value;
        after?.(subject, node);
      };
      return { node, root: new Container({ children: [box('#446688', 0, 0, 64, 24), node] }), apply };
    },
  }));

const group = (children, options = {}) => new Container({ children, ...options });
const otherTexture = () => patternTexture(3);
const framedTexture = () => new Texture({ source: patternTexture(0, 16).source, frame: new Rectangle(2, 2, 8, 8) });
function canvasTexture() {
  const canvas = new OffscreenCanvas(8, 8);
  Object.assign(canvas.getContext('2d'), { fillStyle: 'red' }).fillRect(1, 1, 5, 5);
  return Texture.from(canvas);
}
const sprite = (options = {}) => new Sprite({ texture: patternTexture(), x: 12, y: 12, scale: 3, ...options });
const triangle = (side = 30) =>
  new MeshGeometry({
    positions: new Float32Array([0, 0, side, 0, 0, side]),
    uvs: new Float32Array([0, 0, 1, 0, 0, 1]),
    indices: new Uint32Array([0, 1, 2]),
  });
const text = (style = {}, options = {}) =>
  new Text({ text: 'Ag <b>to</b>\nwide  words', x: 4, style: { fontSize: 12, fill: 'white', ...style }, ...options });
const styleOf = (node) => [node.style, node];
const filtered = (filter, options = {}) => [filter, sprite({ filters: [filter], ...options })];
function swarmOf(particle) {
  const swarm = new ParticleContainer();
  swarm.addParticle(particle);
  return swarm;
}
const overlapping = () => [box('red'), box('blue', 4, 4)];

/** Fills clip space with one colour, whatever its vertices. */
function flatShader() {
  const source = `@vertex fn v(@builtin(vertex_index) at: u32) -> @builtin(position) vec4f { return vec4f(f32(at % 2u), f32(at / 2u), 0., 1.); }
    @fragment fn f() -> @location(0) vec4f { return vec4f(0., 1., 0., 1.); }`;
  return Shader.from({
    gl: {
      vertex: 'in vec2 aPosition; void main() { gl_Position = vec4(aPosition, 0., 1.); }',
      fragment: 'out vec4 finalColor; void main() { finalColor = vec4(0., 1., 0., 1.); }',
    },
    gpu: { vertex: { source, entryPoint: 'v' }, fragment: { source, entryPoint: 'f' } },
  });
}

/** The programs of one of Pixi's shaders, with red and blue swapped in what they sample. */
function swappedPrograms(vertex, fragment, wgsl) {
  const swap = (source) => source.replace(/texture(2D|Sample)?\(uTexture[^)]*\)/, '$&.bgra');
  const stage = (entryPoint) => ({ source: swap(wgsl), entryPoint });
  return {
    glProgram: GlProgram.from({ vertex, fragment: swap(fragment) }),
    gpuProgram: GpuProgram.from({ vertex: stage('mainVertex'), fragment: stage('mainFragment') }),
  };
}
const particleShader = () =>
  Object.assign(new ParticleShader(), swappedPrograms(particlesVert, particlesFrag, particlesWgsl));
const alphaPrograms = () => swappedPrograms(defaultFilterVert, alphaFrag, alphaWgsl);

/** A mesh that samples its texture beyond the edges, both magnified and, with mipmaps, shrunk. */
function sampled(style = {}) {
  const texture = patternTexture(0, 16);
  Object.assign(texture.source, { autoGenerateMipmaps: true, ...style });
  const meshes = [2, 90].map((reach, at) => {
    const geometry = triangle(60);
    geometry.uvs = new Float32Array([-0.5, -0.5, reach / 8, -0.5, -0.5, 1.5]);
    return new Mesh({ geometry, texture, position: { x: at * 64, y: at * 64 }, rotation: at * Math.PI });
  });
  return [texture.source, group(meshes)];
}

const SAMPLING = {
  addressMode: 'repeat',
  wrapMode: 'repeat',
  scaleMode: 'nearest',
  magFilter: 'nearest',
  minFilter: 'nearest',
  mipmapFilter: 'nearest',
  lodMinClamp: 3,
  lodMaxClamp: 0,
};
const styleOfSource = ([source, node]) => [source.style, node];
const SIZE = { width: 37, height: 41 };

const NODES = [
  edits('Container', () => group([sprite()], { rotation: 0.1 }), {
    ...SIZE,
    x: 5,
    y: 5,
    position: { x: 5, y: 7 },
    rotation: 0.4,
    angle: 30,
    pivot: 6,
    skew: { x: 0.3, y: 0 },
    scale: 1.5,
    origin: 30,
    alpha: 0.5,
    tint: 'red',
    blendMode: 'add',
    visible: false,
    renderable: false,
    mask: (node) => node.addChild(box('white', 10, 10)),
    filters: () => [new AlphaFilter({ alpha: 0.5 })],
  }),
  edits('Container', () => group([sprite()], { filters: [new AlphaFilter()] }), {
    filterArea: new Rectangle(0, 0, 20, 20),
    boundsArea: new Rectangle(0, 0, 20, 20),
  }),
  edits('Container', sprite, { onRender: (node) => () => (node.x = 30) }),
  edits(
    'Container',
    () => {
      const children = overlapping();
      return [children[0], group(children)];
    },
    { zIndex: 1 },
  ),
  edits(
    'Container',
    () => {
      const children = overlapping();
      children[0].zIndex = 1;
      return Object.assign(group(children), { sortableChildren: false });
    },
    { sortableChildren: true },
  ),
  // A cache is filled at the node's own scale.
  edits('Container', () => group([new Graphics().circle(5, 5, 4).fill('red')], { scale: 5 }), { cacheAsBitmap: true }),
  edits(
    'RenderLayer',
    () => {
      const [layer, members] = [new RenderLayer({ sortableChildren: true }), overlapping()];
      layer.attach(...members);
      return [layer, group([layer, ...members])];
    },
    { sortFunction: () => (a, b) => b.x - a.x },
  ),
  edits(
    'RenderLayer',
    () => {
      const [layer, members] = [new RenderLayer({ sortFunction: (a, b) => b.x - a.x }), overlapping()];
      layer.attach(...members);
      return [layer, group([layer, ...members])];
    },
    { sortableChildren: true },
  ),
  edits('ViewContainer', () => sprite({ x: 3.4 }), { roundPixels: true }),
  edits('Sprite', sprite, { ...SIZE, texture: otherTexture, anchor: 0.5 }),
  edits('AnimatedSprite', () => new AnimatedSprite([patternTexture(), otherTexture()], false), {
    textures: () => [patternTexture(5)],
    currentFrame: 1,
  }),
  edits('Graphics', () => box('red'), { context: () => new GraphicsContext().circle(20, 20, 9).fill('blue') }),
  edits('NineSliceSprite', () => new NineSliceSprite({ texture: patternTexture(0, 32), width: 50, height: 50 }), {
    ...SIZE,
    anchor: 0.2,
    leftWidth: 3,
    topHeight: 3,
    rightWidth: 3,
    bottomHeight: 3,
    texture: otherTexture,
  }),
  edits('TilingSprite', () => new TilingSprite({ texture: patternTexture(), width: 50, height: 50, anchor: 0.1 }), {
    ...SIZE,
    applyAnchorToTexture: true,
    uvRespectAnchor: true,
    anchor: 0.3,
    tilePosition: { x: 3, y: 1 },
    tileScale: 2,
    tileRotation: 0.5,
    texture: otherTexture,
  }),
  edits(
    'TilingSprite',
    () => new TilingSprite({ texture: framedTexture(), width: 50, height: 50 }),
    { clampMargin: 3 },
    ({ texture }) => texture.update(),
  ),
  edits('Mesh', () => new Mesh({ geometry: triangle(), texture: patternTexture() }), {
    state: () => Object.assign(State.for2d(), { blend: false, depthTest: true }),
    shader: flatShader,
    geometry: () => triangle(50),
    texture: otherTexture,
  }),
  edits('PerspectiveMesh', () => new PerspectiveMesh({ texture: patternTexture() }), { texture: otherTexture }),
  edits('MeshPlane', () => new MeshPlane({ texture: patternTexture() }), { texture: () => patternTexture(0, 32) }),
  edits(
    'MeshSimple',
    () => new MeshSimple({ texture: patternTexture(), vertices: triangle().positions, indices: triangle().indices }),
    {
      vertices: () => triangle(50).positions,
    },
  ),
  edits(
    'MeshRope',
    () => {
      const rope = new MeshRope({ texture: patternTexture(), points: [new Point(0, 9), new Point(40, 9)] });
      rope.autoUpdate = false;
      rope.geometry.points[1].y = 40;
      return rope;
    },
    { autoUpdate: true },
  ),
  edits('ParticleContainer', () => swarmOf(new Particle(patternTexture())), {
    particleChildren: ({ particleChildren: [{ texture }] }) => [new Particle({ texture, x: 20 })],
    texture: otherTexture,
    shader: particleShader,
  }),
  edits(
    'Particle',
    () => {
      const particle = new Particle({ texture: framedTexture(), x: 20, y: 20 });
      return [particle, swarmOf(particle)];
    },
    {
      x: 5,
      y: 5,
      anchorX: 1,
      anchorY: 1,
      scaleX: 2,
      scaleY: 2,
      rotation: 1,
      color: 0xff0000ff,
      alpha: 0.5,
      tint: 'red',
      texture: ({ texture: { source } }) => new Texture({ source }),
    },
  ),
];

const TEXT = [
  edits('AbstractText', text, {
    width: 30,
    height: 15,
    anchor: 0.2,
    text: 'other',
    resolution: 0.5,
    style: { fill: 'red' },
  }),
  edits(
    'Text',
    () => text({}, { resolution: 1, scale: 2.5 }),
    { textureStyle: () => new TextureStyle({ scaleMode: 'nearest' }) },
    ({ style }) => style.update(),
  ),
  // Mipmaps and padding count only for a text with a texture of its own, which this blend mode gives it.
  edits(
    'Text',
    () => text({ fontSize: 40 }, { scale: 0.2, blendMode: 'none' }),
    { autoGenerateMipmaps: true },
    ({ style }) => style.update(),
  ),
  edits('TextStyle', () => styleOf(text()), {
    align: 'right',
    dropShadow: { color: 'red' },
    fontFamily: 'monospace',
    fontSize: 20,
    fontStyle: 'italic',
    fontVariant: 'small-caps',
    fontWeight: 'bold',
    leading: 6,
    letterSpacing: 2,
    lineHeight: 30,
    trim: true,
    textBaseline: 'top',
    fill: 'red',
    stroke: { color: 'red', width: 2 },
    tagStyles: { b: { fill: 'red' } },
    filters: () => [new AlphaFilter({ alpha: 0.5 })],
  }),
  edits('TextStyle', () => styleOf(text({ textBaseline: 'bottom', fontSize: 30 }, { y: 20, blendMode: 'none' })), {
    padding: 9,
  }),
  edits('TextStyle', () => styleOf(text({ wordWrapWidth: 20 })), { wordWrap: true }),
  edits('TextStyle', () => styleOf(text({ wordWrap: true, wordWrapWidth: 20 })), {
    wordWrapWidth: 90,
    breakWords: true,
  }),
  edits('TextStyle', () => styleOf(text({ wordWrap: true, wordWrapWidth: 200 })), { whiteSpace: 'normal' }),
  edits(
    'AbstractSplitText',
    () => {
      const node = new SplitText({ text: 'Ag to', style: { fontSize: 14, fill: 'white' }, x: 9, y: 9 });
      for (const part of [...node.lines, ...node.words, ...node.chars]) part.rotation = 0.2;
      return node;
    },
    { text: 'other', lineAnchor: 1, wordAnchor: 1, charAnchor: 1, style: { fontSize: 20, fill: 'red' } },
  ),
];

const htmlText = () => new HTMLText({ text: 'Ag <b>to</b>', style: { fontSize: 14, fill: 'white' } });

/** Its raster arrives some frames after an edit. */
export const HTML_TEXT_EDITS = [
  edits('HTMLText', htmlText, { text: 'other' }),
  edits('HTMLTextStyle', () => styleOf(htmlText()), {
    cssOverrides: ['background: red'],
    tagStyles: { b: { fill: 'red' } },
    fill: 'red',
    stroke: 'red',
  }),
].flat();

const textureOf = (node) => [node.texture, node];
const sourceOf = (node) => [node.texture.source, node];
const TEXTURES = [
  edits('Texture', () => textureOf(sprite()), { source: () => otherTexture().source }),
  edits(
    'Texture',
    () => textureOf(sprite({ texture: framedTexture() })),
    { noFrame: true },
    (texture) => texture.update(),
  ),
  edits(
    'TextureMatrix',
    () => {
      const node = new TilingSprite({ texture: framedTexture(), width: 50, height: 50 });
      return [node.texture.textureMatrix, node];
    },
    { clampOffset: 2, clampMargin: 3 },
    (matrix) => matrix.update(),
  ),
  edits('TextureSource', sampled, {
    ...SAMPLING,
    repeatMode: 'repeat',
    style: () => new TextureStyle({ scaleMode: 'nearest' }),
  }),
  edits('TextureSource', () => sampled({ scaleMode: 'nearest' }), { maxAnisotropy: 4 }),
  edits(
    'TextureSource',
    () => sourceOf(sprite()),
    { resource: () => otherTexture().source.resource },
    (source) => source.update(),
  ),
  edits(
    'TextureSource',
    () => sourceOf(sprite({ texture: canvasTexture() })),
    { resolution: 2 },
    (_, { texture }) => texture.update(),
  ),
  edits(
    'TextureSource',
    () => sourceOf(sprite()),
    { alphaMode: 'no-premultiply-alpha', format: 'bgra8unorm' },
    (source) => source.unload(),
  ),
  edits(
    'TextureSource',
    () => sampled({ autoGenerateMipmaps: false }),
    { autoGenerateMipmaps: true },
    (source) => source.unload(),
  ),
  edits('TextureStyle', () => styleOfSource(sampled()), {
    ...SAMPLING,
    addressModeU: 'repeat',
    addressModeV: 'repeat',
  }),
  edits('TextureStyle', () => styleOfSource(sampled({ scaleMode: 'nearest' })), { maxAnisotropy: 4 }),
];

const blur = (options = {}) => new BlurFilter({ strength: 3, quality: 2, ...options });
const blurPass = (options = {}) => new BlurFilterPass({ horizontal: true, strength: 3, quality: 2, ...options });
const alphaUniforms = () => new UniformGroup({ uAlpha: { value: 0.3, type: 'f32' } });
const FILTERS = [
  edits('Filter', () => filtered(blur()), { padding: 0, enabled: false, resolution: 0.5, blendMode: 'add' }),
  edits('Filter', () => filtered(new AlphaFilter(), { rotation: 0.3 }), { antialias: 'on' }),
  edits('Filter', () => filtered(Object.assign(blur(), { repeatEdgePixels: true }), { x: -9 }), {
    clipToViewport: false,
  }),
  edits('Filter', () => filtered(new OverlayBlend()), { blendRequired: false }),
  edits('Filter', () => filtered(new AlphaFilter()), {
    glProgram: () => alphaPrograms().glProgram,
    gpuProgram: () => alphaPrograms().gpuProgram,
    groups: ({ groups }) => ({ ...groups, 1: new BindGroup({ 0: alphaUniforms() }) }),
  }),
  edits('AlphaFilter', () => filtered(new AlphaFilter()), { alpha: 0.5 }),
  edits('BlurFilter', () => filtered(blur()), {
    strength: 6,
    strengthX: 6,
    strengthY: 6,
    blur: 6,
    blurX: 6,
    blurY: 6,
    quality: 1,
    repeatEdgePixels: true,
    blurXFilter: () => blurPass({ strength: 1 }),
    blurYFilter: () => blurPass({ strength: 1, horizontal: false }),
  }),
  edits('BlurFilterPass', () => filtered(blurPass()), { passes: 1, strength: 6, legacy: true, blur: 6, quality: 1 }),
  edits(
    'ColorMatrixFilter',
    () => {
      const filter = new ColorMatrixFilter();
      filter.negative(false);
      return filtered(filter);
    },
    { matrix: () => new ColorMatrixFilter().matrix, alpha: 0.5 },
  ),
  edits('NoiseFilter', () => filtered(new NoiseFilter({ seed: 0.5 })), { noise: 1, seed: 0.2 }),
  edits('MaskFilter', () => filtered(new MaskFilter({ sprite: new Sprite(patternTexture(1, 32)) })), {
    inverse: true,
    channel: 'alpha',
    sprite: () => new Sprite(patternTexture(2, 32)),
  }),
];

export const MEMBER_EDITS = [NODES, TEXTURES, FILTERS].flat(2);
export const TEXT_EDITS = TEXT.flat();

/** The members that only the other backend reads. */
export const IGNORED_BY = {
  webgl: /\.(gpuProgram|lodMinClamp|lodMaxClamp|format)$/,
  webgpu: /\.glProgram$/,
};
