import { colorBitGl, compileHighShaderGlProgram, generateTextureBatchBitGl, localUniformBitGl } from 'pixi.js';
import { roundPixelsBitGl, Shader, type Batch, type Graphics, type WebGLRenderer } from 'pixi.js';

/**
 * A `Graphics` that is too large to batch has a shader of its own, which branches over every texture unit. On WebGL,
 * this draws one that has a single texture, as plain colours do, with a shader that doesn't.
 */
export class GraphicsShader {
  private shader: Shader | null = null;

  constructor(private readonly renderer: WebGLRenderer) {}

  draw(node: Graphics): void {
    const { graphicsContext, renderPipes } = this.renderer;
    const adaptor: { shader: Shader } = renderPipes.graphics['_adaptor'];
    const { shader } = adaptor;
    const { instructions, instructionSize } = graphicsContext.getContextRenderData(node.context).instructions;
    if (instructionSize === 1 && (instructions[0] as Batch).textures.count === 1) {
      const bits = [colorBitGl, generateTextureBatchBitGl(1), localUniformBitGl, roundPixelsBitGl];
      adaptor.shader = this.shader ??= new Shader({
        glProgram: compileHighShaderGlProgram({ name: 'graphics', bits }),
        resources: { localUniforms: shader.resources.localUniforms },
      });
    }
    try {
      renderPipes.graphics.execute(node);
    } finally {
      adaptor.shader = shader;
    }
  }

  destroy(): void {
    this.shader?.destroy();
  }
}
