import { buildScene, type SceneDocument } from 'oriel/editor-preview';

export const isFont = (name: string): boolean => /\.(ttf|otf|woff2?)$/i.test(name);

/** Whether a scene could use this image or font. It builds one to find out, since a name proves nothing. */
export async function isUsable(name: string, bytes: ArrayBuffer): Promise<boolean> {
  const trial: SceneDocument = isFont(name)
    ? { version: 1, fonts: [{ family: 'trial', file: 'file' }], root: { type: 'group' } }
    : { version: 1, root: { type: 'sprite', image: 'file' } };
  const scene = await buildScene(trial, { read: () => bytes }).catch(() => null);
  scene?.destroy();
  return scene !== null;
}
