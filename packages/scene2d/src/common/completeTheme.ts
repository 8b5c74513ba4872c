import { checkNumber, oneOf, toColor } from '@oriel/core';

/** Checks the given settings, and takes the rest from `defaults`. */
export function completeTheme<Theme extends object>(
  owner: string,
  given: Partial<Theme>,
  defaults: Readonly<Theme>,
): Readonly<Theme> {
  const entries = Object.entries(given).filter(([, value]) => value !== undefined);
  for (const [name, value] of entries) {
    oneOf(owner, 'a setting of its theme', name, Object.keys(defaults));
    if (name.endsWith('Color')) toColor(owner, `theme.${name}`, value as string);
    else if (typeof Reflect.get(defaults, name) === 'number') checkNumber(owner, `theme.${name}`, value as number, 0);
  }
  return Object.freeze({ ...defaults, ...Object.fromEntries(entries) });
}
