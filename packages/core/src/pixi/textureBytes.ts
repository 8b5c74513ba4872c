import type { TextureSource } from 'pixi.js';

const SAMPLES = 4;

/** The bytes of one pixel, read from the format's name: `rgba16float` has four channels of 16 bits. */
export function bytesPerPixel(format: string): number {
  const [, channels = 'rgba', bits = '8'] = /^(r|rg|rgba|bgra)(8|16|32)/.exec(format) ?? [];
  return (channels.length * Number(bits)) / 8;
}

export function textureBytes(source: TextureSource): number {
  const copies = (source.antialias ? 1 + SAMPLES : source.sampleCount) * (source.mipLevelCount > 1 ? 4 / 3 : 1);
  return Math.round(source.pixelWidth * source.pixelHeight * bytesPerPixel(source.format) * copies);
}
