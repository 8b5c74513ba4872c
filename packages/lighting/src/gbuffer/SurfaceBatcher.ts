import type { BatchElement, CustomBatcher } from '@oriel/scene2d';
import { BufferUsage, Geometry, getAdjustedBlendModeBlend } from 'pixi.js';
import type { BLEND_MODES, Instruction, TextureSource, Topology } from 'pixi.js';
import type { LightingResources } from '../pixi/LightingResources';
import { StreamBuffer } from '../gpu/StreamBuffer';
import type { Flattener } from '../pixi/Flattener';
import { LitSprite, type SurfaceMap } from '../materials/LitSprite';
import { batchProgram } from '../shaders/gbufferPrograms';
import { NO_UNIT } from '../shaders/gbufferLayout';
import { blendBits, FLAT_ATTRIBUTES, LIT_ATTRIBUTES, packElement, packSurface, STRIDE } from './vertices';

interface Batch {
  blendMode: BLEND_MODES;
  topology: Topology;
  textures: TextureSource[];
  start: number;
  size: number;
  /** One of its lit sprites, if it has any. */
  litSprite: LitSprite | null;
}

/** What a G-buffer lends the batcher while it is drawn. */
export interface BatchTarget {
  flattener: Flattener;
  attachments: readonly string[];
  /** Hears of each lit sprite that has a material. */
  noteSprite(sprite: LitSprite): void;
}

/** Each batch gets the smallest shader that holds its textures. A larger one would be slow to compile. */
const UNIT_COUNTS = [1, 4, 8];
const MAX_UNITS = 8;

/** Batches flat nodes and lit sprites together, for shaders that write every attachment of the G-buffer. */
export class SurfaceBatcher implements CustomBatcher {
  target: BatchTarget | null = null;
  private readonly vertices = new StreamBuffer();
  private readonly indices = new StreamBuffer(BufferUsage.INDEX);
  private readonly flatGeometry: Geometry;
  private readonly litGeometry: Geometry;
  private batches: Batch[] = [];
  private isUploaded = false;

  constructor(private readonly resources: LightingResources) {
    [this.flatGeometry, this.litGeometry] = [FLAT_ATTRIBUTES, LIT_ATTRIBUTES].map(
      (formats) =>
        new Geometry({ attributes: this.vertices.attributes(formats, STRIDE), indexBuffer: this.indices.buffer }),
    );
  }

  begin(): void {
    this.vertices.length = this.indices.length = 0;
    this.batches = [];
    this.isUploaded = false;
  }

  add(element: BatchElement): void {
    const { source } = element.texture;
    const sprite = element.renderable instanceof LitSprite ? element.renderable : null;
    const blendMode = getAdjustedBlendModeBlend(element.blendMode, source);
    const batch = this.batchFor(blendMode, element.topology, source, sprite);
    const kind =
      unitIn(batch, source) | (element.roundPixels << 8) | (blendBits(blendMode) << 16) | (sprite ? 1 << 24 : 0);
    const start = packElement(element, kind, this.vertices, this.indices);
    batch.size += element.indexSize;
    if (!sprite) return;

    let units = 0;
    for (let map = 0; map < 4; map++) units |= unitIn(batch, usableSourceOf(sprite.maps[map])) << (map * 8);
    packSurface(sprite, units, this.vertices, start);
    batch.litSprite = sprite;
    if (sprite.material) this.target!.noteSprite(sprite);
  }

  take(): (() => void) | null {
    const { batches } = this;
    if (batches.length === 0) return null;
    this.batches = [];
    return () => batches.forEach((batch) => this.draw(batch));
  }

  execute(instruction: Instruction, proceed: () => void): void {
    this.target!.flattener.execute(instruction, proceed);
  }

  destroy(): void {
    this.flatGeometry.destroy();
    this.litGeometry.destroy(true);
  }

  private batchFor(blendMode: BLEND_MODES, topology: Topology, source: TextureSource, sprite: LitSprite | null): Batch {
    const last = this.batches.at(-1);
    if (last?.blendMode === blendMode && last.topology === topology && hasRoom(last, source, sprite)) return last;
    const batch = { blendMode, topology, textures: [], start: this.indices.length, size: 0, litSprite: null };
    this.batches.push(batch);
    return batch;
  }

  private draw({ litSprite, ...batch }: Batch): void {
    if (litSprite) this.target!.flattener.refuseInEffect(litSprite.owner);
    if (batch.size === 0) return;
    if (!this.isUploaded) for (const buffer of [this.vertices, this.indices]) buffer.upload();
    this.isUploaded = true;
    const kind = batch.blendMode === 'min' || batch.blendMode === 'max' ? 'color' : litSprite ? 'lit' : 'flat';
    const unitCount = UNIT_COUNTS.find((count) => count >= batch.textures.length)!;
    const geometry = kind === 'lit' ? this.litGeometry : this.flatGeometry;
    this.resources.program(batchProgram(kind, unitCount, this.target!.attachments)).draw({ ...batch, geometry });
  }
}

function hasRoom({ textures }: Batch, source: TextureSource, sprite: LitSprite | null): boolean {
  if (textures.length <= MAX_UNITS - 5) return true;
  const needed = [source, ...(sprite?.maps.map(usableSourceOf) ?? [])].filter(
    (each) => each && !textures.includes(each),
  );
  return textures.length + needed.length <= MAX_UNITS;
}

function unitIn({ textures }: Batch, source: TextureSource | null): number {
  if (!source) return NO_UNIT;
  const unit = textures.indexOf(source);
  return unit < 0 ? textures.push(source) - 1 : unit;
}

/** A map that is destroyed, or an image yet to load, counts as none. */
function usableSourceOf(map: SurfaceMap): TextureSource | null {
  if (!map || map.destroyed) return null;
  return map.source.destroyed || map.source.resource?.naturalWidth === 0 ? null : map.source;
}
