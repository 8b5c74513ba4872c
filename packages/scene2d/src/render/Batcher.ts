import type { Cached, Engine } from '@oriel/core';
import type { BLEND_MODES, Instruction, PointData, TextureSource } from 'pixi.js';
import { BatchPainter, blendModeFor, type DrawCall } from '../pixi/BatchPainter';
import { SHAPES } from '../pixi/batchShaders';
import { drawFrom, executeFrom } from '../pixi/drawFrom';
import type { CustomBatcher } from '../pixi/DrawList';
import { IndexList } from '../pixi/IndexList';
import { roundsAll } from '../pixi/nodeState';
import { Packer, textureIdOf, type BatchElement } from '../pixi/Packer';
import { Run, VertexStore } from '../pixi/VertexStore';
import { THRESHOLDS } from '../common/thresholds';

export const ORIGIN: PointData = { x: 0, y: 0 };

/** The store starts again when it has this many times the vertices that any one frame has drawn. */
const MAX_WASTE = 3;

interface PlacedCall extends DrawCall {
  store: VertexStore;
  from: PointData;
}

/** All that the batcher has on the GPU. It is freed as one. */
class Buffers {
  /** Nodes' vertices, which last from one drawing to the next, and those of masks and the like, which don't. */
  readonly retained = new VertexStore();
  readonly transient = new VertexStore();
  /** From the least recently used on. */
  readonly lists = new Map<number, IndexList>();
}

/**
 * Turns runs of vertices, given in drawing order, into as few draw calls as their textures and blend modes allow.
 * Vertices stay where they are: a drawing only lists their indices.
 */
export class Batcher implements CustomBatcher, Cached {
  usedIn = 0;
  /** Takes the elements that Pixi's pipes hand over. With none, they are packed for this drawing alone. */
  onElement: ((element: BatchElement) => void) | null = null;
  private buffers: Buffers | null = null;
  private list: IndexList | null = null;
  private packer: Packer | null = null;
  private origin = ORIGIN;
  private calls: PlacedCall[] = [];
  private call: PlacedCall | null = null;
  /** What the last run had. The next mostly has the same. */
  private source: TextureSource | null = null;
  private blendMode: BLEND_MODES = 'normal';
  /** The vertices drawn in this round, and the most in any since the store started again. */
  private drawn = 0;
  private mostDrawn = 0;
  private packed = 0;
  private readonly painter: BatchPainter;

  constructor(private readonly engine: Engine) {
    this.painter = new BatchPainter(engine.renderer);
  }

  get bytes(): number {
    if (!this.buffers) return 0;
    const { retained, transient, lists } = this.buffers;
    let bytes = retained.bytes + transient.bytes;
    for (const list of lists.values()) bytes += list.bytes;
    return bytes;
  }

  /** Call before a drawing. Those with the same `key` share an index list, and upload only how they differ. */
  prepare(key: number): void {
    const { caches, renderer } = this.engine;
    const { retained, transient, lists } = (this.buffers ??= new Buffers());
    this.mostDrawn = Math.max(this.mostDrawn, this.drawn);
    if (this.usedIn !== caches.round) {
      this.drawn = 0;
      if (retained.count > Math.max(THRESHOLDS.storedVertices, this.mostDrawn * MAX_WASTE)) {
        retained.restart();
        this.mostDrawn = 0;
      }
    }
    caches.use(this);
    transient.restart();
    this.packer ??= new Packer(retained, roundsAll(renderer));
    this.list = lists.get(key) ?? new IndexList();
    lists.delete(key);
    lists.set(key, this.list);
    if (lists.size <= THRESHOLDS.indexLists) return;
    const [[oldestKey, oldest]] = lists;
    lists.delete(oldestKey);
    oldest.destroy();
  }

  begin(): void {
    this.list!.begin();
    this.packed = 0;
    this.calls = [];
    this.call = this.onElement = this.source = null;
    this.origin = ORIGIN;
  }

  /** A run that has its epoch can be drawn as it is. */
  get retained(): VertexStore {
    return this.buffers!.retained;
  }

  packerFor(isRetained: boolean): Packer {
    const { packer, buffers, call } = this;
    if (++this.packed % THRESHOLDS.longList === 0 && call) this.painter.warmUp(call);
    packer!.store = isRetained ? buffers!.retained : buffers!.transient;
    packer!.origin = this.origin;
    return packer!;
  }

  /** Positions are counted from `origin` from now on. Call it between batches. */
  setOrigin(origin: PointData): void {
    this.origin = origin;
  }

  add(element: BatchElement): void {
    if (element.indexSize === 0) return;
    if (this.onElement) return this.onElement(element);
    const run = new Run();
    this.packerFor(false).packElement(run, element);
    this.addRun(run);
  }

  addRun(run: Run): void {
    const { source, blendMode, level } = run;
    let { call } = this;
    const isLikeLast =
      call !== null &&
      (source === this.source || source === null) &&
      blendMode === this.blendMode &&
      run.epoch === call.store.epoch &&
      run.topology === call.topology &&
      (source !== null || call.blendMode === blendMode);
    if (!isLikeLast) call = this.callFor(run);
    if (level > call!.level) call!.level = level;
    if (!run.isOpaque) call!.isOpaque = false;
    this.list!.add(run);
    call!.size = this.list!.length - call!.start;
    this.drawn += run.count;
  }

  take(): (() => void) | null {
    const { calls, list, painter, engine } = this;
    if (calls.length === 0) return null;
    this.calls = [];
    this.call = this.source = null;
    for (const { level, store } of calls) if (level >= SHAPES) store.reserveShapes();
    return () => {
      for (const call of calls) {
        const geometry = list!.geometryOver(call.store, call.level >= SHAPES);
        drawFrom(call.from, engine.renderer, () => painter.draw(call, geometry));
      }
    };
  }

  upload(): void {
    const { retained, transient } = this.buffers!;
    const { renderer } = this.engine;
    retained.upload(renderer);
    transient.upload(renderer);
    this.list!.upload(renderer);
  }

  execute(instruction: Instruction, proceed: () => void): void {
    if (this.origin === ORIGIN) proceed();
    else executeFrom(this.origin, instruction, this.engine.renderer, proceed);
  }

  free(): void {
    if (!this.buffers) return;
    const { retained, transient, lists } = this.buffers;
    for (const each of [...lists.values(), retained, transient]) each.destroy();
    this.buffers = this.packer = this.list = null;
    this.drawn = this.mostDrawn = 0;
  }

  destroy(): void {
    this.painter.destroy();
  }

  /** The open call if the run can join it, and otherwise a new one. */
  private callFor({ source, blendMode: given, topology, epoch }: Run): PlacedCall {
    const { retained, transient } = this.buffers!;
    const store = epoch === retained.epoch ? retained : transient;
    const blendMode = blendModeFor(given, source);
    let { call } = this;
    const isNewSource = !!source && !call?.sources.includes(source);
    const canJoin =
      call?.store === store &&
      call.blendMode === blendMode &&
      call.topology === topology &&
      (!isNewSource || this.hasRoomFor(source, call));
    if (!call || !canJoin) {
      const { origin: from, list } = this;
      call = { store, from, start: list!.length, size: 0, sources: [], blendMode, topology, level: 0, isOpaque: true };
      this.calls.push((this.call = call));
    }
    if (source && (isNewSource || !canJoin)) call.sources.push(source);
    this.source = source;
    this.blendMode = given;
    return call;
  }

  private hasRoomFor(source: TextureSource, { sources }: DrawCall): boolean {
    return (
      sources.length < this.painter.maxUnits && !sources.some((other) => textureIdOf(other) === textureIdOf(source))
    );
  }
}
