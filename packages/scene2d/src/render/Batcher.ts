import { textureIdOf, type Engine } from '@oriel/core';
import {
  getAdjustedBlendModeBlend,
  RenderTexture,
  type BLEND_MODES,
  type Instruction,
  type PointData,
  type TextureSource,
} from 'pixi.js';
import { THRESHOLDS } from '../common/thresholds';
import { drawFrom, executeFrom } from '../pixi/drawFrom';
import type { CustomBatcher } from '../pixi/DrawList';
import { roundsAll } from '../pixi/nodeState';
import type { BatchElement } from '../primitives/BatchElement';
import { packElement } from '../primitives/mesh';
import { FEATURES, Run, type PackContext } from '../primitives/vertices';
import { emptyBatch, type Batch, type BatchPainter } from './BatchPainter';
import { DrawBuffers, type Buffers } from './DrawBuffers';
import { ORIGIN } from './origins';

/** How many more draw calls a drawing makes, at rest and in motion, sooner than compile a shader with more textures. */
const [MAX_PAGE_BREAKS, MAX_PAGE_BREAKS_IN_MOTION] = [10, 96];

interface PlacedBatch extends Batch {
  /** The point of the render group that its positions are counted from. */
  origin: PointData;
}

/**
 * Turns runs of vertices, given in drawing order, into as few draw calls as their textures and blend modes allow.
 * Vertices stay where they are: a drawing only lists their indices.
 */
export class Batcher implements CustomBatcher {
  /** Those of the drawing that is under way. */
  buffers!: Buffers;
  /** Takes the elements that Pixi's pipes hand over. With none, they are packed for this drawing alone. */
  onElement: ((element: BatchElement) => void) | null = null;

  /** Whether the view that is being drawn is. */
  isInMotion = false;

  private lender!: DrawBuffers;
  private readonly spares: DrawBuffers[] = [];
  private origin = ORIGIN;
  /** Those that have yet to be taken, of which the last is open. */
  private batches: PlacedBatch[] = [];
  private batch: PlacedBatch | null = null;
  /** What the last run had. The next mostly has the same. */
  private source: TextureSource | null = null;
  private blendMode: BLEND_MODES = 'normal';
  /** Of the whole drawing. */
  private features = 0;
  private size = 0;
  private packed = 0;
  private pageBreaks = 0;
  private hasExpected = false;
  private laterWarmUp?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly engine: Engine,
    readonly painter: BatchPainter,
  ) {}

  /**
   * Call before a drawing.
   * @param own The view's buffers, if the drawing may use them.
   * @returns Whether the vertices that it packs will last.
   */
  prepare(own: DrawBuffers | null): boolean {
    this.lender = own && !own.isTaken ? own : this.findSpare();
    this.buffers = this.lender.take();
    return this.lender.keepsVertices;
  }

  begin(): void {
    this.buffers.indices.begin();
    this.features = this.size = this.packed = this.pageBreaks = 0;
    this.batches = [];
    this.batch = this.onElement = this.source = null;
    this.origin = ORIGIN;
  }

  /** For vertices in the space of the render group that is being drawn, with no clip. */
  contextFor(origin: PointData): PackContext {
    const { store } = this.buffers;
    return { store, origin, transformRow: 0, clipRow: 0, roundsAll: roundsAll(this.engine.renderer) };
  }

  /**
   * Has the driver build the shader for a large document while that is being read. Small paths
   * need theirs only once they are magnified, so that waits until the first picture is out.
   */
  expectDocument(features: number, hasPaths: boolean): void {
    if (this.engine.renderer.name !== 'webgl' || this.hasExpected) return;
    this.hasExpected = true;
    this.warmUp(features);
    if (hasPaths) this.laterWarmUp = setTimeout(() => this.warmUp(features | FEATURES.cells));
  }

  /** Call for rows of the table that the drawing uses, and that are no run's. */
  noteTexels(count: number): void {
    this.size += count;
  }

  /** Call for each node that is packed. */
  notePacking(): void {
    if (++this.packed % THRESHOLDS.longList > 0 || !this.batch) return;
    const batch = { ...this.batch };
    this.painter.preferCompiled(batch);
    this.painter.warmUp(batch);
  }

  /** Positions in the render group are counted from `origin` from now on. Call it between batches. */
  setOrigin(origin: PointData): void {
    this.origin = origin;
  }

  add(element: BatchElement): void {
    if (element.indexSize === 0) return;
    if (this.onElement) return this.onElement(element);
    const run = new Run();
    packElement(this.contextFor(this.origin), run, element, null);
    this.addRun(run, 0, true);
  }

  /**
   * @param features What the rows that its vertices name need of a shader.
   * @param staysOpaque Whether those leave an opaque colour as it is.
   */
  addRun(run: Run, features: number, staysOpaque: boolean): void {
    const { source, blendMode } = run;
    const { indices } = this.buffers;
    let { batch } = this;
    const isLikeLast =
      batch !== null &&
      (source === this.source || source === null) &&
      blendMode === this.blendMode &&
      run.topology === batch.topology &&
      (source !== null || batch.blendMode === blendMode);
    if (!batch || !isLikeLast) batch = this.batchFor(run);
    batch.features |= run.features | features;
    if (!run.isOpaque || !staysOpaque) batch.isOpaque = false;
    indices.add(run);
    batch.size = indices.length - batch.start;
    this.size += run.paint ? run.count + run.paint.texels : run.count;
  }

  take(): (() => void) | null {
    const { batches, buffers, painter, engine } = this;
    if (batches.length === 0) return null;
    this.batches = [];
    this.batch = this.source = null;
    for (const batch of batches) {
      painter.preferCompiled(batch);
      this.features |= batch.features;
    }
    return () => {
      for (const batch of batches) drawFrom(batch.origin, engine.renderer, () => painter.draw(batch, buffers));
    };
  }

  upload(): void {
    this.painter.countBorrowings(this.isInMotion);
    this.lender.noteDrawing(this.size);
    this.buffers.store.upload(this.features);
    this.buffers.indices.upload();
  }

  execute(instruction: Instruction, proceed: () => void): void {
    if (this.origin === ORIGIN) proceed();
    else executeFrom(this.origin, instruction, this.engine.renderer, proceed);
  }

  destroy(): void {
    clearTimeout(this.laterWarmUp);
  }

  private warmUp(features: number): void {
    const { backend } = this.engine;
    if (backend.checkLost()) return;
    const target = RenderTexture.create({
      width: 1,
      height: 1,
      resolution: 1,
      antialias: false,
      format: backend.format,
    });
    backend.drawInto(target, () => this.painter.warmUp({ ...emptyBatch('normal'), features }));
    target.destroy(true);
  }

  private findSpare(): DrawBuffers {
    const { spares } = this;
    if (spares.every(({ isTaken }) => isTaken)) spares.push(new DrawBuffers(this.engine, false));
    return spares.find(({ isTaken }) => !isTaken)!;
  }

  /** The open batch if the run can join it, and otherwise a new one. */
  private batchFor({ source, blendMode: given, topology, features }: Run): PlacedBatch {
    const blendMode = source ? getAdjustedBlendModeBlend(given, source) : given;
    let { batch } = this;
    const isNewSource = !!source && !batch?.sources.includes(source);
    const canJoin =
      batch?.blendMode === blendMode &&
      batch.topology === topology &&
      (!isNewSource || this.hasRoomFor(source, batch, features));
    if (!batch || !canJoin) {
      batch = { ...emptyBatch(blendMode), origin: this.origin, start: this.buffers.indices.length, topology };
      this.batches.push((this.batch = batch));
    }
    if (source && (isNewSource || !canJoin)) batch.sources.push(source);
    this.source = source;
    this.blendMode = given;
    return batch;
  }

  private hasRoomFor(source: TextureSource, batch: Batch, features: number): boolean {
    const { sources } = batch;
    if (sources.length === this.painter.maxUnits || sources.some((other) => textureIdOf(other) === textureIdOf(source)))
      return false;
    const needsWiderShader = (features | batch.features) & FEATURES.atlas && !this.painter.canWiden(batch);
    return !needsWiderShader || ++this.pageBreaks > (this.isInMotion ? MAX_PAGE_BREAKS_IN_MOTION : MAX_PAGE_BREAKS);
  }
}
