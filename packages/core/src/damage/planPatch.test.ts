import fc from 'fast-check';
import { Rectangle } from 'pixi.js';
import { expect, test } from 'vitest';
import { countPixels, planPatch } from './planPatch';

const SIZE = { width: 400, height: 400 };

test('the areas of a patch are whole pixels, cover every change once, and stay inside the picture', () => {
  const quarter = (min, max) => fc.integer({ min: min * 4, max: max * 4 }).map((value) => value / 4);
  const rectangle = fc.tuple(quarter(-10, 200), quarter(-10, 200), quarter(1, 20), quarter(1, 20));
  const property = fc.property(fc.array(rectangle, { maxLength: 20, size: 'max' }), (list) => {
    const areas = planPatch(
      list.map((sides) => new Rectangle(...sides)),
      2,
      SIZE,
      256,
    );
    for (const area of areas) {
      const { left, top, right, bottom } = area;
      expect([left, top, right, bottom].every((side) => Number.isInteger(side) && side >= 0 && side <= 400)).toBe(true);
      expect(areas.filter((other) => other.intersects(area))).toEqual([area]);
    }
    for (const [x, y, width, height] of list) {
      const seen = new Rectangle(x * 2, y * 2, width * 2, height * 2).fit(new Rectangle(0, 0, 400, 400));
      const covered = countPixels(areas.map((area) => area.clone().fit(seen)));
      expect(covered).toBe(seen.width * seen.height);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test('lines that cross are repainted as lines', () => {
  const areas = planPatch([new Rectangle(0, 200, 400, 3), new Rectangle(200, 0, 3, 400)], 1, SIZE, 256);
  expect(countPixels(areas)).toBe(2 * 400 * 3 - 9);
});

test('an endless rectangle means the whole picture, and an empty one nothing', () => {
  expect(planPatch([new Rectangle(-Infinity, -Infinity, Infinity, Infinity)], 1, SIZE, 8)).toBeTypeOf('string');
  expect(planPatch([new Rectangle(5, 5, 0, 5)], 1, SIZE, 8)).toEqual([]);
});
