import { Sprite, Texture, type Rectangle, type WebGLRenderer } from 'pixi.js';
import type { Storage } from '../surface/Storage';
import { countWebGlCalls } from './countCalls';
import { GpuBackend } from './GpuBackend';

export class WebGlBackend extends GpuBackend<WebGLRenderer> {
  readonly maxTextureSize: number;
  private readonly keepsCanvas: boolean;
  private readonly canBlitToCanvas: boolean;
  private readonly canvasSprite = new Sprite({ blendMode: 'none' });
  private scissor: Rectangle | null = null;

  constructor(renderer: WebGLRenderer) {
    super(renderer);
    const { gl, canvas } = renderer;
    const { adaptor } = renderer.renderTarget;
    const attributes = gl.getContextAttributes();
    this.maxTextureSize = gl.getParameter(gl.MAX_TEXTURE_SIZE);
    this.keepsCanvas = !!attributes?.preserveDrawingBuffer;
    this.canBlitToCanvas = !attributes?.antialias && !renderer.context.multiView;

    countWebGlCalls(gl, this.counters, this.hooks);
    this.hooks.before(adaptor, 'startRenderPass', ([target]) => this.setScissor(this.clipFor(target)));
    // A driver may round a partial multisample resolve differently from a whole one.
    this.hooks.around(adaptor, 'finishRenderPass', (proceed, [target]) => {
      const { scissor } = this;
      if (target?.colorTexture?.antialias) this.setScissor(null);
      proceed();
      this.setScissor(scissor);
    });
    this.hooks.before(renderer.texture, 'bind', ([texture]) => this.refuseSelfSampling(texture?.source));
    // Pixi's blur doesn't clear its pooled textures here, and then samples what earlier drawings left in them.
    if (renderer.filter) {
      this.hooks.before(renderer.filter, 'applyFilter', (args) => {
        const [filter, , output] = args;
        args[3] ||= !filter['_state'].blend && output !== renderer.filter['_activeFilterData']?.outputRenderSurface;
      });
    }

    const onLost = (): void => this.listener?.lost();
    canvas.addEventListener('webglcontextlost', onLost);
    this.hooks.onUndo(() => canvas.removeEventListener('webglcontextlost', onLost));
  }

  get isLost(): boolean {
    return this.renderer.gl.isContextLost();
  }

  override open(storage: Storage, drawing: () => void): void {
    // Pixi skips advanced blend modes without this flag, though it only needs the buffer for the canvas.
    const { backBuffer } = this.renderer;
    const { useBackBuffer } = backBuffer;
    backBuffer.useBackBuffer = true;
    try {
      super.open(storage, drawing);
    } finally {
      backBuffer.useBackBuffer = useBackBuffer;
    }
  }

  copy(from: Storage, to: Storage): void {
    const { gl } = this.renderer;
    const { width, height } = from.pixelSize;
    this.between(from, this.framebufferOf(to), () =>
      gl.blitFramebuffer(0, 0, width, height, 0, 0, width, height, gl.COLOR_BUFFER_BIT, gl.NEAREST),
    );
  }

  async read(storage: Storage, { x, y, width, height }: Rectangle): Promise<Uint8ClampedArray<ArrayBuffer>> {
    const { gl } = this.renderer;
    const bytes = new Uint8ClampedArray(width * height * 4);
    const buffer = gl.createBuffer();
    gl.bindBuffer(gl.PIXEL_PACK_BUFFER, buffer);
    gl.bufferData(gl.PIXEL_PACK_BUFFER, bytes.length, gl.STREAM_READ);
    this.between(storage, null, () => gl.readPixels(x, y, width, height, gl.RGBA, gl.UNSIGNED_BYTE, 0));
    gl.bindBuffer(gl.PIXEL_PACK_BUFFER, null);
    const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    gl.flush();

    let status: number = gl.TIMEOUT_EXPIRED;
    while (status === gl.TIMEOUT_EXPIRED) {
      await new Promise((resume) => setTimeout(resume));
      status = fence && !gl.isContextLost() ? gl.clientWaitSync(fence, 0, 0) : gl.WAIT_FAILED;
    }
    if (status === gl.WAIT_FAILED) throw new Error('the WebGL context was lost');
    gl.bindBuffer(gl.PIXEL_PACK_BUFFER, buffer);
    gl.getBufferSubData(gl.PIXEL_PACK_BUFFER, 0, bytes);
    gl.bindBuffer(gl.PIXEL_PACK_BUFFER, null);
    gl.deleteSync(fence);
    gl.deleteBuffer(buffer);
    return bytes;
  }

  present(storage: Storage, areas: readonly Rectangle[] | null): void {
    if (!this.canBlitToCanvas) return this.presentAsSprite(storage);
    const { gl } = this.renderer;
    const flip = storage.pixelSize.height;
    this.between(storage, null, () => {
      for (const { left, top, right, bottom } of (this.keepsCanvas && areas) || [storage.pixelArea]) {
        // The canvas keeps its bottom row first.
        gl.blitFramebuffer(
          left,
          top,
          right,
          bottom,
          left,
          flip - top,
          right,
          flip - bottom,
          gl.COLOR_BUFFER_BIT,
          gl.NEAREST,
        );
      }
    });
  }

  override destroy(): void {
    super.destroy();
    this.canvasSprite.destroy();
  }

  protected setScissor(area: Rectangle | null): void {
    if (area === this.scissor) return;
    const { gl } = this.renderer;
    if (!area) gl.disable(gl.SCISSOR_TEST);
    else if (!this.scissor) gl.enable(gl.SCISSOR_TEST);
    if (area) gl.scissor(area.x, area.y, area.width, area.height);
    this.scissor = area;
  }

  private presentAsSprite(storage: Storage): void {
    const { renderer, canvasSprite } = this;
    const eventRoot = renderer.lastObjectRendered;
    canvasSprite.texture = storage.texture;
    renderer.render(canvasSprite);
    canvasSprite.texture = Texture.EMPTY;
    renderer['_lastObjectRendered'] = eventRoot;
  }

  private framebufferOf(storage: Storage): WebGLFramebuffer {
    const { renderTarget } = this.renderer;
    return renderTarget.getGpuRenderTarget(renderTarget.getRenderTarget(storage.texture)).resolveTargetFramebuffer;
  }

  /** Runs `transfer` with `from` bound for reading and `to` for drawing, then puts back what Pixi had bound. */
  private between(from: Storage, to: WebGLFramebuffer | null, transfer: () => void): void {
    const { gl, renderTarget } = this.renderer;
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, this.framebufferOf(from));
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, to);
    transfer();
    // Between renders the canvas is left bound, as a program that reads from it expects.
    const { adaptor } = renderTarget;
    adaptor['_boundFramebuffer'] = (this.storage && adaptor['_boundFramebuffer']) ?? null;
    gl.bindFramebuffer(gl.FRAMEBUFFER, adaptor['_boundFramebuffer']);
  }
}
