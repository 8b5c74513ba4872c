// The tree that an ordinary program builds, for plain PixiJS and Oriel alike: no render groups, caches or culling,
// and no geometry or style that is shared.
import { BlurFilter, Container, Graphics, GraphicsPath, Sprite, Text, Texture } from 'pixi.js';
import { SHADOW } from '../../boards/createBoard.js';

function fillRect({ width, height, radius }, fill) {
  const graphics = new Graphics();
  return (radius ? graphics.roundRect(0, 0, width, height, radius) : graphics.rect(0, 0, width, height)).fill(fill);
}

function createShadow(node) {
  const filters = [new BlurFilter({ strength: SHADOW.blur / 2, quality: 2 })];
  return Object.assign(fillRect(node, SHADOW.color), { x: SHADOW.x, y: SHADOW.y, filters });
}

function createText({ text, width, font }) {
  const style = { fontFamily: font.family, fontSize: font.size, fill: font.color };
  if (font.bold) style.fontWeight = 'bold';
  if (font.italic) style.fontStyle = 'italic';
  if (width) Object.assign(style, { wordWrap: true, wordWrapWidth: width, lineHeight: font.lineHeight });
  return new Text({ text, style });
}

export function buildTree({ root }) {
  const built = new Map();
  const create = {
    group(node) {
      const container = new Container();
      if (node.rotation) container.rotation = node.rotation;
      if (node.clips) container.mask = container.addChild(fillRect(node, 'white'));
      for (const child of node.children) {
        if (child.shadow) container.addChild(createShadow(child));
        container.addChild(build(child));
      }
      return container;
    },
    rect(node) {
      const graphics = fillRect(node, node.fill);
      return node.stroke ? graphics.stroke({ color: node.stroke, width: 1 }) : graphics;
    },
    text: createText,
    icon: ({ path, fill }) => new Graphics().path(new GraphicsPath(path)).fill(fill),
    image: ({ image, width, height }) => new Sprite({ texture: Texture.from(image), width, height }),
    curve: ({ points, stroke, strokeWidth }) =>
      new Graphics()
        .moveTo(0, 0)
        .bezierCurveTo(...points)
        .stroke({ color: stroke, width: strokeWidth }),
  };

  function build(node) {
    const made = create[node.type](node);
    made.position.set(node.x, node.y);
    built.set(node, made);
    return made;
  }

  const edits = {
    move: (node, x, y) => built.get(node).position.set(x, y),
    setText: (node, text) => (built.get(node).text = text),
  };
  return { world: build(root), edits };
}
