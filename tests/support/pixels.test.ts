import { expect, test } from 'vitest';
import { beyondRounding } from './pixels';

const SIDE = 16;
const pictureOf = (valueAt) => ({
  width: SIDE,
  height: SIDE,
  data: Uint8ClampedArray.from({ length: SIDE * SIDE * 4 }, (_, at) =>
    valueAt((at >> 2) % SIDE, Math.floor(at / 4 / SIDE)),
  ),
});
const square = (left, top, side) => (x, y) => (x >= left && x < left + side && y >= top && y < top + side ? 200 : 20);
const card = square(4, 4, 8);

test('rounding may change any pixel by 2, and one pixel of an edge by any amount', () => {
  expect(
    beyondRounding(
      pictureOf((x, y) => card(x, y) + 2),
      pictureOf(card),
    ),
  ).toBeNull();
  expect(
    beyondRounding(
      pictureOf((x, y) => (x === 4 && y === 6 ? 20 : card(x, y))),
      pictureOf(card),
    ),
  ).toBeNull();
});

test('it hides no stale square of 2×2 pixels, wherever that lies', () => {
  for (let at = 0; at < (SIDE - 1) ** 2; at++) {
    const stale = square(at % (SIDE - 1), Math.floor(at / (SIDE - 1)), 2);
    const actual = pictureOf((x, y) => card(x, y) + (stale(x, y) === 200 ? 3 : 0));
    expect(beyondRounding(actual, pictureOf(card))).toMatch('4 pixels differ');
  }
});

test.each([
  [1, 0],
  [0, -1],
  [1, 1],
])('it hides no shift by %d, %d', (x, y) => {
  expect(beyondRounding(pictureOf(square(4 + x, 4 + y, 8)), pictureOf(card))).not.toBeNull();
});

test('it hides no lone pixel away from an edge', () => {
  expect(
    beyondRounding(
      pictureOf((x, y) => (x === 8 && y === 8 ? 20 : card(x, y))),
      pictureOf(card),
    ),
  ).not.toBeNull();
});
