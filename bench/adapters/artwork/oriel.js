import { setEffects } from 'oriel/scene2d';
import { Container, FillGradient, Graphics, GraphicsPath, Text } from 'pixi.js';
import { CARD } from '../../artwork/definitions.js';
import { showInOriel } from '../boards/oriel.js';

function drawPaths(paths, x, y) {
  const node = new Graphics({ x, y });
  for (const { d, fill, stroke, strokeWidth } of paths) {
    node.path(new GraphicsPath(d, true));
    if (fill) node.fill(fill);
    if (stroke) node.stroke({ color: stroke, width: strokeWidth, cap: 'round', join: 'round' });
  }
  return node;
}

/** The tree that an ordinary program builds: no render groups, caches, culling or shared geometry. */
function buildTree({ items }) {
  const gradients = new Map();
  const gradientOf = ([from, to]) =>
    gradients.get(from) ??
    gradients
      .set(
        from,
        new FillGradient({
          end: { x: 1, y: 0 },
          colorStops: [
            { offset: 0, color: from },
            { offset: 1, color: to },
          ],
        }),
      )
      .get(from);
  const label = (text, [x, y, fontSize], style) =>
    new Text({ text, x, y, style: { fontFamily: 'DejaVu Sans', fontSize, lineHeight: CARD.lineHeight, ...style } });
  // Pixi doesn't centre a font in a line that is lower than the font is.
  const [titleX, titleY, titleSize] = CARD.title;
  const title = (text) =>
    label(text, [titleX, titleY - 1, titleSize], { fill: 'white', lineHeight: CARD.lineHeight + 2 });
  const nodes = items.map(({ x, y, width, height, paths, card }) => {
    if (!card) return drawPaths(paths, x, y);
    const [face, mask] = [0, 1].map(() => new Graphics().roundRect(0, 0, width, height, CARD.radius).fill('white'));
    const content = new Container({
      mask,
      children: [
        mask,
        new Graphics().rect(0, 0, width, CARD.header).fill(gradientOf(card.header)),
        drawPaths(paths, ...CARD.icon),
        title(card.title),
        label(card.body, CARD.body, { fill: '#334155', wordWrap: true, wordWrapWidth: width - 20 }),
      ],
    });
    const node = new Container({ x, y, children: [face, content] });
    setEffects(node, { shadow: CARD.shadow });
    return node;
  });
  const built = new Map(items.map((item, at) => [item, nodes[at]]));
  return {
    world: new Container({ children: nodes }),
    edits: { move: (item, x, y) => built.get(item).position.set(x, y) },
  };
}

export const createBoardView = (host, scene, settings) => showInOriel(host, () => buildTree(scene), settings);
