import { Program, remember, textureIdOf } from '@oriel/core';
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
import { FEATURES } from '../primitives/vertices';
import { Buffers } from './DrawBuffers';
import { loadedCurves } from './loadCurves';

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

const MAX_UNITS = ID_UNIFORMS.length * 4;

/** What a shader may have besides what a batch needs, the cheapest first. */
const SPARE_FEATURES = [FEATURES.transforms, FEATURES.boxes, FEATURES.boxes | FEATURES.transforms];

/** Makes draw calls, each with the smallest shader that will do: a branch that is never taken still has its price. */
export class BatchPainter {
  /** The most textures in one draw call. */
  readonly maxUnits: number;
  private readonly programs = new Map<number, Program>();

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
    const [features, textures] = [this.featuresOf(batch), this.texturesOf(batch)];
    const units = this.unitsFor(features, textures.length);
    const create = (): Program =>
      new Program(renderer, batchProgram(features, units, loadedCurves()?.shaders), { uniforms });
    const program = remember(this.programs, keyOf(features, units), create);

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
    if (!gl || this.hasProgramFor(batch)) return;
    const empty = new Buffers(this.renderer, false);
    empty.store.upload(batch.features);
    this.draw({ ...batch, start: 0, size: 3 }, empty);
    // Without a fence, a flush may wait for the end of the pass.
    gl.deleteSync(gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0));
    gl.flush();
    empty.destroy();
  }

  /** A batch of boxes or rasters can do with a shader that can do more, where that saves the pause for compiling its own. */
  preferCompiled(batch: Batch): void {
    if (!(batch.features & (FEATURES.boxes | FEATURES.atlas | FEATURES.cells)) || this.hasProgramFor(batch)) return;
    const extra = SPARE_FEATURES.find((each) => this.hasProgramFor({ ...batch, features: batch.features | each }));
    batch.features |= extra ?? 0;
  }

  /** Whether a batch can take another texture without a shader that is yet to be compiled. */
  canWiden(batch: Batch): boolean {
    const [now, next] = [batch.sources.length, batch.sources.length + 1].map((count) => this.unitsFor(0, count));
    return now === next || this.hasProgramFor({ ...batch, sources: [...batch.sources, Texture.EMPTY.source] });
  }

  destroy(): void {
    for (const program of this.programs.values()) program.destroy();
  }

  private hasProgramFor(batch: Batch): boolean {
    const features = this.featuresOf(batch);
    return this.programs.has(keyOf(features, this.unitsFor(features, this.texturesOf(batch).length)));
  }

  /** Some go together, since each mix is another shader to compile. */
  private featuresOf(batch: Batch): number {
    const features = batch.features | (batch.features & (FEATURES.clips | FEATURES.patterns) ? FEATURES.transforms : 0);
    if (!(features & FEATURES.boxes))
      return (features & ~FEATURES.stretch) | (features & FEATURES.cells ? FEATURES.atlas : 0);
    const isStretched = !isSimilarity(this.renderer.globalUniforms.globalUniformData.worldTransformMatrix);
    return features | FEATURES.atlas | (isStretched ? FEATURES.stretch : 0);
  }

  /** Pixi draws plain colours by sampling a white texture. WebGL does without. */
  private texturesOf({ sources, features }: Batch): TextureSource[] {
    const isPlain =
      !(features & (FEATURES.boxes | FEATURES.cells)) && sources.every((source) => source === Texture.WHITE.source);
    return isPlain && this.renderer.name === 'webgl' ? [] : sources;
  }

  private unitsFor(features: number, length: number): number {
    if (length > 1) return length > 4 ? this.maxUnits : 4;
    // Boxes or paths that come without their text aren't worth the pause for another shader.
    const hasOneUnit =
      features & FEATURES.cells || (features & FEATURES.boxes && this.programs.has(keyOf(features, 1)));
    return this.renderer.name === 'webgl' && !hasOneUnit ? length : 1;
  }
}

const keyOf = (features: number, units: number): number => features * (MAX_UNITS + 1) + units;
