import { TextureSource, type Container, type Graphics, type Shader, type Texture } from 'pixi.js';

/** Visits the sources that a node's own content and its shaders are drawn with. Some may come several times. */
export function visitSources(node: Container, visit: (source: TextureSource) => void): void {
  const { texture, shader } = node as { texture?: Texture; shader?: Shader };
  if (texture?.source) visit(texture.source);
  if (shader) visitResources(shader, visit);
  if (node.effects?.length) for (const filter of node.filters ?? []) visitFilterResources(filter, visit);
  const { context } = node as Graphics;
  if (context?.customShader) visitResources(context.customShader, visit);
  for (const { action, data } of context?.instructions ?? []) {
    const used = action === 'texture' ? data.image : data.style.texture;
    if (used?.source) visit(used.source);
  }
}

/** Visits a tree's visible nodes, and their masks. */
export function visitShown(node: Container, visit: (node: Container) => void): void {
  visit(node);
  // A mask inside the node is met as its child.
  const mask = node.effects?.length ? node.mask : null;
  if (mask && typeof mask === 'object' && mask.parent !== node) visit(mask);
  for (const child of node.children) if (child.visible) visitShown(child, visit);
}

/** Pixi fills in a filter's first group for each pass, and leaves the last pass's textures there. */
const visitFilterResources = (filter: Shader, visit: (source: TextureSource) => void): void =>
  visitResources(filter, visit, '0');

function visitResources({ groups }: Shader, visit: (source: TextureSource) => void, skippedGroup?: string): void {
  for (const index in groups) {
    if (index === skippedGroup) continue;
    const { resources } = groups[index];
    for (const binding in resources) {
      const resource = resources[binding];
      if (resource instanceof TextureSource) visit(resource);
    }
  }
}
