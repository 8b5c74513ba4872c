import type { Container, Matrix, PointData } from 'pixi.js';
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
  type Box,
} from '../common/box';
import { transformOf } from '../pixi/nodeState';
import type { GroupTracker } from '../world/GroupTracker';
import { nameOf, visitParts, type JournalEntry } from '../world/Journal';
import { EFFECTS, type NodeRecord } from '../world/NodeRecord';
import { boxInGroup, toGroup, type Space } from '../world/Space';
import { DEFAULT_LAYERS } from '../world/visibilityLayers';
import { marginOf } from './Canvas';
import type { Damage } from '../render/Damage';
import { isNearly, toWholePixels, type Scroll } from './Scroll';
import { visitNodeSet } from '../world/visitNodeSet';

/** Copying all of a picture pays only for a space that takes up this much of it. */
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

  /** Whether a space in the world has moved, and done nothing else. */
  get hasSlide(): boolean {
    return !!this.entries?.some(({ slide }) => slide);
  }

  /**
   * The copy that would give most of the new picture, if there is one.
   * @param isPanning Whether the view is in motion, and `isDragging` whether a space in its world is.
   */
  findScroll(view: Box, isPanning: boolean, isDragging: boolean): Scroll | null {
    const { space, maxPad } = this.tracker;
    // What may draw anywhere, such as a mesh with a shader of its own, may not move with the rest.
    if (!this.entries || space.extent.maxX >= EVERYWHERE.maxX) return null;
    const found = this.hasMoved
      ? isPanning && { ...this.move, space: null }
      : isDragging && this.findSlide(this.entries, view);
    const whole = found && toWholePixels(found, this.scale);
    return whole ? { ...whole, leader: this, space: found.space, reach: maxPad } : null;
  }

  /** Reports what is stale, in a picture that `scroll` has moved, if there is one. */
  addTo(damage: Damage, scroll: Scroll | null): void {
    const { entries, placement } = this;
    if (!entries) return damage.everything('too much changed since it was last drawn');
    if (!scroll && this.hasMoved) return damage.everything('the view of its world changed');
    damage.allowFor(this.estimateNodesIn(damage.view));
    const carried = scroll?.leader === this ? scroll.space : null;
    // Unless the copy has put the world in its place, it is stale both where it is and where the copy has it.
    const copied =
      scroll && !isNearly(scroll, this.move, this.scale) && this.before.clone().translate(scroll.x, scroll.y);
    const placements = copied ? [placement, copied] : [placement];
    for (const each of copied ? placements : []) this.addNodesInView(damage, each, carried);
    if (scroll) this.addFiltersAtEdge(damage, scroll);
    for (const entry of entries) {
      if (damage.isWhole) return;
      const { layers, name, happening, slide, pad } = entry;
      if (!((layers || DEFAULT_LAYERS) & this.cullMask) || (slide && slide.spaceId === carried?.root!.id)) continue;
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

  /** Takes the world's graphics and texts to be spread evenly over it. */
  private estimateNodesIn(view: Box): number {
    const { space, detailedRecords } = this.tracker;
    const area = areaOf(mapBox(box, space.extent, this.placement));
    return area > 0 ? (detailedRecords * areaOf(clipBox(box, view))) / area : 0;
  }

  /** How far the one space that has moved went in the view, if copying the picture would carry it along rightly. */
  private findSlide(entries: readonly Readonly<JournalEntry>[], view: Box): (PointData & { space: Space }) | null {
    const { slots, layers } = this.tracker;
    const slides = entries.slice(
      entries.findIndex(({ slide }) => slide),
      entries.findLastIndex(({ slide }) => slide) + 1,
    );
    const spaceId = slides[0]?.slide!.spaceId;
    const root = slots.records[spaceId];
    // A change between two moves was noted at neither the old place nor the new.
    if (!root?.ownSpace || !slides.every(({ slide }) => slide?.spaceId === spaceId)) return null;
    // A mask that stays behind would be copied too. So would one around a render layer that draws a part of the space.
    const hasOuterMask = !!(root.flags & EFFECTS) && (root.node.mask as Container | null)?.parent !== root.node;
    if (hasOuterMask || [root.drawParent, ...layers].some(isUnderEffects)) return null;
    mapBox(box, boxInGroup(root, box), this.placement);
    if (areaOf(clipBox(box, view)) < areaOf(view) * MIN_SHARE) return null;
    const [x, y] = (['x', 'y'] as const).map((axis) => slides.reduce((sum, { slide }) => sum + slide![axis], 0));
    const { a, b, c, d } = this.placement;
    return { x: a * x + c * y, y: b * x + d * y, space: root.ownSpace };
  }

  /** While a `filterArea` is out of view, Pixi skips the filters and draws what they would have cut off. */
  private addFiltersAtEdge(damage: Damage, { x, y }: PointData): void {
    visitNodeSet(this.tracker, 'polledInView', this.placement, ({ record: { node }, toView, box: reach }) => {
      if (!node.filterArea) return;
      mapBox(box, mapBox(box, boxOf(node.filterArea), transformOf(node)), toView);
      if (!overlaps(padBox(box, -Math.hypot(x, y)), damage.view)) damage.add(reach, nameOf(node), 'moved');
    });
  }

  addNodesInView(damage: Damage, placement: Matrix, carried: Space | null): void {
    const { space, maxPad } = this.tracker;
    const margin = marginOf(placement, this.scale);
    const area = mapBox(emptyBox(), padBox(copyBox(box, damage.view), maxPad + margin), placement.clone().invert());
    const add = (record: NodeRecord): void => {
      if (damage.isWhole) return;
      const footprint = record.details?.footprint;
      const boxes = footprint && !footprint.fill ? footprint.boxes : [this.tracker.slots.getBox(record.id, part)];
      for (const each of boxes) {
        mapBox(box, toGroup(record, each, box), placement);
        damage.add(padBox(box, record.pad + margin), nameOf(record.node), 'stayed in place');
      }
    };
    space.search(area, add, carried);
  }
}

const isUnderEffects = (record: NodeRecord | null): boolean =>
  !!record && (!!(record.flags & EFFECTS) || isUnderEffects(record.drawParent));
