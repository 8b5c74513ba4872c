import type { Rgba } from '../common/color';

type Channel = '8unorm' | '16float' | '32float' | `${8 | 16 | 32}${'uint' | 'sint'}`;

/** The pixel format of a colour attachment: one, two or four channels of bytes, floats or integers. */
export type AttachmentFormat = `${'r' | 'rg' | 'rgba'}${Channel}` | 'bgra8unorm';

export interface FormatInfo {
  channels: number;
  bits: number;
  kind: 'unorm' | 'float' | 'uint' | 'sint';
}

export const FORMATS_IN_WORDS = 'r, rg or rgba, then 8unorm, 16float, 32float, or 8, 16 or 32 with uint or sint';

export function isAttachmentFormat(format: string): format is AttachmentFormat {
  return /^((r|rg|rgba)(8unorm|(16|32)float|(8|16|32)[us]int)|bgra8unorm)$/.test(format);
}

/** Read from the name. Any other format counts as four bytes a pixel. */
export function describeFormat(format: string): FormatInfo {
  const [, channels = 'rgba', bits = '8', kind = 'unorm'] = /^(r|rg|rgba)(8|16|32)(float|.int)?/.exec(format) ?? [];
  return { channels: channels.length, bits: Number(bits), kind: kind as FormatInfo['kind'] };
}

export const isInteger = (format: string): boolean => format.endsWith('int');

/** Integers and 32-bit floats are data: they are never blended, filtered or multisampled. */
export const isExact = (format: string): boolean => isInteger(format) || format.endsWith('32float');

/** The WGSL type of one channel, as shaders see it. */
export type ScalarType = 'f32' | 'u32' | 'i32';

export function scalarTypeOf(format: string): ScalarType {
  if (!isInteger(format)) return 'f32';
  return format.endsWith('uint') ? 'u32' : 'i32';
}

/** Rounds values to what the format can hold, since a clear and a draw may each round in their own way. */
export function roundToFormat(format: string, values: Rgba): Rgba {
  const { bits, kind } = describeFormat(format);
  return values.map((value) => {
    if (kind === 'unorm') return Math.round(value * 255) / 255;
    if (kind !== 'float' || bits === 32 || !Number.isFinite(value)) return value;
    const step = 2 ** (Math.max(-14, Math.floor(Math.log2(Math.abs(value)))) - 10);
    return Math.round(value / step) * step;
  }) as Rgba;
}
