import { parseSceneColor, sceneNodeAt } from 'oriel/editor-preview';
import { Color } from 'pixi.js';
import { attempt, element, find } from '../dom';
import type { Session } from '../model/Session';
import { readField, rowsFor, writeField, type Field } from './fields';

interface Control {
  elements: HTMLElement[];
  show(value: unknown): void;
}

const HELP = [
  'Click a node to select it, and drag to move it. Double-click to go into a group or an instance.',
  'Scroll to zoom. To pan, drag with the right or middle button, or hold Space.',
];

/** Shows the selected node's settings, each change of which is one step to undo. */
export function showInspector(session: Session): void {
  const form = find('#inspector');
  const controls = new Map<Field, Control>();
  let layout = '';

  async function commit(field: Field, value: unknown): Promise<void> {
    const path = session.selection!;
    await attempt(() => session.edit((document) => writeField(sceneNodeAt(document, path)!, field, value)));
    // A value that was refused goes back to what it was.
    update();
  }

  function update(): void {
    const { selected, selection, file } = session;
    const rows = selected ? rowsFor(selected) : [];
    // Made anew only for another node, so that the control in use keeps the focus.
    const next = JSON.stringify([file.name, selection, rows]);
    if (next !== layout) {
      layout = next;
      controls.clear();
      const lines = rows.map(([label, ...fields]) => {
        for (const field of fields)
          controls.set(
            field,
            createControl(field, (value) => layout === next && commit(field, value)),
          );
        const inputs = fields.flatMap((field) => controls.get(field)!.elements);
        return element('div', { className: 'row' }, element('span', {}, label), ...inputs);
      });
      form.replaceChildren(...(selected ? lines : HELP.map((text) => element('p', {}, text))));
      find('#node-type').textContent = selected?.type ?? '';
    }
    for (const [field, control] of controls) control.show(readField(selected!, field));
  }

  form.addEventListener('submit', (event) => event.preventDefault());
  // The canvas takes the press before the browser moves the focus, which would drop what is half typed.
  addEventListener(
    'pointerdown',
    ({ target }) => {
      if (!form.contains(target as Node)) form.querySelector<HTMLElement>(':focus')?.blur();
    },
    { capture: true },
  );
  session.on('change', update);
  update();
}

function createControl({ type, keys }: Field, commit: (value: unknown) => unknown): Control {
  const name = keys.join('.');
  const naming = { name, ariaLabel: name, title: name };
  if (type === 'checkbox') {
    const box = element('input', { ...naming, type });
    box.addEventListener('change', () => commit(box.checked));
    return { elements: [box], show: (value) => (box.checked = !!value) };
  }

  const input =
    type === 'lines'
      ? element('textarea', naming)
      : element('input', {
          ...naming,
          type: type === 'number' ? type : 'text',
          step: 'any',
          readOnly: type === 'readonly',
        });
  const parse = (text: string): unknown =>
    type === 'lines' ? text : type === 'number' && text ? Number(text) : text || undefined;
  input.addEventListener('change', () => commit(parse(input.value)));
  const showText = (value: unknown): void => void (input.value = String(value ?? ''));
  if (type !== 'color') return { elements: [input], show: showText };

  const swatch = element('input', { type, ariaLabel: `Pick ${name}` });
  let alpha = 1;
  swatch.addEventListener('change', () =>
    commit(alpha === 1 ? swatch.value : new Color(swatch.value).setAlpha(alpha).toHexa()),
  );
  return {
    elements: [input, swatch],
    show(value) {
      const color = parseSceneColor((value as string | undefined) ?? 'black');
      alpha = color.alpha;
      swatch.value = color.toHex();
      showText(value);
    },
  };
}
