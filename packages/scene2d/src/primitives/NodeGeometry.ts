import type { PointData } from 'pixi.js';
import { Run, type VertexStore } from './vertices';

/** A node's vertices in one view's store: the first of its runs, and what they were packed for. */
export class NodeGeometry<Rasters = unknown> extends Run {
  /** The record's when they were packed. */
  revision = -1;
  origin: PointData | null = null;
  transformRow = 0;
  clipRow = 0;
  /** For a graphic: whether it is drawn as boxes, and not as Pixi's triangles. */
  hasBoxes = false;
  /** For a node that may be drawn from rasters: which ones these vertices show. */
  rasters: Rasters | null = null;
  /** The node's vertices in another store. */
  other: NodeGeometry<Rasters> | null = null;

  constructor(readonly store: VertexStore) {
    super();
  }

  /** Lets go of textures that the node may no longer have. The places in the store are kept. */
  release(): void {
    this.rasters = null;
    for (let run: Run | null = this as Run; run; run = run.next) run.source = null;
    this.other?.release();
  }
}
