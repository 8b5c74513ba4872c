import type { Engine } from '@oriel/core';
import type { PointData, Text } from 'pixi.js';
import { magnification, isUpright } from '../common/box';
import type { DrawList } from '../pixi/DrawList';
import { isCanvasText, pipeOf, readsBackdrop, transformOf } from '../pixi/nodeState';
import { QUAD_FLOATS } from '../pixi/Packer';
import { textElementOf } from '../pixi/textDrawing';
import { Run } from '../pixi/VertexStore';
import { updatePipe } from '../world/hooks';
import { PIECE, QUAD, ROUNDED, TEXT, type NodeRecord } from '../world/NodeRecord';
import { ORIGIN, type Batcher } from './Batcher';
import { NodeGeometry } from './NodeGeometry';
import type { TextRasters } from './TextRasters';

export interface PaintingSettings {
  /** Whether graphics that are all simple shapes are drawn from distance functions. */
  hasSmoothShapes: boolean;
  /** For the checking mode, which trusts no vertices of an earlier drawing. */
  isCheck: boolean;
}

/** Adds nodes' own content to a drawing. Their vertices are packed once, and again only after they change. */
export class NodePainter {
  /** Of the render group that is being drawn: the point that positions are counted from. */
  origin: PointData = ORIGIN;
  /** How many pixels one of that group's units covers. Negative if the group is turned. */
  viewScale = 1;
  keepsVertices = true;
  private readonly base: number;

  /** @param batcher Null where the list has a batcher that keeps nothing: Pixi's on Canvas 2D, or the program's. */
  constructor(
    private readonly engine: Engine,
    private readonly list: DrawList,
    private readonly batcher: Batcher | null,
    private readonly textRasters: TextRasters,
    private readonly settings: PaintingSettings,
  ) {
    this.base = engine.renderer.resolution;
  }

  add(record: NodeRecord): void {
    const { batcher, list } = this;
    const { flags, node } = record;
    if (
      !batcher ||
      this.settings.isCheck ||
      !this.keepsVertices ||
      (flags & PIECE && readsBackdrop(record.blendMode))
    ) {
      return this.addUnretained(record);
    }
    const geometry = flags & TEXT ? this.textGeometryOf(record) : this.geometryOf(record);
    const isCurrent = this.isCurrent(geometry, record);
    if (!isCurrent) {
      geometry.revision = -1;
      if (!this.pack(geometry, record, true)) return this.addThroughPipe(geometry, record);
    }
    list.useDefaultBatcher();
    for (let run: Run | null = geometry; run; run = run.next) if (run.count > 0) batcher.addRun(run);
    if (!isCurrent && !node.destroyed) this.stamp(geometry, record);
  }

  /** For what Pixi's traversal has come to, too. */
  addUnretained(record: NodeRecord): void {
    const { batcher, list, textRasters } = this;
    const text = record.node as Text;
    const geometry = new NodeGeometry();
    geometry.variant = isCanvasText(text) ? this.resolutionOf(text) : +(!!batcher && this.drawsAsShapes(record));
    if (!geometry.variant) {
      updatePipe(record, list.renderer);
      return void list.addContent(record.node);
    }
    list.addContent(record.node, () => {
      if (!batcher) {
        return list.addElement(
          textElementOf(text, textRasters.get(text, geometry.variant, false).texture!, list.renderer),
        );
      }
      this.pack(geometry, record, false);
      list.useDefaultBatcher();
      for (let run: Run | null = geometry; run; run = run.next) if (run.count > 0) batcher.addRun(run);
    });
  }

  private drawsAsShapes({ details }: NodeRecord): boolean {
    return this.settings.hasSmoothShapes && !!details?.shapes;
  }

  private isCurrent({ revision, epoch, origin, raster, count }: NodeGeometry, record: NodeRecord): boolean {
    if (revision !== record.revision || (epoch !== this.batcher!.epoch && count > 0)) return false;
    if (origin !== this.origin && (origin!.x !== this.origin.x || origin!.y !== this.origin.y)) return false;
    if (raster?.memory && raster.memory.usedIn !== this.engine.caches.round) this.engine.caches.use(raster.memory);
    return raster?.memory !== null;
  }

  private stamp(geometry: NodeGeometry, record: NodeRecord): void {
    geometry.revision = record.revision;
    geometry.origin = this.origin;
  }

  private geometryOf(record: NodeRecord, variant = +this.drawsAsShapes(record)): NodeGeometry {
    let geometry = record.geometry as NodeGeometry | null;
    while (geometry && geometry.variant !== variant) geometry = geometry.other;
    if (geometry) return geometry;
    geometry = new NodeGeometry();
    geometry.variant = variant;
    geometry.other = record.geometry as NodeGeometry | null;
    return (record.geometry = geometry);
  }

  private textGeometryOf(record: NodeRecord): NodeGeometry {
    const { viewScale, base } = this;
    for (let known = record.geometry as NodeGeometry | null; known; known = known.other) {
      if (known.viewScale === viewScale && known.revision === record.revision && known.base === base) return known;
    }
    const geometry = this.geometryOf(record, this.resolutionOf(record.node as Text));
    if (geometry.base !== base) geometry.revision = -1;
    geometry.base = base;
    geometry.viewScale = viewScale;
    return geometry;
  }

  private resolutionOf(text: Text): number {
    const { viewScale } = this;
    const transform = transformOf(text);
    const isTurned = viewScale < 0 || !isUpright(transform);
    return this.textRasters.resolutionFor(text, magnification(transform) * Math.abs(viewScale), isTurned);
  }

  /** Returns false for a node that only its render pipe can pack. */
  private pack(geometry: NodeGeometry, record: NodeRecord, isRetained: boolean): boolean {
    const { flags, node, id } = record;
    const packer = this.batcher!.packerFor(isRetained);
    if (flags & QUAD && this.origin === ORIGIN) {
      const { quads, colors } = record.tracker.slots;
      packer.packQuad(
        geometry,
        record.texture!,
        record.blendMode,
        quads,
        id * QUAD_FLOATS,
        colors[id],
        +!!(flags & ROUNDED),
      );
    } else if (isCanvasText(node)) {
      const { textRasters, list } = this;
      const text = node as Text;
      const { entry, texture } = (geometry.raster = textRasters.get(text, geometry.variant, true));
      if (entry) packer.packText(geometry, text, entry, textRasters.boxOf(text, entry, geometry.variant));
      else packer.packElement(geometry, textElementOf(text, texture!, list.renderer));
    } else if (geometry.variant) {
      let last: Run | null = null;
      for (const shape of record.details!.shapes!) packer.packShape((last = runAfter(last, geometry)), node, shape);
      endRuns(last, geometry);
    } else return false;
    return true;
  }

  private addThroughPipe(geometry: NodeGeometry, record: NodeRecord): void {
    const { list } = this;
    const batcher = this.batcher!;
    let last: Run | null = null;
    batcher.onElement = (element) => {
      batcher.packerFor(true).packElement((last = runAfter(last, geometry)), element);
      batcher.addRun(last);
    };
    updatePipe(record, list.renderer);
    const isAllBatched = list.addContent(record.node);
    batcher.onElement = null;
    endRuns(last, geometry);
    // Pixi frees the texture of an HTML text that it hasn't been asked to draw for a while.
    if (isAllBatched && pipeOf(record.node) !== 'htmlText') this.stamp(geometry, record);
  }
}

const runAfter = (last: Run | null, first: Run): Run => (last ? (last.next ??= new Run()) : first);

function endRuns(last: Run | null, first: Run): void {
  (last ?? first).next = null;
  if (!last) first.count = 0;
}
