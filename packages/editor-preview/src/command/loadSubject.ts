import { basename } from 'node:path';
import type { Engine } from '@oriel/core';
import { Svg } from '@oriel/scene2d';
import type { Container } from 'pixi.js';
import { buildScene, loadScene, type ReadFile } from '../scene';
import { toBytes } from '../scene/format/parseScene';
import { messageOf } from '../scene/SceneError';
import { SVG_NAME } from './findScenes';

/** A scene file or an SVG file that has been read. */
export interface Subject {
  /** The bytes of all the files that decide its picture. */
  contents: Uint8Array[];
  build(engine: Engine): Promise<{ root: Container; destroy(): void }>;
}

export async function loadSubject(file: string, read: ReadFile): Promise<Subject> {
  if (!SVG_NAME.test(file)) {
    const scene = await loadScene(file, { read });
    return { contents: [...scene.files.values()], build: (engine) => buildScene(scene, { engine }) };
  }
  let bytes: Uint8Array;
  try {
    bytes = toBytes(await read(file));
  } catch (cause) {
    throw new Error(`can't read it: ${messageOf(cause)}`, { cause });
  }
  return {
    contents: [bytes],
    async build() {
      const root = await Svg.from(new Blob([bytes as Uint8Array<ArrayBuffer>]), { label: basename(file) });
      return { root, destroy: () => root.destroy() };
    },
  };
}
