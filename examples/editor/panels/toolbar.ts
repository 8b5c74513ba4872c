import type { PreviewService } from 'oriel/editor-preview';
import type { Workspace } from '../canvas/Workspace';
import { attempt, download, find, say, setText } from '../dom';
import { deleteSelection, duplicateSelection, nudgeSelection } from '../model/edits';
import { baseName } from '../model/Project';
import { SAMPLE_SCENES } from '../model/samples';
import type { Session } from '../model/Session';
import { exportPng } from './fileActions';

interface Command {
  run(): unknown;
  /** `mod` is Ctrl, or Command on a Mac. */
  keys?: string[];
  isEnabled?(): boolean;
  isOn?(): boolean;
}

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Each is named after its button. */
function createCommands(session: Session, workspace: Workspace, previews: PreviewService): Record<string, Command> {
  const { engine } = previews;
  const isChildSelected = (): boolean => !!session.selection?.length;
  const sample = (): string => SAMPLE_SCENES.get(session.file.name) ?? session.file.text;
  return {
    open: { keys: ['mod+o'], run: () => find('#picker').click() },
    save: {
      keys: ['mod+s'],
      isEnabled: () => session.file.isEdited,
      async run() {
        const { file, project } = session;
        await project.save(file);
        say(`Saved ${file.name} in this browser.`);
      },
    },
    download: {
      run: () => download(baseName(session.file.name), new Blob([session.file.text], { type: 'application/json' })),
    },
    export: { isEnabled: () => !!session.scene, run: () => exportPng(previews, session.file.name, workspace.bounds) },
    undo: { keys: ['mod+z'], isEnabled: () => session.file.canUndo, run: () => session.travel('undo') },
    redo: { keys: ['mod+shift+z', 'mod+y'], isEnabled: () => session.file.canRedo, run: () => session.travel('redo') },
    duplicate: { keys: ['mod+d'], isEnabled: isChildSelected, run: () => duplicateSelection(session) },
    delete: { keys: ['delete', 'backspace'], isEnabled: isChildSelected, run: () => deleteSelection(session) },
    restore: { isEnabled: () => sample() !== session.file.text, run: () => session.replace(sample()) },
    fit: { keys: ['f'], run: () => workspace.fit() },
    'close-up': { isOn: () => workspace.closeUp.isOpen, run: () => workspace.toggleCloseUp() },
    repaints: { isOn: () => engine.showRepaints, run: () => (engine.showRepaints = !engine.showRepaints) },
  };
}

/** Connects the toolbar's buttons and the keyboard to what they do. */
export function showToolbar(session: Session, workspace: Workspace, previews: PreviewService): void {
  const commands = createCommands(session, workspace, previews);
  const run = async ({ isEnabled, run: action }: Command): Promise<void> => {
    if (isEnabled?.() ?? true) await attempt(action);
    update();
  };

  function update(): void {
    for (const [id, { isEnabled, isOn }] of Object.entries(commands)) {
      Object.assign(find(`#${id}`), { disabled: !(isEnabled?.() ?? true), ariaPressed: isOn ? String(isOn()) : null });
    }
    const { name, isEdited } = session.file;
    Object.assign(find('#file-name'), { textContent: name, className: isEdited ? 'edited' : '' });
  }

  for (const [id, command] of Object.entries(commands)) find(`#${id}`).addEventListener('click', () => run(command));
  addEventListener('keydown', (event) => {
    const { key, ctrlKey, metaKey, shiftKey } = event;
    const target = event.target as HTMLElement;
    const chord = `${ctrlKey || metaKey ? 'mod+' : ''}${shiftKey ? 'shift+' : ''}${key.toLowerCase()}`;
    const command = Object.values(commands).find(({ keys }) => keys?.includes(chord));
    if (target.matches('input:not([type=checkbox], [type=color]), textarea')) {
      if (command !== commands.save) return;
      // Takes in what is half typed.
      target.blur();
    }
    const step = shiftKey ? 10 : 1;
    if (command) void run(command);
    else if (key in ARROWS && session.selected)
      void attempt(() => nudgeSelection(session, ARROWS[key][0] * step, ARROWS[key][1] * step));
    else if (key === 'Escape') session.select(null);
    else if (key === ' ' && find('main').matches(':hover')) workspace.isPanning = true;
    else return;
    event.preventDefault();
  });
  for (const type of ['keyup', 'blur']) addEventListener(type, () => (workspace.isPanning = false));

  const zoom = find('#zoom');
  previews.engine.on('frame', () => setText(zoom, `${Math.round(workspace.camera.zoom * 100)}%`));
  session.on('change', update).on('build', update);
  workspace.closeUp.on('close', update);
  update();
}
