import { HEIGHT, WIDTH } from '../workloads/definitions.js';
import { createContext } from '../workloads/images.js';
import { SHADOW } from './createBoard.js';

/** In the map, each of these takes one channel from the pixels that it touches. */
export const [EDGE, MARK, SPILL] = [0, 1, 2];
const MAP_COLORS = ['#00ffff', '#ff00ff', '#ffff00'];
/** How far anything reaches out of its card, in units. */
const OVERHANG = 40;
/** Libraries place a line of text differently, by up to this many units. */
const TEXT_SLACK = 2;
/** In units, but Pixi's blur is as wide in pixels at every zoom. */
const SHADOW_REACH = 14;

function linesOf(context, { text, width }) {
  if (!width) return [text];
  const lines = [];
  for (const word of text.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length && context.measureText(longer).width <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

function trace(context, { width, height, radius }, grow = 0) {
  context.beginPath();
  context.roundRect(-grow, -grow, width + 2 * grow, height + 2 * grow, radius && radius + grow);
}

function fill(context, color) {
  context.fillStyle = color;
  context.fill();
}

function strokeCurve(context, points, strokeStyle, lineWidth) {
  context.beginPath();
  context.moveTo(0, 0);
  context.bezierCurveTo(...points);
  Object.assign(context, { strokeStyle, lineWidth }).stroke();
}

/**
 * Draws a board's state with plain Canvas 2D. It gives the `picture`, the `bare` cards, the `marks` on them (texts,
 * icons, images, curves and shadows) with their boxes in pixels, and a `map` of where libraries may differ.
 */
export function drawReference({ root }, { camera, changes }) {
  const contexts = Array.from({ length: 3 }, () => createContext(WIDTH, HEIGHT));
  const [picture, bare, map] = contexts;
  const { zoom } = camera;
  const marks = [];

  function boxOf(x, y, width, height) {
    const matrix = map.getTransform();
    const corners = [0, 1, 2, 3].map((at) =>
      matrix.transformPoint({ x: x + (at & 1) * width, y: y + (at >> 1) * height }),
    );
    const [xs, ys] = [corners.map((corner) => corner.x), corners.map((corner) => corner.y)];
    return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
  }

  function inMap(channel, draw) {
    map.globalCompositeOperation = 'multiply';
    draw((map.fillStyle = MAP_COLORS[channel]));
    map.globalCompositeOperation = 'source-over';
  }

  function mark(kind, margin, width, height) {
    const area = [-margin, -margin, width + 2 * margin, height + 2 * margin];
    marks.push({ kind, ...boxOf(...area) });
    inMap(kind === 'shadow' ? SPILL : MARK, () => map.fillRect(...area));
  }

  const draw = {
    group(node) {
      if (node.clips) {
        for (const context of contexts) {
          trace(context, { ...node, radius: 0 });
          context.clip();
        }
      }
      node.children.forEach(visit);
    },
    rect(node) {
      if (node.shadow) {
        mark('shadow', SHADOW_REACH / Math.min(zoom, 1), node.width, node.height);
        const { x, y, blur, color } = SHADOW;
        Object.assign(picture, { shadowOffsetX: x * zoom, shadowOffsetY: y * zoom, shadowBlur: blur * zoom });
        picture.shadowColor = color;
      }
      for (const context of [picture, bare]) {
        trace(context, node);
        fill(context, node.fill);
        context.shadowColor = 'transparent';
        if (node.stroke) Object.assign(context, { strokeStyle: node.stroke, lineWidth: 1 }).stroke();
      }
      // Canvas 2D rounds an edge to a quarter of a pixel, so a thinner band could leave no trace.
      const band = Math.max(1, 0.2 / zoom);
      trace(map, node, band);
      inMap(EDGE, (color) => fill(map, color));
      trace(map, node, -band);
      fill(map, 'white');
    },
    text(node) {
      const { family, size, lineHeight, color, bold, italic } = node.font;
      const font = `${italic ? 'italic ' : ''}${bold ? 'bold ' : ''}${size}px "${family}"`;
      // Hinting would make small text heavier than it is.
      Object.assign(picture, { font, fillStyle: color, textBaseline: 'middle', textRendering: 'geometricPrecision' });
      const lines = linesOf(picture, node);
      lines.forEach((line, at) => picture.fillText(line, 0, (at + 0.5) * lineHeight + 1));
      // A library that measures letter by letter may wrap a word more.
      if (node.width) mark('text', TEXT_SLACK, node.width, (lines.length + 1) * lineHeight);
      else mark('text', TEXT_SLACK, picture.measureText(node.text).width * 1.05, lineHeight);
      // Canvas 2D drops most of a glyph that is smaller than a pixel, so this picture can't say how much ink is right.
      if (size * zoom < 1) marks.pop();
    },
    icon(node) {
      picture.fillStyle = node.fill;
      picture.fill(new Path2D(node.path));
      mark('icon', 1, node.width, node.height);
    },
    image({ image, width, height }) {
      picture.drawImage(image, 0, 0, width, height);
      mark('image', 1, width, height);
    },
    curve({ points, stroke, strokeWidth, width, height }) {
      strokeCurve(picture, points, stroke, strokeWidth);
      inMap(MARK, (color) => strokeCurve(map, points, color, strokeWidth + 1 + 1 / zoom));
      marks.push({ kind: 'curve', ...boxOf(0, 0, width, height) });
    },
  };

  function visit(original) {
    const node = changes.has(original) ? { ...original, ...changes.get(original) } : original;
    if (node.width && (node.children || node.points)) {
      const { left, top, right, bottom } = boxOf(node.x, node.y, node.width, node.height);
      const margin = OVERHANG * Math.max(zoom, 1);
      if (right < -margin || bottom < -margin || left > WIDTH + margin || top > HEIGHT + margin) return;
    }
    for (const context of contexts) {
      context.save();
      context.translate(node.x, node.y);
      if (node.rotation) context.rotate(node.rotation);
    }
    draw[node.type](node);
    for (const context of contexts) context.restore();
  }

  for (const context of contexts) {
    Object.assign(context, { fillStyle: 'white' }).fillRect(0, 0, WIDTH, HEIGHT);
    context.setTransform(zoom, 0, 0, zoom, camera.x, camera.y);
  }
  visit(root);
  const read = (context) => context.getImageData(0, 0, WIDTH, HEIGHT);
  return { picture: read(picture), bare: read(bare), map: read(map), marks, zoom };
}
