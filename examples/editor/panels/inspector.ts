import { sceneNodeAt } from 'oriel/editor-preview';
import { element, find } from '../../shared/dom';
import type { Session } from '../model/Session';
import { complain } from '../ui/status';
import { createControl, type Control } from './controls';
import { readField, rowsFor, writeField, type Field } from './fields';

const HELP = [
  'Click a node to select it, and drag to move it. Double-click to go into a group or an instance.',
  'Drag a corner to resize. Drag from outside the scene, or with Shift, to select several. Escape cancels a drag.',
  'Scroll to zoom. To pan, drag with the right or middle button, or hold Space.',
];

/** Shows the selected node's settings, each change of which is one step to undo. */
export function showInspector(session: Session): void {
  const form = find('#inspector');
  const controls = new Map<Field, Control>();
  let layout = '';

  function write(field: Field, read: () => unknown): boolean {
    try {
      session.edit((document) => writeField(sceneNodeAt(document, session.selection[0])!, field, read()));
      return true;
    } catch (error) {
      complain(error);
      return false;
    } finally {
      // A value that was refused goes back to what it was.
      update();
    }
  }

  function discard(): boolean {
    const { hasDraft } = session;
    session.setDraft(null);
    update();
    return hasDraft;
  }

  function addControl(field: Field): HTMLElement[] {
    const control = createControl(field, {
      draft: (read) => session.setDraft(() => write(field, read)),
      commit: () => session.settle(),
      discard,
    });
    controls.set(field, control);
    return control.elements;
  }

  function update(): void {
    const { selected, selection, file } = session;
    const rows = selected ? rowsFor(selected) : [];
    // Made anew only for another node, so that the control in use keeps the focus.
    const next = JSON.stringify([file.name, selection, rows]);
    if (next !== layout) {
      layout = next;
      session.setDraft(null);
      controls.clear();
      const lines = rows.map(([label, ...fields]) =>
        element('div', { className: 'row' }, element('span', {}, label), ...fields.flatMap(addControl)),
      );
      form.replaceChildren(...(selected ? lines : HELP.map((text) => element('p', {}, text))));
      find('#node-type').textContent = selection.length > 1 ? `${selection.length} nodes` : (selected?.type ?? '');
    }
    if (!session.hasDraft) for (const [field, control] of controls) control.show(readField(selected!, field));
  }

  form.addEventListener('submit', (event) => event.preventDefault());
  session.on('change', update);
  update();
}
