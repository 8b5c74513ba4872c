import type { Rectangle, Texture, TextureSource, WebGPURenderer } from 'pixi.js';
import type { Storage } from './Storage';
import { countPassDraws, countQueueUploads } from './countWebGpuCalls';
import { GpuBackend } from './GpuBackend';
import { Hooks } from '../common/Hooks';
import { keyVertexLayouts } from './keyVertexLayouts';
import { renewTextureViews } from './renewTextureViews';
import { replaceUnfilterable } from './replaceUnfilterable';
import { submit, WebGpuAttachments } from './WebGpuAttachments';
import { Validation, type Verdict } from './refusals/Validation';

export class WebGpuBackend extends GpuBackend<WebGPURenderer> {
  readonly maxTextureSize: number;
  readonly attachments: WebGpuAttachments = new WebGpuAttachments(this.renderer, this.inRender);
  isLost = false;
  private readonly deviceHooks = new Hooks();
  private readonly validation = new Validation(this.renderer, this.hooks, this.reportProblem);

  constructor(renderer: WebGPURenderer) {
    super(renderer);
    this.maxTextureSize = this.device.limits.maxTextureDimension2D;
    this.watchDevice();
    this.hooks.onUndo(() => this.deviceHooks.undo());
    const { encoder } = renderer;
    this.hooks.after(encoder, 'beginRenderPass', () =>
      countPassDraws(encoder.renderPassEncoder as GPURenderPassEncoder, this.counters),
    );
    // Filters and masks restart the pass, which drops its scissor.
    this.hooks.around(renderer.renderTarget.adaptor, 'startRenderPass', (proceed, [target]) => {
      proceed();
      const area = this.clipFor(target);
      if (area) this.setScissor(area);
    });
    keyVertexLayouts(renderer, this.hooks);
    renewTextureViews(renderer, this.hooks);
    replaceUnfilterable(renderer, this.hooks, this.reportProblem);
    this.hooks.before(renderer.bindGroup, 'getBindGroup', ([{ resources }]) => {
      for (const binding in resources) this.storage?.noteSampled((resources[binding] as TextureSource)?.source);
    });
  }

  validate(isCareful: boolean, drawing: () => void): Promise<Verdict> {
    return this.validation.watch(isCareful, drawing);
  }

  override drawInto(texture: Texture, commands: () => void): void {
    // A cached group is frozen, so nothing would draw it again after a refusal.
    void this.validate(true, () => super.drawInto(texture, commands)).then(
      ({ refusal }) => refusal !== null && this.reportProblem(`The GPU refused a part of a cached group: ${refusal}`),
    );
  }

  /** A WebGPU canvas starts each frame empty, so all of the picture is copied. */
  present(storage: Storage): void {
    const { renderTarget, view } = this.renderer;
    const from = { texture: this.renderer.texture.getGpuSource(storage.source) };
    const to = { texture: renderTarget.getGpuRenderTarget(view.renderTarget).contexts[0].getCurrentTexture() };
    submit(this.device, (encoder) => encoder.copyTextureToTexture(from, to, storage.pixelSize));
  }

  copyPixels(from: TextureSource, area: Rectangle, to: TextureSource, x: number, y: number): void {
    const { texture } = this.renderer;
    const source = { texture: texture.getGpuSource(from), origin: area };
    const destination = { texture: texture.getGpuSource(to), origin: { x, y } };
    submit(this.device, (encoder) => encoder.copyTextureToTexture(source, destination, area));
  }

  protected setScissor(area: Rectangle | null): void {
    const { encoder, renderTarget } = this.renderer;
    const { x, y, width, height } = area ?? renderTarget.viewport;
    (encoder.renderPassEncoder as GPURenderPassEncoder | null)?.setScissorRect(x, y, width, height);
  }

  protected override contextChanged(): void {
    this.watchDevice();
    super.contextChanged();
  }

  protected override abandonRender(): void {
    this.renderer.renderTarget.adaptor.finishRenderPass();
    this.renderer.encoder.commandEncoder = null!;
    this.renderer.renderPipes.uniformBatch['_resetBindGroups']();
    super.abandonRender();
  }

  whenDone(): Promise<unknown> {
    return Promise.allSettled([this.device.queue.onSubmittedWorkDone()]);
  }

  private get device(): GPUDevice {
    return this.renderer.gpu.device;
  }

  private watchDevice(): void {
    const { device } = this;
    this.isLost = false;
    this.deviceHooks.undo();
    countQueueUploads(device.queue, this.counters, this.deviceHooks);
    // On a tile-based GPU, Pixi drops the samples whenever a pass ends, so that edges depend on where filters end it.
    const { extensions } = this.renderer.device;
    const { tileBased } = extensions;
    extensions.tileBased = false;
    this.deviceHooks.onUndo(() => (extensions.tileBased = tileBased));
    void device.lost.then(() => {
      if (!this.listener || device !== this.device) return;
      this.isLost = true;
      this.listener.lost();
    });
  }
}
