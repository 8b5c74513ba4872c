import type { Engine } from '@oriel/core';
import type { Container, PointData } from 'pixi.js';
import { boundsIn } from '../common/ancestors';
import { emptyBox, mapBox } from '../common/box';
import { Snapshot } from '../common/Snapshot';
import type { GroupTracker } from '../world/GroupTracker';
import { worldTrackerOf } from '../world/links';
import { flushTree } from '../world/sync';

/** A journal's areas are rounded, so an edit this near to an edge may have moved it. */
const NEAR = 1;
const box = emptyBox();

/** How far a world reaches to the right and down. It is measured again only after an edit near one of those edges. */
export class ContentExtent {
  private edges: PointData = { x: 0, y: 0 };
  private readonly conditions = new Snapshot();
  private cursor = 0;

  /** @param least What lies within this doesn't matter, so an edge that is nearer may be out of date. */
  measure(engine: Engine, world: Container, least: PointData): PointData {
    if (world.destroyed) return { x: 0, y: 0 };
    flushTree(world, engine);
    world.updateLocalTransform();
    const tracker = worldTrackerOf(world);
    const isNew = this.conditions
      .begin()
      .add(tracker)
      .addMatrix(world.localTransform)
      .add(least.x)
      .add(least.y)
      .add(!world.boundsArea)
      .end();
    if (isNew || !tracker || world.boundsArea || this.isEdgeEdited(tracker, least)) {
      const { maxX, maxY } = boundsIn(world, world);
      this.edges = { x: maxX, y: maxY };
    }
    this.cursor = tracker?.journal.mark() ?? 0;
    return this.edges;
  }

  private isEdgeEdited({ journal, root }: GroupTracker, least: PointData): boolean {
    const { x, y } = this.edges;
    let isEdited = false;
    const isComplete = journal.read(this.cursor, (entry) => {
      const { maxX, maxY } = mapBox(box, entry, root.node.localTransform);
      isEdited ||= maxX > (x > least.x ? x - NEAR : least.x) || maxY > (y > least.y ? y - NEAR : least.y);
    });
    return isEdited || !isComplete;
  }
}
