import { find } from '../../shared/dom';
import type { Workspace } from '../canvas/Workspace';
import { openFiles } from '../files/actions';
import { addToScene } from '../model/edits';
import type { Session } from '../model/Session';
import { attempt } from '../ui/status';
import { FILE_DRAG } from './fileDock';

/** Takes files from the picker and from drops, and those that are dragged from the dock. */
export function acceptFiles(session: Session, workspace: Workspace): void {
  const picker = find<HTMLInputElement>('#picker');
  picker.addEventListener('change', () => {
    void attempt(() => openFiles(session, [...picker.files!]));
    // Or picking the same file again would do nothing.
    picker.value = '';
  });
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    const { dataTransfer, clientX: x, clientY: y, target } = event;
    const file = session.project.files.get(dataTransfer!.getData(FILE_DRAG));
    event.preventDefault();
    if (document.querySelector('dialog')) return;
    if (!file) void attempt(() => openFiles(session, [...dataTransfer!.files]));
    else if (find('main').contains(target as Node)) {
      // The tile has the focus, but the keys are now meant for the new node.
      workspace.engine.canvas.focus({ preventScroll: true });
      void attempt(() => addToScene(session, file, workspace.pageToWorld({ x, y })));
    }
  });
}
