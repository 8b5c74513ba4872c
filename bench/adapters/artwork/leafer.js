import { Box, Group, Path, Rect, Text } from 'leafer-ui';
import { CARD } from '../../artwork/definitions.js';
import { showInLeafer } from '../boards/leafer.js';

function buildTree({ items }) {
  const toPath = ({ d, ...paint }) =>
    new Path({ path: d, ...paint, strokeAlign: 'center', strokeCap: 'round', strokeJoin: 'round' });
  const drawPaths = (paths, x, y) => new Group({ x, y, children: paths.map(toPath) });
  const label = (text, [x, y, fontSize], more) =>
    new Text({ text, x, y, fontSize, fontFamily: 'DejaVu Sans', lineHeight: CARD.lineHeight, ...more });
  const nodes = items.map(({ x, y, width, height, paths, card }) =>
    !card
      ? drawPaths(paths, x, y)
      : new Box({
          x,
          y,
          width,
          height,
          cornerRadius: CARD.radius,
          fill: 'white',
          overflow: 'hide',
          shadow: CARD.shadow,
          children: [
            new Rect({
              width,
              height: CARD.header,
              fill: { type: 'linear', from: 'left', to: 'right', stops: card.header },
            }),
            drawPaths(paths, ...CARD.icon),
            label(card.title, CARD.title, { fill: 'white' }),
            label(card.body, CARD.body, { fill: '#334155', width: width - 20 }),
          ],
        }),
  );
  const built = new Map(items.map((item, at) => [item, nodes[at]]));
  return { world: new Group({ children: nodes }), built };
}

export const createBoardView = (host, scene) => showInLeafer(host, () => buildTree(scene));
