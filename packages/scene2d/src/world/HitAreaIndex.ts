import { arePlainFields, observeFields, releaseFields, remember } from '@oriel/core';
import { Circle, Ellipse, Rectangle, RoundedRectangle, type IHitArea } from 'pixi.js';
import { boxOf, emptyBox, mapBox, type Box } from '../common/box';
import type { GroupTracker } from './GroupTracker';
import { DRAWN, type NodeRecord } from './NodeRecord';
import { Slots } from './Slots';
import { areaWithin, placeInSpace, type Space } from './Space';
import { SpatialIndex } from './SpatialIndex';

/** Filing takes far longer than asking does, so one hit test files only this many. */
const MOST_FILED_AT_ONCE = 2048;

/** The fields that decide the bounds of one of Pixi's shapes. A polygon's are in an array, whose edits can't be heard. */
function fieldsOf({ contains }: IHitArea): string[] | null {
  if (contains === Circle.prototype.contains) return ['x', 'y', 'radius'];
  if (contains === Ellipse.prototype.contains) return ['x', 'y', 'halfWidth', 'halfHeight'];
  const isBox = contains === Rectangle.prototype.contains || contains === RoundedRectangle.prototype.contains;
  return isBox ? ['x', 'y', 'width', 'height'] : null;
}

interface Entry {
  id: number;
  shape: IHitArea;
  /** Null while it waits to be filed again. */
  index: SpatialIndex | null;
}

/**
 * Finds the nodes of a render group whose hit areas are near a point. It is apart from the index of what nodes draw, since
 * a hit area may be far larger than that. Like that one, it has a part for each space, so a large container moves for free.
 */
export class HitAreaIndex {
  /** The members of the `unindexed` set that it doesn't hold, and that a hit test must ask one by one. */
  readonly unfiled: Set<NodeRecord>;
  /** Those of them that have changed since it last tried to file them. */
  private readonly waiting: Set<NodeRecord>;
  private readonly slots = new Slots();
  private readonly indexes = new Map<Space, SpatialIndex>();
  private readonly entries = new Map<NodeRecord, Entry>();
  /** The shapes whose fields it observes. */
  private readonly users = new Map<IHitArea, Set<NodeRecord>>();

  constructor(private readonly tracker: GroupTracker) {
    this.unfiled = new Set(tracker.nodeSets.unindexed.members);
    this.waiting = new Set(this.unfiled);
  }

  /** Call when a record has moved within its space, has got another hit area, or has gone. */
  noteChange(record: NodeRecord): void {
    const isMember = this.tracker.nodeSets.unindexed.members.has(record);
    const entry = this.entries.get(record);
    if (entry) {
      entry.index?.remove(entry.id);
      entry.index = null;
      if (!isMember || entry.shape !== record.node.hitArea) this.dropEntry(record, entry);
    }
    this.unfiled[isMember ? 'add' : 'delete'](record);
    this.waiting[isMember ? 'add' : 'delete'](record);
  }

  /** Call before reading `unfiled`, or searching. */
  catchUp(): void {
    let count = 0;
    for (const record of this.waiting) {
      if (count++ === MOST_FILED_AT_ONCE) return;
      this.waiting.delete(record);
      if (this.file(record)) this.unfiled.delete(record);
    }
  }

  /** Visits the filed records whose hit areas may touch an area of the render group. */
  search(area: Box, visit: (record: NodeRecord) => void): void {
    for (const [space, index] of this.indexes) {
      const within = areaWithin(space.inGroup, area);
      if (index.size === 0) this.indexes.delete(space);
      else if (within) {
        index.settle();
        index.search(within, (id) => visit(this.slots.records[id]!));
      }
    }
  }

  /** Returns whether it could. */
  private file(record: NodeRecord): boolean {
    const { node, space, flags } = record;
    const shape = node.hitArea;
    const isPlaced = flags & DRAWN && !record.composite && !record.nested && record !== this.tracker.root;
    // A field of the node's own could get another shape unseen.
    if (!shape || !isPlaced || Object.hasOwn(node, 'hitArea') || !this.observe(shape, record)) return false;
    const entry = remember(this.entries, record, () => ({ id: this.slots.takeId(), shape, index: null }));
    const box = mapBox(emptyBox(), boxOf((shape as Rectangle).getBounds()), placeInSpace(record).transform);
    if (!Number.isFinite(box.maxX - box.minX + box.maxY - box.minY)) return false;
    this.slots.records[entry.id] = record;
    this.slots.setBox(entry.id, box);
    entry.index = remember(this.indexes, space, () => this.createIndex());
    entry.index.update(entry.id);
    return true;
  }

  private createIndex(): SpatialIndex {
    const { slots, entries } = this;
    const index: SpatialIndex = new SpatialIndex(slots, (id) => entries.get(slots.records[id]!)?.index === index);
    return index;
  }

  /**
   * Returns whether it will hear of edits that are made to a shape in place. That makes the shape slower and larger, which is
   * less than asking every shape at every hit test would cost.
   */
  private observe(shape: IHitArea, record: NodeRecord): boolean {
    if (!this.users.has(shape)) {
      const fields = fieldsOf(shape);
      if (!fields || !arePlainFields(shape, fields)) return false;
      const users = new Set<NodeRecord>();
      this.users.set(shape, users);
      observeFields(shape, fields, () => users.forEach((user) => this.noteChange(user)));
    }
    this.users.get(shape)!.add(record);
    return true;
  }

  private dropEntry(record: NodeRecord, { id, shape }: Entry): void {
    const users = this.users.get(shape)!;
    this.entries.delete(record);
    this.slots.freeId(id);
    users.delete(record);
    if (users.size > 0) return;
    this.users.delete(shape);
    releaseFields(shape, fieldsOf(shape) ?? []);
  }
}
