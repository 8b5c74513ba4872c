import { BufferUsage, type Rectangle, type TextureSource, type WebGPURenderer } from 'pixi.js';
import { createData, type AttachmentData } from '../attachments/attachmentData';
import { halfToFloat } from '../attachments/halfToFloat';
import { isExact } from '../attachments/formats';
import type { DrawState } from '../attachments/PassState';
import type { Storage } from './Storage';
import { GpuAttachments } from './GpuAttachments';
import type { Hooks } from '../common/Hooks';
import { overrideWebGpuDraws } from './overrideWebGpuDraws';
import { bytesPerPixel } from './textureBytes';

const ROW_ALIGNMENT = 256;
const MAP_MODE_READ = 1;
const LOSS_NOTICE_MS = 1000;

export class WebGpuAttachments extends GpuAttachments<WebGPURenderer> {
  get maxCount(): number {
    return this.renderer.gpu.device.limits.maxColorAttachments;
  }

  get maxBytes(): number {
    return this.renderer.gpu.device.limits.maxColorAttachmentBytesPerSample;
  }

  canDraw(): boolean {
    return true;
  }

  canMultisample(format: string): boolean {
    return !isExact(format);
  }

  copyDepthStencil(from: Storage, to: Storage): void {
    const { gpu, texture } = this.renderer;
    const [source, destination] = [from, to].map((each) => ({
      texture: texture.getGpuSource(each.depthStencil!.source),
    }));
    submit(gpu.device, (encoder) => encoder.copyTextureToTexture(source, destination, to.pixelSize));
  }

  async read(source: TextureSource, { x, y, width, height }: Rectangle): Promise<AttachmentData> {
    const { device } = this.renderer.gpu;
    const { format } = source;
    const rowBytes = width * bytesPerPixel(format);
    const bytesPerRow = Math.ceil(rowBytes / ROW_ALIGNMENT) * ROW_ALIGNMENT;
    const usage = BufferUsage.COPY_DST | BufferUsage.MAP_READ;
    const buffer = device.createBuffer({ size: bytesPerRow * height, usage });
    const from = { texture: this.renderer.texture.getGpuSource(source), origin: { x, y } };
    submit(device, (encoder) => encoder.copyTextureToBuffer(from, { buffer, bytesPerRow }, { width, height }));
    try {
      await buffer.mapAsync(MAP_MODE_READ);
      const padded = buffer.getMappedRange();
      const data = createData(format, width * height);
      const stored = format.endsWith('16float') ? new Uint16Array(data.length) : data;
      const bytes = new Uint8Array(stored.buffer);
      for (let row = 0; row < height; row++) {
        bytes.set(new Uint8Array(padded, row * bytesPerRow, rowBytes), row * rowBytes);
      }
      if (format.startsWith('bgra')) swapRedAndBlue(bytes);
      if (stored !== data) for (let at = 0; at < data.length; at++) data[at] = halfToFloat(stored[at]);
      return data;
    } catch (error) {
      // The read hears of a lost device before the engine does, and its caller will ask the engine.
      await Promise.race([device.lost, new Promise((resume) => setTimeout(resume, LOSS_NOTICE_MS))]);
      throw error;
    } finally {
      buffer.destroy();
    }
  }

  protected overrideDraws(stateNow: () => DrawState | null, hooks: Hooks): void {
    overrideWebGpuDraws(this.renderer, stateNow, hooks);
  }
}

export function submit(device: GPUDevice, record: (encoder: GPUCommandEncoder) => void): void {
  const encoder = device.createCommandEncoder();
  record(encoder);
  device.queue.submit([encoder.finish()]);
}

function swapRedAndBlue(bytes: Uint8Array): void {
  for (let at = 0; at < bytes.length; at += 4) {
    const blue = bytes[at];
    bytes[at] = bytes[at + 2];
    bytes[at + 2] = blue;
  }
}
