import { expect, onTestFinished, test } from 'vitest';
import { difference, differenceBeyond } from '../support/pixels';
import { excuseFailures } from './excuses';

// Tests that fail on purpose. excuses.node.test.ts runs them, and checks that each ends as its name begins.

excuseFailures([
  { test: 'rounded', pixels: 3, by: 2, reason: 'it rounds' },
  { test: 'one view', check: 'the left view', pixels: 3, by: 2, reason: 'it rounds on the left' },
  { test: 'worker', check: 'the backend', finds: 'canvas', reason: 'it has no WebGL' },
  { test: 'feature', check: 'the extension', finds: 'null', endsTest: true, reason: 'it has no extension' },
]);

/** Black, but for `pixels` pixels whose green is `by`. */
function picture(pixels = 0, by = 0, width = 8) {
  const data = new Uint8ClampedArray(width * 4);
  for (let at = 0; at < pixels; at++) data[at * 4 + 1] = by;
  return { width, height: 1, data };
}
const compare = (pixels, by, check?) => expect.soft(difference(picture(pixels, by), picture()), check).toBeNull();
function refuse() {
  throw new Error(`It needs Chromium's DevTools, for Input.dispatchTouchEvent.`);
}

test('passed: a picture that could be rounded, but is exact', () => compare(0, 0));
test('skipped (it rounds): a rounded picture, at the stated size', () => compare(3, 2));
test('skipped (it rounds): several rounded pictures', () => [1, 2, 3].forEach((pixels) => compare(pixels, 1)));
test('failed: a rounded picture with one pixel too many', () => compare(4, 1));
test('failed: a rounded picture that is one step too far off', () => compare(1, 3));
test('failed: a small difference in a test that is not listed', () => compare(1, 1));

test('failed: a rounded picture whose last pixel is far off', () => {
  const actual = picture(2, 1);
  actual.data[31] = 200;
  expect.soft(difference(actual, picture())).toBeNull();
});
test('failed: a rounded picture of another size', () => {
  expect.soft(difference(picture(0, 0, 9), picture())).toBeNull();
});
test('skipped (it rounds): a rounded picture that is compared with a formula', () => {
  expect.soft(differenceBeyond(1, picture(3, 2), () => [0, 0.5, 0, 0])).toBeNull();
});
test('failed: a rounded picture whose formula gives no number', () => {
  expect.soft(differenceBeyond(1, picture(), (x) => [x ? 0 : NaN, 0, 0, 0])).toBeNull();
});
test('failed: a rounded picture, and then a wrong one', () => {
  compare(1, 1);
  compare(8, 255);
});
test('failed: a rounded picture, and then an exception', () => {
  compare(1, 1);
  throw new Error('broken');
});
test('failed: a rounded picture, and an error on the console', () => {
  compare(1, 1);
  console.error('broken');
});
test('failed: a rounded picture that stops its test', () => {
  expect(difference(picture(1, 1), picture())).toBeNull();
});

test('skipped (it rounds on the left): one view that may differ', () => compare(1, 1, 'the left view'));
test('failed: one view that may not differ', () => compare(1, 1, 'the right view'));

test('skipped (it has no WebGL): a worker with the stated value', () => {
  expect.soft('canvas', 'the backend').toBe('webgl');
});
test('failed: a worker with another value', () => expect.soft('canvas2', 'the backend').toBe('webgl'));
test('failed: a worker with the stated value in another check', () => expect.soft('canvas', 'the tag').toBe('img'));
test('failed: a worker that stops its test', () => expect('canvas', 'the backend').toBe('webgl'));

test('skipped (it has no extension): a missing feature that may stop its test', () => {
  expect(null, 'the extension').not.toBeNull();
});
test('failed: a wrong picture, and then a missing feature', () => {
  compare(8, 255);
  expect(null, 'the extension').not.toBeNull();
});

test(`skipped (It needs Chromium's DevTools, for Input.dispatchTouchEvent.): a refusal`, () => {
  onTestFinished(() => expect.fail('there is nothing to clean up'));
  refuse();
});
test('failed: a wrong picture, and then a refusal', () => {
  compare(8, 255);
  refuse();
});
