import { Matrix, multiplyColors } from 'pixi.js';
import { addBox, clearBox, copyBox, emptyBox, holds, isEmpty, mapBox, type Box } from '../common/box';
import { placeWithin } from '../pixi/inheritedState';
import type { Placement } from '../primitives/vertices';
import { Edges } from './Edges';
import type { GroupTracker } from './GroupTracker';
import type { NodeRecord } from './NodeRecord';
import { SpatialIndex } from './SpatialIndex';

/** A transform, a tint and an alpha. */
export type Look = Pick<Placement, 'transform' | 'color' | 'alpha'>;

/** Measuring the extent again costs a visit to each box, so it waits for this share of them to change. */
const CHANGES_TO_TIGHTEN = 1 / 8;

const createLook = (): Look => ({ transform: new Matrix(), color: 0xffffff, alpha: 1 });
const scratch = emptyBox();
const inverse = new Matrix();

/**
 * A node of the transform tree. A render group has a space, and so has each large container in it. Boxes, vertices and
 * colours are relative to the nearest space, so moving, turning or fading that container changes none of them.
 *
 * Which containers have spaces depends on the tree alone, never on what has moved. So a picture has the same bytes as
 * that of a tree which was built afresh.
 */
export class Space {
  /** Holds the box of each record in it. A space inside it is one box, filed under that space's root. */
  readonly index: SpatialIndex;
  readonly edges = new Edges();
  /** Around every box. It only grows, until it is tightened. */
  readonly extent = emptyBox();
  /** How its root lay in the space around it when that was last taken in. */
  readonly inParent = createLook();
  /** The records below it that are measured in the group's own space, and so must be again when it moves. */
  readonly carried = new Set<NodeRecord>();
  private readonly composed = createLook();
  private composedAt = -1;
  private changes = 0;

  /** @param root Null for the space of the render group itself. */
  constructor(
    private readonly tracker: GroupTracker,
    readonly root: NodeRecord | null,
  ) {
    const { slots } = tracker;
    this.index = new SpatialIndex(slots, (id) => slots.records[id]?.space === this);
  }

  /** How it lies in its render group. */
  get inGroup(): Readonly<Look> {
    const { composed, root, inParent, tracker } = this;
    if (!root || this.composedAt === tracker.spacePlacings) return composed;
    const outer = root.space.inGroup;
    composed.transform.appendFrom(inParent.transform, outer.transform);
    composed.color = multiplyColors(inParent.color, outer.color);
    composed.alpha = inParent.alpha * outer.alpha;
    this.composedAt = tracker.spacePlacings;
    return composed;
  }

  /** Takes in how its root now lies in the space around it. */
  place({ transform, color, alpha }: Look): void {
    const { inParent } = this;
    inParent.transform.copyFrom(transform);
    inParent.color = color;
    inParent.alpha = alpha;
    this.tracker.spacePlacings++;
    this.tracker.hitAreas?.noteChange(this.root!);
    if (!this.tightenIfDue()) this.fileInParent();
  }

  /** Stores the box of one of its records. An empty one takes the record out of the index. */
  file(id: number, box: Box): void {
    const { index, extent } = this;
    const isGone = isEmpty(box);
    this.tracker.slots.setBox(id, isGone ? clearBox(scratch) : box);
    this.changes++;
    if (isGone) index.remove(id);
    else index.update(id);
    // A drawing of all of it searches nothing, and so would leave this to the first gesture.
    if (index.isUnfiled && this.tracker.hearsEdits) index.settleLater();
    if (isGone ? index.size > 0 : holds(extent, box)) return;
    if (isGone) clearBox(extent);
    else addBox(extent, box);
    this.fileInParent();
  }

  /** Returns whether it measured its extent again. */
  tightenIfDue(): boolean {
    const isDue = this.changes > this.index.size * CHANGES_TO_TIGHTEN;
    if (isDue) this.tighten();
    return isDue;
  }

  /**
   * Visits, in no order, each record in it or in a space below it whose box may touch an area.
   * @param skipped A space to leave out.
   */
  search(area: Box, visit: (record: NodeRecord) => void, skipped?: Space | null): void {
    const { index, tracker } = this;
    const { records } = tracker.slots;
    if (index.settle()) this.tightenIfDue();
    // The inner spaces come after, since tightening one changes this index.
    const inner: Space[] = [];
    index.search(area, (id) => {
      const record = records[id]!;
      const { ownSpace } = record;
      if (!ownSpace) visit(record);
      else if (ownSpace !== skipped) inner.push(ownSpace);
    });
    for (const space of inner) {
      const within = areaWithin(space.inParent, area);
      if (within) space.search(within, visit, skipped);
    }
  }

  private tighten(): void {
    const { extent, tracker } = this;
    clearBox(extent);
    for (const id of this.index.ids) addBox(extent, tracker.slots.getBox(id, scratch));
    this.changes = 0;
    this.fileInParent();
  }

  private fileInParent(): void {
    const { root } = this;
    // One that has been given up is still being emptied.
    if (root?.ownSpace === this) root.space.file(root.id, mapBox(emptyBox(), this.extent, this.inParent.transform));
  }
}

/** An area, in the units of a space that is placed in it. Null for one that is scaled flat, which can't be seen or hit. */
export function areaWithin({ transform }: Readonly<Look>, area: Box): Box | null {
  const { a, b, c, d } = transform;
  return a * d - b * c === 0 ? null : mapBox(emptyBox(), area, inverse.copyFrom(transform).invert());
}

/** A box in a record's space, as it lies in the render group. `out` may be `box`. */
export function toGroup({ space }: NodeRecord, box: Box, out: Box): Box {
  return space.root ? mapBox(out, box, space.inGroup.transform) : copyBox(out, box);
}

/** The area that a record can draw on, in its render group. */
export const boxInGroup = (record: NodeRecord, out: Box): Box =>
  toGroup(record, record.tracker.slots.getBox(record.id, out), out);

/** Where a record's node lies in its space. The result holds until the next call. */
export const placeInSpace = ({ node, space }: NodeRecord): Readonly<Placement> =>
  placeWithin(node, space.root?.node ?? null);
