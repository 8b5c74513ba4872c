import { checkNumber, type Engine } from '@oriel/core';
import { Container, Point, type PointData } from 'pixi.js';
import { checkPoint } from '../common/checks';
import { dependOnFields } from '../common/dependOnFields';

export interface FollowOptions {
  /**
   * How many milliseconds the camera takes to cover half of its remaining distance to the target. Default: 0, which
   * keeps it on the target.
   */
  smoothing?: number;
  /** The offset from the target to the point that the camera looks at, in the world's units. Default: 0, 0. */
  offset?: PointData;
}

/** Nearer than this, in view units, the camera jumps the rest of the way, so that its views stop redrawing. */
const REST_DISTANCE = 0.05;
const POINT_FIELDS = ['x', 'y'];

/** Moves a camera's position after a node or a point. */
export class Follower {
  private readonly smoothing: number;
  private readonly offset: PointData;
  private engine: Engine | null = null;
  private frame = -1;

  constructor(
    readonly target: Container | PointData,
    { smoothing = 0, offset = new Point() }: FollowOptions,
  ) {
    checkPoint('Camera2D', 'target', target);
    this.smoothing = checkNumber('Camera2D', 'smoothing', smoothing, 0);
    this.offset = checkPoint('Camera2D', 'offset', offset);
  }

  /** From a `prepare`: moves `position` one frame's way to its goal. Later calls in the same frame add no time. */
  step(position: Point, world: Container, zoom: number, engine: Engine): void {
    const goal = this.goalIn(world, engine);
    if (!goal) return;
    const elapsedMs = engine === this.engine && engine.frameNumber === this.frame ? 0 : engine.deltaMs;
    this.engine = engine;
    this.frame = engine.frameNumber;
    const share = this.smoothing === 0 ? 0 : 0.5 ** (elapsedMs / this.smoothing);
    const x = (position.x - goal.x) * share;
    const y = (position.y - goal.y) * share;
    if (Math.hypot(x, y) * zoom <= REST_DISTANCE) return void position.copyFrom(goal);
    if (share < 1) position.set(goal.x + x, goal.y + y);
    engine.poll('a camera is still following');
  }

  /** Where the camera is to rest, in the space of `world`. Null if there is no such place any more. */
  private goalIn(world: Container, engine: Engine): Point | null {
    const { target, offset } = this;
    if (target instanceof Container && target.destroyed) return null;
    const goal = new Point(target.x, target.y);
    let node = target;
    // Not `toGlobal`: the world may be part of a larger tree, whose transforms its views leave out.
    for (; node instanceof Container && node !== world && node.parent; node = node.parent) {
      node.parent.updateLocalTransform();
      node.parent.localTransform.apply(goal, goal);
    }
    // The world reports the moves of its own nodes.
    if (node !== world) dependOnFields(engine, target, POINT_FIELDS);
    dependOnFields(engine, offset, POINT_FIELDS);
    goal.set(goal.x + offset.x, goal.y + offset.y);
    return Number.isFinite(goal.x + goal.y) ? goal : null;
  }
}
