import type { NodePath, SceneNode } from 'oriel/editor-preview';
import { element, find } from '../dom';
import { childrenOf, type Session } from '../model/Session';

const ICONS: Record<SceneNode['type'], string> = {
  group: '▸',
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

/** Lists the scene's nodes, unfolded along the way to the selection. */
export function showOutline(session: Session): void {
  const list = find('#outline');

  function addRows(node: SceneNode, path: NodePath): void {
    const { selection } = session;
    const isUnfolded = path.every((index, depth) => index === selection?.[depth]);
    const icon = element('i', { ariaHidden: 'true' }, node.type === 'group' && isUnfolded ? '▾' : ICONS[node.type]);
    const row = list.appendChild(element('button', { className: node.type }, icon, node.name || node.type));
    row.ariaCurrent = String(path.join() === selection?.join());
    row.classList.toggle('hidden', node.visible === false);
    row.style.setProperty('--depth', String(path.length));
    row.addEventListener('click', () => session.select(path));
    if (isUnfolded) childrenOf(node).forEach((child, index) => addRows(child, [...path, index]));
  }

  function update(): void {
    const hadFocus = list.contains(document.activeElement);
    list.replaceChildren();
    addRows(session.file.document.root, []);
    const current = list.querySelector<HTMLElement>('[aria-current=true]');
    current?.scrollIntoView({ block: 'nearest' });
    if (hadFocus) current?.focus();
  }

  session.on('change', update);
  update();
}
