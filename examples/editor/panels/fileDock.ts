import type { PreviewService } from 'oriel/editor-preview';
import { element, find, messageOf } from '../../shared/dom';
import { removeFile } from '../files/actions';
import { isFont } from '../model/assets';
import { titleOf } from '../model/names';
import type { ProjectFile } from '../model/ProjectFile';
import { SceneFile } from '../model/SceneFile';
import type { Session } from '../model/Session';
import { attempt, listOf, say } from '../ui/status';

/** The type of a dragged file's name. */
export const FILE_DRAG = 'application/x-oriel-file';
const THUMBNAIL = { width: 104, height: 65 };

interface Tile {
  item: HTMLElement;
  button: HTMLButtonElement;
  image: HTMLImageElement;
  remove: HTMLButtonElement;
  request?: AbortController;
}

/** Whole scenes come before the parts in folders, and images and fonts last. */
const rankOf = (file: ProjectFile): number => (file instanceof SceneFile ? Number(file.name.includes('/')) : 2);

/** Shows a thumbnail of each file, and asks for it again whenever the service says that it is out of date. */
export function showFileDock(session: Session, previews: PreviewService): void {
  const { project } = session;
  const { engine } = previews;
  const list = find('#files');
  const tiles = new Map<string, Tile>();
  const inSight = new Set<string>();
  let { scale } = engine.window;
  const observer = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) {
      const name = (target as HTMLButtonElement).value;
      inSight[isIntersecting ? 'add' : 'delete'](name);
      previews.prioritize(name, Number(isIntersecting));
    }
  });

  async function refresh(name: string): Promise<void> {
    const tile = tiles.get(name);
    if (!tile || isFont(name)) return;
    const { button, image } = tile;
    tile.request?.abort();
    const { signal } = (tile.request = new AbortController());
    const size = { width: Math.round(THUMBNAIL.width * scale), height: Math.round(THUMBNAIL.height * scale) };
    const result = await previews.png(name, { size, signal, priority: Number(inSight.has(name)) }).catch(messageOf);
    if (signal.aborted) return;
    const isBroken = typeof result === 'string';
    URL.revokeObjectURL(image.src);
    if (isBroken) image.removeAttribute('src');
    else image.src = URL.createObjectURL(result);
    button.title = isBroken ? result : name;
    button.classList.toggle('problem', isBroken);
  }

  function choose(name: string): void {
    const scene = project.scene(name);
    if (scene) return session.open(scene);
    const users = project.scenes.filter(({ uses }) => uses.includes(name)).map((user) => user.name);
    say(`${name} is used by ${users.length > 0 ? listOf(users) : 'no scene'}.`);
  }

  function addTile(name: string): Tile {
    const image = element('img', { ...THUMBNAIL, alt: '', draggable: false });
    const caption = element('span', {}, titleOf(name));
    const button = element('button', { className: 'tile', value: name, title: name, draggable: true }, image, caption);
    const title = `Remove ${project.samples.has(name) ? 'your version of ' : ''}${name}`;
    const remove = element('button', { className: 'remove', title, ariaLabel: title }, '×');
    const item = element('div', {}, button, remove);
    const askToRemove = (): void => {
      // The question gives the focus back to where it was, and the × may be hidden by then.
      button.focus();
      void attempt(() => removeFile(session, project.files.get(name)!));
    };
    button.addEventListener('click', () => {
      // Safari gives no focus to a button that is clicked, and Delete would go to the selected node.
      button.focus({ preventScroll: true });
      choose(name);
    });
    button.addEventListener('dragstart', (event) => event.dataTransfer!.setData(FILE_DRAG, name));
    remove.addEventListener('click', askToRemove);
    item.addEventListener('keydown', ({ key, repeat }) => {
      if ((key === 'Delete' || key === 'Backspace') && !repeat) askToRemove();
    });
    const tile = { item, button, image, remove };
    tiles.set(name, tile);
    observer.observe(button);
    void refresh(name);
    return tile;
  }

  function removeTile(name: string): void {
    const { item, button, image, request } = tiles.get(name)!;
    request?.abort();
    URL.revokeObjectURL(image.src);
    observer.unobserve(button);
    // The keys stay in the dock, or a second Delete would go to the selected node.
    if (item.contains(document.activeElement))
      (item.nextElementSibling ?? item.previousElementSibling)?.querySelector('button')!.focus({ preventScroll: true });
    item.remove();
    tiles.delete(name);
  }

  function update(): void {
    for (const name of tiles.keys()) if (!project.files.has(name)) removeTile(name);
    const files = [...project.files.values()].sort((a, b) => rankOf(a) - rankOf(b) || a.name.localeCompare(b.name));
    files.forEach((file, at) => {
      const { item, button, remove } = tiles.get(file.name) ?? addTile(file.name);
      if (list.children[at] !== item) list.insertBefore(item, list.children[at]);
      const isOpen = file === session.file;
      // Not `scrollIntoView`, which would scroll a narrow page too.
      if (isOpen && button.ariaCurrent !== 'true') reveal(item);
      button.ariaCurrent = String(isOpen);
      button.querySelector('span')!.classList.toggle('edited', file.isEdited);
      remove.hidden = !project.isRemovable(file);
    });
  }

  function reveal({ offsetLeft, offsetWidth }: HTMLElement): void {
    list.scrollLeft = Math.min(Math.max(list.scrollLeft, offsetLeft + offsetWidth - list.clientWidth), offsetLeft);
  }

  project.on('change', (names) => names.forEach((name) => previews.fileChanged(name))).on('save', update);
  session.on('change', update);
  previews.on('invalidated', (name) => void refresh(name as string));
  previews.on('progress', ({ done, total }) =>
    Object.assign(find('progress'), { value: total && done / total, hidden: done === total }),
  );
  engine.on('resize', () => {
    if (scale === engine.window.scale) return;
    ({ scale } = engine.window);
    for (const name of tiles.keys()) void refresh(name);
  });
  update();
}
