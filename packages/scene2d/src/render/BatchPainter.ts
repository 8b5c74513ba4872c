import { Program, textureIdOf, type ShaderPart } from '@oriel/core';
import {
  Texture,
  UniformGroup,
  type BLEND_MODES,
  type Renderer,
  type TextureSource,
  type Topology,
  type WebGLRenderer,
} from 'pixi.js';
import { isSimilarity } from '../common/box';
import { batchProgram } from '../primitives/batchProgram';
import { ID_UNIFORMS } from '../primitives/image';
import { FEATURES, OUTLINES } from '../primitives/vertices';
import { Buffers } from './DrawBuffers';
import { loadedCurves } from './loadedCurves';

/** What one draw call draws. */
export interface Batch {
  /** Its range of the index list. */
  start: number;
  size: number;
  sources: TextureSource[];
  blendMode: BLEND_MODES;
  topology: Topology;
  features: number;
  /** Whether every colour in it is. */
  isOpaque: boolean;
}

export const emptyBatch = (blendMode: BLEND_MODES): Batch => ({
  start: 0,
  size: 0,
  sources: [],
  blendMode,
  topology: 'triangle-list',
  features: 0,
  isOpaque: true,
});

const MAX_UNITS = ID_UNIFORMS.length * 4;

/** A mix of features gets a shader of its own once it has made do with a larger one in this many drawings. */
const MAX_BORROWINGS = 120;
/** Rasters soon outgrow one page of the atlas, and a unit that no pixel reads costs little. */
const FEW_UNITS = 4;

/** A shader that has been compiled. */
interface Variant {
  features: number;
  units: number;
  program: Program;
}

/** Makes draw calls, each with the smallest shader that will do: a branch that is never taken still has its price. */
export class BatchPainter {
  /** The most textures in one draw call. */
  readonly maxUnits: number;
  /** It comes with the first shadow. */
  shadowShader?: ShaderPart;
  private readonly variants: Variant[] = [];
  /** In how many drawings each mix of features has had a larger shader, and the mixes that have in this one. */
  private readonly borrowings = new Map<number, number>();
  private readonly borrowers = new Set<number>();

  private readonly ids = new Float32Array(MAX_UNITS);
  private readonly uniforms = new UniformGroup({
    ...Object.fromEntries(
      ID_UNIFORMS.map((name, at) => [
        name,
        { type: 'vec4<f32>', value: this.ids.subarray(at * 4, at * 4 + 4) } as const,
      ]),
    ),
    uPixelScale: { type: 'f32', value: 1 },
  });

  constructor(private readonly renderer: Renderer) {
    // The table takes one.
    this.maxUnits = Math.min(MAX_UNITS, renderer.limits.maxBatchableTextures - 1);
  }

  draw(batch: Batch, buffers: Buffers): void {
    const { renderer, ids, uniforms } = this;
    const { start, size, topology } = batch;
    const features = this.featuresOf(batch);
    const textures = this.texturesOf(batch);
    const units = this.unitsFor(features, textures.length);
    const { program } = this.findVariant(features, units) ?? this.compile(features, units);

    ids.fill(-1).set(textures.map(textureIdOf));
    uniforms.uniforms.uPixelScale = renderer.renderTarget.renderTarget.resolution;
    uniforms.update();
    // What is behind an opaque colour need not be read.
    const isOpaque =
      units === 0 && batch.isOpaque && renderer.globalUniforms.globalUniformData.worldColor >>> 24 === 255;
    const blendMode = isOpaque && batch.blendMode === 'normal' ? 'none' : batch.blendMode;
    const geometry = buffers.geometry((features & FEATURES.boxes) !== 0);
    program.draw({ geometry, textures, table: buffers.store.table.source, blendMode, start, size, topology });
  }

  /**
   * A WebGL driver builds a shader's code at its first draw. One of an empty triangle has it do that now, in its own
   * process, and not after the rest of a long list has been packed.
   */
  warmUp(batch: Batch): void {
    const { gl } = this.renderer as WebGLRenderer;
    const features = this.featuresOf(batch);
    if (!gl || this.findVariant(features, this.unitsFor(features, this.texturesOf(batch).length))) return;
    const empty = new Buffers(this.renderer, false);
    empty.store.upload(batch.features);
    this.draw({ ...batch, start: 0, size: 3 }, empty);
    // Without a fence, a flush may wait for the end of the pass.
    gl.deleteSync(gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0));
    gl.flush();
    empty.destroy();
  }

  /**
   * Compiling makes a frame late. So a batch of outlines or rasters first makes do with the least of the shaders that can
   * do all that it needs, and takes on that shader's features. Its pixels are the same.
   */
  preferCompiled(batch: Batch): void {
    const needed = this.featuresOf(batch);
    if (!(needed & FEATURES.atlas) || this.borrowings.get(needed) === MAX_BORROWINGS) return;
    const units = this.unitsFor(needed, batch.sources.length);
    const larger = this.variants.find((each) => serves(each, needed, units));
    if (!larger || larger.features === needed) return;
    this.borrowers.add(needed);
    batch.features = larger.features;
  }

  /** Call at the end of each drawing. A pause for compiling would show most in one that is in motion. */
  countBorrowings(isInMotion: boolean): void {
    const { borrowers, borrowings } = this;
    if (!isInMotion) for (const features of borrowers) borrowings.set(features, (borrowings.get(features) ?? 0) + 1);
    borrowers.clear();
  }

  /** Whether a batch can take another texture without a shader that is yet to be compiled. */
  canWiden(batch: Batch): boolean {
    const needed = this.featuresOf(batch);
    return batch.sources.length !== FEW_UNITS || this.variants.some((each) => serves(each, needed, this.maxUnits));
  }

  destroy(): void {
    for (const { program } of this.variants) program.destroy();
  }

  private findVariant(features: number, units: number): Variant | undefined {
    const mayHaveMore = features & FEATURES.atlas;
    return this.variants.find(
      (each) => each.features === features && (mayHaveMore ? each.units >= units : each.units === units),
    );
  }

  private compile(features: number, units: number): Variant {
    const { renderer, uniforms, variants } = this;
    const program = new Program(renderer, batchProgram(features, units, loadedCurves()?.shaders, this.shadowShader), {
      uniforms,
    });
    const variant = { features, units, program };
    variants.push(variant);
    // Any that has some of another's features, and no others, then comes before it.
    variants.sort((a, b) => a.features - b.features || a.units - b.units);
    return variant;
  }

  /** Some go together, since each mix is another shader to compile. */
  private featuresOf(batch: Batch): number {
    const features = batch.features | (batch.features & (FEATURES.clips | FEATURES.patterns) ? FEATURES.transforms : 0);
    if (!(features & FEATURES.boxes))
      return (features & ~FEATURES.stretch) | (features & OUTLINES ? FEATURES.atlas : 0);
    const isStretched = !isSimilarity(this.renderer.globalUniforms.globalUniformData.worldTransformMatrix);
    // They add little to a shader that is large already, and a document's connectors mostly come last.
    const ribbons = features & (FEATURES.clips | FEATURES.shadows) && loadedCurves() ? FEATURES.ribbons : 0;
    return features | FEATURES.atlas | ribbons | (isStretched ? FEATURES.stretch : 0);
  }

  /** Pixi draws plain colours by sampling a white texture. WebGL does without. */
  private texturesOf({ sources, features }: Batch): TextureSource[] {
    const isPlain = !(features & OUTLINES) && sources.every((source) => source === Texture.WHITE.source);
    return isPlain && this.renderer.name === 'webgl' ? [] : sources;
  }

  private unitsFor(features: number, length: number): number {
    if (length > FEW_UNITS) return this.maxUnits;
    if (length > 1 || features & FEATURES.atlas) return FEW_UNITS;
    return this.renderer.name === 'webgl' ? length : 1;
  }
}

/** Hard cells alone change the pixels of a batch that has no need of them. */
const serves = (variant: Variant, features: number, units: number): boolean =>
  (variant.features & (features | FEATURES.hardCells)) === features && variant.units >= units;
