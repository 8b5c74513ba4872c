// leafer-ui with its partial layout and partial rendering on, and hit testing off. The program tracks nothing.
import { Box, Group, Image, Path, Rect, Resource, Text } from 'leafer-ui';
import { SHADOW } from '../../boards/createBoard.js';
import { HEIGHT, WIDTH } from '../../workloads/definitions.js';
import { createLeafer } from '../leafer.js';

function createRect({ x, y, width, height, radius, fill, stroke, shadow }) {
  const data = { x, y, width, height, cornerRadius: radius, fill };
  if (stroke) Object.assign(data, { stroke, strokeWidth: 1, strokeAlign: 'center' });
  if (shadow) data.shadow = { ...SHADOW };
  return new Rect(data);
}

function createText({ x, y, width, text, font }) {
  const { family, size, lineHeight, color } = font;
  const data = { x, y, text, fontFamily: family, fontSize: size, lineHeight, fill: color };
  if (font.bold) data.fontWeight = 'bold';
  if (font.italic) data.italic = true;
  if (width) data.width = width;
  return new Text(data);
}

function buildTree({ root }) {
  const built = new Map();
  const urls = new Map();

  function urlOf(image) {
    if (!urls.has(image)) {
      urls.set(image, `leafer://image-${urls.size}`);
      Resource.setImage(urls.get(image), image);
    }
    return urls.get(image);
  }

  const create = {
    group({ x, y, width, height, rotation, clips, children }) {
      const data = { x, y, children: children.map(build) };
      if (rotation) data.rotation = (rotation * 180) / Math.PI;
      return clips ? new Box({ width, height, overflow: 'hide', ...data }) : new Group(data);
    },
    rect: createRect,
    text: createText,
    icon: ({ x, y, path, fill }) => new Path({ x, y, path, fill }),
    image: ({ x, y, width, height, image }) => new Image({ x, y, width, height, url: urlOf(image) }),
    curve: ({ x, y, points, stroke, strokeWidth }) =>
      new Path({ x, y, path: `M0 0 C${points.join(' ')}`, stroke, strokeWidth, strokeAlign: 'center' }),
  };

  function build(node) {
    const made = create[node.type](node);
    built.set(node, made);
    return made;
  }

  return { world: build(root), built };
}

export const createBoardView = (host, board) => showInLeafer(host, () => buildTree(board));

/** @param build Gives the tree, and its node for each of the model's. */
export function showInLeafer(host, build) {
  const leafer = createLeafer(host, { width: WIDTH, height: HEIGHT, background: 'white' });
  const { renderer } = leafer;
  leafer.start(); // which it would do in a later task
  const { world, built } = build();
  // The adapter makes the call that Leafer's own animation frame would, inside the timed span.
  renderer.checkRender = () => {};
  return {
    context: leafer.canvas.context,
    moveCamera: (x, y, zoom) => world.set({ x, y, scaleX: zoom, scaleY: zoom }),
    move: (node, x, y) => built.get(node).set({ x, y }),
    setText: (node, text) => (built.get(node).text = text),
    render() {
      // Added once it has its camera, so that it is laid out only once.
      if (!world.parent) leafer.add(world);
      renderer.render();
    },
    catchUp() {
      if (!renderer.changed) return false;
      renderer.render();
      return true;
    },
  };
}
