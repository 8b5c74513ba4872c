import { roundToFormat } from '../attachments/formats';
import { toClearValue, type ClearValue } from '../attachments/toClearValue';
import type { Rgba } from '../common/color';
import type { ClearValues } from './Backend';
import { oneOf } from '../common/checks';
import type { Storage } from './Storage';

/** A surface's clear colour as its first attachment can hold it. */
export function firstClearValue({ layout, source }: Storage, clearColor: Rgba): Rgba {
  return layout ? roundToFormat(source.format, clearColor) : clearColor;
}

/** What a drawing starts from. */
export function clearValuesOf({ layout, depthStencil }: Storage, clearColor: Rgba): ClearValues {
  const colors = layout?.colors.map(({ clearValue }) => clearValue ?? clearColor) ?? [clearColor];
  return { colors, depth: depthStencil ? 1 : undefined, stencil: layout?.stencil ? 0 : undefined };
}

/** Values that clear one attachment and leave the others alone. */
export function clearValuesFor(
  owner: string,
  storage: Storage,
  clearColor: Rgba,
  name: string,
  value: ClearValue | undefined,
): ClearValues {
  const { names, colors } = storage;
  const location = names.indexOf(oneOf(owner, 'the attachment to clear', name, names));
  const subject = `${owner}: attachment "${name}"`;
  if (location >= colors.length) {
    if (name === 'stencil') return { colors: [], stencil: toClearValue(subject, 'r8uint', value ?? 0)[0] };
    const depth = value ?? 1;
    if (typeof depth === 'number' && depth >= 0 && depth <= 1) return { colors: [], depth };
    throw new RangeError(`${subject} can't be cleared to ${JSON.stringify(value)}. Give a number from 0 to 1.`);
  }
  const usual = clearValuesOf(storage, clearColor).colors[location];
  const chosen = value === undefined ? usual : toClearValue(subject, colors[location].format, value);
  return { colors: colors.map((_, at) => (at === location ? chosen : undefined)) };
}
