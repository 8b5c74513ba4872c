import { effectsOf } from '../common/NodeEffects';
import type { GroupTracker } from './GroupTracker';
import type { NodeRecord } from './NodeRecord';

/**
 * The nodes of a render group that need some special care, so that a frame finds them without a search. A nested
 * group is in its parent's set while its own isn't empty.
 */
export class NodeSet {
  readonly members = new Set<NodeRecord>();
  /** Rises when a member leaves or is touched, here or in a nested group. */
  revision = 0;

  constructor(
    private readonly tracker: GroupTracker,
    private readonly setName: NodeSetName,
  ) {}

  set(record: NodeRecord, isMember: boolean): void {
    const { members } = this;
    const wasEmpty = members.size === 0;
    if (isMember) members.add(record);
    else if (!wasEmpty && members.delete(record)) this.touch();
    if (this.setName === 'unindexed') this.tracker.hitAreas?.noteChange(record);
    if (wasEmpty !== (members.size === 0)) this.reportToParent();
  }

  touch(): void {
    this.revision++;
    this.tracker.outer?.tracker.nodeSets[this.setName].touch();
  }

  reportToParent(): void {
    const { outer } = this.tracker;
    // A cached group's picture has edges of its own, and may blend by a filter.
    const readsBackdrop = !!outer && (outer.pad > 0 || !!effectsOf(outer.node)?.backdropBlur);
    const isMemberItself =
      !!outer?.node.isCachedAsTexture && (this.setName === 'jagged' || (this.setName === 'backdrop' && readsBackdrop));
    outer?.tracker.nodeSets[this.setName].set(outer, this.members.size > 0 || isMemberItself);
  }
}

export const NODE_SETS = [
  /** Depends on other nodes, or on data that is edited in place, so it is compared with a snapshot at each scan. */
  'polled',
  /** Has such data, but that can't move it: a filter's uniforms, say. Only the views that see it compare it. */
  'polledInView',
  /** Shows a render target. */
  'showsTargets',
  /** Reads what is behind it, so a patch must hold all of it or none. */
  'backdrop',
  /** Has edges that only multisampling smooths, in some views or in all. */
  'jagged',
  /** The root, while its group has `onRender` callbacks. */
  'callbacks',
  /** The root, while its group is cached as a texture that has to be drawn again. */
  'staleCache',
  /** Can be hit outside its box in the spatial index. */
  'unindexed',
  /** Hears the pointer wherever it moves, or shows a viewport that may. */
  'followsPointer',
  /** Is an element of the page, or shows a viewport that may hold one. */
  'inPage',
  /** Is an element of the page. */
  'elements',
  /** Is marked as `accessible`. */
  'accessible',
  /** Is a `Marker`. */
  'markers',
] as const;

export const MARKER = Symbol('oriel.marker');

export type NodeSetName = (typeof NODE_SETS)[number];

export function createNodeSets(tracker: GroupTracker): Record<NodeSetName, NodeSet> {
  return Object.fromEntries(NODE_SETS.map((setName) => [setName, new NodeSet(tracker, setName)])) as Record<
    NodeSetName,
    NodeSet
  >;
}
