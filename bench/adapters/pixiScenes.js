// The Pixi trees that plain PixiJS and Oriel both draw, built and edited by the same code.
import {
  BlurFilter,
  ColorMatrixFilter,
  Container,
  Graphics,
  Rectangle,
  Sprite,
  Text,
  TextStyle,
  Texture,
} from 'pixi.js';
import { CARD } from '../workloads/mixed.js';

export function atlasTextures({ atlas, images, size }) {
  const { source } = Texture.from(atlas);
  return images.map((_, kind) => new Texture({ source, frame: new Rectangle(kind * size, 0, size, size) }));
}

/** One flat container of sprites for each panel, and the edits on them. */
export function buildSpriteWorlds(scene) {
  const textures = atlasTextures(scene);
  const worlds = scene.panels.map(() => new Container());
  const sprites = scene.panels.map(() => []);
  const edits = {
    move: (panel, index, x, y) => sprites[panel][index].position.set(x, y),
    remove: (panel, index) => sprites[panel][index].destroy(),
    add(panel, index, { x, y, kind }) {
      sprites[panel][index] = worlds[panel].addChild(new Sprite(textures[kind]));
      edits.move(panel, index, x, y);
    },
  };
  scene.panels.forEach(({ items }, panel) => items.forEach((item, index) => edits.add(panel, index, item)));
  return { worlds, edits };
}

function drawMixedShape(graphics, { shape, size, color }) {
  if (shape === 'circle') return graphics.circle(size / 2, size / 2, size / 2).fill(color);
  graphics.rect(0, 0, size, size);
  return shape === 'box' ? graphics.fill(color) : graphics.stroke({ color, width: 2 });
}

function applyEffect(card, effect) {
  if (effect === 'mask') card.mask = card.addChild(new Graphics().rect(4, 4, CARD.width - 16, CARD.height - 8).fill());
  if (effect === 'blur') card.filters = new BlurFilter({ strength: 2, quality: 2 });
  if (effect === 'grey') {
    const filter = new ColorMatrixFilter();
    filter.desaturate();
    card.filters = filter;
  }
}

const MIXED_UPDATES = {
  position: (node, { x, y }) => node.position.set(x, y),
  text: (node, { text }) => (node.text = text),
  shape: (node, item) => drawMixedShape(node.clear(), item),
  tint: (node, { tint }) => (node.tint = tint),
  visible: (node, { visible }) => (node.visible = visible),
};

/** The tree of sections, cards and mixed nodes, and the edits on it. */
export function buildMixedWorld(scene) {
  const textures = atlasTextures(scene);
  const style = new TextStyle({ fontFamily: 'sans-serif', fontSize: 9, fill: 'white' });
  const createNode = {
    sprite: ({ kind }) => new Sprite(textures[kind]),
    text: ({ text }) => new Text({ text, style }),
    graphics: (item) => drawMixedShape(new Graphics(), item),
  };
  const world = new Container();
  const nodes = new Map();
  for (const { x, y, cards } of scene.sections) {
    const section = world.addChild(new Container({ x, y }));
    for (const { x, y, items, effect } of cards) {
      const card = section.addChild(new Container({ x, y }));
      for (const item of items) {
        const node = card.addChild(createNode[item.type](item));
        for (const property of ['position', 'tint', 'visible']) MIXED_UPDATES[property](node, item);
        nodes.set(item, node);
      }
      applyEffect(card, effect);
    }
  }
  return { world, edits: { update: (item, property) => MIXED_UPDATES[property](nodes.get(item), item) } };
}

/** Draws a thumbnail's shapes into one Graphics. */
export function drawShapes(graphics, shapes) {
  for (const { x, y, width, height, radius, fill } of shapes) {
    if (radius) graphics.circle(x, y, radius);
    else graphics.rect(x, y, width, height);
    graphics.fill(fill);
  }
  return graphics;
}

/** A thumbnail's scene with a Graphics for each shape. */
export function buildShapeNodes(shapes) {
  const world = new Container();
  for (const shape of shapes) world.addChild(drawShapes(new Graphics(), [shape]));
  return world;
}
