import { Buffer, BufferUsage, type Renderer, type WebGLRenderer } from 'pixi.js';
import { Mirror } from './Mirror';

/**
 * Vertices or indices that grow, and their buffer on the GPU.
 * @internal
 */
export class MirroredBuffer extends Mirror {
  readonly buffer: Buffer;

  /** @param isStatic For what seldom changes. On D3D11, the span of a dynamic buffer is copied at each draw. */
  constructor(
    private readonly renderer: Renderer,
    usage: BufferUsage,
    isStatic = false,
  ) {
    super(16);
    const hint = isStatic && renderer.name === 'webgl' ? BufferUsage.STATIC : 0;
    this.buffer = new Buffer({ data: this.words, usage: usage | hint | BufferUsage.COPY_DST });
  }

  override upload(): void {
    // It may have grown with nothing written, so as to be as long as another that is drawn with it.
    if (this.buffer.data !== this.words) this.touch(0, this.words.length);
    super.upload();
  }

  override destroy(): void {
    this.buffer.destroy();
    super.destroy();
  }

  protected send(start: number, end: number): void {
    const { buffer, words, renderer } = this;
    if (buffer.data !== words) buffer.data = words;
    else buffer.update((end - start) * 4, start * 4);
    if (renderer.name !== 'webgl') return;
    // Before 8.23, Pixi's WebGL would wait for a draw, and then send only the latest span. An index buffer that is bound
    // for an upload becomes that of whatever geometry is bound.
    (renderer as WebGLRenderer).geometry.resetState();
    (renderer as WebGLRenderer).buffer.updateBuffer(buffer);
  }
}
