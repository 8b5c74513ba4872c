import { setEffects } from 'oriel/scene2d';
import { Container, Graphics, Rectangle } from 'pixi.js';
import type { Editor, Tool } from '../Editor';
import { exportBoard } from '../exportBoard';
import { TOOL_ICONS } from '../icons';
import { ACCENT } from '../theme';

const [SIDE, PADDING] = [36, 5];

interface Command {
  icon: keyof typeof TOOL_ICONS;
  title: string;
  run(): unknown;
  isOn?(): boolean;
  isEnabled?(): boolean;
}

function commandsOf(editor: Editor): Command[] {
  const { history, selection } = editor;
  const tool = (icon: Tool, title: string): Command => ({
    icon,
    title,
    run: () => (editor.tool = icon),
    isOn: () => editor.tool === icon,
  });
  return [
    tool('select', 'Select (V)'),
    tool('connect', 'Connect (C)'),
    tool('pen', 'Pen (P)'),
    { icon: 'add', title: 'New card (N)', run: () => editor.addCard() },
    {
      icon: 'remove',
      title: 'Delete',
      run: () => editor.removeSelection(),
      isEnabled: () => selection.items.length > 0,
    },
    { icon: 'undo', title: 'Undo', run: () => history.undo(), isEnabled: () => history.canUndo },
    { icon: 'redo', title: 'Redo', run: () => history.redo(), isEnabled: () => history.canRedo },
    { icon: 'download', title: 'Export (E)', run: () => exportBoard(editor) },
  ];
}

/** A row of buttons on frosted glass. Put it over the board's view. */
export function createToolbar(editor: Editor): Container {
  const commands = commandsOf(editor);
  const glass = new Graphics().roundRect(0, 0, commands.length * SIDE + 2 * PADDING, SIDE + 2 * PADDING, 12);
  // Being interactive, it keeps a press between the buttons from the board.
  const toolbar: Container = new Container({
    label: 'toolbar',
    eventMode: 'static',
    children: [glass.fill('#ffffffa8')],
  });
  setEffects(toolbar, { backdropBlur: 8, shadow: { y: 2, blur: 12, color: '#10182833' } });
  commands.forEach((command, at) =>
    toolbar.addChild(createButton(editor, command)).position.set(PADDING + at * SIDE, PADDING),
  );
  return toolbar;
}

function createButton(editor: Editor, { icon, title, run, isOn, isEnabled }: Command): Container {
  const { canvas } = editor.engine;
  const highlight = new Graphics().roundRect(1, 1, SIDE - 2, SIDE - 2, 8).fill(ACCENT);
  const picture = TOOL_ICONS[icon].clone({ anchor: 0.5, x: SIDE / 2, y: SIDE / 2 });
  const button = new Container({
    children: [highlight, picture],
    hitArea: new Rectangle(0, 0, SIDE, SIDE),
    eventMode: 'static',
    cursor: 'pointer',
    accessible: true,
    // Ahead of the cards, of which there may be thousands.
    tabIndex: 1,
  });
  let isHovered = false;

  function update(): void {
    const isUsable = isEnabled?.() ?? true;
    highlight.alpha = isOn?.() ? 0.28 : isHovered && isUsable ? 0.1 : 0;
    picture.alpha = isUsable ? 1 : 0.3;
    button.accessibleTitle = `${title}${isOn?.() ? ', chosen' : isUsable ? '' : ', unavailable'}`;
  }
  function hover(isOver: boolean): void {
    isHovered = isOver;
    canvas.title = isOver ? title : '';
    update();
  }

  button.on('pointerover', () => hover(true)).on('pointerout', () => hover(false));
  // A click from the keyboard has no mouse button.
  button.on('pointertap', (event) => event.button || run());
  editor.on('tool', update);
  editor.selection.on('change', update);
  update();
  return button;
}
