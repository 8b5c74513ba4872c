// A layer is the finished picture of a subtree, in a texture that has the pixels of the view.

import { Program, textureBytes, type Engine, type ProgramSource } from '@oriel/core';
import { Geometry, TexturePool, UniformGroup, type PointData, type Texture } from 'pixi.js';
import type { Box } from '../common/box';

/** `uArea` has its corner and its size in the view's units, and `uShare` the part of the texture that it fills. */
const SHADER: ProgramSource = {
  name: 'oriel-layer',
  attributes: 'vec2 aCorner',
  uniforms: 'vec4 uArea, vec2 uShare',
  varyings: 'vec2 vPoint',
  textures: ['uPicture'],
  outputs: ['result'],
  vertex: `
    vPoint = aCorner * uShare;
    position = vec4((uProjectionMatrix * vec3(uArea.xy + aCorner * uArea.zw, 1.0)).xy, 0.0, 1.0);`,
  fragment: 'result = texture(uPicture, vPoint);',
};

/** What all of an engine's layers are drawn with. */
class LayerProgram {
  readonly geometry = new Geometry({ attributes: { aCorner: [0, 0, 1, 0, 0, 1, 1, 1] }, topology: 'triangle-strip' });
  readonly values = new UniformGroup({
    uArea: { type: 'vec4<f32>', value: new Float32Array(4) },
    uShare: { type: 'vec2<f32>', value: new Float32Array(2) },
  });
  readonly program: Program;

  constructor(engine: Engine) {
    this.program = new Program(engine.renderer, SHADER, { uniforms: this.values });
    engine.once('destroy', () => {
      this.program.destroy();
      this.geometry.destroy(true);
    });
  }
}

/** How far past the corner of a pixel an edge lies, in the view's units. */
export const phaseOf = (edge: number, scale: number): number =>
  Math.max(0, edge - Math.floor(edge * scale + 1e-6) / scale);

export class Layer {
  /** From Pixi's pool. */
  readonly texture: Texture;
  /** Where the corner of its area lies in it, in the view's units. */
  readonly phase: PointData;

  /** @param area In the view's units, each of which has `scale` pixels. */
  constructor(
    private readonly engine: Engine,
    { minX, minY, maxX, maxY }: Box,
    scale: number,
  ) {
    const { x, y } = (this.phase = { x: phaseOf(minX, scale), y: phaseOf(minY, scale) });
    const [width, height] = [maxX - minX + x, maxY - minY + y].map((side) => Math.ceil(side * scale - 1e-4) / scale);
    this.texture = TexturePool.getOptimalTexture({ width, height, resolution: scale, antialias: false });
  }

  get bytes(): number {
    return textureBytes(this.texture.source);
  }

  /** Inside a Pixi render: lays it over the view, with its area at a place that need not be where it was drawn. */
  draw({ minX, minY }: Box): void {
    const { geometry, values, program } = this.engine.parts.get(LayerProgram);
    const { frame, source } = this.texture;
    // Under an alpha mask, the bound target starts at the mask's area.
    const { offset } = this.engine.renderer.globalUniforms.globalUniformData;
    values.uniforms.uArea.set([
      minX - this.phase.x - offset.x,
      minY - this.phase.y - offset.y,
      frame.width,
      frame.height,
    ]);
    values.uniforms.uShare.set([frame.width / source.width, frame.height / source.height]);
    values.update();
    program.draw({ geometry, textures: [source], blendMode: 'normal', size: 4, topology: 'triangle-strip' });
  }

  /** Gives its texture back to Pixi's pool, for the next layer or filter to use. */
  recycle(): void {
    TexturePool.returnTexture(this.texture);
  }

  /** Frees its memory too. Not in the middle of a drawing. */
  free(): void {
    this.engine.backend.unload(this.texture.source);
    this.recycle();
  }
}
