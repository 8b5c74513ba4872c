import { Path, setEffects, Svg } from 'oriel/scene2d';
import {
  alphaFrag,
  CanvasSource,
  alphaWgsl,
  defaultFilterVert,
  FillGradient,
  Filter,
  Graphics,
  GraphicsPath,
  Rectangle,
  Sprite,
  Text,
  Texture,
  TextureView,
} from 'pixi.js';
import { graphicsShader } from '../support/customShader';
import { COMMON_PROPS } from './commonProps';

/** Geometry that covers no pixel, or lies far out of view. */
const BLANKS = {
  nothing: () => {},
  noFill: (graphics) => graphics.rect(0, 0, 9, 9).beginPath(),
  collinear: (graphics) => graphics.poly([0, 0, 10, 10, 20, 20]).fill('red'),
  flatRect: (graphics) => graphics.rect(0, 0, 20, 0).fill('red'),
  point: (graphics) => graphics.circle(4, 4, 0).fill('red'),
  stillStroke: (graphics) => graphics.moveTo(3, 3).lineTo(3, 3).stroke({ color: 'red', width: 4 }),
  // Too many vertices for Pixi to batch.
  longLine: (graphics) => graphics.poly(Array.from({ length: 480 }, (_, at) => at >> 1)).fill('red'),
  faraway: (graphics) => graphics.rect(200, 0, 20, 20).fill('red'),
  partly: (graphics) => graphics.poly([0, 0, 10, 10, 20, 20]).fill('red').rect(0, 0, 6, 6).fill('lime'),
};

/** Multiplies its input by the first pixel of a source, which it reads through a view. */
function viewFilter(source) {
  const wgsl = alphaWgsl
    .replace(/@group\(1\)[^;]*;/, '@group(1) @binding(0) var uView: texture_2d<f32>;')
    .replace('alphaUniforms.uAlpha', 'textureLoad(uView, vec2(0), 0)');
  const fragment = alphaFrag
    .replace('float uAlpha', 'sampler2D uView')
    .replace('* uAlpha', '* texture(uView, vec2(0.))');
  return Filter.from({
    gl: { vertex: defaultFilterVert, fragment },
    gpu: { vertex: { source: wgsl, entryPoint: 'mainVertex' }, fragment: { source: wgsl, entryPoint: 'mainFragment' } },
    resources: { uView: new TextureView(source, {}) },
  });
}

const SHADER_COLORS = ['vec4(0.0, 0.0, 0.5, 0.5)', 'vec4(vColor.bgr * 0.25, vColor.a * 0.25)'];

function shade(graphics, color, stage) {
  graphics.context.customShader = stage.own(graphicsShader(stage.engine.renderer, color));
  return graphics;
}

function paintGradient(graphics, [type, color], stage) {
  const colorStops = [
    { offset: 0.1, color },
    { offset: 1, color: '#00ffff80' },
  ];
  return graphics.roundRect(0, 0, 20, 14, 3).fill(stage.own(new FillGradient({ type, colorStops })));
}

const DRAWING = `<svg viewBox="0 0 14 10"><path d="M0 0H14L7 10z" fill="teal"/><circle cx="7" cy="5" r="4" fill="currentColor"/></svg>`;
const SVG_COLORS = ['gold', '#ff00ff80'];
/** Loaded ahead, since an edit can't wait. Plain Pixi can't draw them sharply, so there they are sprites. */
const drawings = await Promise.all(SVG_COLORS.map((color) => Svg.from(DRAWING, { color })));

/** Wider than a tile of the atlas, with stripes that a halving would turn to moiré. */
function createPhoto(stage) {
  const resource = new OffscreenCanvas(1200, 48);
  const context = resource.getContext('2d', { willReadFrequently: true });
  for (let x = 0; x < 1200; x += 3)
    Object.assign(context, { fillStyle: `hsl(${x} 90% 60%)` }).fillRect(x, x % 11, 2, 40);
  const source = stage.own(new CanvasSource({ resource, resolution: 1 }));
  return new Sprite(stage.own(new Texture({ source, orig: new Rectangle(0, 0, 150, 12) })));
}

/** Each goes on from the one before. */
const OUTLINES = [
  'M0 0C30 -9 0 30 28 22',
  'l-25 -4q9 -9 20 -16',
  'a9 5 30 1 1 3 9z',
  'm4 4' + 'l3 1l-2 2'.repeat(12),
].map((_, at, pieces) => pieces.slice(0, at + 1).join(''));
const DASHED = { color: '#ffffff80', width: 3, join: 'round', dash: [5, 3] };
const PENS = [
  { color: 'white' },
  DASHED,
  { ...DASHED, dashOffset: 2 },
  { color: 'gold', width: 2, cap: 'round' },
  null,
];

const setOutline = (node, d) => (d.startsWith(node.d) ? node.append(d.slice(node.d.length)) : (node.d = d));

const drawCurve = (node, d) =>
  node.clear().path(new GraphicsPath(d)).stroke({ color: 'white', width: 1.5, join: 'round' });

const TEXT_LOOKS = {
  long: { text: 'a line that is longer than one tile of the atlas '.repeat(2), style: {} },
  stacked: { text: 'Z\u0301\u0302\u0303\u0304g\u0323\u0324\u0325', style: {} },
  outlined: {
    text: 'Ag',
    style: { stroke: { color: 'red', width: 2 }, dropShadow: { color: 'blue', blur: 2, distance: 3 } },
  },
  spaced: { text: 'Ag\nאב', style: { letterSpacing: 2, align: 'center' } },
};

const setLook = (node, name) => {
  const { text, style } = TEXT_LOOKS[name];
  return Object.assign(node, { text, style: { fontSize: 12, fill: 'white', ...style } });
};

const { filter: _filter, mask: _mask, ...unfiltered } = COMMON_PROPS;

/** The kinds that only the odd edits add. */
export const ODD_KINDS = {
  gradient: {
    create: (stage) => paintGradient(new Graphics(), ['linear', 0xff0000], stage),
    props: {
      ...COMMON_PROPS,
      paint: {
        pick: (random) => [random.pick(['linear', 'radial']), random.color()],
        apply: (node, paint, stage) => paintGradient(node.clear(), paint, stage),
      },
    },
  },
  svg: {
    isOdd: true,
    create: (stage) => (stage.isSmooth ? new Sprite(drawings[0].texture) : new Sprite(stage.texture('bytes'))),
    props: {
      ...COMMON_PROPS,
      color: {
        pick: (random) => random.int(0, 1),
        apply: (node, at, stage) => stage.isSmooth && (node.texture = drawings[at].texture),
      },
    },
  },
  path: {
    isOdd: true,
    // In Pixi's own render a path has no ribbons, and rounds differently.
    create: (stage) =>
      stage.isSmooth
        ? new Path({ d: OUTLINES[0], fill: '#40a0ff80', stroke: PENS[0] })
        : new Sprite(stage.texture('bytes')),
    props: {
      ...COMMON_PROPS,
      outline: {
        pick: (random) => random.pick(OUTLINES),
        apply: (node, d, stage) => stage.isSmooth && setOutline(node, d),
      },
      pen: { pick: (random) => random.pick(PENS), apply: (node, pen) => (node.stroke = pen) },
      fillRule: {
        pick: (random) => random.pick(['nonzero', 'evenodd']),
        apply: (node, rule) => (node.fillRule = rule),
      },
    },
  },
  curve: {
    isOdd: true,
    create: () => drawCurve(new Graphics(), OUTLINES[0]),
    props: { ...COMMON_PROPS, outline: { pick: (random) => random.pick(OUTLINES), apply: drawCurve } },
  },
  photo: { isOdd: true, create: createPhoto, props: COMMON_PROPS },
  prose: {
    isOdd: true,
    create: () => setLook(new Text(), 'long'),
    props: { ...COMMON_PROPS, look: { pick: (random) => random.pick(Object.keys(TEXT_LOOKS)), apply: setLook } },
  },
  blank: {
    isOdd: true,
    create: () => new Graphics(),
    props: {
      ...COMMON_PROPS,
      blank: { pick: (random) => random.pick(Object.keys(BLANKS)), apply: (node, name) => BLANKS[name](node.clear()) },
    },
  },
  shaded: {
    isOdd: true,
    create: (stage) => shade(new Graphics().rect(0, 0, 14, 9).fill('white'), SHADER_COLORS[0], stage),
    props: { ...COMMON_PROPS, shader: { pick: (random) => random.pick(SHADER_COLORS), apply: shade } },
  },
  viewed: {
    isOdd: true,
    create(stage) {
      const filters = [stage.own(viewFilter(stage.texture('canvas').source))];
      return new Sprite({ texture: stage.texture('bytes'), scale: 2, filters });
    },
    props: unfiltered,
  },
};

const EFFECTS = [
  null,
  { shadow: { y: 2, blur: 4 } },
  {
    shadow: [
      { x: -5, y: 3, spread: 1.5, color: '#ff000080' },
      { blur: 3, inset: true },
    ],
  },
  { shadow: { blur: 12, spread: -1, color: 'white' }, opacity: 0.8 },
  { opacity: 0.3 },
  { opacity: 0.6 },
  { opacity: 0 },
  { blur: 1.5 },
  { backdropBlur: 2 },
];

/** What the odd edits give to a node of any kind that can be placed. */
export const ODD_PROPS = {
  effects: {
    pick: (random) => random.pick(EFFECTS),
    // Plain Pixi has none.
    apply: (node, effects, stage) => stage.isSmooth && setEffects(node, effects),
  },
  boundsArea: {
    pick: (random) => random.pick([null, 5, 12, 30]),
    apply(node, side) {
      // Pixi would go on using the local bounds that it has cached.
      if (node.isCachedAsTexture) return;
      if (side && node.boundsArea) node.boundsArea.set(0, 0, side, side);
      else node.boundsArea = side && new Rectangle(0, 0, side, side);
    },
  },
  includeInBuild: {
    pick: (random) => random.chance(),
    apply(node, value) {
      node.includeInBuild = value;
    },
  },
};
