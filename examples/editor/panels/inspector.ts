import { element, find } from '../../shared/dom';
import { NodeHandle } from '../model/NodeHandle';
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
  let shownNode: NodeHandle | undefined;
  /** The control that last set the session's draft. An open colour picker may outlive the rest of its form. */
  let drafting: Control | undefined;
  const hasDraftIn = (control: Control): boolean => session.hasDraft && drafting === control;

  function write(node: NodeHandle, field: Field, read: () => unknown): boolean {
    try {
      node.edit((edited) => writeField(edited, field, read()));
      return true;
    } catch (error) {
      complain(error);
      return false;
    } finally {
      // A value that was refused goes back to what it was.
      update();
    }
  }

  function addControl(node: NodeHandle, field: Field): HTMLElement[] {
    const control: Control = createControl(field, {
      draft(read) {
        if (!hasDraftIn(control)) session.settle();
        drafting = control;
        session.setDraft(() => write(node, field, read));
      },
      commit: () => hasDraftIn(control) && session.settle(),
      discard() {
        if (!hasDraftIn(control)) return false;
        session.setDraft(null);
        update();
        return true;
      },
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
      shownNode = selected && new NodeHandle(session, file, selection[0]);
      controls.clear();
      const lines = rows.map(([label, ...fields]) =>
        element(
          'div',
          { className: 'row' },
          element('span', {}, label),
          ...fields.flatMap((field) => addControl(shownNode!, field)),
        ),
      );
      form.replaceChildren(...(selected ? lines : HELP.map((text) => element('p', {}, text))));
      find('#node-type').textContent = selection.length > 1 ? `${selection.length} nodes` : (selected?.type ?? '');
    }
    shownNode?.refresh();
    for (const [field, control] of controls) if (!hasDraftIn(control)) control.show(readField(selected!, field));
  }

  form.addEventListener('submit', (event) => event.preventDefault());
  session.on('change', update);
  update();
}
