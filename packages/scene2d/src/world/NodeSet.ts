import type { GroupTracker } from './GroupTracker';
import type { NodeRecord } from './NodeRecord';

/**
 * The nodes of a render group that need some special care, so that a frame finds them without a search. A nested
 * group is on its parent's roster while its own isn't empty.
 */
export class Roster {
  readonly members = new Set<NodeRecord>();
  /** Rises when a member leaves or is touched, here or in a nested group. */
  revision = 0;

  constructor(
    private readonly tracker: GroupTracker,
    private readonly duty: Duty,
  ) {}

  set(record: NodeRecord, isMember: boolean): void {
    const { members } = this;
    const wasEmpty = members.size === 0;
    if (isMember) members.add(record);
    else if (!wasEmpty && members.delete(record)) this.touch();
    if (wasEmpty !== (members.size === 0)) this.reportToParent();
  }

  touch(): void {
    this.revision++;
    this.tracker.outer?.tracker.rosters[this.duty].touch();
  }

  reportToParent(): void {
    const { outer } = this.tracker;
    // A cached group may itself blend by a filter.
    const hasOwnDuty = this.duty === 'backdrop' && !!outer?.node.isCachedAsTexture && outer.pad > 0;
    outer?.tracker.rosters[this.duty].set(outer, this.members.size > 0 || hasOwnDuty);
  }
}

export const DUTIES = [
  /** Depends on other nodes, or on data that is edited in place, so it is compared with a snapshot at each scan. */
  'polled',
  /** Has such data, but that can't move it: a filter's uniforms, say. Only the views that see it compare it. */
  'polledInView',
  /** Shows a render target. */
  'showsTargets',
  /** Reads what is behind it, so a patch must hold all of it or none. */
  'backdrop',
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
  /** Is a `Marker`. */
  'markers',
] as const;

export const MARKER = Symbol('oriel.marker');

export type Duty = (typeof DUTIES)[number];

export function createRosters(tracker: GroupTracker): Record<Duty, Roster> {
  return Object.fromEntries(DUTIES.map((duty) => [duty, new Roster(tracker, duty)])) as Record<Duty, Roster>;
}
