import { AlphaFilter, BlurFilter, ColorMatrixFilter, DisplacementFilter, Graphics, Rectangle, Sprite } from 'pixi.js';
import 'pixi.js/advanced-blend-modes';

/** A property has a way to pick a value, and to give it to a node: the same for an edit as for building a twin. */
export const field = (name, pick) => ({ pick, apply: (node, value) => (node[name] = value) });

export const point = (name, low, high) => ({
  pick: (random) => [random.number(low, high), random.number(low, high)],
  apply: (node, [x, y]) => node[name].set(x, y),
});

/** While its map has no size, Pixi's keeps the rotation of its last run, which a twin can't know. */
class ForgetfulDisplacement extends DisplacementFilter {
  override apply(...args) {
    this.resources.filterUniforms.uniforms.uRotation.fill(0);
    super.apply(...args);
  }
}

const FILTERS = {
  blur: () => new BlurFilter({ quality: 2 }),
  matrix: () => new ColorMatrixFilter(),
  alpha: () => new AlphaFilter({ resolution: 'inherit', antialias: 'inherit' }),
  displacement(node, stage) {
    const sprite = stage.attachHelper(node, new Sprite({ texture: stage.texture('bytes'), scale: 4 }));
    return Object.assign(new ForgetfulDisplacement({ sprite, padding: 3 }), { map: sprite });
  },
};

const filter = {
  pick: (random, old) => ({
    kind: old && random.chance(0.7) ? old.kind : random.pick([null, ...Object.keys(FILTERS)]),
    amount: random.int(1, 4),
    enabled: random.chance(0.85),
    area: random.chance(0.15) ? random.int(10, 40) : null,
  }),
  apply(node, { kind, amount, enabled, area }, stage, old) {
    if (kind !== old?.kind) {
      // A twin has no such child left over, and the number of nodes decides how a layer is tiled.
      const { map } = node.filters?.[0] ?? {};
      if (map?.parent) stage.own(map).removeFromParent();
      node.filters = kind && [stage.own(FILTERS[kind](node, stage))];
    }
    if (!kind) return;
    const [made] = node.filters;
    made.enabled = enabled;
    node.filterArea = area ? new Rectangle(-2, -2, area, area) : undefined;
    if (kind === 'blur') made.strength = amount;
    if (kind === 'matrix') made.hue(amount * 60, false);
    if (kind === 'alpha') made.alpha = amount / 4;
    if (kind === 'displacement') made.scale.set(amount * 2);
  },
};

const mask = {
  pick: (random, old) => ({
    kind:
      old && random.chance(0.7) ? old.kind : random.pick([null, 'stencil', 'stencil', 'inverse', 'sprite', 'detached']),
    x: random.pick([0, 3.5, 9]),
    size: random.pick([9, 20]),
  }),
  apply(node, { kind, x, size, radius, rotation = 0 }, stage, old) {
    if (kind !== old?.kind) {
      const oldMask = node.mask;
      node.mask = null;
      oldMask?.destroy();
      if (!kind) return;
      const made = kind === 'sprite' ? new Sprite(stage.texture('canvas')) : new Graphics();
      node.setMask({
        mask: kind === 'detached' ? stage.own(made) : stage.attachHelper(node, made),
        inverse: kind === 'inverse',
      });
    }
    if (!kind) return;
    if (kind !== 'detached') Object.assign(node.mask, { x, rotation });
    if (kind === 'sprite') node.mask.scale.set(size / 4);
    else if (kind !== old?.kind || size !== old.size || radius !== old.radius) {
      if (radius === undefined) node.mask.clear().circle(6, 6, size).fill('white');
      else
        node.mask
          .clear()
          .roundRect(-2, 1.5, size * 2, size, radius)
          .fill('white');
    }
  },
};

export const ROOT_PROPS = {
  position: point('position', -6, 6),
  alpha: field('alpha', (random) => random.pick([1, 1, 0.5, 0.8])),
  tint: field('tint', (random) => random.pick([0xffffff, random.color()])),
};

export const COMMON_PROPS = {
  position: point('position', -12, 76),
  scale: {
    pick: (random) => [random.pick([1, 1, 0.6, 1.5, -1, 2]), random.pick([1, 1, 0.75, 1.3])],
    apply: (node, [x, y]) => node.scale.set(x, y),
  },
  rotation: field('rotation', (random) => random.pick([0, random.number(-3, 3)])),
  skew: { pick: (random) => random.pick([0, 0.3]), apply: (node, x) => (node.skew.x = x) },
  pivot: point('pivot', 0, 8),
  alpha: field('alpha', (random) => random.pick([1, 0.5, 0.3, 0])),
  tint: ROOT_PROPS.tint,
  visible: field('visible', (random) => random.chance(0.7)),
  renderable: field('renderable', (random) => random.chance(0.7)),
  blendMode: field('blendMode', (random) => random.pick(['inherit', 'normal', 'add', 'multiply', 'erase', 'overlay'])),
  filter,
  mask,
};

// Pixi blends a drawable node and its first child in one advanced pass, and the rest each on its own.
export const simpleBlends = {
  blendMode: field('blendMode', (random) => random.pick(['inherit', 'normal', 'add', 'multiply'])),
};
