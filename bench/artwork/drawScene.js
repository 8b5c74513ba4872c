// The browser's own rasteriser, by hand: kept Path2D objects, culled, all drawn in each frame. It is also the right picture.
import { CARD } from './definitions.js';

const fontOf = ([, , size]) => `${size}px "DejaVu Sans"`;

function wrap(context, text, width) {
  context.font = fontOf(CARD.body);
  return text.split(' ').reduce((lines, word) => {
    const longer = `${lines.at(-1)} ${word}`;
    return lines.length && context.measureText(longer).width <= width
      ? [...lines.slice(0, -1), longer]
      : [...lines, word];
  }, []);
}

/** Leaves the context clipped to the card, at the place of its icon. */
function drawCard(context, { width, height, card, lines }, zoom) {
  const { shadow, lineHeight } = CARD,
    gradient = context.createLinearGradient(0, 0, width, 0);
  const write = (text, place, row, fillStyle) =>
    Object.assign(context, { font: fontOf(place), fillStyle }).fillText(
      text,
      place[0],
      place[1] + (row + 0.5) * lineHeight + 0.35 * place[2],
    );
  context.beginPath();
  context.roundRect(0, 0, width, height, CARD.radius);
  Object.assign(context, {
    fillStyle: 'white',
    shadowColor: shadow.color,
    shadowBlur: shadow.blur * zoom,
    shadowOffsetY: shadow.y * zoom,
  }).fill();
  Object.assign(context, { shadowColor: 'transparent' }).clip();
  card.header.forEach((color, at) => gradient.addColorStop(at, color));
  Object.assign(context, { fillStyle: gradient }).fillRect(0, 0, width, CARD.header);
  write(card.title, CARD.title, 0, 'white');
  lines.forEach((line, row) => write(line, CARD.body, row, '#334155'));
  context.translate(...CARD.icon);
}

/** Returns a function that draws the scene for a camera and a map of the items that have moved. */
export function prepareScene(context, { items }) {
  const { width: right, height: bottom } = context.canvas;
  const nodes = items.map((item) => ({
    ...item,
    item,
    paths: item.paths.map((path) => ({ ...path, outline: new Path2D(path.d) })),
    lines: item.card && wrap(context, item.card.body, item.width - 20),
  }));
  return ({ camera: { x: left, y: top, zoom }, changes }) => {
    context.reset();
    Object.assign(context, { fillStyle: 'white', lineCap: 'round', lineJoin: 'round' }).fillRect(0, 0, right, bottom);
    for (const node of nodes) {
      const { width, height, paths, card } = node;
      const { x, y } = changes.get(node.item) ?? node;
      const [sx, sy, reach] = [left + x * zoom, top + y * zoom, card ? 24 : 2];
      if (
        sx - reach * zoom > right ||
        sy - reach * zoom > bottom ||
        sx + (width + reach) * zoom < 0 ||
        sy + (height + reach) * zoom < 0
      )
        continue;
      context.setTransform(zoom, 0, 0, zoom, sx, sy);
      if (card) {
        context.save();
        drawCard(context, node, zoom);
      }
      for (const { outline, fill, stroke, strokeWidth } of paths) {
        if (fill) {
          context.fillStyle = fill;
          context.fill(outline);
        }
        if (stroke) {
          context.strokeStyle = stroke;
          context.lineWidth = strokeWidth;
          context.stroke(outline);
        }
      }
      if (card) context.restore();
    }
  };
}
