import { find } from '../../shared/dom';
import type { Workspace } from '../canvas/Workspace';
import { openFiles } from '../files/actions';
import { isFont } from '../model/assets';
import { addToScene } from '../model/edits';
import type { Session } from '../model/Session';
import { attempt } from '../ui/status';
import { FILE_DRAG } from './fileDock';

/** Takes files from the picker and from drops, and those that are dragged from the dock. An image that lands on the canvas goes into the scene. */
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
    const place = find('main').contains(target as Node) ? workspace.pageToWorld({ x, y }) : null;
    const scene = session.file;
    void attempt(async () => {
      const opened = file ? [] : await openFiles(session, [...dataTransfer!.files]);
      // Images that came with a scene are that one's.
      const isOnlyImages = opened.every(({ name, content }) => typeof content !== 'string' && !isFont(name));
      if (!place || session.file !== scene || !isOnlyImages) return;
      // A tile may have the focus, but the keys are now meant for the new node.
      workspace.engine.canvas.focus({ preventScroll: true });
      const { width, height } = workspace.camera.getVisibleArea();
      const room = { width: width / 2, height: height / 2 };
      for (const each of file ? [file] : opened) await addToScene(session, each, place, room);
    });
  });
}
