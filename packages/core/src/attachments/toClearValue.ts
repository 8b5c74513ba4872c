import type { ColorSource } from 'pixi.js';
import { toStoredColor, type Rgba } from '../common/color';
import { describeFormat, isExact, isInteger, roundToFormat } from './formats';

/**
 * What an attachment is cleared to. A colour is premultiplied by its alpha before it is stored. An array gives the
 * values of the channels, which are stored as they are.
 */
export type ClearValue = ColorSource | readonly number[];

export function toClearValue(subject: string, format: string, value: ClearValue): Rgba {
  const { bits, kind } = describeFormat(format);
  const given = typeof value === 'number' && !holdsColor(format) ? [value] : value;
  const isList = Array.isArray(given) || ArrayBuffer.isView(given);
  const list: number[] = isList ? [...(given as number[])] : toStoredColor(subject, given as ColorSource);
  const least = kind === 'sint' ? -(2 ** (bits - 1)) : 0;
  const most = kind === 'unorm' ? 1 : least + 2 ** bits - 1;
  const fits = (channel: number): boolean =>
    typeof channel === 'number' &&
    (kind === 'float' || (channel >= least && channel <= most && (kind === 'unorm' || Number.isInteger(channel))));
  if (list.length > 4 || !list.every(fits) || (!isList && isInteger(format))) {
    const wanted = kind === 'float' ? 'numbers' : `${isExact(format) ? 'whole ' : ''}numbers from ${least} to ${most}`;
    throw new RangeError(`${subject} can't be cleared to ${JSON.stringify(value)}. ${format} holds ${wanted}.`);
  }
  // Three numbers are an opaque colour, as they are to Pixi.
  const [red = 0, green = 0, blue = 0, alpha = list.length === 3 && !isInteger(format) ? 1 : 0] = list;
  return roundToFormat(format, [red, green, blue, alpha]);
}

export function holdsColor(format: string): boolean {
  return describeFormat(format).channels === 4 && !isInteger(format);
}
