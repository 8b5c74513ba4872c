import {
  colorBitGl,
  compileHighShaderGl,
  fragmentGlTemplate,
  generateTextureBatchBitGl,
  globalUniformsBitGl,
  GlProgram,
  localUniformBitGl,
  roundPixelsBitGl,
  Shader,
  Texture,
  vertexGlTemplate,
  type Batch,
  type Graphics,
  type HighShaderBit,
  type WebGLRenderer,
} from 'pixi.js';

/** Where the colour is among the words of a batched vertex. */
const COLOR_WORD = 4;

/** Whether a batch is all plain colours, which Pixi draws by sampling a white texture. */
export const isSolid = ({ textures }: Batch): boolean =>
  textures.count === 1 && textures.textures[0] === Texture.WHITE.source;

/** WebGL shaders for plain colours. They place vertices with Pixi's own code, and sample nothing. */
export class SolidShaders {
  private batchShader: Shader | undefined;
  private graphicsShader: Shader | undefined;

  constructor(private readonly renderer: WebGLRenderer) {}

  get forBatches(): Shader {
    return (this.batchShader ??= this.create([], {}));
  }

  /** Turns blending off for a batch of plain colours that has no need of it. */
  skipNeedlessBlending(batch: Batch): void {
    if (batch.blendMode !== 'normal') return;
    const { attributeBuffer, indexBuffer } = batch.batcher;
    const vertexSize = batch.batcher['vertexSize'];
    const words = attributeBuffer.uint32View;
    for (let at = batch.start; at < batch.start + batch.size; at++) {
      if (!this.isOpaque(words[indexBuffer[at] * vertexSize + COLOR_WORD])) return;
    }
    batch.blendMode = 'none';
  }

  /** For a `Graphics` that is too large to batch. Its pipe's shader branches over every texture unit. */
  drawGraphics(node: Graphics): void {
    const { graphicsContext, renderPipes } = this.renderer;
    const adaptor: { shader: Shader } = renderPipes.graphics['_adaptor'];
    const { shader } = adaptor;
    const { context, groupBlendMode, groupColorAlpha } = node;
    const { instructions, instructionSize } = graphicsContext.getContextRenderData(context).instructions;
    if (instructionSize === 1 && isSolid(instructions[0] as Batch)) {
      const { localUniforms } = shader.resources;
      adaptor.shader = this.graphicsShader ??= this.create([localUniformBitGl], { localUniforms });
      const isOpaque =
        this.isOpaque(groupColorAlpha) &&
        graphicsContext.getGpuContext(context).batches.every(({ alpha }) => alpha === 1);
      if (isOpaque && groupBlendMode === 'normal') node.groupBlendMode = 'none';
    }
    try {
      renderPipes.graphics.execute(node);
    } finally {
      adaptor.shader = shader;
      node.groupBlendMode = groupBlendMode;
    }
  }

  destroy(): void {
    this.batchShader?.destroy();
    this.graphicsShader?.destroy();
  }

  /** Whether a colour, in the group being drawn, replaces what is behind it, which then need not be read. */
  private isOpaque(color: number): boolean {
    return (color & this.renderer.globalUniforms.globalUniformData.worldColor) >>> 24 === 255;
  }

  private create(placing: HighShaderBit[], resources: Shader['resources']): Shader {
    const bits = [globalUniformsBitGl, colorBitGl, generateTextureBatchBitGl(1), ...placing, roundPixelsBitGl];
    const { vertex } = compileHighShaderGl({
      template: { vertex: vertexGlTemplate, fragment: fragmentGlTemplate },
      bits,
    });
    // A triangle has one colour, so nothing need be interpolated. Drivers that offer this extension emulate `flat` slowly.
    const flat = this.renderer.gl.getSupportedExtensions()?.includes('WEBGL_provoking_vertex') ? '' : 'flat ';
    const glProgram = GlProgram.from({
      name: 'oriel-solid',
      vertex: `#version 300 es\n${vertex.replace('out vec4 vColor', `${flat}$&`).replace(/out (?=vec2|float)/g, '')}`,
      fragment: `#version 300 es\n${flat}in vec4 vColor; out vec4 finalColor; void main() { finalColor = vColor; }`,
    });
    return new Shader({ glProgram, resources });
  }
}
