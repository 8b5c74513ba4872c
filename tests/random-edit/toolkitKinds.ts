import { CanvasItem } from 'oriel/scene2d';
import { squarePainter } from '../toolkit/squarePainter';
import { COMMON_PROPS, simpleBlends } from './commonProps';
import { PLAIN_TEXTURES } from './textures';

/** The nodes that draw themselves. */
export const TOOLKIT_KINDS = {
  canvasItem: {
    holds: true,
    create() {
      const draw = (graphics) => {
        const [extent, texture] = item.content;
        graphics.circle(0, 0, extent / 2).fill('orchid');
        if (texture) graphics.texture(texture, 0xffffff, 0, 0, extent, extent);
      };
      const item = Object.assign(new CanvasItem({ draw }), { content: [10, null] });
      return item;
    },
    props: {
      ...COMMON_PROPS,
      ...simpleBlends,
      content: {
        pick: (random) => [random.number(4, 24), random.pick([null, ...PLAIN_TEXTURES])],
        apply: (node, [extent, name], stage) =>
          Object.assign(node, { content: [extent, name && stage.texture(name)] }).queueRedraw(),
      },
    },
  },
  painter: {
    holds: true,
    create: () => squarePainter({ version: 0, side: 9 }),
    props: {
      ...COMMON_PROPS,
      ...simpleBlends,
      side: {
        pick: (random) => random.number(2, 24),
        apply: ({ data }, side) => Object.assign(data, { side, version: data.version + 1 }),
      },
      data: { pick: (random) => random.int(1, 1e6), apply: (node, version) => (node.data = { ...node.data, version }) },
    },
  },
};
