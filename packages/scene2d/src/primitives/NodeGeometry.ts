import type { Raster } from '@oriel/core';
import type { PointData } from 'pixi.js';
import { Run, type VertexStore } from './vertices';

/** A node's vertices in one view's store: the first of its runs, and what they were packed for. */
export class NodeGeometry extends Run {
  /** The record's when they were packed. */
  revision = -1;
  origin: PointData | null = null;
  transformRow = 0;
  clipRow = 0;
  /** For a graphic: whether it is drawn as boxes, and not as Pixi's triangles. */
  hasBoxes = false;
  /** For a text: its raster, the renderer's resolution, and the scale of the last view that this was right for. */
  raster: Raster | null = null;
  rendererResolution = 0;
  viewScale = 0;
  /** The node's vertices in another store, or at another resolution. */
  other: NodeGeometry | null = null;

  /** @param resolution Of a text's raster. 0 for any other node. */
  constructor(
    readonly store: VertexStore,
    readonly resolution: number,
  ) {
    super();
  }

  /** Lets go of textures that the node may no longer have. The places in the store are kept. */
  release(): void {
    this.raster = null;
    for (let run: Run | null = this as Run; run; run = run.next) run.source = null;
    this.other?.release();
  }
}
