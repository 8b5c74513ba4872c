import { buildScene, type SceneDocument } from 'oriel/editor-preview';
import type { Size } from 'pixi.js';

const IMAGE_TRIAL: SceneDocument = { version: 1, root: { type: 'sprite', image: 'file' } };

export const isFont = (name: string): boolean => /\.(ttf|otf|woff2?)$/i.test(name);

/** Whether a scene could use this image or font. It builds one to find out, since a name proves nothing. */
export async function isUsable(name: string, bytes: ArrayBuffer): Promise<boolean> {
  const trial: SceneDocument = isFont(name)
    ? { version: 1, fonts: [{ family: 'trial', file: 'file' }], root: { type: 'group' } }
    : IMAGE_TRIAL;
  const scene = await buildScene(trial, { read: () => bytes }).catch(() => null);
  scene?.destroy();
  return scene !== null;
}

/** The size that an image has in a scene, unless it is given another. */
export async function sizeOf(bytes: ArrayBuffer): Promise<Size> {
  const scene = await buildScene(IMAGE_TRIAL, { read: () => bytes });
  const { width, height } = scene.root.getBounds();
  scene.destroy();
  return { width, height };
}
