import type { Raster } from '@oriel/core';
import type { PointData } from 'pixi.js';
import { Run } from '../pixi/VertexStore';

/** A node's vertices as one kind of view needs them: the first of its runs, and what they were packed for. */
export class NodeGeometry extends Run {
  /** The record's when they were packed. */
  revision = -1;
  origin: PointData | null = null;
  /** A text's resolution. For a graphic, 1 if it is drawn as shapes. */
  variant = 0;
  /** The node's vertices for another kind of view. */
  other: NodeGeometry | null = null;
  /** For a text: its raster, the renderer's resolution, and the scale of the last view that this was right for. */
  raster: Raster | null = null;
  base = 0;
  viewScale = 0;

  /** Lets go of textures that the node may no longer have. The places in the store are kept. */
  release(): void {
    this.raster = null;
    for (let run: Run | null = this as Run; run; run = run.next) run.source = null;
    this.other?.release();
  }
}
