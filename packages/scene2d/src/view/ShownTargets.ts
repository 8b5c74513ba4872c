import { RenderTarget, type Surface } from '@oriel/core';
import { Matrix, type Container, type Rectangle, type Sprite } from 'pixi.js';
import {
  clipBox,
  copyBox,
  emptyBox,
  isEmpty,
  isUnturned,
  magnification,
  mapBox,
  overlaps,
  padBox,
  setBox,
  type Box,
} from '../common/box';
import { maskAreaOf } from '../pixi/effects';
import { FilterGrid } from '../pixi/FilterGrid';
import { pipeOf, quadOf, transformOf } from '../pixi/nodeState';
import { isLeftOut, type DetailView } from '../world/detailRanges';
import type { GroupTracker } from '../world/GroupTracker';
import { EFFECTS, HAS_CUSTOM_TRAVERSAL, QUAD, type NodeRecord } from '../world/NodeRecord';
import { isTargetHost, SHOW, type TargetHost } from '../world/targetHosts';
import { visitNodeSet, type Occurrence } from '../world/visitNodeSet';

/** One target that a view shows, and every place where it does. */
interface Showing {
  /** The node that owns the target, if that is what shows it. The target may not exist yet. */
  host: TargetHost | null;
  target: RenderTarget | null;
  /** For a host: from its space to the viewer's pixels, where it is largest. */
  toPixels: Matrix | null;
  occurrences: Occurrence[];
  /** The target's revision when this view last saw it. */
  seen: number;
}

/**
 * A container's edges move a little with the view that leads it. Without these margins, one that another view shows too
 * could leave this view by being fitted to it, and come back by being fitted to the other, for ever.
 */
const ENTERING_PIXELS = 1;
const LEAVING_PIXELS = 8;

const box = emptyBox();
const toView = new Matrix();

/** The render targets that a view visibly shows, by any means. */
export class ShownTargets {
  private showings: Showing[] = [];

  constructor(private readonly viewer: Surface) {}

  /** Finds them anew. `view` is the area that counts as visible. */
  find(
    tracker: GroupTracker | null,
    placement: Matrix,
    view: Box,
    cullMask: number,
    scale: number,
    detail?: DetailView,
  ): void {
    if (this.showings.length === 0 && !tracker?.nodeSets.showsTargets.members.size) return;
    const seen = new Map(this.showings.map((showing) => [showing.target, showing.seen]));
    const found = new Map<TargetHost | RenderTarget, Showing>();
    const note = (key: TargetHost | RenderTarget, occurrence: Occurrence): Showing => {
      const isTarget = key instanceof RenderTarget;
      const target = isTarget ? key : (RenderTarget.of((key as unknown as Sprite).texture) ?? null);
      const showing = found.get(key) ?? {
        host: isTarget ? null : key,
        target,
        toPixels: null,
        occurrences: [],
        seen: seen.get(target) ?? -1,
      };
      found.set(key, showing);
      showing.occurrences.push(occurrence);
      return showing;
    };
    const noteNode = (node: Container, occurrence: Occurrence): void => {
      if (!isTargetHost(node)) return;
      const showing = note(node, occurrence);
      const toPixels = new Matrix().appendFrom(transformOf(node), occurrence.toView).scale(scale, scale);
      if (!showing.toPixels || magnification(toPixels) > magnification(showing.toPixels)) showing.toPixels = toPixels;
    };

    if (tracker) {
      const hosts = tracker.leases > 1 && new Set<unknown>(this.showings.map(({ host }) => host));
      const marginFor = ({ record: { node }, toView: groupToView }: Occurrence): number => {
        if (hosts && isTargetHost(node)) return hosts.has(node) ? LEAVING_PIXELS : ENTERING_PIXELS;
        // The smooth edge of a turned or skewed picture reaches past its box.
        return isUnturned(groupToView) && isUnturned(transformOf(node)) ? 0 : 1;
      };
      visitNodeSet(tracker, 'showsTargets', placement, (occurrence) => {
        const { node, texture, details, nested, flags } = occurrence.record;
        // A cached group is frozen. Effects, and Pixi's traversal, take in nodes that may be on other layers.
        if (nested || !(occurrence.layers & cullMask || flags & (EFFECTS | HAS_CUSTOM_TRAVERSAL))) return;
        if (!this.isInView(occurrence, view, marginFor(occurrence) / scale)) return;
        if (detail && isLeftOut(node, detail)) return;
        for (const shown of [node, ...(details?.dependencies?.nodes ?? [])]) noteNode(shown, occurrence);
        for (const used of details?.dependencies?.textures ?? (texture && !isTargetHost(node) ? [texture] : [])) {
          const target = used.source && RenderTarget.of(used);
          if (!target) continue;
          note(target, occurrence);
          if (pipeOf(node) !== 'sprite' || (node as Sprite).texture !== used) target.isSampled = true;
        }
      });
    }
    // Hosts go first: they may resize their targets, which can't be done once those are drawn.
    this.showings = [...found.values()].sort((a, b) => Number(!a.host) - Number(!b.host));
  }

  /** Has each target drawn. Returns whether any has a picture that this view hasn't seen. */
  pull(): boolean {
    const { showings, viewer } = this;
    let hasNews = false;
    for (const { target } of showings) if (target?.observer.isStale && target.isShown) target.emit('due');
    for (let index = 0; index < showings.length; index++) {
      const showing = showings[index];
      const sighting = { viewer, view: this, toPixels: showing.toPixels! };
      if (showing.host) {
        viewer.engine.scheduler.scratch?.willShow?.(showing.host, viewer);
        const current = showing.host[SHOW](sighting, true);
        if (current !== showing.target) showing.seen = -1;
        showing.target = current;
      }
      const { target } = showing;
      if (!target) continue;
      if (target.engine !== viewer.engine) {
        throw new Error(`${target.name} belongs to another engine. Create it with the engine that shows it.`);
      }
      if (!target.ensureDrawn()) {
        // A loop closes here. If this link counted, the loop would grow or redraw for ever.
        showing.host?.[SHOW](sighting, false);
        showing.seen = target.revision;
      }
      const { resolutions } = target.parts.get(FilterGrid);
      if (resolutions.size > 0) for (const each of resolutions) viewer.parts.get(FilterGrid).resolutions.add(each);
      hasNews ||= showing.seen !== target.revision;
    }
    return hasNews;
  }

  /** Reports the parts of the view that show pixels which have changed since it last looked. */
  addDamage(report: (box: Box, subject: string, happening: string) => void): void {
    for (const showing of this.showings) {
      const { target } = showing;
      if (!target || showing.seen === target.revision) continue;
      const areas = target.changesSince(showing.seen);
      const add = (stale: Box): void => report(stale, target.label, 'was drawn');
      showing.seen = target.revision;
      for (const occurrence of showing.occurrences) {
        if (!areas || !showsPlainly(occurrence, target)) add(copyBox(box, occurrence.box));
        else for (const area of areas) add(mapTargetArea(area, occurrence));
      }
    }
  }

  private isInView(
    { record, toView: groupToView, box: reach, isDirect }: Occurrence,
    view: Box,
    margin: number,
  ): boolean {
    if (isEmpty(reach) || !overlaps(padBox(copyBox(box, reach), margin), view)) return false;
    if (!isDirect) return true;
    clipBox(box, view);
    for (let within: NodeRecord | null = record; within; within = within.drawParent) {
      const mask = within.flags & EFFECTS && maskAreaOf(within.node, this.viewer.engine.renderer);
      if (mask && !overlaps(padBox(mapBox(mask, mask, groupToView), 1 / this.viewer.grid.scale), box)) return false;
    }
    return true;
  }
}

/** Whether each pixel of the target affects only the place where it is shown. */
function showsPlainly({ record, isDirect }: Occurrence, target: RenderTarget): boolean {
  const { texture, flags } = record;
  if (!isDirect || !(flags & QUAD) || texture!.rotate || RenderTarget.of(texture!) !== target) return false;
  const { addressModeU, addressModeV } = texture!.source.style;
  return addressModeU === 'clamp-to-edge' && addressModeV === 'clamp-to-edge' && texture!.source.mipLevelCount === 1;
}

/** Where a sprite shows an area of its texture's pixels, in the view's units. */
function mapTargetArea({ left, top, right, bottom }: Rectangle, { record, toView: groupToView }: Occurrence): Box {
  const { frame, source } = record.texture!;
  const quad = quadOf(record.node as Sprite);
  const x = (pixel: number): number =>
    quad.minX + ((pixel / source.resolution - frame.x) / frame.width) * (quad.maxX - quad.minX);
  const y = (pixel: number): number =>
    quad.minY + ((pixel / source.resolution - frame.y) / frame.height) * (quad.maxY - quad.minY);
  // Linear filtering spreads a texel half way over its neighbours.
  clipBox(setBox(box, x(left - 0.5), y(top - 0.5), x(right + 0.5), y(bottom + 0.5)), quad);
  return mapBox(box, box, toView.appendFrom(transformOf(record.node), groupToView));
}
