import { Container, RenderContainer, type Renderer, type RenderGroup, type Texture, type WebGLRenderer } from 'pixi.js';

/** Gives a cached group a texture that fits its present bounds, as Pixi does before drawing into it. */
export function allocateCache(group: RenderGroup, renderer: Renderer): Texture {
  const { renderGroupChildren } = group;
  group.textureNeedsUpdate = true;
  // Pixi would go on to the groups below, whose caches are dealt with on their own.
  group.renderGroupChildren = [];
  try {
    renderer.renderGroup['_updateCachedRenderGroups'](group, group._parentCacheAsTextureRenderGroup);
  } finally {
    group.renderGroupChildren = renderGroupChildren;
  }
  group.textureNeedsUpdate = false;
  // A pooled texture that last held text is marked as straight alpha, which would darken every soft edge.
  group.texture!.source.alphaMode = 'premultiplied-alpha';
  return group.texture!;
}

/** Clears a texture and calls `commands` inside a Pixi render into it. */
export function renderInto(texture: Texture, renderer: Renderer, commands: () => void): void {
  const container = new Container({ children: [new RenderContainer(commands)] });
  // WebGL skips advanced blend modes without this flag.
  const { backBuffer = { useBackBuffer: true } } = renderer as Partial<WebGLRenderer>;
  const { useBackBuffer } = backBuffer;
  backBuffer.useBackBuffer = true;
  try {
    renderer.render({ container, target: texture, clear: true, clearColor: [0, 0, 0, 0] });
  } finally {
    backBuffer.useBackBuffer = useBackBuffer;
    container.destroy({ children: true });
  }
}
