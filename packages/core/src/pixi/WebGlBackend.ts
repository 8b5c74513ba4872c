import { CLEAR, Sprite, Texture, Rectangle, type RenderSurface, type TextureSource, type WebGLRenderer } from 'pixi.js';
import { Storage } from './Storage';
import { allowBackdropReads } from './allowBackdropReads';
import type { Rgba } from '../common/color';
import { countWebGlCalls } from './countCalls';
import { GpuBackend } from './GpuBackend';
import { renderOwn } from './watchRenders';
import { WebGlAttachments } from './WebGlAttachments';
import { skipBrokenPrograms } from './refusals/skipBrokenPrograms';

/** A clear for each of so few areas costs less than uploading and drawing their corners. */
const MAX_CLEARS = 4;

export class WebGlBackend extends GpuBackend<WebGLRenderer> {
  readonly maxTextureSize: number;
  /** Kept from events, so that an idle frame asks WebGL nothing. */
  isLost = false;
  readonly attachments: WebGlAttachments;
  private readonly keepsCanvas: boolean;
  private readonly canBlitToCanvas: boolean;
  private readonly canvasSprite = new Sprite({ blendMode: 'none' });
  private scissor: Rectangle | null = null;
  private isClipLeaky: boolean | undefined;

  constructor(renderer: WebGLRenderer) {
    super(renderer);
    const { gl, canvas } = renderer;
    const { adaptor } = renderer.renderTarget;
    const attributes = gl.getContextAttributes();
    this.maxTextureSize = Math.min(gl.getParameter(gl.MAX_TEXTURE_SIZE), gl.getParameter(gl.MAX_RENDERBUFFER_SIZE));
    this.keepsCanvas = !!attributes?.preserveDrawingBuffer;
    this.canBlitToCanvas = !attributes?.antialias && !renderer.context.multiView;
    this.attachments = new WebGlAttachments(
      renderer,
      this.inRender,
      (...args) => this.between(...args),
      () => this.clearNothing(),
    );

    countWebGlCalls(gl, this.counters, this.hooks);
    allowBackdropReads(renderer, this.hooks);
    skipBrokenPrograms(renderer, this.hooks, this.reportProblem);
    this.hooks.around(adaptor, 'startRenderPass', (proceed, [target]) => {
      this.setScissor(this.clipFor(target));
      proceed();
      // Pixi unbinds only the colours, and a draw fails while any texture that it writes is bound.
      if (target.depthStencilTexture) renderer.texture.unbind(target.depthStencilTexture);
    });
    // A driver may round a partial multisample resolve differently from a whole one.
    this.hooks.around(adaptor, 'finishRenderPass', (proceed, [target]) => {
      const { scissor } = this;
      if (target?.colorTexture?.antialias) this.setScissor(null);
      proceed();
      this.setScissor(scissor);
    });
    this.hooks.before(renderer.texture, 'bind', ([texture]) => this.storage?.noteSampled(texture?.source));
    // Pixi would log errors, and leave the program without attributes or uniforms for every renderer that shares it.
    this.hooks.before(renderer.shader as unknown as { _createProgramData(): void }, '_createProgramData', () => {
      if (this.storage && this.checkLost()) throw new Error('The WebGL context is lost.');
    });
    // Pixi takes the clear colour to be transparent after this, without making it so.
    this.hooks.before(adaptor, 'resetState', () => gl.clearColor(0, 0, 0, 0));
    // Pixi gives rgba8unorm a format without a size, which a multisampled buffer can't have.
    this.hooks.before(gl, 'renderbufferStorageMultisample', (args) => {
      if (args[2] === gl.RGBA) args[2] = gl.RGBA8;
    });
    // Pixi's blur doesn't clear its pooled textures here, and then samples what earlier drawings left in them.
    if (renderer.filter) {
      this.hooks.before(renderer.filter, 'applyFilter', (args) => {
        const [filter, , output] = args;
        args[3] ||= !filter['_state'].blend && output !== renderer.filter['_activeFilterData']?.outputRenderSurface;
      });
    }

    // Pixi leaves this shader listening to its white texture.
    renderer.runners.destroy.add({ destroy: () => renderer.backBuffer['_bigTriangleShader'].destroy() });

    const onLost = (): void => {
      this.isLost = true;
      this.attachments.reads.abandon();
      this.listener?.lost();
    };
    canvas.addEventListener('webglcontextlost', onLost);
    this.hooks.onUndo(() => canvas.removeEventListener('webglcontextlost', onLost));
  }

  override checkLost(): boolean {
    return (this.isLost ||= this.renderer.gl.isContextLost());
  }

  clipLeaks(): boolean {
    return (this.isClipLeaky ??= this.probeClip());
  }

  override fill(areas: readonly Rectangle[], color: Rgba): void {
    const { layout, source } = this.storage!;
    if (areas.length > MAX_CLEARS || layout || source.antialias) return super.fill(areas, color);
    for (const area of areas) {
      this.clip(area);
      this.renderer.renderTarget.clear(undefined, CLEAR.COLOR, color);
    }
  }

  present(storage: Storage, areas: readonly Rectangle[] | null): void {
    if (!this.canBlitToCanvas) return this.presentAsSprite(storage);
    const { gl } = this.renderer;
    const flip = storage.pixelSize.height;
    this.between(storage.source, null, () => {
      // Chromium empties such a canvas at the first drawing after it was shown. A blit doesn't count, and would be lost.
      if (!this.keepsCanvas) gl.clear(gl.STENCIL_BUFFER_BIT);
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

  protected override contextChanged(): void {
    const { renderer } = this;
    this.isLost = false;
    this.isClipLeaky = undefined;
    this.attachments.enableHalfFloats();
    // Pixi keeps its notes of what was bound, and any code that it made for programs which the loss left empty.
    renderer.texture.resetState();
    renderer.uniformGroup['_uniformGroupSyncHash'] = {};
    super.contextChanged();
  }

  copyPixels(from: TextureSource, area: Rectangle, to: TextureSource, x: number, y: number): void {
    const { gl, texture } = this.renderer;
    // A blit would do, but some drivers take that through their shaders.
    this.between(from, to, () => {
      texture.bindSource(to, 0);
      texture['_activateLocation'](0);
      gl.copyTexSubImage2D(gl.TEXTURE_2D, 0, x, y, area.x, area.y, area.width, area.height);
      texture.unbind(to);
    });
  }

  flush(): void {
    this.renderer.gl.flush();
  }

  async whenDone(): Promise<void> {
    const { gl } = this.renderer;
    const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0)!;
    gl.flush();
    // A lost context takes its fences with it.
    while (gl.isSync(fence)) {
      if (gl.clientWaitSync(fence, 0, 0) !== gl.TIMEOUT_EXPIRED) return gl.deleteSync(fence);
      await new Promise((resume) => setTimeout(resume));
    }
  }

  protected setScissor(area: Rectangle | null): void {
    if (area === this.scissor) return;
    const { gl } = this.renderer;
    if (!area) gl.disable(gl.SCISSOR_TEST);
    else if (!this.scissor) gl.enable(gl.SCISSOR_TEST);
    if (area) gl.scissor(area.x, area.y, area.width, area.height);
    this.scissor = area;
  }

  /** Counts as a drawing into what is bound, and changes no pixel. */
  private clearNothing(): void {
    const {
      scissor,
      renderer: { gl },
    } = this;
    this.setScissor(new Rectangle());
    gl.clear(gl.COLOR_BUFFER_BIT);
    this.setScissor(scissor);
  }

  /** Fills all of a small multisampled picture under a clip, and sees whether just that came through. */
  private probeClip(): boolean {
    const { gl } = this.renderer;
    const counted = { ...this.counters };
    const pixelSize = { width: 8, height: 8 };
    const storage = new Storage({
      pixelSize,
      scale: 1,
      format: this.format,
      antialias: true,
      label: 'probe',
      layout: null,
    });
    const area = new Rectangle(2, 2, 4, 4);
    const fill = (): void => {
      this.clip(area);
      this.fill([storage.pixelArea], [1, 1, 1, 1]);
    };
    const pixels = new Uint8Array(8 * 8 * 4);
    this.open(storage, () => this.execute(fill, [0, 0, 0, 0]));
    this.between(storage.source, null, () => gl.readPixels(0, 0, 8, 8, gl.RGBA, gl.UNSIGNED_BYTE, pixels));
    storage.destroy();
    Object.assign(this.counters, counted);
    return pixels.some((value, at) => value !== (area.contains((at >> 2) % 8, at >> 5) ? 255 : 0));
  }

  private presentAsSprite(storage: Storage): void {
    const { renderer, canvasSprite } = this;
    const eventRoot = renderer.lastObjectRendered;
    canvasSprite.texture = storage.texture;
    renderOwn(renderer, { container: canvasSprite });
    canvasSprite.texture = Texture.EMPTY;
    renderer['_lastObjectRendered'] = eventRoot;
  }

  /** Runs `transfer` with `from` bound for reading and `to` for drawing, then puts back what Pixi had bound. */
  private between(from: RenderSurface, to: RenderSurface | null, transfer: () => void): void {
    const { gl, renderTarget } = this.renderer;
    const { adaptor } = renderTarget;
    const bound = adaptor['_boundFramebuffer'];
    const [read, draw] = [from, to].map((surface) => surface && this.framebufferOf(surface));
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, read);
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, draw);
    transfer();
    // Between renders the canvas is left bound, as a program that reads from it expects.
    adaptor['_boundFramebuffer'] = (this.storage && bound) ?? null;
    gl.bindFramebuffer(gl.FRAMEBUFFER, adaptor['_boundFramebuffer']);
  }

  private framebufferOf(surface: RenderSurface): WebGLFramebuffer {
    const system = this.renderer.renderTarget;
    const target = system.getRenderTarget(surface);
    const onGpu = system.getGpuRenderTarget(target);
    // Pixi resizes a stencil only when it draws there, which it doesn't while drawings go by way of another buffer.
    if (onGpu.width !== target.pixelWidth || onGpu.height !== target.pixelHeight)
      system.adaptor.resizeGpuRenderTarget(target);
    return onGpu.resolveTargetFramebuffer;
  }
}
