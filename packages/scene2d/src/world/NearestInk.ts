import type { Container, Matrix, PointData } from 'pixi.js';
import { padBox } from '../common/box';
import { distanceToSides, polygonsHold } from '../paths/polygonsTouch';
import { inkOf } from './ink';

interface Find<Target> {
  target: Target;
  distance: number;
}

/** For one hit test with a tolerance: the nearest of the nodes that the pointer misses, as they are met from front to back. */
export class NearestInk<Target> {
  private nearest?: Find<Target>;
  private nearestThin?: Find<Target>;
  /** Whether the node that is really under the pointer is a thin stroke itself. */
  private isOnThin = false;

  /** @param point In the window's units, as every length here is. */
  constructor(private readonly point: PointData) {}

  /** @param isHit Whether the pointer is really on the node. */
  consider(node: Container, worldToWindow: Matrix, reach: number, target: Target, isHit: boolean): void {
    const { point } = this;
    const { x, y } = point;
    const sight = { toPixels: node.worldTransform.clone().prepend(worldToWindow), viewScale: 1 };
    // A hit area says exactly where a node is hit.
    const ink = node.hitArea ? [] : inkOf(node, sight, padBox({ minX: x, minY: y, maxX: x, maxY: y }, reach));
    const isThin = ink.length > 0 && ink.every(({ strokeWidth }) => strokeWidth < 2 * reach);
    if (isHit) return void (this.isOnThin = isThin);
    const distance = ink.reduce(
      (least, { polygons, rule }) =>
        Math.min(least, polygonsHold(polygons, rule, point) ? 0 : distanceToSides(polygons, point)),
      Infinity,
    );
    if (distance > reach) return;
    const isNearerThan = (find?: Find<Target>): boolean => !find || distance < find.distance;
    if (isNearerThan(this.nearest)) this.nearest = { target, distance };
    if (isThin && isNearerThan(this.nearestThin)) this.nearestThin = { target, distance };
  }

  /** What is hit in place of the exact answer, if anything is. Only a thin stroke wins over a node that is really hit. */
  choose(isOnNode: boolean): Target | undefined {
    return isOnNode && this.isOnThin ? undefined : (isOnNode ? this.nearestThin : this.nearest)?.target;
  }
}
