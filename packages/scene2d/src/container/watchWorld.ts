import { RenderTarget, type Engine } from '@oriel/core';
import { Matrix, type Container } from 'pixi.js';
import { changeTickOf } from '../pixi/nodeState';
import type { NodeRecord } from '../world/NodeRecord';
import { Snapshot } from '../common/Snapshot';
import { subscribe } from '../world/subscribe';
import { compare, flushWorld, syncWorld } from '../world/sync';
import type { Canvas } from '../view/Canvas';
import { visitNodeSet } from '../view/visitNodeSet';
import { WorldLease } from '../view/WorldLease';
import { ViewportContainer } from './ViewportContainer';

/**
 * Calls `onChange` after each frame in which a tree, or anything that it shows, has changed. Nothing need show the tree.
 * @returns A function that stops.
 * @internal
 */
export function watchWorld(engine: Engine, root: Container, onChange: () => void): () => void {
  const snapshot = new Snapshot();
  let leases = new Map<Container, WorldLease>();

  function describe({ world, transform = Matrix.IDENTITY, cullMask }: Canvas, before: typeof leases): void {
    snapshot.add(world).addMatrix(transform).add(cullMask).add(changeTickOf(world));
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
    snapshot.add(tracker).add(tracker.journal.mark());
    subscribe(tracker, engine, polled);
    visitNodeSet(tracker, 'showsTargets', Matrix.IDENTITY, ({ record: { node, texture, details } }) => {
      if (node instanceof ViewportContainer) {
        engine.dependOn(node.changed);
        node.viewport.subscribe(engine);
        snapshot.add(node.clearColor);
        for (const canvas of node.viewport.canvases(node.getSize())) describe(canvas, before);
      }
      for (const used of details?.dependencies?.textures ?? [texture]) {
        const target = used?.source && RenderTarget.of(used);
        if (node instanceof ViewportContainer && used === node.texture) continue;
        if (target?.ensureDrawn()) snapshot.add(target.revision);
      }
    });
  }

  function read(isChange: boolean): void {
    const before = leases;
    leases = new Map();
    snapshot.begin();
    if (!root.destroyed) describe({ world: root }, before);
    for (const [world, lease] of before) if (!leases.has(world)) lease.release();
    if (snapshot.end() && isChange && !root.destroyed) onChange();
  }

  let runs = 0;
  const stop = engine.watch(() => read(runs++ > 0));
  return () => {
    stop();
    for (const lease of leases.values()) lease.release();
    leases.clear();
  };
}
