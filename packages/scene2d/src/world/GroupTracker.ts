import { Signal, type Motion } from '@oriel/core';
import type { Container, RenderGroup } from 'pixi.js';
import { Edges } from './Edges';
import { Journal, nameOf } from './Journal';
import { NodeRecord, PENDING } from './NodeRecord';
import { createNodeSets, type NodeSetName, type NodeSet } from './NodeSet';
import { Slots } from './Slots';
import { SpatialIndex } from './SpatialIndex';
import type { Watch } from './watches';

/** Drawing a group inline costs a visit to each of its nodes, however few are in view. */
export const MAX_INLINE_NODES = 256;

/**
 * All that is known about one Pixi render group: a record of each node, where each is, and what has changed. Every
 * view of the group shares it. A world is the tracker of its root, with those of nested groups below it.
 */
export class GroupTracker {
  /** Notifies when it becomes active. */
  readonly changed = new Signal();
  readonly slots = new Slots();
  readonly index = new SpatialIndex(this.slots);
  readonly edges = new Edges();
  readonly journal = new Journal();
  readonly nodeSets: Record<NodeSetName, NodeSet> = createNodeSets(this);
  readonly root: NodeRecord;
  /** The render layers in the group. */
  readonly layers = new Set<NodeRecord>();

  /** The records that have been marked since the last scan. */
  pending: NodeRecord[] = [];
  /** The containers whose children may need sorting. */
  readonly unsorted = new Set<NodeRecord>();
  /** The pieces in which something changed, and whose area has to be worked out again. */
  readonly stalePieces = new Set<NodeRecord>();
  /** The large containers that have moved lately, and whether each has been tried as a `MovingSubtree`. */
  readonly motions = new Map<NodeRecord, { motion: Motion; isTried: boolean }>();
  /** The nested trackers with news that this one hasn't taken in. */
  readonly activeNested = new Set<GroupTracker>();
  /** The watches that have lost their last user since the last scan. */
  readonly idleWatches = new Set<Watch>();
  /** Whether there is anything to do at the next scan. If so, every tracker above this one is active too. */
  isActive = false;

  /** The record that stands for this group in its parent, and how far the parent has read the journal. */
  outer: NodeRecord | null = null;
  outerCursor = 0;
  /** Whether anything in it, drawn or not, has changed since the parent last took in its news. */
  hasUnreportedEdits = false;
  /** How many views show the group as a world. */
  leases = 0;
  /** Whether the root became a render group only to be shown. */
  ownsGroup = false;
  /** Whether the group around it draws it as if it were none, so that being shown elsewhere changes no byte there. */
  isInline = false;
  /** Rises when records here or in a nested group are replaced with no word in the journal. */
  regroupings = 0;
  isDisposed = false;
  /** Rises whenever the group's `cacheAsTexture` picture is due to be drawn again. */
  cacheVersion = 0;
  /** The largest `pad` that any record has had. */
  maxPad = 0;
  /** Whether any view has drawn it turned or skewed. */
  isSeenTurned = false;
  /** Numbers the selections that have been made of its records. */
  selections = 0;
  /** Takes the hooks off the root of a world. */
  unhookRoot: (() => void) | null = null;
  /** The frame of the last full scan. */
  syncedFrame = -1;
  /** The renderer and the frame for which the `onRender` callbacks last ran. */
  callbacksRenderer = -1;
  callbacksFrame = -1;

  constructor(readonly group: RenderGroup) {
    this.root = this.createRecord(group.root);
  }

  get name(): string {
    return `The world "${nameOf(this.root.node)}"`;
  }

  /** What `isInline` should be. */
  get fitsInline(): boolean {
    return this.ownsGroup && this.slots.count <= MAX_INLINE_NODES && !this.root.node.isCachedAsTexture;
  }

  createRecord(node: Container): NodeRecord {
    const id = this.slots.takeId();
    return (this.slots.records[id] = new NodeRecord(node, this, id));
  }

  enqueue(record: NodeRecord): void {
    this.pending.push(record);
    if (!this.isActive) this.activate();
  }

  /** Forgets pending records that have since been removed, which a world that nobody looks at would pile up. */
  prunePending(): void {
    if (this.pending.length > this.slots.count * 2) this.pending = this.pending.filter(({ flags }) => flags & PENDING);
  }

  activate(): void {
    this.isActive = true;
    this.changed.notify();
    const parent = this.outer?.tracker;
    if (!parent) return;
    parent.activeNested.add(this);
    if (!parent.isActive) parent.activate();
  }
}
