import { Container, Graphics } from 'pixi.js';

/** What a viewport container stands for: a plain container, masked to its rectangle. */
export function directly(world, { width, height, ...placement }) {
  const mask = new Graphics().rect(0, 0, width, height).fill('white');
  return new Container({ ...placement, children: [new Container({ mask, children: [world] }), mask] });
}

/** The largest difference of any channel between two pictures. */
export const largestDifference = ({ data }, other) =>
  data.reduce((most, value, at) => Math.max(most, Math.abs(value - other.data[at])), 0);
