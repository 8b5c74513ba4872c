import type { Container, Mesh, Renderer, RenderGroup } from 'pixi.js';
import { buffers } from './shaders';

export const hasCallbacks = (group: RenderGroup): boolean => group['_onRenderContainers'].length > 0;

export function runCallbacks(group: RenderGroup, renderer: Renderer): void {
  for (const node of [...group['_onRenderContainers']] as Container[]) {
    if (node.destroyed) continue;
    if (node.renderPipeId === 'mesh' && 'autoUpdate' in node) runMeshCallback(node as Container as Mesh, renderer);
    else node.onRender?.(renderer);
  }
}

const skipUpload = (): void => {};

/** A `MeshRope` or `MeshSimple` would upload its vertices in every frame. This uploads those that have changed. */
function runMeshCallback(mesh: Mesh, renderer: Renderer): void {
  const held = mesh.geometry.buffers ?? [];
  for (const buffer of held) buffer.update = skipUpload;
  try {
    mesh.onRender?.(renderer);
  } finally {
    for (const buffer of held) Reflect.deleteProperty(buffer, 'update');
  }
  for (const buffer of held) buffers.versionOf(buffer, null);
}
