import type { Engine, TextRasters } from '@oriel/core';
import type { Container, Text } from 'pixi.js';
import { isUpright, magnification } from '../common/box';
import type { DrawList } from '../pixi/DrawList';
import { placeWithin, transformWithin } from '../pixi/inheritedState';
import { isCanvasText, pipeOf, readsBackdrop } from '../pixi/nodeState';
import { textElementOf } from '../pixi/textElement';
import { packBox } from '../primitives/box';
import { packAtlasImage, packImage } from '../primitives/image';
import { packElement } from '../primitives/mesh';
import { NodeGeometry } from '../primitives/NodeGeometry';
import { Run, type Placement } from '../primitives/vertices';
import { updatePipe } from '../world/hooks';
import { COMPOSITE, QUAD, ROUNDED, type NodeRecord } from '../world/NodeRecord';
import type { Batcher } from './Batcher';
import type { DrawBuffers } from './DrawBuffers';
import type { DrawnSpaces, SpaceContext } from './DrawnSpaces';

export interface PaintingSettings {
  /** Whether graphics that are all simple shapes are drawn as boxes. */
  hasSmoothShapes: boolean;
  /** For the checking mode, which trusts no vertices of an earlier drawing. */
  isCheck: boolean;
  /** Whether the view is being zoomed, and will be drawn again when that ends. */
  isZooming: boolean;
  /** The view's own, in which its vertices last. Null for a drawing that has no view. */
  buffers: DrawBuffers | null;
}

/** Adds nodes' own content to a drawing. Their vertices are packed once, and again only after they change. */
export class NodePainter {
  /** Whether the vertices that it packs last, and those of earlier drawings can be used. */
  keepsVertices = false;
  private readonly rendererResolution: number;
  /** Those of the node that is being added. */
  private context!: SpaceContext;
  /** Serves one node after another, where their vertices aren't kept. */
  private scratch: NodeGeometry | null = null;

  /** @param batcher Null where the list has a batcher that keeps nothing: Pixi's on Canvas 2D, or the program's. */
  constructor(
    private readonly engine: Engine,
    private readonly list: DrawList,
    private readonly batcher: Batcher | null,
    private readonly settings: PaintingSettings,
    private readonly spaces: DrawnSpaces,
  ) {
    this.rendererResolution = engine.renderer.resolution;
  }

  add(record: NodeRecord): void {
    this.context = this.spaces.contextOf(record);
    if (!this.batcher) return this.addUnbatched(record);
    if (record.flags & QUAD) return this.addSprite(record);
    // Pixi draws such a node through a filter, whose steps must come before and after it.
    if (record.flags & COMPOSITE && readsBackdrop(record.blendMode) && this.isPackedByOriel(record))
      this.list.addContent(record.node, () => this.addGeometry(record));
    else this.addGeometry(record);
  }

  private addUnbatched(record: NodeRecord): void {
    const { list } = this;
    if (!isCanvasText(record.node)) {
      updatePipe(record, list.renderer);
      if (list.renderer.name === 'canvas') list.addContent(record.node);
      else list.addBatched(record.node);
      return;
    }
    const text = record.node as Text;
    const add = (): void => {
      const { texture } = this.textRasters.get(text, this.resolutionOf(record), false);
      list.addElement(textElementOf(text, texture!, list.renderer));
    };
    if (readsBackdrop(record.blendMode)) list.addContent(text, add);
    else add();
  }

  private addSprite(record: NodeRecord): void {
    const { context } = this;
    const geometry = this.geometryOf(record, 0);
    if (!this.isCurrent(geometry, record)) {
      const placement = placeWithin(record.node, context.spaceRoot);
      packImage(context, geometry, placement, record.quad!, record.texture!, record.flags & ROUNDED ? 1 : 0);
      geometry.next = null;
      this.stamp(geometry, record);
      this.batcher!.notePacking();
    }
    this.addRuns(geometry);
  }

  private addGeometry(record: NodeRecord): void {
    const geometry = isCanvasText(record.node) ? this.textGeometryOf(record) : this.geometryOf(record, 0);
    if (this.isCurrent(geometry, record)) return this.addRuns(geometry);
    geometry.revision = -1;
    geometry.hasBoxes = this.drawsAsBoxes(record);
    this.batcher!.notePacking();
    if (!this.isPackedByOriel(record)) return this.addThroughPipe(geometry, record);
    this.pack(geometry, record);
    this.addRuns(geometry);
    this.stamp(geometry, record);
  }

  private addRuns(first: Run): void {
    const { features, staysOpaque } = this.context;
    this.list.useDefaultBatcher();
    for (let run: Run | null = first; run; run = run.next)
      if (run.count > 0) this.batcher!.addRun(run, features, staysOpaque);
  }

  private get textRasters(): TextRasters {
    if (this.engine.text) return this.engine.text.rasters;
    throw new Error(`Text: the renderer has no pipe for it. Import Text before the renderer is made.`);
  }

  private drawsAsBoxes({ details }: NodeRecord): boolean {
    return this.settings.hasSmoothShapes && !!details?.shapes;
  }

  private isPackedByOriel(record: NodeRecord): boolean {
    return this.drawsAsBoxes(record) || isCanvasText(record.node);
  }

  private isCurrent(geometry: NodeGeometry, record: NodeRecord): boolean {
    const { revision, epoch, origin, raster, count } = geometry;
    const { context } = this;
    if (revision !== record.revision || (epoch !== context.store.epoch && count > 0)) return false;
    if (geometry.transformRow !== context.transformRow || geometry.clipRow !== context.clipRow) return false;
    if (origin !== context.origin && (origin!.x !== context.origin.x || origin!.y !== context.origin.y)) return false;
    if (geometry.hasBoxes !== this.drawsAsBoxes(record)) return false;
    if (raster?.memory && raster.memory.usedIn !== this.engine.caches.round) this.engine.caches.use(raster.memory);
    return raster?.memory !== null;
  }

  private stamp(geometry: NodeGeometry, record: NodeRecord): void {
    const { origin, transformRow, clipRow } = this.context;
    geometry.revision = record.revision;
    geometry.origin = origin;
    geometry.transformRow = transformRow;
    geometry.clipRow = clipRow;
  }

  private geometryOf(record: NodeRecord, resolution: number): NodeGeometry {
    const { store } = this.context;
    if (!this.keepsVertices) return resolution ? new NodeGeometry(store, resolution) : this.takeScratch();
    for (let known = record.geometry; known; known = known.other) {
      if (known.store === store && known.resolution === resolution) return known;
    }
    const geometry = new NodeGeometry(store, resolution);
    geometry.other = withoutFreed(record.geometry);
    return (record.geometry = geometry);
  }

  private takeScratch(): NodeGeometry {
    const scratch = (this.scratch ??= new NodeGeometry(this.context.store, 0));
    scratch.revision = -1;
    scratch.epoch = scratch.next = null;
    return scratch;
  }

  private textGeometryOf(record: NodeRecord): NodeGeometry {
    const { rendererResolution } = this;
    const { viewScale, store } = this.context;
    for (let known = this.keepsVertices ? record.geometry : null; known; known = known.other) {
      const isForView = known.store === store && known.viewScale === viewScale;
      if (isForView && known.revision === record.revision && known.rendererResolution === rendererResolution)
        return known;
    }
    const wanted = this.resolutionOf(record);
    const standIn = this.standInFor(record, wanted);
    const geometry = this.geometryOf(record, standIn ?? wanted);
    if (geometry.rendererResolution !== rendererResolution) geometry.revision = -1;
    geometry.rendererResolution = rendererResolution;
    if (!standIn) geometry.viewScale = viewScale;
    return geometry;
  }

  /** In a zoom, a raster one step off will do, where that saves making one. Returns its resolution. */
  private standInFor(record: NodeRecord, wanted: number): number | null {
    const { isZooming, buffers } = this.settings;
    if (!isZooming) return null;
    let best: number | null = null;
    for (let known = record.geometry; known; known = known.other) {
      const { resolution, raster, revision, rendererResolution, store } = known;
      const isUsable = store === buffers?.store && raster?.memory && revision === record.revision;
      if (!isUsable || rendererResolution !== this.rendererResolution) continue;
      if (resolution === wanted) return null;
      if (resolution === wanted * 2 || (resolution === wanted / 2 && !best)) best = resolution;
    }
    return best;
  }

  private resolutionOf({ node }: NodeRecord): number {
    const { viewScale, spaceRoot } = this.context;
    const transform = transformWithin(node, spaceRoot);
    const isTurned = viewScale < 0 || !isUpright(transform);
    return this.textRasters.resolutionFor(node as Text, magnification(transform) * Math.abs(viewScale), isTurned);
  }

  private pack(geometry: NodeGeometry, record: NodeRecord): void {
    const { context } = this;
    const { node } = record;
    if (isCanvasText(node)) return this.packText(geometry, node as Text);
    const placement = placeWithin(node, context.spaceRoot);

    let last: Run | null = null;
    for (const shape of record.details!.shapes!) packBox(context, (last = runAfter(last, geometry)), placement, shape);
    endRuns(last, geometry);
  }

  private packText(geometry: NodeGeometry, text: Text): void {
    const { textRasters, context, list } = this;
    const { entry, texture } = (geometry.raster = textRasters.get(text, geometry.resolution, true));
    if (!entry)
      return packElement(context, geometry, textElementOf(text, texture!, list.renderer), this.placeElement(text));
    const box = textRasters.boxOf(text, entry, geometry.resolution);
    packAtlasImage(context, geometry, placeWithin(text, context.spaceRoot), box, entry, +text.roundPixels);
  }

  private addThroughPipe(geometry: NodeGeometry, record: NodeRecord): void {
    const { list, context } = this;
    const { node } = record;
    const batcher = this.batcher!;
    let last: Run | null = null;
    batcher.onElement = (element) => {
      packElement(context, (last = runAfter(last, geometry)), element, this.placeElement(node));
      batcher.addRun(last, context.features, context.staysOpaque);
    };
    updatePipe(record, list.renderer);
    // Only Oriel's shader can test a clip.
    const isAllBatched = context.clipRow ? list.addBatched(node) : list.addContent(node);
    batcher.onElement = null;
    endRuns(last, geometry);
    // Pixi frees the texture of an HTML text that it hasn't been asked to draw for a while.
    if (isAllBatched && pipeOf(node) !== 'htmlText') this.stamp(geometry, record);
  }

  /** Null where Pixi's own place and colour for a node's elements will do. */
  private placeElement(node: Container): Placement | null {
    const { spaceRoot } = this.context;
    return spaceRoot && placeWithin(node, spaceRoot);
  }
}

const runAfter = (last: Run | null, first: Run): Run => (last ? (last.next ??= new Run()) : first);

function endRuns(last: Run | null, first: Run): void {
  (last ?? first).next = null;
  if (!last) first.count = 0;
}

/** Leaves out the vertices of views that have gone. */
function withoutFreed(geometry: NodeGeometry | null): NodeGeometry | null {
  if (!geometry) return null;
  geometry.other = withoutFreed(geometry.other);
  return geometry.store.epoch ? geometry : geometry.other;
}
