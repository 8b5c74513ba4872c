import { childrenIn, Path } from 'oriel/scene2d';
import { Rectangle, type FederatedPointerEvent, type Point } from 'pixi.js';
import type { Editor } from '../Editor';
import { isItem, isMovable } from '../model/Board';
import type { Edit } from '../model/History';
import { outlineOfBox, type Item } from '../model/Item';
import { ACCENT } from '../theme';
import { drag } from './drag';
import { snap } from './snap';

/** In the view's units. */
const [SNAP_DISTANCE, DRAG_DISTANCE] = [6, 3];
/** In the board's. */
const NEIGHBOURHOOD = 200;

/** A drag on the paper selects, and a drag on an item moves the selection. */
export function pressToSelect(editor: Editor, press: FederatedPointerEvent): void {
  if (isItem(press.target)) moveItems(editor, press, press.target);
  else if (!press.target) dragMarquee(editor, press);
}

function dragMarquee({ board, selection, marks }: Editor, press: FederatedPointerEvent): void {
  const selectedBefore = selection.items;
  const kept = press.shiftKey ? selectedBefore : [];
  const start = press.global;
  const stroke = { color: ACCENT, dash: [5, 4], scaling: 'screen' } as const;
  const marquee = marks.addChild(new Path({ label: 'marquee', d: '', fill: `${ACCENT}14`, stroke }));
  selection.set(kept);
  drag(press, {
    move({ x, y }) {
      const area = new Rectangle(start.x, start.y, x - start.x, y - start.y);
      marquee.d = outlineOfBox(area);
      selection.set([...kept, ...board.itemsIn(area)]);
    },
    finish: () => marquee.destroy(),
    cancel() {
      marquee.destroy();
      selection.set(selectedBefore);
    },
  });
}

function moveItems(editor: Editor, press: FederatedPointerEvent, grabbed: Item): void {
  const { board, camera, selection, history, marks } = editor;
  const selectedBefore = selection.items;
  const wasSelected = selection.has(grabbed);
  if (!wasSelected) selection.set([...(press.shiftKey ? selectedBefore : []), grabbed]);
  const selected = new Set(selection.items);
  // From back to front, so that they keep their order among themselves when they come to the front.
  const moving = board.items.filter(isMovable).filter((item) => selected.has(item));
  const starts = moving.map(({ position }) => position.clone());
  const start = grabbed.box;
  const guides = marks.addChild(new Path({ d: '', stroke: { color: '#f0367c', scaling: 'screen' } }));
  let edit: Edit | undefined;

  function move(point: Point): void {
    const [dx, dy] = [point.x - press.global.x, point.y - press.global.y];
    if (moving.length === 0 || (!edit && Math.hypot(dx, dy) * camera.zoom < DRAG_DISTANCE)) return;
    if (!edit) {
      edit = history.begin(moving);
      for (const item of moving) board.put(item);
    }
    const box = new Rectangle(start.x + Math.round(dx), start.y + Math.round(dy), start.width, start.height);
    const neighbours = childrenIn(board.cards, box.clone().pad(NEIGHBOURHOOD)).filter((card) => !selected.has(card));
    const lines = snap(box, neighbours, SNAP_DISTANCE / camera.zoom);
    guides.d = lines.map(([from, to]) => `M${from.x} ${from.y}L${to.x} ${to.y}`).join('');
    moving.forEach((item, at) => item.moveTo({ x: starts[at].x + box.x - start.x, y: starts[at].y + box.y - start.y }));
    selection.refresh();
  }

  /** A click on what was selected already lets go of it with Shift, and else narrows the selection or edits the card. */
  function click(): void {
    if (!wasSelected) return;
    if (press.shiftKey) selection.set(selectedBefore.filter((item) => item !== grabbed));
    else if (selection.onlyCard) void editor.editCaption(selection.onlyCard);
    else selection.set([grabbed]);
  }

  drag(press, {
    move,
    finish() {
      guides.destroy();
      if (edit) edit.commit();
      else click();
    },
    cancel() {
      guides.destroy();
      edit?.cancel();
      selection.set(selectedBefore);
    },
  });
}
