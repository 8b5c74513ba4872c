import { Program, remember, type Engine, type ProgramSource } from '@oriel/core';
import { Geometry, UniformGroup, type PointData, type Size, type Texture } from 'pixi.js';
import { LayerTextures } from './LayerTextures';

/** A part of a layer, or a step on the way to one. Its place is in the layer's pixels, of which a texel covers `step` each way. */
export interface Picture extends PointData {
  texture: Texture;
  step: number;
}

/** What makes one texture of one or two others: a shader, and the same for Canvas 2D. `values` are `uA` and `uB`. */
export interface PictureStep {
  /** The statements of a fragment stage. It reads with `source(texel)` and `second(texel)`. */
  shader?: string;
  onCanvas?(context: CanvasRenderingContext2D, sources: HTMLCanvasElement[], values: readonly number[]): void;
}

/** `uA` is where the result's corner lies in the source, and how many of the source's texels one of its own covers. */
const RESAMPLE: PictureStep = {
  shader: 'result = source(uA.xy + pixel * uA.z);',
  onCanvas(context, [source], [x, y, scale]) {
    context.drawImage(source, -x / scale, -y / scale, source.width / scale, source.height / scale);
  },
};

export const sizeOf = ({ source }: Texture): Size => ({ width: source.pixelWidth, height: source.pixelHeight });

const sourceOf = (fragment: string): ProgramSource => ({
  name: 'oriel-picture-step',
  attributes: 'vec2 aCorner',
  uniforms: 'vec4 uA, vec4 uB, vec4 uSizes',
  textures: ['uSource', 'uSecond'],
  outputs: ['result'],
  vertex: 'position = vec4(aCorner, 0.0, 1.0);',
  functions: `
    // Past its edges, a texture goes on in mirror image.
    vec2 mirrored(vec2 point) { return 1.0 - abs(fract(point * 0.5) * 2.0 - 1.0); }
    vec4 source(vec2 texel) { return texture(uSource, mirrored(texel / uSizes.xy)); }
    vec4 second(vec2 texel) { return texture(uSecond, mirrored(texel / uSizes.zw)); }`,
  fragment,
});

/** For an engine: runs steps, on any backend. */
export class PictureSteps {
  /** Set while steps are run in the middle of a render, whose target the caller then binds again. */
  isInRender = false;
  readonly textures: LayerTextures;
  private readonly programs = new Map<PictureStep, Program>();
  private readonly geometry = new Geometry({ attributes: { aCorner: [-1, -1, 3, -1, -1, 3] } });
  private readonly values = new Float32Array(12);
  private readonly uniforms = new UniformGroup({
    uA: { type: 'vec4<f32>', value: this.values.subarray(0, 4) },
    uB: { type: 'vec4<f32>', value: this.values.subarray(4, 8) },
    uSizes: { type: 'vec4<f32>', value: this.values.subarray(8) },
  });

  constructor(readonly engine: Engine) {
    this.textures = engine.parts.get(LayerTextures);
    engine.once('destroy', () => {
      for (const program of this.programs.values()) program.destroy();
      this.geometry.destroy(true);
    });
  }

  /** Fills `to.texture` with what a picture has there. This, like `run`, uses up the picture. */
  resample(from: Picture, to: Picture): Picture {
    const values = [(to.x - from.x) / from.step, (to.y - from.y) / from.step, to.step / from.step];
    this.draw(RESAMPLE, [from.texture], values, to.texture);
    return to;
  }

  /** Returns a picture of the same area as the first that it is given. */
  run(step: PictureStep, pictures: readonly Picture[], values: readonly number[]): Picture {
    const { width, height } = sizeOf(pictures[0].texture);
    const texture = this.textures.take(width, height);
    this.draw(
      step,
      pictures.map((picture) => picture.texture),
      values,
      texture,
    );
    return { ...pictures[0], texture };
  }

  private draw(step: PictureStep, sources: Texture[], values: readonly number[], target: Texture): void {
    const { renderer, backend } = this.engine;
    const commands = (): void => {
      if (renderer.name !== 'canvas') return this.drawOnGpu(step, sources, values);
      const context: CanvasRenderingContext2D = target.source.resource.getContext('2d');
      context.save();
      context.resetTransform();
      Object.assign(context, { globalAlpha: 1, globalCompositeOperation: 'source-over', imageSmoothingEnabled: true });
      step.onCanvas!(
        context,
        sources.map(({ source }) => source.resource),
        values,
      );
      context.restore();
    };
    if (this.isInRender) {
      renderer.renderTarget.bind({ target, clear: true, clearColor: [0, 0, 0, 0] });
      commands();
    } else backend.drawInto(target, commands);
    for (const source of sources) this.textures.giveBack(source);
  }

  private drawOnGpu(step: PictureStep, sources: Texture[], given: readonly number[]): void {
    const { engine, values, uniforms, geometry } = this;
    const textures = sources.map(({ source }) => source);
    values.fill(0).set(given);
    values.set(
      textures.flatMap(({ pixelWidth, pixelHeight }) => [pixelWidth, pixelHeight]),
      8,
    );
    uniforms.update();
    const create = (): Program => new Program(engine.renderer, sourceOf(step.shader!), { uniforms });
    remember(this.programs, step, create).draw({ geometry, textures, blendMode: 'none', size: 3 });
  }
}
