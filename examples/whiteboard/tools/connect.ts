import { childrenIn } from 'oriel/scene2d';
import { Rectangle, type FederatedPointerEvent } from 'pixi.js';
import type { Editor } from '../Editor';
import { Arrow } from '../model/Arrow';
import { Card } from '../model/Card';
import { ACCENT } from '../theme';
import { drag } from './drag';

/** A drag from one card to another connects them. */
export function pressToConnect(editor: Editor, press: FederatedPointerEvent): void {
  const from = press.target;
  if (!(from instanceof Card)) return;
  const arrow = editor.marks.addChild(new Arrow(ACCENT));
  const removeArrow = (): void => arrow.destroy({ children: true });
  let to: Card | undefined;
  drag(press, {
    move({ x, y }) {
      const point = new Rectangle(x, y, 0, 0);
      to = childrenIn(editor.board.cards, point.clone().pad(1)).findLast((card) => card !== from);
      arrow.join(from.box, to?.box ?? point);
    },
    finish() {
      removeArrow();
      if (to) editor.connect(from, to);
    },
    cancel: removeArrow,
  });
}
