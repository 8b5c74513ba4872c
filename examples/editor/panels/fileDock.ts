import type { PreviewService } from 'oriel/editor-preview';
import { element, find, messageOf } from '../dom';
import { titleOf } from '../model/Project';
import type { Session } from '../model/Session';

/** The type of a dragged scene's name. */
export const SCENE_DRAG = 'application/x-oriel-scene';
const THUMBNAIL = { width: 104, height: 65 };

/** Shows a thumbnail of each scene, and asks for it again whenever the service says that it is out of date. */
export function showFileDock(session: Session, previews: PreviewService): void {
  const { project } = session;
  const list = find('#files');
  const tiles = new Map<string, HTMLButtonElement>();
  const inSight = new Set<string>();
  const observer = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) {
      const name = (target as HTMLButtonElement).value;
      inSight[isIntersecting ? 'add' : 'delete'](name);
      previews.prioritize(name, Number(isIntersecting));
    }
  });

  async function refresh(name: string): Promise<void> {
    const tile = tiles.get(name)!;
    const image = tile.querySelector('img')!;
    const scale = Math.ceil(devicePixelRatio);
    const size = { width: THUMBNAIL.width * scale, height: THUMBNAIL.height * scale };
    const result = await previews.png(name, { size, priority: Number(inSight.has(name)) }).catch(messageOf);
    const isBroken = typeof result === 'string';
    URL.revokeObjectURL(image.src);
    if (isBroken) image.removeAttribute('src');
    else image.src = URL.createObjectURL(result);
    tile.title = isBroken ? result : name;
    tile.classList.toggle('problem', isBroken);
  }

  function addTile(name: string): void {
    const image = element('img', { ...THUMBNAIL, alt: '', draggable: false });
    const tile = element('button', { value: name, draggable: true }, image, element('span', {}, titleOf(name)));
    tile.addEventListener('click', () => session.open(project.scenes.get(name)!));
    tile.addEventListener('dragstart', (event) => event.dataTransfer!.setData(SCENE_DRAG, name));
    tiles.set(name, list.appendChild(tile));
    observer.observe(tile);
    void refresh(name);
  }

  function update(): void {
    // Whole scenes come before the parts in folders.
    const scenes = [...project.scenes.values()].sort(
      (a, b) => Number(a.name.includes('/')) - Number(b.name.includes('/')),
    );
    for (const { name, isEdited } of scenes) {
      if (!tiles.has(name)) addTile(name);
      const tile = tiles.get(name)!;
      const isOpen = name === session.file.name;
      if (isOpen && tile.ariaCurrent !== 'true') tile.scrollIntoView({ block: 'nearest', inline: 'nearest' });
      tile.ariaCurrent = String(isOpen);
      tile.querySelector('span')!.classList.toggle('edited', isEdited);
    }
  }

  project.on('change', (file) => previews.fileChanged(file)).on('save', update);
  session.on('change', update);
  previews.on('invalidated', (name) => void refresh(name as string));
  previews.on('progress', ({ done, total }) =>
    Object.assign(find('progress'), { value: done / total, hidden: done === total }),
  );
  update();
}
