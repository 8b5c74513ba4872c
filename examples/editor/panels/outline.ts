import type { NodePath, SceneNode } from 'oriel/editor-preview';
import { element, find, setText } from '../../shared/dom';
import { childrenOf } from '../model/references';
import { isSamePath, type Session } from '../model/Session';

const ICONS: Record<SceneNode['type'], string> = {
  group: '▢',
  viewport: '▣',
  instance: '◈',
  rect: '■',
  circle: '●',
  ellipse: '●',
  polygon: '▲',
  path: '∿',
  line: '╱',
  sprite: '▧',
  text: 'T',
};

interface Entry {
  node: SceneNode;
  path: NodePath;
  /** Null for a node with no children. */
  isUnfolded: boolean | null;
}

/** Lists the scene's nodes as a tree, with the keys that trees have. */
export function showOutline(session: Session): void {
  const list = find('#outline');
  const unfolded = new Set<string>();
  const keyOf = (path: NodePath): string => `${session.file.name}/${path.join()}`;
  let entries: Entry[] = [];
  /** The row that the keys act on. */
  let cursor = 0;

  function flatten(node: SceneNode, path: NodePath): Entry[] {
    const children = childrenOf(node);
    const isUnfolded = children.length > 0 ? path.length === 0 || unfolded.has(keyOf(path)) : null;
    const below = isUnfolded ? children.flatMap((child, index) => flatten(child, [...path, index])) : [];
    return [{ node, path, isUnfolded }, ...below];
  }

  // Rows are reused: one that was replaced between a press and its release would lose the click.
  function addRow(at: number): HTMLElement {
    const icon = element('i', { ariaHidden: 'true' });
    const row = element('button', { role: 'treeitem' }, icon, element('span'));
    row.addEventListener('click', ({ target, shiftKey, ctrlKey, metaKey }) => {
      const { path, isUnfolded } = entries[at];
      if (shiftKey || ctrlKey || metaKey) return session.toggle(path);
      session.select([path]);
      if (isUnfolded !== null) fold(path, target === icon && isUnfolded);
    });
    return list.appendChild(row);
  }

  function fold(path: NodePath, isFolded: boolean): void {
    unfolded[isFolded ? 'delete' : 'add'](keyOf(path));
    update();
  }

  function update(): void {
    const hadFocus = list.contains(document.activeElement);
    const last = session.selection.at(-1);
    last?.forEach((_, depth) => unfolded.add(keyOf(last.slice(0, depth))));
    entries = flatten(session.file.document.root, []);
    cursor = last ? entries.findIndex(({ path }) => isSamePath(path, last)) : Math.min(cursor, entries.length - 1);
    const selected = new Set(session.selection.map(String));
    while (list.children.length > entries.length) list.lastChild!.remove();
    const rows = entries.map(({ node, path, isUnfolded }, at) => {
      const row = (list.children[at] as HTMLElement | undefined) ?? addRow(at);
      setText(row.firstElementChild!, isUnfolded === null ? ICONS[node.type] : isUnfolded ? '▾' : '▸');
      setText(row.lastElementChild!, node.name || node.type);
      row.style.setProperty('--depth', String(path.length));
      return Object.assign(row, {
        className: node.visible === false ? `${node.type} hidden` : node.type,
        tabIndex: at === cursor ? 0 : -1,
        ariaLevel: String(path.length + 1),
        ariaSelected: String(selected.has(String(path))),
        ariaExpanded: isUnfolded === null ? null : String(isUnfolded),
      });
    });
    // Not `scrollIntoView`, which would scroll a narrow page away from the canvas.
    const { offsetTop, offsetHeight } = rows[cursor];
    if (last)
      list.scrollTop = Math.min(Math.max(list.scrollTop, offsetTop + offsetHeight - list.clientHeight), offsetTop);
    if (hadFocus) rows[cursor].focus({ preventScroll: true });
  }

  function step(by: number, isExtending: boolean): void {
    const { path } = entries[cursor];
    if (!isExtending) return goTo(cursor + by);
    const sibling = path.length > 0 && path.with(-1, path.at(-1)! + by);
    if (!sibling || !session.nodeAt(sibling)) return;
    // Going back lets go of the last one.
    session.toggle(session.isSelected(sibling) ? path : sibling);
  }

  function goTo(at: number): void {
    session.select([(entries[at] ?? entries[cursor]).path]);
  }

  list.addEventListener('keydown', (event) => {
    const { key, shiftKey } = event;
    const { path, isUnfolded } = entries[cursor];
    if (key === 'ArrowDown' || key === 'ArrowUp') step(key === 'ArrowUp' ? -1 : 1, shiftKey);
    else if (key === 'Home' || key === 'End') goTo(key === 'Home' ? 0 : entries.length - 1);
    else if (key === 'ArrowRight' && isUnfolded === false) fold(path, false);
    else if (key === 'ArrowRight') goTo(isUnfolded ? cursor + 1 : cursor);
    else if (key === 'ArrowLeft' && isUnfolded && path.length > 0) fold(path, true);
    else if (key === 'ArrowLeft') session.select([path.slice(0, -1)]);
    else if (key === 'F2' && session.selected) find<HTMLInputElement>('#inspector [name=name]').select();
    else return;
    event.preventDefault();
  });
  session.on('change', update);
  update();
}
