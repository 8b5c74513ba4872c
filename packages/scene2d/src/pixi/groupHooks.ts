import type { Container, Renderer, RenderGroup } from 'pixi.js';
import { adoptChild, disposeTracker, dropChild } from '../tracking/adoption';
import type { GroupTracker } from '../tracking/GroupTracker';
import { innerRecordOf, recordOf, trackerOf } from '../tracking/links';
import { CHANGED, MOVED, TOUCHED } from '../tracking/NodeRecord';
import { isCacheLost, markCacheStale } from './cachedGroups';
import { Interposer } from './interpose';
import { ALL_UPDATES, handMovesToPixi } from './renderGroups';

function noticeCallbacks(group: RenderGroup): void {
  const tracker = trackerOf(group)!;
  tracker.rosters.callbacks.set(tracker.root, group['_onRenderContainers'].length > 0);
  tracker.activate();
}

/**
 * A render group hears of each change below it. Pixi's own lists of them are emptied by any render, and grow without
 * end if there is none, so the tracker keeps them instead and hands them over when they are needed.
 */
const groups = new Interposer<RenderGroup>((base): object & ThisType<RenderGroup> => ({
  __proto__: base,
  onChildUpdate(child: Container): void {
    recordOf(child)?.mark(MOVED);
  },
  onChildViewUpdate(child: Container): void {
    innerRecordOf(child)?.mark(TOUCHED);
  },
  addChild(child: Container): void {
    // Pixi calls this for each node of a subtree, from the top. It may also call it for a tree that had this pooled
    // group before.
    const tracker = trackerOf(this)!;
    if (!recordOf(child) && innerRecordOf(child.parent!)?.tracker === tracker) adoptChild(tracker, child);
    // When a node becomes a render group, or stops being one, Pixi forgets to work out what it inherits again.
    child._updateFlags = ALL_UPDATES;
    super.addChild(child);
  },
  removeChild(child: Container): void {
    const record = recordOf(child);
    if (record) dropChild(record);
    super.removeChild(child);
  },
  addOnRender(node: Container): void {
    super.addOnRender(node);
    noticeCallbacks(this);
  },
  removeOnRender(node: Container): void {
    super.removeOnRender(node);
    noticeCallbacks(this);
  },
  /** Only Pixi calls this, first thing in a render of the tree by the program itself. */
  runOnRender(renderer: Renderer): void {
    super.runOnRender(renderer);
    const tracker = trackerOf(this);
    if (!tracker) return;
    handMovesToPixi(tracker);
    // That render leaves its own transform behind, which the next look undoes.
    tracker.activate();
  },
  enableCacheAsTexture(options?: object): void {
    super.enableCacheAsTexture(options);
    markCacheStale(trackerOf(this)!);
  },
  disableCacheAsTexture(): void {
    super.disableCacheAsTexture();
    trackerOf(this)!.outer?.mark(CHANGED);
  },
  updateCacheTexture(): void {
    super.updateCacheTexture();
    markCacheStale(trackerOf(this)!);
  },
  reset(): void {
    disposeTracker(trackerOf(this)!);
    // Pixi is about to give this group to another tree, and would leave the old one reporting to it.
    this.removeChildren(this.root.children);
    super.reset();
  },
  destroy(): void {
    disposeTracker(trackerOf(this)!);
    super.destroy();
  },
}));

export function hookGroup(tracker: GroupTracker): void {
  const { group } = tracker;
  groups.hook(group);
  noticeCallbacks(group);
  if (group.textureNeedsUpdate || isCacheLost(group)) markCacheStale(tracker);
  // While these two agree, Pixi's garbage collector takes the group's nodes to be in use, and holds on to them.
  group.gcTick = group.instructionSet.gcTick;
  group.childrenRenderablesToUpdate.list.length = group.childrenRenderablesToUpdate.index = 0;
}

export function unhookGroup(tracker: GroupTracker): void {
  groups.unhook(tracker.group);
  tracker.group.gcTick = -1;
  handMovesToPixi(tracker);
}
