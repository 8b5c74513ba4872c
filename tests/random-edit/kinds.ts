import {
  AnimatedSprite,
  BitmapText,
  Container,
  MeshPlane,
  MeshRope,
  MeshSimple,
  NineSliceSprite,
  Particle,
  ParticleContainer,
  PerspectiveMesh,
  Point,
  RenderLayer,
  Sprite,
  Text,
  TilingSprite,
} from 'pixi.js';
import { box } from '../support/pixels';
import { COMMON_PROPS, field, point, simpleBlends } from './commonProps';
import { ODD_KINDS } from './oddKinds';
import { PLAIN_TEXTURES, TILE_TEXTURES } from './textures';
import { TOOLKIT_KINDS } from './toolkitKinds';

const texture = (names) => ({
  pick: (random) => random.pick(names),
  apply: (node, name, stage) => (node.texture = stage.texture(name)),
});
const size = (name) => field(name, (random) => random.number(4, 30));
const anchor = { pick: (random) => random.pick([0, 0.5, 1]), apply: (node, value) => node.anchor.set(value) };
const roundPixels = field('roundPixels', (random) => random.chance());
const drawn = { ...COMMON_PROPS, roundPixels };
const text = field('text', (random) => random.pick(['Ag', 'oriel', '7', '']));

const isRenderGroup = {
  pick: (random) => random.chance(0.7),
  apply(node, value) {
    // In a tree that nothing renders, Pixi would leave the children pointing at a group that it has pooled.
    if (!value && !node.parentRenderGroup) node.renderGroup?.removeChildren(node.children);
    node.isRenderGroup = value;
  },
};

const SHAPES = {
  rect: (graphics, extent, color) => graphics.rect(0, 0, extent, extent / 2).fill(color),
  circle: (graphics, extent, color) => graphics.circle(0, 0, extent / 2).fill({ color, alpha: 0.6 }),
  spike: (graphics, extent, color) =>
    graphics.moveTo(0, 0).lineTo(extent, 3).lineTo(0, 9).stroke({ color, width: 5, cap: 'square', alignment: 1 }),
  hairline: (graphics, extent, color) => graphics.moveTo(0, 0).lineTo(extent, 0).stroke({ color, pixelLine: true }),
  // Too many vertices for Pixi to batch.
  star: (graphics, extent, color) => graphics.star(0, 0, 120, extent / 2).fill(color),
  textured: (graphics, extent, _, stage) => graphics.texture(stage.texture('framed'), 0xffffff, 0, 0, extent, extent),
};

/** Each kind of node: how to make one, and what can be edited on it. `holds` kinds can have children. */
export const KINDS = {
  group: { holds: true, create: () => new Container(), props: { ...COMMON_PROPS, ...simpleBlends, isRenderGroup } },
  layer: { create: () => new RenderLayer(), props: {} },
  sprite: {
    holds: true,
    create: (stage) => new Sprite(stage.texture('bytes')),
    props: { ...drawn, ...simpleBlends, anchor, texture: texture(PLAIN_TEXTURES) },
  },
  animatedSprite: {
    create: (stage) =>
      new AnimatedSprite({ textures: PLAIN_TEXTURES.map((name) => stage.texture(name)), autoUpdate: false }),
    props: { ...drawn, frame: { pick: (random) => random.int(0, 3), apply: (node, frame) => node.gotoAndStop(frame) } },
  },
  graphics: {
    create: () => box('teal', 0, 0, 12),
    props: {
      ...drawn,
      shape: {
        pick: (random) => [random.pick(Object.keys(SHAPES)), random.number(6, 30), random.color()],
        apply: (node, [shape, extent, color], stage) =>
          SHAPES[shape](node.clear().setFillStyle(0xffffff), extent, color, stage),
      },
    },
  },
  text: {
    create: () => new Text({ text: 'Ag', style: { fontSize: 12, fill: 'white' } }),
    props: {
      ...drawn,
      anchor,
      text,
      fill: { pick: (random) => random.color(), apply: (node, color) => (node.style.fill = color) },
      padding: { pick: (random) => random.int(0, 3), apply: (node, padding) => (node.style.padding = padding) },
    },
  },
  bitmapText: {
    create: (stage) => new BitmapText({ text: 'Ag', style: { fontFamily: stage.bitmapFont(), fontSize: 12 } }),
    props: { ...drawn, anchor, text },
  },
  tiling: {
    create: (stage) => new TilingSprite({ texture: stage.texture('tile'), width: 20, height: 14 }),
    props: {
      ...drawn,
      anchor,
      texture: texture(TILE_TEXTURES),
      width: size('width'),
      tilePosition: point('tilePosition', 0, 8),
    },
  },
  nineSlice: {
    create: (stage) =>
      new NineSliceSprite({
        texture: stage.texture('bytes'),
        width: 20,
        height: 14,
        leftWidth: 2,
        rightWidth: 2,
        topHeight: 2,
        bottomHeight: 2,
      }),
    props: {
      ...drawn,
      anchor,
      texture: texture(PLAIN_TEXTURES),
      height: size('height'),
      leftWidth: field('leftWidth', (random) => random.int(1, 4)),
    },
  },
  simpleMesh: {
    create: (stage) =>
      new MeshSimple({
        texture: stage.texture('bytes'),
        vertices: new Float32Array([0, 0, 14, 0, 0, 14]),
        uvs: new Float32Array([0, 0, 1, 0, 0, 1]),
        indices: new Uint32Array([0, 1, 2]),
      }),
    props: {
      ...drawn,
      texture: texture(PLAIN_TEXTURES),
      vertex: { pick: (random) => random.number(-20, 30), apply: (node, x) => (node.vertices[2] = x) },
    },
  },
  rope: {
    create: (stage) =>
      new MeshRope({ texture: stage.texture('bytes'), points: [0, 10, 20].map((x) => new Point(x, 0)) }),
    props: {
      ...drawn,
      bend: { pick: (random) => random.number(-12, 12), apply: (node, y) => (node.geometry.points[1].y = y) },
    },
  },
  plane: {
    // Too many vertices for Pixi to batch.
    create: (stage) => new MeshPlane({ texture: stage.texture('framed'), verticesX: 11, verticesY: 11 }),
    props: {
      ...drawn,
      corner: {
        pick: (random) => random.number(-12, 0),
        apply(node, x) {
          node.geometry.positions[0] = x;
          node.geometry.getBuffer('aPosition').update();
        },
      },
    },
  },
  perspective: {
    create: (stage) =>
      new PerspectiveMesh({
        texture: stage.texture('canvas'),
        verticesX: 3,
        verticesY: 3,
        x1: 16,
        x2: 16,
        y2: 16,
        y3: 16,
      }),
    props: {
      ...drawn,
      corners: {
        pick: (random) => random.number(8, 24),
        apply: (node, x) => node.setCorners(0, 0, x, 2, 16, 16, 0, 16),
      },
    },
  },
  particles: {
    create: (stage) => new ParticleContainer({ texture: stage.texture('bytes') }),
    props: {
      ...drawn,
      count: {
        pick: (random) => random.int(0, 3),
        apply(node, count, stage) {
          node.removeParticles(count, Math.max(count, node.particleChildren.length));
          for (let index = node.particleChildren.length; index < count; index++) {
            node.addParticle(new Particle({ texture: stage.texture('bytes'), x: index * 6, y: index * 3 }));
          }
        },
      },
    },
  },
  swarm: {
    create(stage) {
      const node = new ParticleContainer();
      for (const x of [0, 9]) node.addParticle(new Particle({ texture: stage.texture('canvas'), x }));
      return node;
    },
    props: {
      position: COMMON_PROPS.position,
      particleY: { pick: (random) => random.number(-15, 15), apply: (node, y) => (node.particleChildren[1].y = y) },
      particleTurn: {
        pick: (random) => random.number(-3, 3),
        apply: (node, turn) => (node.particleChildren[0].rotation = turn),
      },
    },
  },
  cached: {
    create() {
      const node = new Container({ children: [box('purple', 0, 0, 10), box('gold', 4, 4, 8)] });
      node.cacheAsTexture(true);
      return node;
    },
    props: {
      ...Object.fromEntries(
        ['position', 'rotation', 'scale', 'alpha', 'visible'].map((name) => [name, COMMON_PROPS[name]]),
      ),
      childX: {
        pick: (random) => random.number(-8, 14),
        apply(node, x) {
          node.children[1].x = x;
          node.updateCacheTexture();
        },
      },
    },
  },
  driven: {
    create: () => box('salmon', 0, 0, 7),
    props: {
      // Pixi runs the callback only inside a render, and nothing is flagged until it does.
      goal: {
        pick: (random) => random.number(0, 70),
        apply: (node, goal) => (node.onRender = () => node.position.set(goal, goal / 2)),
      },
    },
  },
  container: {
    create: (stage, model) => stage.createContainer(model),
    props: {
      ...COMMON_PROPS,
      anchor,
      size: {
        pick: (random) => [random.number(16, 48), random.number(16, 40)],
        apply: (node, [width, height]) => node.resize?.(width, height),
      },
      clearColor: field('clearColor', (random) => random.pick(['transparent', '#203040', '#ff000080'])),
      shrink: field('shrink', (random) => random.pick([1, 1, 2])),
      scaleMode: field('scaleMode', (random) => random.pick(['linear', 'nearest'])),
    },
  },
  ...TOOLKIT_KINDS,
  ...ODD_KINDS,
  // Shows a target that no container owns.
  monitor: { create: (stage) => new Sprite({ texture: stage.monitorTexture(), scale: 0.5 }), props: COMMON_PROPS },
};
