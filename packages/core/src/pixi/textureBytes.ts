import type { TextureSource } from 'pixi.js';
import { describeFormat } from '../attachments/formats';

const SAMPLES = 4;

export function bytesPerPixel(format: string): number {
  const { channels, bits } = describeFormat(format);
  return (channels * bits) / 8;
}

export function textureBytes(source: TextureSource): number {
  const copies = (source.antialias ? 1 + SAMPLES : source.sampleCount) * (source.mipLevelCount > 1 ? 4 / 3 : 1);
  return Math.round(source.pixelWidth * source.pixelHeight * bytesPerPixel(source.format) * copies);
}
