import type { Editor } from '../Editor';
import { pressToConnect } from './connect';
import { pressToDraw } from './pen';
import { pressToSelect } from './select';

const TOOLS = { select: pressToSelect, connect: pressToConnect, pen: pressToDraw };

/** Gives the left button, a pen or the first finger to the tool. A second finger cancels that, to pan and zoom. */
export function listenToPointer(editor: Editor): void {
  editor.viewport.input.on('pointerdown', (press) => {
    if (press.button === 0 && press.isPrimary) TOOLS[editor.tool](editor, press);
  });
}
