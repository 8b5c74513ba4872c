/** Returns `value`, or throws an error that lists what is allowed. */
export function oneOf<T extends string>(owner: string, what: string, value: T, allowed: readonly string[]): T {
  if (allowed.includes(value)) return value;
  throw new RangeError(`${owner}: ${what} is ${JSON.stringify(value)}. Use one of ${allowed.join(', ')}.`);
}
