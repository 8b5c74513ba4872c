import type { Engine } from '@oriel/core';
import type { Bounds } from 'pixi.js';
import type { FilterSteps } from '../pixi/DrawList';
import { popFilters, pushFilters } from '../pixi/filterSteps';
import type { NodeRecord } from '../world/NodeRecord';

/** The steps that stand for a node's filters in one drawing. */
export interface FilterPlan extends FilterSteps {
  /** To be told of each record inside, itself included. Absent if the kept result will do, and none need be drawn. */
  note?(record: NodeRecord): void;
  /** To be called if motion has left some raster inside soft. */
  noteSoft?(): void;
  /** What its filters take in, in the view's units, where that may reach far out of the view. */
  area?: Bounds;
}

/** Runs a node's filters for one drawing. They go by way of a layer too, so that they are rounded as kept ones are. */
export const planOnce = ({ node }: NodeRecord, engine: Engine): FilterPlan => ({
  note() {},
  push: () => pushFilters(node, engine.renderer, true),
  pop: () => popFilters(engine)?.recycle(),
});
