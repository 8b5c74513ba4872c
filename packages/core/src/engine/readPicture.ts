import { Rectangle } from 'pixi.js';
import type { AttachmentData } from '../attachments/attachmentData';
import { describeFormat } from '../attachments/formats';
import { oneOf } from '../common/checks';
import type { Surface } from './Surface';

export interface ReadOptions {
  /** The part of the picture to read, in whole pixels. Default: the whole picture. */
  region?: { x: number; y: number; width: number; height: number };
  /**
   * Whether to return the bytes as they are stored, with colours multiplied by alpha. Default: false, which gives
   * straight alpha, like `ImageData`.
   */
  premultiplied?: boolean;
}

export interface AttachmentReadOptions extends ReadOptions {
  /** The name of a colour attachment, or `depth` or `stencil`. */
  attachment: string;
  /**
   * Whether to return the values as they are stored. False converts an `rgba8unorm` or `bgra8unorm` attachment to
   * straight alpha, and has no effect on other formats. Default: true, since an attachment's alpha may hold data.
   */
  premultiplied?: boolean;
}

/** The values read from an attachment, top row first. `width` and `height` are in pixels. */
export interface AttachmentPixels {
  data: AttachmentData;
  width: number;
  height: number;
  /** How many values `data` has for each pixel. */
  channels: number;
}

/** A picture as RGBA bytes, top row first. `width` and `height` are in pixels. */
export interface Pixels {
  data: Uint8ClampedArray<ArrayBuffer>;
  width: number;
  height: number;
}

export async function readPicture(
  surface: Surface,
  options: Partial<AttachmentReadOptions>,
): Promise<Pixels | AttachmentPixels> {
  const { name: owner, storage } = surface;
  const { backend } = surface.engine;
  const { attachment } = options;
  if (backend.checkLost()) {
    throw new Error(`${owner} can't be read, as the GPU context is lost. Read it a frame after contextrestored.`);
  }
  if (storage.isFreed) {
    throw new Error(`${owner} was hidden, and its memory has been freed. Call ensureDrawn() before you read it.`);
  }
  if (storage.isBlank) {
    throw new Error(`${owner} is not drawn yet, so it can't be read. Await engine.nextFrame() first.`);
  }
  const limit = storage.pixelSize;
  const { x, y, width, height } = options.region ?? storage.pixelArea;
  const isInside =
    x >= 0 && y >= 0 && width > 0 && height > 0 && x + width <= limit.width && y + height <= limit.height;
  if (!isInside || ![x, y, width, height].every(Number.isInteger)) {
    throw new RangeError(
      `${owner}: can't read the region ${width}×${height} at ${x}, ${y}. ` +
        `Give whole pixels inside ${limit.width}×${limit.height}.`,
    );
  }
  const isNamed = attachment !== undefined;
  const { source } = isNamed
    ? surface.attachment(oneOf(owner, 'the attachment to read', attachment, storage.names))
    : storage;
  const { channels, kind } = describeFormat(source.format);
  const isRgba = channels === 4 && kind === 'unorm';
  if (!isRgba && !isNamed) {
    throw new TypeError(
      `${owner} holds ${source.format}, not RGBA bytes. Use read({ attachment: '${storage.names[0]}' }).`,
    );
  }
  const region = new Rectangle(x, y, width, height);
  const reading = storage.layout ? backend.attachments!.read(source, region) : backend.read(storage, region);
  const data = await reading.catch((cause: Error) => {
    throw new Error(`${owner} could not be read: ${cause.message}. Read it again after the next frame.`, { cause });
  });
  if (isRgba && !(options.premultiplied ?? isNamed)) unpremultiply(data as Pixels['data']);
  return isNamed ? { data, width, height, channels } : { data: data as Pixels['data'], width, height };
}

function unpremultiply(data: Uint8ClampedArray): void {
  const words = new Int32Array(data.buffer, data.byteOffset, data.length / 4);
  for (let pixel = 0; pixel < words.length; pixel++) {
    // Most are opaque or empty.
    if (words[pixel] >> 24 === -1 || words[pixel] === 0) continue;
    const at = pixel * 4;
    // Light that was added to an empty container has no alpha, which a straight colour can't do without.
    const alpha = (data[at + 3] = Math.max(data[at], data[at + 1], data[at + 2], data[at + 3]));
    for (let channel = at; channel < at + 3; channel++) data[channel] = Math.round((data[channel] * 255) / alpha);
  }
}
