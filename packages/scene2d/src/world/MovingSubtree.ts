import type { Motion } from '@oriel/core';
import type { PointData } from 'pixi.js';
import { addBox, copyBox, emptyBox, shiftBox } from '../common/box';
import { isMeasurable } from '../pixi/nodeState';
import { flagMoved, updateTickOf } from '../pixi/renderGroups';
import { recordOf } from './links';
import { LAYER, MOVED, OPAQUE, UNKNOWN, type NodeRecord } from './NodeRecord';
import { MARKER } from './NodeSet';
import type { Shift } from './Slots';

const box = emptyBox();

/**
 * A container that keeps moving, at no cost for what it holds. Its records, and Pixi's transforms below it, stay as
 * they were when it set out, and whatever reads them adds how far it has come since.
 */
export class MovingSubtree implements Shift {
  x = 0;
  y = 0;
  readonly extent = emptyBox();
  /** Set when something has come into it that can't be moved in this way. */
  mustEnd = false;
  /** While it is drawn, its render group's transform has the shift in it. */
  isApplied = false;
  private readonly index: number;
  private readonly placedAt: number;

  constructor(
    readonly root: NodeRecord,
    readonly motion: Motion,
  ) {
    const { slots, nodeSets } = root.tracker;
    const free = slots.shifts.indexOf(null, 1);
    this.index = free < 0 ? slots.shifts.length : free;
    this.placedAt = updateTickOf(root.node);
    slots.shifts[this.index] = this;
    nodeSets.moving.set(root, true);
    const members = membersOf(root);
    for (const { id } of members) {
      slots.shiftIndices[id] = this.index;
      addBox(this.extent, slots.getStoredBox(id, box));
    }
    const masks = new Set(members.map(({ node }) => node.mask));
    const isMaskedOutside = (record: NodeRecord): boolean => !this.holds(record) && this.holds(maskOf(record));
    this.mustEnd =
      !members.every((member) => this.canHold(member) && (isMeasurable(member.node) || masks.has(member.node))) ||
      [...nodeSets.polled.members].some(isMaskedOutside);
  }

  /** False once Pixi has worked out its transforms anew, as it does when an ancestor moves. */
  get isIntact(): boolean {
    return updateTickOf(this.root.node) === this.placedAt;
  }

  /** Whether a member's picture depends on nothing outside, and nothing outside reads its transform. */
  canHold(record: NodeRecord): boolean {
    const { node, flags, nested, piece } = record;
    if (nested || flags & (LAYER | OPAQUE | UNKNOWN) || node.parentRenderLayer || MARKER in node) return false;
    return (!piece || this.holds(piece)) && (!node.mask || this.holds(maskOf(record)));
  }

  moveTo({ x, y }: PointData): void {
    const { tracker, node } = this.root;
    const move = { x: x - this.x, y: y - this.y, shiftIndex: this.index };
    if (move.x === 0 && move.y === 0) return;
    const covered = shiftBox(copyBox(emptyBox(), this.extent), this);
    this.x = x;
    this.y = y;
    tracker.slots.growExtent(addBox(covered, shiftBox(copyBox(box, this.extent), this)));
    tracker.hasUnreportedEdits = true;
    tracker.journal.allow(Infinity);
    const entry = tracker.journal.add(covered, tracker.maxPad, -1, node, 'moved');
    if (entry) entry.move = move;
  }

  /** Stores its boxes where they are, and has the next scan place its nodes exactly. */
  end(): void {
    const { root } = this;
    const { slots, index, nodeSets } = root.tracker;
    const hasMoved = this.x !== 0 || this.y !== 0;
    for (let id = slots.shiftIndices.indexOf(this.index); id >= 0; id = slots.shiftIndices.indexOf(this.index, id)) {
      slots.getBox(id, box);
      slots.shiftIndices[id] = 0;
      if (!hasMoved) continue;
      slots.setBox(id, box);
      index.update(id);
      // That is where it set out from. Its box does until the scan.
      const { details } = slots.records[id]!;
      if (details) details.footprint = null;
    }
    slots.shifts[this.index] = null;
    nodeSets.moving.set(root, false);
    if (!hasMoved) return;
    // If Pixi has placed it already, the flag would stay up, and its next move go unheard.
    if (this.isIntact) flagMoved(root.node);
    root.mark(MOVED);
  }

  private holds(record: NodeRecord | undefined): boolean {
    return record?.tracker === this.root.tracker && movingSubtreeOf(record) === this;
  }
}

/** The moving subtree that a record is part of. */
export const movingSubtreeOf = ({ tracker, id }: NodeRecord): MovingSubtree | null =>
  tracker.slots.shiftOf(id) as MovingSubtree | null;

const maskOf = ({ node: { mask } }: NodeRecord): NodeRecord | undefined =>
  mask && typeof mask === 'object' ? recordOf(mask) : undefined;

function membersOf(root: NodeRecord): NodeRecord[] {
  const members = [root];
  for (const { node, nested } of members)
    if (!nested) for (const child of node.children) members.push(recordOf(child)!);
  return members;
}
