import { loadScene, sceneNodeAt, type SceneDocument, type SceneNode } from 'oriel/editor-preview';
import type { PointData, Size } from 'pixi.js';
import { isFont, sizeOf } from './assets';
import { relativePath, titleOf } from './names';
import type { ProjectFile } from './ProjectFile';
import { childrenOf } from './references';
import type { Placement, Session } from './Session';

const DUPLICATE_OFFSET = 16;

/** Drops the noise that sums and products of fractions leave. */
export const tidy = (value: number): number => Number(value.toPrecision(12));

export const movedBy =
  (dx: number, dy: number) =>
  ({ x = 0, y = 0 }: SceneNode): Placement => ({ x: tidy(x + dx), y: tidy(y + dy) });

/** The selection as its parent's path, and its places among that one's children in rising order. */
function splitSelection({ selection }: Session): { parent: number[]; indices: number[] } {
  return { parent: selection[0].slice(0, -1), indices: selection.map((path) => path.at(-1)!).sort((a, b) => a - b) };
}

export function deleteSelection(session: Session): void {
  const { parent, indices } = splitSelection(session);
  session.edit((document) => {
    for (const index of indices.toReversed()) childrenOf(sceneNodeAt(document, parent)!).splice(index, 1);
  }, []);
}

export function duplicateSelection(session: Session): void {
  const { parent, indices } = splitSelection(session);
  const first = indices.at(-1)! + 1;
  const shift = movedBy(DUPLICATE_OFFSET, DUPLICATE_OFFSET);
  session.edit(
    (document) => {
      const siblings = childrenOf(sceneNodeAt(document, parent)!);
      siblings.splice(first, 0, ...indices.map((index) => ({ ...siblings[index], ...shift(siblings[index]) })));
    },
    indices.map((_, at) => [...parent, first + at]),
  );
}

/**
 * Puts an instance of another scene, or a sprite of an image, on top of this scene at a point of the world.
 * @param room A larger image is shrunk to this size, in the world.
 */
export async function addToScene(session: Session, other: ProjectFile, at: PointData, room: Size): Promise<void> {
  const { file, project, scene } = session;
  const { name, content } = other;
  if (isFont(name)) throw new Error(`${name} is a font. Drag in a scene or an image.`);
  const { x, y } = scene?.root.toLocal(at) ?? at;
  const common = { name: titleOf(name), x: Math.round(x), y: Math.round(y) };
  const path = relativePath(file.name, name);
  const node: SceneNode =
    typeof content === 'string'
      ? { type: 'instance', ...common, scene: path }
      : { type: 'sprite', ...common, image: path, anchorX: 0.5, anchorY: 0.5, ...shrunk(await sizeOf(content), room) };
  const add = ({ root }: SceneDocument): void => {
    if (root.type !== 'group')
      throw new Error(`Nothing can be added to ${file.name}, since it is a single ${root.type} and not a group.`);
    (root.children ??= []).push(node);
  };
  // Loaded on trial first, which refuses a scene that would get too large to open.
  const document = structuredClone(file.document);
  add(document);
  await loadScene(file.name, { document, read: project.read });
  if (session.file === file) session.edit(add, [[childrenOf(file.document.root).length]]);
}

/** Undefined for a size that fits as it is. */
function shrunk({ width, height }: Size, room: Size): Size | undefined {
  const scale = Math.min(room.width / width, room.height / height);
  return scale < 1 ? { width: Math.ceil(width * scale), height: Math.ceil(height * scale) } : undefined;
}
