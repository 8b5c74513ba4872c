import type { KeyEvent, Viewport } from 'oriel/scene2d';
import type { PointData } from 'pixi.js';
import { ZOOM_LIMITS, type Editor } from '../Editor';
import { exportBoard } from '../exportBoard';
import { isItem } from '../model/Board';
import type { Card } from '../model/Card';
import { clamp } from '../../shared/motion';

const ARROWS: Record<string, PointData> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const [NUDGE, PAN, ZOOM_STEP] = [10, 60, 1.25];

/** `mod` is Ctrl, or Command on a Mac. */
function chordOf({ key, ctrlKey, metaKey, shiftKey }: KeyEvent): string {
  const isCommand = ctrlKey || metaKey;
  return `${isCommand ? 'mod+' : ''}${isCommand && shiftKey ? 'shift+' : ''}${key.toLowerCase()}`;
}

/** @param root Keys bubble up to it from the board, the list and the toolbar alike. */
export function listenToKeys(editor: Editor, root: Viewport): void {
  const { board, camera, history, selection, viewport } = editor;
  const zoomBy = (factor: number) => () =>
    (camera.zoom = clamp(camera.zoom * factor, ZOOM_LIMITS.minZoom, ZOOM_LIMITS.maxZoom));
  /** The card on which C was pressed, until it is pressed on another. */
  let source: Card | undefined;

  function connect(): void {
    const card = selection.onlyCard;
    if (!card) editor.tool = 'connect';
    else if (source?.parent && source !== card) {
      editor.connect(source, card);
      source = undefined;
      editor.emit('status', 'Connected.');
    } else {
      source = card;
      editor.emit('status', 'Go to the card to connect this one to, and press C again.');
    }
  }

  const commands: Record<string, () => unknown> = {
    v: () => (editor.tool = 'select'),
    p: () => (editor.tool = 'pen'),
    c: connect,
    n: () => editor.addCard(),
    e: () => exportBoard(editor),
    delete: () => editor.removeSelection(),
    backspace: () => editor.removeSelection(),
    '+': zoomBy(ZOOM_STEP),
    '=': zoomBy(ZOOM_STEP),
    '-': zoomBy(1 / ZOOM_STEP),
    'mod+a': () => selection.set(board.items),
    'mod+z': () => history.undo(),
    'mod+shift+z': () => history.redo(),
    'mod+y': () => history.redo(),
    escape() {
      source = undefined;
      editor.tool = 'select';
      selection.set([]);
    },
  };

  root.input.on('keydown', (event) => {
    const command = commands[chordOf(event)];
    if (!command || event.altKey || history.isEditing) return;
    event.preventDefault();
    command();
  });

  // These mean other things in the list and on the toolbar.
  viewport.input.on('keydown', (event) => {
    const arrow = ARROWS[event.key];
    const step = event.shiftKey ? 1 : NUDGE;
    if (event.altKey || history.isEditing) return;
    if (event.key === 'Enter' && selection.onlyCard) void editor.editCaption(selection.onlyCard);
    else if (arrow && selection.items.length > 0) editor.moveSelectionBy({ x: arrow.x * step, y: arrow.y * step });
    else if (arrow) camera.panBy(-arrow.x * PAN, -arrow.y * PAN);
    else return;
    event.preventDefault();
  });

  // Tab, or a screen reader, selects the item that it comes to.
  viewport.input.on('mouseover', ({ nativeEvent, target }) => {
    if (nativeEvent instanceof FocusEvent && isItem(target)) selection.set([target]);
  });
}
