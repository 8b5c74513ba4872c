import { RenderTarget, type Engine } from '@oriel/core';
import { Matrix, type Container } from 'pixi.js';
import { emptyBox, mapBox, overlaps, padBox, type Box } from '../common/box';
import { Snapshot } from '../common/Snapshot';
import { changeTickOf } from '../pixi/nodeState';
import { placementIn, type Canvas } from '../view/Canvas';
import { visitNodeSet } from '../world/visitNodeSet';
import { WorldLease } from '../view/WorldLease';
import type { GroupTracker } from '../world/GroupTracker';
import type { NodeRecord } from '../world/NodeRecord';
import { subscribe } from '../world/subscribe';
import { compare, flushWorld, syncWorld } from '../world/sync';
import { DEFAULT_LAYERS } from '../world/visibilityLayers';
import { ViewportContainer } from './ViewportContainer';

/** The part of a tree whose changes count. `area` includes the root's own transform. */
export interface WatchedPart {
  area: Box;
  cullMask?: number;
}

/**
 * Tells whether a tree, or anything that it shows, has changed. Nothing need show the tree.
 * @internal
 */
export class WorldWatch {
  private readonly snapshot = new Snapshot();
  private leases = new Map<Container, WorldLease>();
  private cursor: number | undefined;
  private changesInPart = 0;

  constructor(
    private readonly engine: Engine,
    private readonly root: Container,
    private readonly part?: WatchedPart,
  ) {
    this.hasChanged();
  }

  /** Since it was made, or last asked. From a `prepare` or `engine.watch`, the next change has that run again. */
  hasChanged(): boolean {
    const { snapshot, root, leases: before } = this;
    this.leases = new Map();
    snapshot.begin();
    if (!root.destroyed) this.describe({ world: root }, before);
    for (const [world, lease] of before) if (!this.leases.has(world)) lease.release();
    return snapshot.end();
  }

  release(): void {
    for (const lease of this.leases.values()) lease.release();
    this.leases.clear();
  }

  private describe(canvas: Canvas, before: Map<Container, WorldLease>): void {
    const { engine, snapshot, leases } = this;
    const { world, transform = Matrix.IDENTITY, cullMask } = canvas;
    const part = world === this.root ? this.part : undefined;
    const placement = placementIn(canvas, new Matrix());
    snapshot.add(world).addMatrix(transform).add(cullMask);
    // The tick also rises as children come and go, wherever they are.
    if (part) snapshot.addMatrix(placement).add(world.alpha).add(world.tint).add(world.visible);
    else snapshot.add(changeTickOf(world));
    if (leases.has(world)) return;
    const lease = before.get(world) ?? new WorldLease(engine, world);
    leases.set(world, lease);
    const tracker = lease.hold();
    if (!tracker) return;
    syncWorld(tracker, engine);
    const polled: NodeRecord[] = [];
    visitNodeSet(tracker, 'polledInView', Matrix.IDENTITY, ({ record }) => record.nested || polled.push(record));
    compare(polled, engine);
    flushWorld(tracker, engine);
    snapshot.add(tracker).add(part ? this.countChanges(tracker, placement, part) : tracker.journal.mark());
    subscribe(tracker, engine, polled);
    visitNodeSet(tracker, 'showsTargets', placement, ({ record: { node, texture, details }, box }) => {
      if (part && !overlaps(box, part.area)) return;
      if (node instanceof ViewportContainer) {
        engine.dependOn(node.changed);
        node.viewport.subscribe(engine);
        snapshot.add(node.clearColor);
        for (const inner of node.viewport.canvases(node.getSize())) this.describe(inner, before);
      }
      for (const used of details?.dependencies?.textures ?? [texture]) {
        const target = used?.source && RenderTarget.of(used);
        if (node instanceof ViewportContainer && used === node.texture) continue;
        if (target?.ensureDrawn()) snapshot.add(target.revision);
      }
    });
  }

  private countChanges({ journal }: GroupTracker, placement: Matrix, { area, cullMask = -1 }: WatchedPart): number {
    const box = emptyBox();
    const isComplete = journal.read(this.cursor ?? journal.head, (entry) => {
      const isSeen = (entry.layers || DEFAULT_LAYERS) & cullMask;
      if (isSeen && overlaps(padBox(mapBox(box, entry, placement), entry.pad), area)) this.changesInPart++;
    });
    this.cursor = journal.mark();
    return isComplete ? this.changesInPart : ++this.changesInPart;
  }
}

/**
 * Calls `onChange` after each frame in which a tree, or anything that it shows, has changed.
 * @returns A function that stops.
 * @internal
 */
export function watchWorld(engine: Engine, root: Container, onChange: () => void): () => void {
  let watch: WorldWatch | undefined;
  const stop = engine.watch(() => {
    if (!watch) watch = new WorldWatch(engine, root);
    else if (watch.hasChanged() && !root.destroyed) onChange();
  });
  return () => {
    stop();
    watch!.release();
  };
}
