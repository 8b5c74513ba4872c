// Konva by its performance tips: listening and perfect drawing off, no shadow for strokes, and what is out of view hidden.
import Konva from 'konva/lib/Core';
import { Image } from 'konva/lib/shapes/Image';
import { Line } from 'konva/lib/shapes/Line';
import { Path } from 'konva/lib/shapes/Path';
import { Rect } from 'konva/lib/shapes/Rect';
import { Text } from 'konva/lib/shapes/Text';
import { SHADOW } from '../../boards/createBoard.js';
import { HEIGHT, WIDTH } from '../../workloads/definitions.js';
import { contextOf, createLayer } from '../konvaNodes.js';

/** Room for a shadow or a turned card's corner, in units. */
const MARGIN = 32;
const QUICK = { perfectDrawEnabled: false, shadowForStrokeEnabled: false };
const SHADOWED = {
  shadowColor: SHADOW.color,
  shadowBlur: SHADOW.blur,
  shadowOffsetX: SHADOW.x,
  shadowOffsetY: SHADOW.y,
};

function createRect({ x, y, width, height, radius, fill, stroke, shadow }) {
  const shape = { x, y, width, height, cornerRadius: radius, fill };
  return new Rect({ ...shape, ...(stroke && { stroke, strokeWidth: 1 }), ...(shadow && SHADOWED), ...QUICK });
}

function createText({ x, y, width, text, font: { family, size, lineHeight, color, bold, italic } }) {
  const fontStyle = bold ? 'bold' : italic ? 'italic' : 'normal';
  const style = { fontFamily: family, fontSize: size, fontStyle, lineHeight: lineHeight / size, fill: color };
  return new Text({ x, y, width, text, ...style, ...QUICK });
}

export function createBoardView(host, { root }) {
  const layer = createLayer(host, { width: WIDTH, height: HEIGHT, background: 'white' });
  const entries = new Map();
  const create = {
    group({ x, y, width, height, rotation = 0, clips, children }) {
      const group = new Konva.Group({ x, y, rotation: (rotation * 180) / Math.PI });
      if (clips) group.clip({ x: 0, y: 0, width, height });
      for (const child of children) group.add(build(child).made);
      return group;
    },
    rect: createRect,
    text: createText,
    icon: ({ x, y, path, fill }) => new Path({ x, y, data: path, fill, ...QUICK }),
    image: ({ x, y, width, height, image }) => new Image({ x, y, width, height, image, ...QUICK }),
    curve: ({ x, y, points, stroke, strokeWidth }) =>
      new Line({ x, y, points: [0, 0, ...points], bezier: true, stroke, strokeWidth, ...QUICK }),
  };

  function build(node) {
    const { x, y, width, height, children } = node;
    const entry = { made: create[node.type](node), x, y, width, height, isShown: true };
    if (!width) entry.items = children?.map((child) => entries.get(child));
    entries.set(node, entry);
    return entry;
  }

  /** The view's edges are in the space of the items' parent. */
  function cull(items, left, top, right, bottom) {
    for (const item of items) {
      const { x, y, width, height } = item;
      if (item.items) cull(item.items, left - x, top - y, right - x, bottom - y);
      else if (item.isShown !== (x < right && y < bottom && x + width > left && y + height > top)) {
        item.made.visible((item.isShown = !item.isShown));
      }
    }
  }

  const world = build(root);
  layer.add(world.made);
  let edges;
  return {
    context: contextOf(layer),
    moveCamera(x, y, zoom) {
      world.made.setAttrs({ x, y, scaleX: zoom, scaleY: zoom });
      edges = [-x / zoom - MARGIN, -y / zoom - MARGIN, (WIDTH - x) / zoom + MARGIN, (HEIGHT - y) / zoom + MARGIN];
    },
    move: (node, x, y) => Object.assign(entries.get(node), { x, y }).made.position({ x, y }),
    setText: (node, text) => entries.get(node).made.text(text),
    render() {
      cull(world.items, ...edges);
      layer.draw();
    },
  };
}
