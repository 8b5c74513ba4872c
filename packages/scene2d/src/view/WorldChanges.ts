import type { Matrix, PointData } from 'pixi.js';
import {
  areaOf,
  boxOf,
  clipBox,
  copyBox,
  emptyBox,
  EVERYWHERE,
  mapBox,
  overlaps,
  padBox,
  shiftBox,
  type Box,
} from '../common/box';
import { transformOf } from '../pixi/nodeState';
import type { GroupTracker } from '../world/GroupTracker';
import { nameOf, visitParts, type JournalEntry } from '../world/Journal';
import type { MovingSubtree } from '../world/MovingSubtree';
import { EFFECTS, type NodeRecord } from '../world/NodeRecord';
import { DEFAULT_LAYERS } from '../world/visibilityLayers';
import { marginOf } from './Canvas';
import type { Damage } from './Damage';
import { isNearly, toWholePixels, type Scroll } from './Scroll';
import { visitNodeSet } from './visitNodeSet';

/** Copying all of a picture pays only for a subtree that takes up this much of it. */
const MIN_SHARE = 0.1;

const box = emptyBox();
const part = emptyBox();

/** What has happened to a view's world, and to its place in the view, since the view last reported. */
export class WorldChanges {
  /** Null if the journal has dropped some of them. */
  private entries: Readonly<JournalEntry>[] | null = [];
  /** How far the world has moved in the view. */
  private readonly move: PointData;

  constructor(
    private readonly tracker: GroupTracker,
    cursor: number,
    /** Where the surface's picture has the world, and where the world is now. They differ by a move at most. */
    private readonly before: Matrix,
    private readonly placement: Matrix,
    private readonly scale: number,
    private readonly cullMask: number,
  ) {
    if (!tracker.journal.read(cursor, (entry) => this.entries!.push(entry))) this.entries = null;
    this.move = { x: placement.tx - before.tx, y: placement.ty - before.ty };
  }

  get hasMoved(): boolean {
    return this.move.x !== 0 || this.move.y !== 0;
  }

  /** The copy that would give most of the new picture, if there is one. */
  findScroll(view: Box, isInMotion: boolean): Scroll | null {
    const { slots, maxPad } = this.tracker;
    // What may draw anywhere, such as a mesh with a shader of its own, may not move with the rest.
    if (!this.entries || slots.extent.maxX >= EVERYWHERE.maxX) return null;
    const found = this.hasMoved
      ? isInMotion && { ...this.move, shiftIndex: 0 }
      : slots.shifts.length > 1 && this.findSubtreeMove(this.entries, view);
    const whole = found && toWholePixels(found, this.scale);
    return whole ? { ...whole, leader: this, shiftIndex: found.shiftIndex, reach: maxPad } : null;
  }

  /** Reports what is stale, in a picture that `scroll` has moved, if there is one. */
  addTo(damage: Damage, scroll: Scroll | null): void {
    const { entries, placement } = this;
    if (!entries) return damage.everything('too much changed since it was last drawn');
    if (!scroll && this.hasMoved) return damage.everything('the view of its world changed');
    const carried = scroll?.leader === this ? scroll.shiftIndex : -1;
    // Unless the copy has put the world in its place, it is stale both where it is and where the copy has it.
    const copied =
      scroll && !isNearly(scroll, this.move, this.scale) && this.before.clone().translate(scroll.x, scroll.y);
    const placements = copied ? [placement, copied] : [placement];
    for (const each of copied ? placements : []) this.addNodesInView(damage, each, carried);
    if (scroll) this.addFiltersAtEdge(damage, scroll);
    for (const entry of entries) {
      if (damage.isWhole) return;
      const { layers, name, happening, move, pad } = entry;
      if (!((layers || DEFAULT_LAYERS) & this.cullMask) || move?.shiftIndex === carried) continue;
      if (happening === 'may draw anything') return damage.everything(`${name} ${happening}`);
      const margin = pad + marginOf(placement, this.scale);
      for (const each of placements) {
        visitParts(entry, box, () => {
          damage.add(padBox(mapBox(box, box, each), margin), name, happening);
          return !damage.isWhole;
        });
      }
    }
  }

  private findSubtreeMove(
    entries: readonly Readonly<JournalEntry>[],
    view: Box,
  ): (PointData & { shiftIndex: number }) | null {
    const moves = entries.slice(
      entries.findIndex(({ move }) => move),
      entries.findLastIndex(({ move }) => move) + 1,
    );
    const shiftIndex = moves[0]?.move!.shiftIndex;
    const subtree = this.tracker.slots.shifts[shiftIndex] as MovingSubtree | null | undefined;
    // A change between two moves was noted at neither the old place nor the new.
    if (!subtree || !moves.every(({ move }) => move?.shiftIndex === shiftIndex)) return null;
    for (let within: NodeRecord | null = subtree.root.drawParent; within; within = within.drawParent) {
      if (within.flags & EFFECTS) return null;
    }
    mapBox(box, shiftBox(copyBox(box, subtree.extent), subtree), this.placement);
    if (areaOf(clipBox(box, view)) < areaOf(view) * MIN_SHARE) return null;
    const [x, y] = (['x', 'y'] as const).map((axis) => moves.reduce((sum, { move }) => sum + move![axis], 0));
    const { a, b, c, d } = this.placement;
    return { x: a * x + c * y, y: b * x + d * y, shiftIndex };
  }

  /** While a `filterArea` is out of view, Pixi skips the filters and draws what they would have cut off. */
  private addFiltersAtEdge(damage: Damage, { x, y }: PointData): void {
    visitNodeSet(this.tracker, 'polledInView', this.placement, ({ record: { node }, toView, box: reach }) => {
      if (!node.filterArea) return;
      mapBox(box, mapBox(box, boxOf(node.filterArea), transformOf(node)), toView);
      if (!overlaps(padBox(box, -Math.hypot(x, y)), damage.view)) damage.add(reach, nameOf(node), 'moved');
    });
  }

  private addNodesInView(damage: Damage, placement: Matrix, carried: number): void {
    const { slots, index, maxPad } = this.tracker;
    const margin = marginOf(placement, this.scale);
    const area = mapBox(emptyBox(), padBox(copyBox(box, damage.view), maxPad + margin), placement.clone().invert());
    index.search(area, (id) => {
      const record = slots.records[id]!;
      if (slots.shiftIndices[id] === carried || damage.isWhole) return;
      const footprint = slots.shiftOf(id) ? null : record.details?.footprint;
      const boxes = footprint && !footprint.fill ? footprint.boxes : [slots.getBox(id, part)];
      for (const each of boxes) {
        damage.add(padBox(mapBox(box, each, placement), record.pad + margin), nameOf(record.node), 'stayed in place');
      }
    });
  }
}
