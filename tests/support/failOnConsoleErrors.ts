import { afterEach, expect } from 'vitest';

// Oriel sends a callback's exception to the console and goes on, so without this a test could pass over one.
const logged: string[] = [];
const { error } = console;
console.error = (...values) => {
  logged.push(values.map(String).join(' '));
  error(...values);
};

afterEach(() => expect(logged.splice(0), 'errors on the console').toEqual([]));
