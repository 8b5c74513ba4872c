import { GlProgram, Shader, Texture, type Batch, type Graphics, type WebGLRenderer } from 'pixi.js';
import { hasFastFlat } from './BatchPainter';

/** Whether a batch is all plain colours, which Pixi draws by sampling a white texture. */
const isSolid = ({ textures }: Batch): boolean => textures.count === 1 && textures.textures[0] === Texture.WHITE.source;

/** A WebGL shader for plain colours. It places vertices with Pixi's own code, and samples nothing. */
export class SolidGraphics {
  private shader: Shader | undefined;

  constructor(private readonly renderer: WebGLRenderer) {}

  /** For a `Graphics` that is too large to batch. Its pipe's shader branches over every texture unit. */
  draw(node: Graphics): void {
    const { graphicsContext, renderPipes } = this.renderer;
    const adaptor: { shader: Shader } = renderPipes.graphics['_adaptor'];
    const { shader } = adaptor;
    const { context, groupBlendMode, groupColorAlpha } = node;
    const { instructions, instructionSize } = graphicsContext.getContextRenderData(context).instructions;
    // A shader of the program's own may give any colour, and any alpha.
    if (!context.customShader && instructionSize === 1 && isSolid(instructions[0] as Batch)) {
      adaptor.shader = this.shader ??= this.createFrom(shader);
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
    this.shader?.destroy();
  }

  /** Whether a colour, in the group being drawn, replaces what is behind it, which then need not be read. */
  private isOpaque(color: number): boolean {
    return (color & this.renderer.globalUniforms.globalUniformData.worldColor) >>> 24 === 255;
  }

  private createFrom({ glProgram: { vertex: given }, resources: { localUniforms } }: Shader): Shader {
    // These turn it into the language of WebGL 1.
    const vertex = given!.replace(/#define (in|out) .*/g, '');
    // A triangle has one colour, so nothing need be interpolated.
    const flat = hasFastFlat(this.renderer.gl) ? 'flat ' : '';
    const glProgram = GlProgram.from({
      name: 'oriel-solid',
      vertex: `#version 300 es\n${vertex.replace('out vec4 vColor', `${flat}$&`).replace(/out (?=vec2|float)/g, '')}`,
      fragment: `#version 300 es\n${flat}in vec4 vColor; out vec4 finalColor; void main() { finalColor = vColor; }`,
    });
    return new Shader({ glProgram, resources: { localUniforms } });
  }
}
