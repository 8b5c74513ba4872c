import { TextureSource, type Container, type Shader, type Texture } from 'pixi.js';
import type { Storage } from './Storage';

/** Tells `storage` of the textures that a tree's nodes and their shaders have. Fills are only found as they are drawn. */
export function noteTextures(root: Container, storage: Storage): void {
  let lastShader: Shader | undefined;
  let lastTexture: Texture | undefined;
  const visit = (node: Container): void => {
    const { texture, shader } = node as { texture?: Texture; shader?: Shader };
    if (texture !== lastTexture && texture?.source) storage.noteSampled((lastTexture = texture).source);
    if (shader && shader !== lastShader) noteResources((lastShader = shader), storage);
    for (const child of node.children) if (child.visible) visit(child);
  };
  visit(root);
}

function noteResources({ groups }: Shader, storage: Storage): void {
  for (const index in groups) {
    const { resources } = groups[index];
    for (const binding in resources) {
      const resource = resources[binding];
      if (resource instanceof TextureSource) storage.noteSampled(resource);
    }
  }
}
