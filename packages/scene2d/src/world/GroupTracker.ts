import { Signal } from '@oriel/core';
import type { Container, RenderGroup } from 'pixi.js';
import type { EffectScope } from './EffectScope';
import { Journal, nameOf } from './Journal';
import { NodeRecord, PENDING } from './NodeRecord';
import { createNodeSets, type NodeSet, type NodeSetName } from './NodeSet';
import { Slots } from './Slots';
import { Space } from './Space';
import type { Watch } from './watches';
import { curveCode } from '../paths/curveCode';
import type { HitAreaIndex } from './HitAreaIndex';

/**
 * All that is known about one Pixi render group: a record of each node, where each is, and what has changed. Every
 * view of the group shares it. A world is the tracker of its root, with those of nested groups below it.
 */
export class GroupTracker {
  /** Notifies when it becomes active. */
  readonly changed = new Signal();
  readonly slots = new Slots();
  /** Rises whenever a space in it is placed. */
  spacePlacings = 0;
  /** Rises when one has moved behind Pixi's back, after which what its nodes inherit is worked out as it is read. */
  spaceMoves = 0;
  /** The root of its transform tree. */
  readonly space: Space = new Space(this, null);
  /** Edges aren't counted until a view with smooth ones asks. */
  countsEdges = false;
  readonly journal = new Journal();
  readonly nodeSets: Record<NodeSetName, NodeSet> = createNodeSets(this);
  /** Null until a hit test has met many hit areas. */
  hitAreas: HitAreaIndex | null = null;
  readonly root: NodeRecord;
  /** The render layers in the group. */
  readonly layers = new Set<NodeRecord>();

  /** The records that have been marked since the last scan. */
  pending: NodeRecord[] = [];
  /** How many of its records have `details`. Each of those takes about ten times as long to draw as a sprite. */
  detailedRecords = 0;
  /** How many records have been made since the last scan. */
  arrivals = 0;
  /** The containers whose children may need sorting. */
  readonly unsorted = new Set<NodeRecord>();
  /** The composites in which something changed, and whose area has to be worked out again. */
  readonly staleComposites = new Set<NodeRecord>();
  /** The scopes in which something changed, and whose form has to be worked out again. */
  readonly staleScopes = new Set<EffectScope>();
  /** The records that a space has carried along, and that have yet to be measured where they are now. */
  readonly carried = new Set<NodeRecord>();
  /** The render layers whose members, or their order, may have changed. */
  readonly staleLayers = new Set<NodeRecord>();
  /** Where among its siblings a child was last put by its index. */
  lastInsertion = 0;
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
  /** Rises when records here or in a nested group are replaced with no word in the journal. */
  regroupings = 0;
  isDisposed = false;
  /** Rises whenever the group's `cacheAsTexture` picture is due to be drawn again. */
  cacheVersion = 0;
  /** The largest `pad` that any record has had. */
  maxPad = 0;
  /** Whether any view has drawn it turned or skewed. */
  isSeenTurned = false;
  /** Whether a batcher of the program's has drawn any of its paths. Those are then rasters, which change as a whole. */
  isSeenInRasters = false;
  /** Whether the code for curves was there when its records were inspected. */
  hasCurveCode = !!curveCode.loaded;
  /** Numbers the selections that have been made of its records. */
  selections = 0;
  /** Takes the hooks off the root of a world. */
  unhookRoot: (() => void) | null = null;
  /** The frame of the last full scan. */
  syncedFrame = -1;
  /** The renderer and the frame for which the `onRender` callbacks last ran. */
  callbacksRenderer = -1;
  callbacksFrame = -1;

  /** @param hearsEdits False for a tree that is read for one drawing, during which nothing can edit it. */
  constructor(
    readonly group: RenderGroup,
    readonly hearsEdits: boolean,
  ) {
    this.journal.isMuted = !hearsEdits;
    this.root = this.createRecord(group.root);
  }

  get name(): string {
    return `The world "${nameOf(this.root.node)}"`;
  }

  createRecord(node: Container): NodeRecord {
    const id = this.slots.takeId();
    this.arrivals++;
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
