import type { Rectangle, RenderSurface, TextureSource, WebGLRenderer } from 'pixi.js';
import { createData, type AttachmentData } from '../attachments/attachmentData';
import { describeFormat, isExact } from '../attachments/formats';
import type { DrawState } from '../attachments/PassState';
import type { Storage } from './Storage';
import { GpuAttachments, type InRender } from './GpuAttachments';
import type { Hooks } from '../common/Hooks';
import { overrideWebGlDraws } from './overrideWebGlDraws';
import { PixelReads } from './PixelReads';

const SAMPLES = 4;

/** Whatever an attachment holds, WebGL2 is only sure to give it as four channels of these types. */
const TRANSFERS = {
  unorm: ['RGBA', 'UNSIGNED_BYTE', Uint8ClampedArray],
  float: ['RGBA', 'FLOAT', Float32Array],
  uint: ['RGBA_INTEGER', 'UNSIGNED_INT', Uint32Array],
  sint: ['RGBA_INTEGER', 'INT', Int32Array],
} as const;

/** Runs `transfer` with `from` bound for reading, and `to`, or else the canvas, for drawing. */
export type Between = (from: RenderSurface, to: RenderSurface | null, transfer: () => void) => void;

export class WebGlAttachments extends GpuAttachments<WebGLRenderer> {
  readonly maxCount: number;
  readonly maxBytes = Infinity;
  readonly reads: PixelReads = new PixelReads(this.renderer.gl);
  private hasHalfFloats = false;

  constructor(
    renderer: WebGLRenderer,
    inRender: InRender,
    private readonly between: Between,
    private readonly clearNothing: () => void,
  ) {
    super(renderer, inRender);
    this.maxCount = renderer.gl.getParameter(renderer.gl.MAX_DRAW_BUFFERS);
    this.enableHalfFloats();
  }

  /** Some phones can draw to floats of 16 bits, but not of 32. Each new context has to be asked. */
  enableHalfFloats(): void {
    this.hasHalfFloats = !!this.renderer.gl.getExtension('EXT_color_buffer_half_float');
  }

  canDraw(format: string): boolean {
    if (!format.endsWith('float') || this.renderer.context.extensions.colorBufferFloat) return true;
    return this.hasHalfFloats && !isExact(format);
  }

  canMultisample(format: string): boolean {
    if (isExact(format)) return false;
    const { gl } = this.renderer;
    if (format.endsWith('unorm') || gl.isContextLost()) return true;
    const stored = { 1: gl.R16F, 2: gl.RG16F }[describeFormat(format).channels] ?? gl.RGBA16F;
    return gl.getInternalformatParameter(gl.RENDERBUFFER, stored, gl.SAMPLES)?.[0] >= SAMPLES;
  }

  copyDepthStencil(from: Storage, to: Storage): void {
    const { gl } = this.renderer;
    const { width, height } = to.pixelSize;
    this.between(from.renderSurface, to.renderSurface, () =>
      gl.blitFramebuffer(
        0,
        0,
        width,
        height,
        0,
        0,
        width,
        height,
        gl.DEPTH_BUFFER_BIT | gl.STENCIL_BUFFER_BIT,
        gl.NEAREST,
      ),
    );
  }

  async read(source: TextureSource, { x, y, width, height }: Rectangle): Promise<AttachmentData> {
    const { gl } = this.renderer;
    const { format } = source;
    const { channels, kind } = describeFormat(format);
    const isInteger = format.endsWith('int');
    const [order, type, Values] = TRANSFERS[kind];
    const bytes = await this.reads.read(width * height * 4 * Values.BYTES_PER_ELEMENT, (offset) =>
      this.between(source, source, () => {
        // Once the canvas has been drawn on, llvmpipe in WebKit doesn't wait for the drawing that a read depends on.
        if (!isInteger) this.clearNothing();
        gl.readPixels(x, y, width, height, gl[order], gl[type], offset);
      }),
    );

    const values = new Values(bytes);
    if (channels === 4 && !isInteger) return values;
    const data = createData(format, width * height);
    for (let at = 0; at < data.length; at++) data[at] = values[Math.floor(at / channels) * 4 + (at % channels)];
    return data;
  }

  protected overrideDraws(stateNow: () => DrawState | null, hooks: Hooks): void {
    overrideWebGlDraws(this.renderer, stateNow, hooks);
  }
}
