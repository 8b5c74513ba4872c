import { CanvasLayer, childrenIn, type Viewport } from 'oriel/scene2d';
import { Graphics, Rectangle, type Container, type FederatedPointerEvent, type Point } from 'pixi.js';
import { ACCENT, Card } from './Card';
import { drag } from './drag';
import type { Selection } from './Selection';
import { snap } from './snap';

/** In the view's units. */
const SNAP_DISTANCE = 6;
const DRAG_DISTANCE = 3;

/** A drag on the board selects, and a drag on a card moves the selection. */
export function addGestures(
  viewport: Viewport,
  board: Container<Card>,
  selection: Selection,
  edit: (card: Card) => void,
): void {
  const camera = viewport.camera!;
  // It moves with the world, but the minimap and the thumbnails don't show it.
  const sketch = viewport.addLayer(new CanvasLayer({ parallax: 1 })).world.addChild(new Graphics());

  function select(press: FederatedPointerEvent): void {
    const selectedBefore = selection.cards;
    const kept = press.shiftKey ? selectedBefore : [];
    const start = press.global;
    selection.set(kept);
    const onMove = ({ x, y }: Point): void => {
      const area = new Rectangle(
        Math.min(x, start.x),
        Math.min(y, start.y),
        Math.abs(x - start.x),
        Math.abs(y - start.y),
      );
      sketch.clear().rect(area.x, area.y, area.width, area.height);
      sketch.fill(`${ACCENT}18`).stroke({ color: ACCENT, width: 1 / camera.zoom });
      selection.set([...kept, ...childrenIn(board, area)]);
    };
    drag(press, {
      move: onMove,
      finish: () => sketch.clear(),
      cancel() {
        sketch.clear();
        selection.set(selectedBefore);
      },
    });
  }

  function move(press: FederatedPointerEvent, grabbed: Card): void {
    let isClick = true;
    const selectedBefore = selection.cards;
    const wasOnly = selection.only === grabbed;
    if (!selection.cards.includes(grabbed)) selection.set([...(press.shiftKey ? selection.cards : []), grabbed]);
    /** The cards that move, each with the place that it set out from. */
    const moving = new Map(selection.cards.map((card) => [card, card.position.clone()]));
    const start = grabbed.box;
    const onMove = (point: Point): void => {
      const [dx, dy] = [point.x - press.global.x, point.y - press.global.y];
      isClick &&= Math.hypot(dx, dy) * camera.zoom < DRAG_DISTANCE;
      if (isClick) return;
      const box = new Rectangle(start.x + dx, start.y + dy, start.width, start.height);
      const neighbours = childrenIn(board, box.clone().pad(200)).filter((card) => !moving.has(card));
      sketch.clear();
      for (const [from, to] of snap(box, neighbours, SNAP_DISTANCE / camera.zoom)) {
        sketch
          .moveTo(from.x, from.y)
          .lineTo(to.x, to.y)
          .stroke({ color: '#f0367c', width: 1 / camera.zoom });
      }
      for (const [card, from] of moving) card.position.set(from.x + box.x - start.x, from.y + box.y - start.y);
    };
    drag(press, {
      move: onMove,
      finish: () => (isClick && wasOnly ? edit(grabbed) : sketch.clear()),
      cancel() {
        sketch.clear();
        for (const [card, from] of moving) card.position = from;
        selection.set(selectedBefore);
      },
    });
  }

  viewport.input.on('pointerdown', (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    if (event.target instanceof Card) move(event, event.target);
    else if (!event.target) select(event);
  });
  viewport.input.on('keydown', (event) => {
    if (event.key === 'Escape') selection.set([]);
    if (event.key === 'Enter' && selection.only) edit(selection.only);
  });
}
