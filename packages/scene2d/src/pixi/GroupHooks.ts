import { Hooks } from '@oriel/core';
import type { Container, Renderer, RenderGroup } from 'pixi.js';
import { Interposer } from '../common/Interposer';
import { ALL_UPDATES } from './renderGroups';

export interface GroupListener {
  /** A node's transform, colour or visibility has changed. */
  moved(node: Container): void;
  /** Pixi has flagged a node's content. */
  touched(node: Container): void;
  added(group: RenderGroup, node: Container): void;
  removed(node: Container): void;
  callbacksChanged(group: RenderGroup): void;
  /** The program has begun a render of the tree itself. */
  renderedByProgram(group: RenderGroup): void;
  /** Its `cacheAsTexture` was turned on or off, or is to be drawn again. */
  cacheChanged(group: RenderGroup): void;
  dissolved(group: RenderGroup): void;
}

const layerOver = (base: RenderGroup, listener: GroupListener): object & ThisType<RenderGroup> => ({
  __proto__: base,
  onChildUpdate: listener.moved,
  onChildViewUpdate: listener.touched,
  addChild(child: Container): void {
    listener.added(this, child);
    // When a node becomes a render group, or stops being one, Pixi forgets to work out what it inherits again.
    child._updateFlags = ALL_UPDATES;
    super.addChild(child);
  },
  removeChild(child: Container): void {
    listener.removed(child);
    super.removeChild(child);
  },
  addOnRender(node: Container): void {
    super.addOnRender(node);
    listener.callbacksChanged(this);
  },
  removeOnRender(node: Container): void {
    super.removeOnRender(node);
    listener.callbacksChanged(this);
  },
  runOnRender(renderer: Renderer): void {
    super.runOnRender(renderer);
    listener.renderedByProgram(this);
  },
  enableCacheAsTexture(options?: object): void {
    super.enableCacheAsTexture(options);
    listener.cacheChanged(this);
  },
  disableCacheAsTexture(): void {
    super.disableCacheAsTexture();
    listener.cacheChanged(this);
  },
  updateCacheTexture(): void {
    super.updateCacheTexture();
    if (this.isCachedAsTexture) listener.cacheChanged(this);
  },
  reset(): void {
    listener.dissolved(this);
    // Pixi is about to give this group to another tree, and would leave the old one reporting to it.
    this.removeChildren(this.root.children);
    super.reset();
  },
  destroy(): void {
    listener.dissolved(this);
    super.destroy();
  },
});

/**
 * A render group hears of each change below it. Pixi's own lists of them are emptied by any render, and grow without
 * end if there is none, so a hooked group tells a listener in their place.
 */
export class GroupHooks extends Interposer<RenderGroup> {
  constructor(listener: GroupListener) {
    super((base) => layerOver(base, listener));
  }

  override hook(group: RenderGroup): void {
    super.hook(group);
    // While these two agree, Pixi's garbage collector takes the group's nodes to be in use, and holds on to them.
    group.gcTick = group.instructionSet.gcTick;
    group.childrenRenderablesToUpdate.list.length = group.childrenRenderablesToUpdate.index = 0;
  }

  override unhook(group: RenderGroup): void {
    super.unhook(group);
    group.gcTick = -1;
  }
}

/** A root has no group to tell of its own transform, colour and visibility. Returns a function that stops listening. */
export function hookRoot(root: Container, listener: () => void): () => void {
  const hooks = new Hooks();
  hooks.after(root, '_onUpdate', listener);
  return () => hooks.undo();
}
