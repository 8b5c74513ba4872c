import type { PointData } from 'pixi.js';
import { Run, type VertexStore } from './vertices';

/** A node's vertices in one view's store: the first of its runs, and what they were packed for. */
export class NodeGeometry<Rasters = unknown, Cells = unknown> extends Run {
  /** The record's when they were packed. */
  revision = -1;
  origin: PointData | null = null;
  transformRow = 0;
  clipRow = 0;
  /** Whether it is drawn as boxes, and not as Pixi's triangles or as an image with hard edges. */
  hasBoxes = false;
  /** For a node that may be drawn from rasters: which ones these vertices show. */
  rasters: Rasters | null = null;
  /** For a path that is drawn as cells, which have runs of their own. */
  cells: Cells | null = null;
  /** The node's vertices in another store. */
  other: NodeGeometry<Rasters, Cells> | null = null;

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
