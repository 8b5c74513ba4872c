import type { Rectangle } from 'pixi.js';

const [HEAD_LENGTH, HEAD_WIDTH, LEAST_BEND] = [10, 10, 24];

export interface Route {
  /** Both are SVG path data. */
  curve: string;
  head: string;
}

/** An arrow between the middles of the two sides that face each other. A box with no size stands for a point. */
export function route(from: Rectangle, to: Rectangle): Route {
  const isAcross =
    Math.max(to.left - from.right, from.left - to.right) >= Math.max(to.top - from.bottom, from.top - to.bottom);
  // The rest is worked out along the arrow and to the side of it, whichever way it runs.
  const [along, aside] = isAcross ? (['x', 'y'] as const) : (['y', 'x'] as const);
  const point = (forward: number, sideways: number): string =>
    isAcross ? `${forward} ${sideways}` : `${sideways} ${forward}`;
  const halfOf = (box: Rectangle, axis: 'x' | 'y'): number => (axis === 'x' ? box.width : box.height) / 2;
  const middleOf = (box: Rectangle, axis: 'x' | 'y'): number => box[axis] + halfOf(box, axis);

  const sign = middleOf(to, along) >= middleOf(from, along) ? 1 : -1;
  const start = middleOf(from, along) + sign * halfOf(from, along);
  const tip = middleOf(to, along) - sign * halfOf(to, along);
  const end = tip - sign * HEAD_LENGTH;
  const bend = sign * Math.max(Math.abs(end - start) / 2, LEAST_BEND);
  const [first, last] = [middleOf(from, aside), middleOf(to, aside)];
  return {
    curve: `M${point(start, first)}C${point(start + bend, first)} ${point(end - bend, last)} ${point(end, last)}`,
    head: `M${point(tip, last)}L${point(end, last - HEAD_WIDTH / 2)} ${point(end, last + HEAD_WIDTH / 2)}z`,
  };
}
