import { BufferUsage, type Rectangle, type WebGPURenderer } from 'pixi.js';
import type { Storage } from '../surface/Storage';
import { countPassDraws, countQueueUploads } from './countCalls';
import { GpuBackend } from './GpuBackend';
import { Hooks } from './Hooks';

const ROW_ALIGNMENT = 256;
const MAP_MODE_READ = 1;

export class WebGpuBackend extends GpuBackend<WebGPURenderer> {
  readonly maxTextureSize: number;
  isLost = false;
  private readonly deviceHooks = new Hooks();

  constructor(renderer: WebGPURenderer) {
    super(renderer);
    this.maxTextureSize = this.device.limits.maxTextureDimension2D;
    this.watchDevice();
    this.hooks.onUndo(() => this.deviceHooks.undo());
    this.hooks.around(renderer.encoder, 'beginRenderPass', (proceed) => countPassDraws(proceed(), this.counters));
    // Filters and masks restart the pass, which drops its scissor.
    this.hooks.around(renderer.renderTarget.adaptor, 'startRenderPass', (proceed, [target]) => {
      proceed();
      const area = this.clipFor(target);
      if (area) this.setScissor(area);
    });
    this.hooks.before(renderer.bindGroup, 'getBindGroup', ([{ resources }]) => {
      for (const binding in resources) this.refuseSelfSampling(resources[binding] ?? false);
    });
  }

  copy(from: Storage, to: Storage): void {
    this.copyTo(from, this.textureOf(to));
  }

  async read(storage: Storage, { x, y, width, height }: Rectangle): Promise<Uint8ClampedArray<ArrayBuffer>> {
    const rowBytes = width * 4;
    const bytesPerRow = Math.ceil(rowBytes / ROW_ALIGNMENT) * ROW_ALIGNMENT;
    const usage = BufferUsage.COPY_DST | BufferUsage.MAP_READ;
    const buffer = this.device.createBuffer({ size: bytesPerRow * height, usage });
    const source = { texture: this.textureOf(storage), origin: { x, y } };
    this.submit((encoder) => encoder.copyTextureToBuffer(source, { buffer, bytesPerRow }, { width, height }));
    try {
      await buffer.mapAsync(MAP_MODE_READ);
      const padded = buffer.getMappedRange();
      const bytes = new Uint8ClampedArray(rowBytes * height);
      for (let row = 0; row < height; row++)
        bytes.set(new Uint8Array(padded, row * bytesPerRow, rowBytes), row * rowBytes);
      if (this.format.startsWith('bgra')) swapRedAndBlue(bytes);
      return bytes;
    } finally {
      buffer.destroy();
    }
  }

  /** A WebGPU canvas starts each frame empty, so all of the picture is copied. */
  present(storage: Storage): void {
    const { renderTarget, view } = this.renderer;
    this.copyTo(storage, renderTarget.getGpuRenderTarget(view.renderTarget).contexts[0].getCurrentTexture());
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

  private get device(): GPUDevice {
    return this.renderer.gpu.device;
  }

  private watchDevice(): void {
    const { device } = this;
    this.isLost = false;
    this.deviceHooks.undo();
    countQueueUploads(device.queue, this.counters, this.deviceHooks);
    void device.lost.then(() => {
      if (!this.listener || device !== this.device) return;
      this.isLost = true;
      this.listener.lost();
    });
  }

  private textureOf(storage: Storage): GPUTexture {
    return this.renderer.texture.getGpuSource(storage.source);
  }

  private copyTo(from: Storage, texture: GPUTexture): void {
    const source = { texture: this.textureOf(from) };
    this.submit((encoder) => encoder.copyTextureToTexture(source, { texture }, from.pixelSize));
  }

  private submit(record: (encoder: GPUCommandEncoder) => void): void {
    const encoder = this.device.createCommandEncoder();
    record(encoder);
    this.device.queue.submit([encoder.finish()]);
  }
}

function swapRedAndBlue(bytes: Uint8ClampedArray): void {
  for (let at = 0; at < bytes.length; at += 4) {
    const blue = bytes[at];
    bytes[at] = bytes[at + 2];
    bytes[at + 2] = blue;
  }
}
