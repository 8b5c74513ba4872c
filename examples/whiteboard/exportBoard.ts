import { exportImage } from 'oriel/editor-preview';
import { download, messageOf } from '../shared/dom';
import type { Editor } from './Editor';
import { PAPER } from './theme';

const [BEST_SCALE, MAX_SIDE, PADDING] = [2, 4000, 32];

/** Saves a picture of the selection, or with none of the whole board. */
export async function exportBoard(editor: Editor): Promise<void> {
  const { engine, board, selection } = editor;
  const { items } = selection;
  const area = items.length > 0 ? items.map(({ box }) => box).reduce((all, box) => all.enlarge(box)) : board.extent;
  const scale = Math.min(BEST_SCALE, MAX_SIDE / Math.max(area.width, area.height));
  try {
    const options = { scale, padding: PADDING, background: PAPER };
    download('whiteboard.png', await exportImage(engine, items.length > 0 ? [...items] : board, options));
    editor.emit('status', `Exported ${items.length > 0 ? 'the selection' : 'the board'} as whiteboard.png.`);
  } catch (error) {
    editor.emit('status', `Nothing was exported. ${messageOf(error)}`);
  }
}
