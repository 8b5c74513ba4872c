import type { Engine } from '@oriel/core';
import type { BatchableSprite, Container, Graphics, Sprite, Text } from 'pixi.js';
import { isUpright, magnification, type Box } from '../common/box';
import type { Drawing } from '../paths/Drawing';
import type { DrawList } from '../pixi/DrawList';
import { placeWithin, transformWithin } from '../pixi/inheritedState';
import { isCanvasText, pipeOf, quadOf, readsBackdrop } from '../pixi/nodeState';

import { textElementOf } from '../pixi/textElement';
import { packBox } from '../primitives/box';
import { packAtlasImage, packImage } from '../primitives/image';
import { packElement } from '../primitives/mesh';
import { NodeGeometry } from '../primitives/NodeGeometry';
import { packSoftAtlasImage, packSoftImage } from '../primitives/softImage';
import { Run, type Placement } from '../primitives/vertices';
import { toElement, toOneElement } from '../rasters/toElements';
import { SMOOTH } from '../world/Edges';
import { updatePipe } from '../world/hooks';
import { COMPOSITE, PATH, QUAD, ROUNDED, VECTOR, type NodeRecord } from '../world/NodeRecord';
import type { Batcher } from './Batcher';
import type { DrawnSpaces, SpaceContext } from './DrawnSpaces';
import { loadedCurves } from './loadedCurves';
import type { PathCells } from './PathCells';
import type { PathPainter } from './PathPainter';
import { textSupportOf, type NodeRasters, type RasterPainter } from './RasterPainter';

type Geometry = NodeGeometry<NodeRasters, PathCells>;

/** Adds nodes' own content to a drawing. Their vertices are packed once, and again only after they change. */
export class NodePainter {
  /** Whether the vertices that it packs last, and those of earlier drawings can be used. */
  keepsVertices = false;
  /** What is being drawn, in pixels. Null where nothing in view may be left out. */
  area: Box | null = null;
  /** Those of the node that is being added. */
  private context!: SpaceContext;
  /** Serves one node after another, where their vertices aren't kept. */
  private scratch: Geometry | null = null;

  /**
   * @param batcher Null where the list has a batcher that keeps nothing: Pixi's on Canvas 2D, or the program's.
   * @param hasSmoothShapes Whether graphics and sprites get their smooth edges from coverage.
   */
  constructor(
    private readonly engine: Engine,
    private readonly list: DrawList,
    private readonly batcher: Batcher | null,
    private readonly spaces: DrawnSpaces,
    private readonly rasters: RasterPainter,
    private readonly paths: PathPainter | null,
    private readonly hasSmoothShapes: boolean,
  ) {}

  add(record: NodeRecord): void {
    const { flags } = record;
    const context = (this.context = this.spaces.contextOf(record.space));
    const geometry = this.batcher && this.geometryOf(record);
    const drawing = this.drawingOf(record);
    if (drawing && !this.paths!.prefersRasters(record.node, drawing, context))
      return this.addPath(record, drawing, geometry);
    if (drawing && !this.batcher) record.tracker.isSeenInRasters = true;
    let rasters: NodeRasters | null = null;
    if (drawing || flags & this.rasters.flags) {
      const last = geometry?.revision === record.revision ? geometry.rasters : null;
      rasters = this.rasters.rastersOf(record, context, last, !this.spaces.ignoresSpaces);
      if (flags & (VECTOR | PATH) && !rasters.fit) return;
    }
    if (geometry && geometry.rasters !== rasters) {
      geometry.rasters = rasters;
      geometry.revision = -1;
    }
    if (blendsByFilter(record) && this.isPackedByOriel(record, rasters))
      this.list.addContent(record.node, () => this.addContent(record, geometry, rasters));
    else this.addContent(record, geometry, rasters);
  }

  /** Vertices that are no node's own content, such as those of shadows. `pack` is called if the holder's are out of date. */
  runsOf(
    holder: Pick<NodeRecord, 'geometry'>,
    revision: number,
    context: SpaceContext,
    pack: (first: Run) => void,
  ): Run {
    this.context = context;
    const geometry = this.geometryOf(holder);
    if (!this.isCurrent(geometry, revision)) pack(geometry);
    this.stamp(geometry, { revision });
    return geometry;
  }

  /** Null for a node that isn't drawn as a path. */
  private drawingOf({ node, flags, details }: NodeRecord): Drawing | null {
    if (flags & PATH) return this.hasSmoothShapes || details!.drawing!.isOfPath ? details!.drawing : null;
    // Canvas 2D has no boxes, and would draw a round one as Pixi's polygon.
    const isRound = !this.batcher && this.hasSmoothShapes && details?.shapes?.some(({ radius }) => radius > 0);
    return (isRound && loadedCurves()?.readDrawing((node as Graphics).context)) || null;
  }

  private addPath(record: NodeRecord, drawing: Drawing, geometry: Geometry | null): void {
    const paths = this.paths!;
    const { context } = this;
    const { PathCells } = loadedCurves()!;
    const { node } = record;
    if (!geometry) return paths.addToCanvas(node, drawing);
    const cells = this.keepsVertices ? (geometry.cells ??= new PathCells()) : new PathCells();
    const add = (): void => paths.addCells(node, drawing, cells, context, this.rasters.seen, this.area);
    if (blendsByFilter(record)) this.list.addContent(node, add);
    else add();
  }

  private addContent(record: NodeRecord, geometry: Geometry | null, rasters: NodeRasters | null): void {
    if (!geometry) return this.addElements(record, rasters);
    if (this.isCurrent(geometry, record.revision) && geometry.hasBoxes === this.drawsAsBoxes(record))
      return this.addRuns(geometry);
    const { context } = this;
    const { node, flags } = record;
    geometry.revision = -1;
    geometry.hasBoxes = this.drawsAsBoxes(record);
    this.batcher!.notePacking();
    if (rasters?.fit) this.packRasters(geometry, record, rasters);
    else if (geometry.hasBoxes && record.edges !== SMOOTH) {
      const sprite = node as Sprite;
      packSoftImage(context, geometry, placeWithin(node, context.spaceRoot), quadOf(sprite), sprite.texture);
      geometry.next = null;
    } else if (flags & QUAD) {
      const placement = placeWithin(node, context.spaceRoot);
      packImage(context, geometry, placement, record.quad!, record.texture!, flags & ROUNDED ? 1 : 0);
      geometry.next = null;
    } else if (geometry.hasBoxes) this.packBoxes(geometry, record);
    else if (isCanvasText(node)) return this.addOwnTexture(geometry, node as Text);
    else return this.addThroughPipe(geometry, record);
    this.addRuns(geometry);
    this.stamp(geometry, record);
  }

  private addElements(record: NodeRecord, rasters: NodeRasters | null): void {
    const { list } = this;
    const { node } = record;
    const isOnCanvas = list.renderer.name === 'canvas';
    if (!rasters?.fit) {
      if (isCanvasText(node)) return list.addElement(this.ownTextureOf(node as Text));
      updatePipe(record, list.renderer);
      return void (isOnCanvas ? list.addContent(node) : list.addBatched(node));
    }
    const { fit, tiles, transform } = rasters;
    const add = (): void => {
      if (isOnCanvas && tiles.length > 1 && !fit.isSnapped) {
        this.rasters.cache.upload();
        list.addElement(toOneElement(tiles, node, transform));
      } else for (const tile of tiles) list.addElement(toElement(tile, node, transform));
    };
    // That is where Canvas 2D refuses a blend mode that it doesn't have.
    if (isOnCanvas) list.addContent(node, add);
    else add();
  }

  private addRuns(first: Run): void {
    const { features, staysOpaque } = this.context;
    this.list.useDefaultBatcher();
    for (let run: Run | null = first; run; run = run.next)
      if (run.count > 0) this.batcher!.addRun(run, features, staysOpaque);
  }

  private drawsAsBoxes({ details, edges }: NodeRecord): boolean {
    return edges === SMOOTH ? this.hasSmoothShapes && !!details?.shapes : edges <= this.context.softEdges;
  }

  private isPackedByOriel(record: NodeRecord, rasters: NodeRasters | null): boolean {
    return !!rasters?.fit || this.drawsAsBoxes(record) || isCanvasText(record.node);
  }

  private isCurrent(geometry: Geometry, revision: number): boolean {
    const { epoch, origin, count } = geometry;
    const { context } = this;
    if (geometry.revision !== revision || (epoch !== context.store.epoch && count > 0)) return false;
    if (geometry.transformRow !== context.transformRow || geometry.clipRow !== context.clipRow) return false;
    return origin === context.origin || (origin!.x === context.origin.x && origin!.y === context.origin.y);
  }

  private stamp(geometry: Geometry, { revision }: { revision: number }): void {
    const { origin, transformRow, clipRow } = this.context;
    geometry.revision = revision;
    geometry.origin = origin;
    geometry.transformRow = transformRow;
    geometry.clipRow = clipRow;
  }

  private geometryOf(record: Pick<NodeRecord, 'geometry'>): Geometry {
    const { store } = this.context;
    if (!this.keepsVertices) return this.takeScratch();
    for (let known = record.geometry; known; known = known.other) if (known.store === store) return known as Geometry;
    const geometry = new NodeGeometry(store);
    geometry.other = withoutFreed(record.geometry);
    return (record.geometry = geometry) as Geometry;
  }

  private takeScratch(): Geometry {
    const scratch = (this.scratch ??= new NodeGeometry(this.context.store));
    scratch.revision = -1;
    scratch.epoch = scratch.next = null;
    return scratch;
  }

  private packBoxes(geometry: Geometry, { node, details }: NodeRecord): void {
    const { context } = this;
    const placement = placeWithin(node, context.spaceRoot);
    let last: Run | null = null;
    for (const shape of details!.shapes!) packBox(context, (last = runAfter(last, geometry)), placement, shape);
    endRuns(last, geometry);
  }

  private packRasters(geometry: Geometry, { node, flags }: NodeRecord, { tiles, transform }: NodeRasters): void {
    const { context } = this;
    const placement = { ...placeWithin(node, context.spaceRoot), transform };
    // A text, an SVG file or a path has been put on the pixels already, as a whole.
    const rounds = flags & (VECTOR | PATH) ? 0 : +(node as Sprite).roundPixels | context.roundsAll;
    let last: Run | null = null;
    for (const { box, slot } of tiles) {
      last = runAfter(last, geometry);
      if (geometry.hasBoxes) packSoftAtlasImage(context, last, placement, box, slot!);
      else packAtlasImage(context, last, placement, box, slot!, rounds);
    }
    endRuns(last, geometry);
  }

  /** Its vertices aren't kept, since its texture depends on the scale and may be freed. */
  private addOwnTexture(geometry: Geometry, text: Text): void {
    packElement(this.context, geometry, this.ownTextureOf(text), this.placeElement(text));
    geometry.next = null;
    this.addRuns(geometry);
  }

  private ownTextureOf(text: Text): BatchableSprite {
    const { toPixels, spaceRoot } = this.context;
    const transform = transformWithin(text, spaceRoot);
    const scale = magnification(transform) * magnification(toPixels);
    const texture = textSupportOf(this.engine).ownTextures.get(
      text,
      scale,
      !isUpright(toPixels) || !isUpright(transform),
    );
    return textElementOf(text, texture, this.list.renderer);
  }

  private addThroughPipe(geometry: Geometry, record: NodeRecord): void {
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

/** Pixi draws such a node through a filter, whose steps must come before and after it. */
const blendsByFilter = ({ flags, blendMode }: NodeRecord): boolean => !!(flags & COMPOSITE) && readsBackdrop(blendMode);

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
