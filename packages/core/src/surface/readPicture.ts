import { Rectangle } from 'pixi.js';
import type { Backend } from '../backend/Backend';
import type { Storage } from './Storage';

export interface ReadOptions {
  /** The part to read, in whole pixels. Default: all of it. */
  region?: { x: number; y: number; width: number; height: number };
  /** Gives the stored bytes, whose colours are multiplied by alpha. Default: straight alpha, like `ImageData`. */
  premultiplied?: boolean;
}

/** RGBA bytes, top row first. */
export interface Pixels {
  data: Uint8ClampedArray<ArrayBuffer>;
  width: number;
  height: number;
}

export async function readPicture(
  owner: string,
  backend: Backend,
  storage: Storage,
  options: ReadOptions,
): Promise<Pixels> {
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
  const data = await backend.read(storage, new Rectangle(x, y, width, height)).catch((cause: Error) => {
    throw new Error(`${owner} could not be read: ${cause.message}. Read it again after the next frame.`, { cause });
  });
  if (!options.premultiplied) unpremultiply(data);
  return { data, width, height };
}

function unpremultiply(data: Uint8ClampedArray): void {
  for (let at = 0; at < data.length; at += 4) {
    const alpha = data[at + 3];
    if (alpha === 255) continue;
    for (let channel = at; channel < at + 3; channel++)
      data[channel] = alpha && Math.round((data[channel] * 255) / alpha);
  }
}
