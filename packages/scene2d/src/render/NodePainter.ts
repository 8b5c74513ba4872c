import type { Engine, TextRasters } from '@oriel/core';
import type { Container, PointData, Text } from 'pixi.js';
import { magnification, isUpright } from '../common/box';
import type { DrawList } from '../pixi/DrawList';
import { blendModeOf, isCanvasText, pipeOf, readsBackdrop, transformOf } from '../pixi/nodeState';
import type { Shape } from '../pixi/shapes';
import { textElementOf } from '../pixi/textElement';
import { Run } from '../pixi/VertexStore';
import { updatePipe } from '../world/hooks';
import { PIECE, QUAD, ROUNDED, TEXT, type DrawnMembers, type NodeRecord } from '../world/NodeRecord';
import { ORIGIN, type Batcher } from './Batcher';
import { joinSprites, type JoinedMembers } from './joinSprites';
import { NodeGeometry } from './NodeGeometry';
import { THRESHOLDS } from '../common/thresholds';

export interface PaintingSettings {
  /** Whether graphics that are all simple shapes are drawn from distance functions. */
  hasSmoothShapes: boolean;
  /** For the checking mode, which trusts no vertices of an earlier drawing. */
  isCheck: boolean;
  /** Whether the view is being zoomed, and will be drawn again when that ends. */
  isZooming: boolean;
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
    private readonly settings: PaintingSettings,
  ) {
    this.base = engine.renderer.resolution;
  }

  add(record: NodeRecord): void {
    const { flags } = record;
    if (!this.batcher || !this.keepsVertices || (flags & PIECE && readsBackdrop(record.blendMode)))
      return this.addUnretained(record);
    if (this.settings.isCheck) {
      if (!(flags & TEXT)) return this.addUnretained(record);
      const resolution = this.resolutionOf(record.node as Text);
      return this.addUnretained(record, this.standInFor(record, resolution)?.variant ?? resolution);
    }
    const geometry = flags & TEXT ? this.textGeometryOf(record) : this.geometryOf(record);
    const isCurrent = this.isCurrent(geometry, record);
    if (!isCurrent) {
      geometry.revision = -1;
      record.follower?.giveUp();
      if (flags & QUAD && this.origin === ORIGIN) this.packSprite(geometry, record);
      else if (geometry.variant) this.pack(geometry, record.node, record.details!.shapes, true);
      else return this.addThroughPipe(geometry, record);
    }
    this.addRuns(geometry);
    if (!isCurrent) this.stamp(geometry, record);
  }

  /** The same for a lone sprite, of which there may be a hundred thousand. Returns false if it must be packed. */
  addSprite({ geometry, revision }: NodeRecord): boolean {
    const run = geometry as NodeGeometry | null;
    const isCurrent =
      this.keepsSprites &&
      run?.revision === revision &&
      run.origin === ORIGIN &&
      run.epoch === this.batcher!.retained.epoch;
    if (isCurrent) this.addRuns(run);
    return isCurrent;
  }

  /** A container's members, for a drawing of them all: each either a record, or sprites for `addRuns`. */
  join(members: DrawnMembers, shows: (record: NodeRecord) => boolean): Readonly<JoinedMembers['parts']> {
    const { records } = members;
    if (records.length < THRESHOLDS.joinedSprites || !this.keepsSprites) return records;
    const batcher = this.batcher!;
    let joined = members.joined as JoinedMembers | null;
    while (!joined?.follower.useIn(batcher.retained)) {
      // What the view leaves out may be far more than it draws, and would all be packed.
      if (!records.every(shows)) return records;
      members.joined = joined = joinSprites(records, batcher.packerFor(true), (sprite) => {
        const geometry = this.geometryOf(sprite);
        if (!this.isCurrent(geometry, sprite)) this.packSprite(geometry, sprite);
        this.stamp(geometry, sprite);
        return geometry;
      });
    }
    return joined.parts;
  }

  /** For what Pixi's traversal has come to, too. */
  addUnretained(record: NodeRecord, resolution?: number): void {
    const { node, details } = record;
    if (this.addOnce(node, details?.shapes, resolution)) return;
    updatePipe(record, this.list.renderer);
    this.list.addContent(node);
  }

  /** Packs a text or shapes for this drawing alone. Returns false for a node that only its render pipe can pack. */
  addOnce(node: Container, shapes?: readonly Shape[] | null, resolution?: number): boolean {
    const variant = isCanvasText(node)
      ? (resolution ?? this.resolutionOf(node as Text))
      : +(!!this.batcher && !!shapes && this.settings.hasSmoothShapes);
    if (!variant) return false;
    if (readsBackdrop(blendModeOf(node))) this.list.addContent(node, () => this.packOnce(node, shapes, variant));
    else this.packOnce(node, shapes, variant);
    return true;
  }

  private packOnce(node: Container, shapes: readonly Shape[] | null | undefined, variant: number): void {
    const { list } = this;
    if (!this.batcher) {
      const { texture } = this.textRasters.get(node as Text, variant, false);
      return list.addElement(textElementOf(node as Text, texture!, list.renderer));
    }
    const geometry = new NodeGeometry();
    geometry.variant = variant;
    this.pack(geometry, node, shapes, false);
    this.addRuns(geometry);
  }

  addRuns(first: Run): void {
    this.list.useDefaultBatcher();
    for (let run: Run | null = first; run; run = run.next) if (run.count > 0) this.batcher!.addRun(run);
  }

  private get keepsSprites(): boolean {
    return !!this.batcher && this.keepsVertices && this.origin === ORIGIN && !this.settings.isCheck;
  }

  private get textRasters(): TextRasters {
    if (this.engine.text) return this.engine.text.rasters;
    throw new Error(`Text: the renderer has no pipe for it. Import Text before the renderer is made.`);
  }

  private drawsAsShapes({ details }: NodeRecord): boolean {
    return this.settings.hasSmoothShapes && !!details?.shapes;
  }

  private isCurrent({ revision, epoch, origin, raster, count }: NodeGeometry, record: NodeRecord): boolean {
    if (revision !== record.revision || (epoch !== this.batcher!.retained.epoch && count > 0)) return false;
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
    const resolution = this.resolutionOf(record.node as Text);
    const standIn = this.standInFor(record, resolution);
    if (standIn) return standIn;
    const geometry = this.geometryOf(record, resolution);
    if (geometry.base !== base) geometry.revision = -1;
    geometry.base = base;
    geometry.viewScale = viewScale;
    return geometry;
  }

  /** In passing, a raster one step off will do, where that saves making one. */
  private standInFor(record: NodeRecord, resolution: number): NodeGeometry | null {
    if (!this.settings.isZooming) return null;
    let best: NodeGeometry | null = null;
    for (let known = record.geometry as NodeGeometry | null; known; known = known.other) {
      const { variant, raster, revision, base } = known;
      if (!raster?.memory || revision !== record.revision || base !== this.base) continue;
      if (variant === resolution) return null;
      if (variant === resolution * 2 || (variant === resolution / 2 && !best)) best = known;
    }
    return best;
  }

  private resolutionOf(text: Text): number {
    const { viewScale } = this;
    const transform = transformOf(text);
    const isTurned = viewScale < 0 || !isUpright(transform);
    return this.textRasters.resolutionFor(text, magnification(transform) * Math.abs(viewScale), isTurned);
  }

  /** For a text, or else shapes. */
  private pack(
    geometry: NodeGeometry,
    node: Container,
    shapes: readonly Shape[] | null | undefined,
    isRetained: boolean,
  ): void {
    const packer = this.batcher!.packerFor(isRetained);
    if (isCanvasText(node)) {
      const { textRasters, list } = this;
      const text = node as Text;
      const { entry, texture } = (geometry.raster = textRasters.get(text, geometry.variant, true));
      if (entry) packer.packText(geometry, text, entry, textRasters.boxOf(text, entry, geometry.variant));
      else packer.packElement(geometry, textElementOf(text, texture!, list.renderer));
      return;
    }
    let last: Run | null = null;
    for (const shape of shapes!) packer.packShape((last = runAfter(last, geometry)), node, shape);
    endRuns(last, geometry);
  }

  private packSprite(run: Run, record: NodeRecord): void {
    this.batcher!.packerFor(true).packSprite(
      run,
      record.node,
      record.quad!,
      record.texture!,
      record.flags & ROUNDED ? 1 : 0,
    );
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
