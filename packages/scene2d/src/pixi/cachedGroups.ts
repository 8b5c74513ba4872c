import { withPowersOfTwo } from '@oriel/core';
import type { Renderer, RenderGroup, Texture } from 'pixi.js';
import { emptyBox, type Box } from '../common/box';

/** Which renderer last filled a cache, and its copy of the texture. */
interface Filling {
  texture: Texture;
  uid: number;
  copy: unknown;
}

const fillings = new WeakMap<RenderGroup, Filling>();

/** Gives a cached group a texture that fits its present bounds, as Pixi does before drawing into it. */
export function allocateCache(group: RenderGroup, renderer: Renderer): Texture {
  const { renderGroupChildren } = group;
  group.textureNeedsUpdate = true;
  // Pixi would go on to the groups below, whose caches are dealt with on their own.
  group.renderGroupChildren = [];
  try {
    withPowersOfTwo(() =>
      renderer.renderGroup['_updateCachedRenderGroups'](group, group._parentCacheAsTextureRenderGroup),
    );
  } finally {
    group.renderGroupChildren = renderGroupChildren;
  }
  group.textureNeedsUpdate = false;
  const texture = group.texture!;
  renderer.texture.initSource(texture.source);
  fillings.set(group, { texture, uid: renderer.uid, copy: texture.source._gpuData[renderer.uid] });
  return texture;
}

/** Undefined if a render of the program's own has filled the cache since. */
function fillingOf(group: RenderGroup): Filling | undefined {
  const filling = fillings.get(group);
  return filling?.texture === group.texture ? filling : undefined;
}

/** Whether a cached group's picture went with a lost context or a destroyed renderer. */
export function isCacheLost(group: RenderGroup): boolean {
  const copies = group.texture?.source?._gpuData ?? {};
  const filling = fillingOf(group);
  return filling ? copies[filling.uid] !== filling.copy : !!group.texture && !Object.values(copies).some(Boolean);
}

/** Throws where a cached group would otherwise be blank or stale. */
export function assertCachedBy(group: RenderGroup, { uid }: Renderer): void {
  const filling = fillingOf(group);
  if (!filling?.copy || filling.uid === uid) return;
  throw new Error(
    `"${group.root.label ?? 'A node'}" is cached as a texture by another engine, and only one can show it. ` +
      `To move it to this one, call its updateCacheTexture().`,
  );
}

export const needsCacheUpdate = (group: RenderGroup): boolean => group.textureNeedsUpdate;

/** Where a cached group's picture lies, in the group's space. */
export const cachedAreaOf = (group: RenderGroup): Box => (group.texture ? group._textureBounds! : emptyBox());
