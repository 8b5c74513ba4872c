import { find, setText } from '../../shared/dom';
import type { Workspace } from '../canvas/Workspace';
import { downloadScene, exportPng, saveScene, travel } from '../files/actions';
import { deleteSelection, duplicateSelection, movedBy } from '../model/edits';
import type { Session } from '../model/Session';
import { attempt } from '../ui/status';

interface Command {
  run(): unknown;
  /** `mod` is Ctrl, or Command on a Mac. */
  keys?: string[];
  /** Whether its keys work in a text field too. */
  isEverywhere?: boolean;
  /** Whether it acts on the selected nodes. Its keys then don't work in the file dock. */
  isForNodes?: boolean;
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
function createCommands(session: Session, workspace: Workspace): Record<string, Command> {
  const { engine } = workspace;
  const { project } = session;
  const isChildSelected = (): boolean => session.selection[0]?.length > 0;
  const sample = (): string => (project.samples.get(session.file.name) as string | undefined) ?? session.file.content;
  return {
    open: { keys: ['mod+o'], isEverywhere: true, run: () => find('#picker').click() },
    save: {
      keys: ['mod+s'],
      isEverywhere: true,
      isEnabled: () => session.hasDraft || project.needsOf(session.file).files.some(({ isEdited }) => isEdited),
      run: () => saveScene(session),
    },
    download: { run: () => downloadScene(session) },
    export: { isEnabled: () => !session.problem, run: () => exportPng(engine, session) },
    undo: {
      keys: ['mod+z'],
      isEverywhere: true,
      isEnabled: () => session.hasDraft || project.history.can('undo', session.file),
      run: () => travel(session, 'undo'),
    },
    redo: {
      keys: ['mod+shift+z', 'mod+y'],
      isEverywhere: true,
      isEnabled: () => project.history.can('redo', session.file),
      run: () => travel(session, 'redo'),
    },
    duplicate: {
      keys: ['mod+d'],
      isForNodes: true,
      isEnabled: isChildSelected,
      run: () => duplicateSelection(session),
    },
    delete: {
      keys: ['delete', 'backspace'],
      isForNodes: true,
      isEnabled: isChildSelected,
      run: () => deleteSelection(session),
    },
    restore: { isEnabled: () => sample() !== session.file.content, run: () => project.rewrite(session.file, sample()) },
    fit: { keys: ['f'], run: () => workspace.fit() },
    'close-up': { isOn: () => workspace.closeUp.isOpen, run: () => workspace.toggleCloseUp() },
    repaints: { isOn: () => engine.showRepaints, run: () => (engine.showRepaints = !engine.showRepaints) },
  };
}

/** Connects the toolbar's buttons and the keyboard to what they do. */
export function showToolbar(session: Session, workspace: Workspace): void {
  const commands = createCommands(session, workspace);
  const run = async ({ isEnabled, run: action }: Command): Promise<void> => {
    workspace.gestures.cancel();
    if (session.settle() && (isEnabled?.() ?? true)) await attempt(action);
    update();
  };

  function update(): void {
    for (const [id, { isEnabled, isOn }] of Object.entries(commands)) {
      Object.assign(find(`#${id}`), { disabled: !(isEnabled?.() ?? true), ariaPressed: isOn ? String(isOn()) : null });
    }
    const { name, isEdited } = session.file;
    Object.assign(find('#file-name'), { textContent: name, className: isEdited || session.hasDraft ? 'edited' : '' });
  }

  for (const [id, command] of Object.entries(commands)) {
    const button = find(`#${id}`);
    // The field keeps the focus until the click, so that a draft that is refused stops the command.
    button.addEventListener('mousedown', (event) => session.hasDraft && event.preventDefault());
    button.addEventListener('click', () => run(command));
  }
  addEventListener('keydown', (event) => {
    const { key = '', ctrlKey, metaKey, shiftKey, altKey, defaultPrevented } = event;
    const chord = `${ctrlKey || metaKey ? 'mod+' : ''}${shiftKey ? 'shift+' : ''}${key.toLowerCase()}`;
    const command = Object.values(commands).find(({ keys }) => keys?.includes(chord));
    const isTyping = (event.target as Element).matches('input[type=text], textarea, select');
    if (defaultPrevented || altKey || (isTyping && !command?.isEverywhere)) return;
    if (find('#dock').contains(event.target as Node)) {
      // Or Ctrl+D would make a bookmark.
      if (command?.isForNodes) return event.preventDefault();
      if (key in ARROWS) return;
    }
    const step = shiftKey ? 10 : 1;
    if (command) void run(command);
    else if (key in ARROWS && session.selection.length > 0)
      void run({ run: () => session.place(movedBy(ARROWS[key][0] * step, ARROWS[key][1] * step)) });
    else if (key === 'Escape') void (workspace.gestures.cancel() || session.select([]));
    else if (key === ' ' && find('main').matches(':hover')) workspace.isPanning = true;
    else return;
    event.preventDefault();
  });
  for (const type of ['keyup', 'blur']) addEventListener(type, () => (workspace.isPanning = false));

  const zoom = find('#zoom');
  workspace.camera.on('change', () => setText(zoom, `${Math.round(workspace.camera.zoom * 100)}%`));
  session.on('change', update).on('build', update).on('draft', update);
  session.project.on('save', update);
  workspace.closeUp.on('close', update);
  update();
}
