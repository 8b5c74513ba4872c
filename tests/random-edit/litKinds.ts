import { DirectionalLight, LitSprite, Occluder, PointLight, SpotLight } from 'oriel/lighting';
import { COMMON_PROPS, field } from './commonProps';
import { KINDS } from './kinds';
import { PLAIN_TEXTURES } from './textures';

const among = (name, values) => field(name, (random) => random.pick(values));
const between = (name, low, high) => field(name, (random) => random.number(low, high));
const map = (name) => ({
  pick: (random) => random.pick([null, ...PLAIN_TEXTURES]),
  apply: (node, texture, stage) => (node[name] = texture && stage.texture(texture)),
});

const { position, scale, rotation, skew, alpha, visible } = COMMON_PROPS;
const placed = { position, scale, rotation, skew, alpha, visible, isRenderGroup: KINDS.group.props.isRenderGroup };
const light = {
  ...placed,
  color: field('color', (random) => random.color()),
  energy: among('energy', [1, 0.4, 2.5, -0.3, 0]),
  shadows: among('shadows', [true, true, false]),
  shadowSoftness: among('shadowSoftness', [0, 0, 12]),
};
const pointLight = { ...light, radius: between('radius', 0, 40), height: between('height', 2, 20) };
const { mask: _mask, filter: _filter, ...spriteProps } = KINDS.sprite.props;

export const LIT_KINDS = {
  litSprite: {
    holds: true,
    create: (stage) => new LitSprite({ texture: stage.texture('bytes'), scale: 3 }),
    props: {
      ...spriteProps,
      ...Object.fromEntries(
        ['normalMap', 'metallicRoughnessMap', 'emissiveMap', 'heightMap'].map((name) => [name, map(name)]),
      ),
      emissive: among('emissive', [null, 0x402000]),
      elevation: between('elevation', 0, 9),
      material: {
        pick: (random) => random.int(0, 4),
        apply: (node, index, stage) => (node.material = stage.model.materials[index] ?? null),
      },
    },
  },
  pointLight: { holds: true, create: () => new PointLight({ radius: 25, height: 10 }), props: pointLight },
  spotLight: {
    create: () => new SpotLight({ radius: 35, height: 10 }),
    props: { ...pointLight, spread: between('spread', 0.3, 3), feather: between('feather', 0, 1) },
  },
  directionalLight: {
    create: () => new DirectionalLight({ energy: 0.3 }),
    props: { ...light, energy: among('energy', [0.2, 0.4]), elevation: between('elevation', 0.2, 1.5) },
  },
  occluder: {
    create: () => new Occluder({ points: [0, 0, 6, 0, 6, 6] }),
    props: {
      ...placed,
      points: field('points', (random) => Array.from({ length: random.int(2, 5) * 2 }, () => random.number(-9, 9))),
    },
  },
};
