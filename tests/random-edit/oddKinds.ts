import {
  alphaFrag,
  alphaWgsl,
  defaultFilterVert,
  FillGradient,
  Filter,
  Graphics,
  Rectangle,
  Sprite,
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

/** What the odd edits give to a node of any kind that can be placed. */
export const ODD_PROPS = {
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
