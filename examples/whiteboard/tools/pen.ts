import type { FederatedPointerEvent } from 'pixi.js';
import type { Editor } from '../Editor';
import { Stroke } from '../model/Stroke';
import { drag } from './drag';

export function pressToDraw({ board, history }: Editor, press: FederatedPointerEvent): void {
  const stroke = new Stroke(press.global);
  const { commit, cancel } = history.begin([stroke]);
  board.put(stroke);
  // Only the new piece is read and repainted, however long the stroke gets.
  drag(press, { move: ({ x, y }) => stroke.append(`L${x} ${y}`), finish: commit, cancel });
}
