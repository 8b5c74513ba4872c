import type { PreviewService } from 'oriel/editor-preview';
import type { Size } from 'pixi.js';
import type { Workspace } from '../canvas/Workspace';
import { attempt, download, find, messageOf, say } from '../dom';
import { addInstance } from '../model/edits';
import { titleOf } from '../model/Project';
import type { Session } from '../model/Session';
import { SCENE_DRAG } from './fileDock';

const EXPORT_SCALE = 2;
const MAX_EXPORT_SIDE = 4096;

export async function exportPng(previews: PreviewService, file: string, { width, height }: Size): Promise<void> {
  const scale = Math.min(EXPORT_SCALE, MAX_EXPORT_SIDE / Math.max(width, height));
  const size = { width: Math.round(width * scale) || 1, height: Math.round(height * scale) || 1 };
  const name = `${titleOf(file)}.png`;
  download(name, await previews.png(file, { size, priority: 2 }));
  say(`Exported ${name} at ${size.width}×${size.height}.`);
}

/** Takes files from the picker and from drops, and scenes that are dragged from the dock. */
export function acceptFiles(session: Session, workspace: Workspace): void {
  const picker = find<HTMLInputElement>('#picker');
  picker.addEventListener('change', () => {
    void addFiles(session, [...picker.files!]);
    // Or picking the same file again would do nothing.
    picker.value = '';
  });
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    const { dataTransfer, clientX: x, clientY: y, target } = event;
    const scene = dataTransfer!.getData(SCENE_DRAG);
    event.preventDefault();
    if (!scene) void addFiles(session, [...dataTransfer!.files]);
    else if (find('main').contains(target as Node))
      void attempt(() => addInstance(session, scene, workspace.pageToWorld({ x, y })));
  });
}

async function addFiles(session: Session, files: File[]): Promise<void> {
  const problems: string[] = [];
  for (const file of files) {
    try {
      const scene = await session.project.add(file);
      if (scene) session.open(scene);
    } catch (error) {
      problems.push(messageOf(error));
    }
  }
  if (problems.length > 0) say(problems.join(' '), true);
  else if (files.length > 0) say(`Opened ${files.map(({ name }) => name).join(', ')}.`);
}
