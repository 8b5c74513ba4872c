import { isSvg, Svg } from '@oriel/scene2d';
import { Container, ImageSource, Sprite, Texture } from 'pixi.js';
import { hashBytes } from '../cache/hash';
import { buildScene } from '../scene';
import { decodeImage } from '../scene/images/decodeImage';
import { messageOf } from '../scene/SceneError';
import type { PreviewGenerator, PreviewSubject } from './PreviewGenerator';

/** A URL may go on after its file's name. */
const endsIn = (extensions: string): ((resource: unknown) => boolean) => {
  const pattern = new RegExp(`\\.(${extensions})([?#][^/]*)?$`, 'i');
  return (resource) => typeof resource === 'string' && pattern.test(resource);
};

/** Never cached: a tree's content has no name short of drawing it. */
const trees: PreviewGenerator<Container> = {
  name: 'tree',
  handles: (resource) => resource instanceof Container,
  generate: (world) => ({ world }),
};

const textures: PreviewGenerator<Texture> = {
  name: 'texture',
  handles: (resource) => resource instanceof Texture,
  generate(texture) {
    if (texture.destroyed) throw new Error('Preview: the texture is destroyed. Keep it until its preview has arrived.');
    const world = new Sprite(texture);
    return { world, dispose: () => world.destroy() };
  },
};

const sceneFiles: PreviewGenerator<string> = {
  name: 'scene',
  handles: endsIn('scene\\.json'),
  async generate(file, { engine, read, pause, signal }) {
    const scene = await buildScene(file, { engine, read, pause, signal });
    return { world: scene.root, dispose: () => scene.destroy() };
  },
};

const imageFiles: PreviewGenerator<string> = {
  name: 'image',
  handles: endsIn('png|jpe?g|webp|avif|gif|bmp|ico|svg'),
  async generate(file, { read }) {
    const bytes = await read(file).catch((cause: Error) => {
      throw new Error(`${file}: can't read it: ${messageOf(cause)}`, { cause });
    });
    return showImage(file, new Blob([bytes as Uint8Array<ArrayBuffer>]));
  },
};

const imageBlobs: PreviewGenerator<Blob> = {
  name: 'image data',
  handles: (resource) => resource instanceof Blob,
  key: async (blob, { pause }) => hashBytes(new Uint8Array(await blob.arrayBuffer()), pause),
  generate: (blob) => showImage((blob as File).name ?? 'A Blob', blob),
};

export const BUILT_IN_GENERATORS: readonly PreviewGenerator[] = [trees, textures, sceneFiles, imageFiles, imageBlobs];

async function showImage(name: string, blob: Blob): Promise<PreviewSubject> {
  if (isSvg(new Uint8Array(await blob.arrayBuffer()))) {
    const drawing = await Svg.from(blob, { label: name });
    return { world: drawing, dispose: () => drawing.destroy() };
  }
  const bitmap = await decodeImage(blob).catch((cause: unknown) => {
    throw new Error(`${name}: can't decode the image (${messageOf(cause)}). Save it as PNG, JPEG, WebP or SVG.`, {
      cause,
    });
  });
  const source = new ImageSource({ resource: bitmap, resolution: 1, label: name });
  const world = new Sprite(new Texture({ source }));
  return {
    world,
    dispose() {
      world.destroy({ texture: true, textureSource: true });
      bitmap.close();
    },
  };
}
