import fc from 'fast-check';
import { expect, test } from 'vitest';
import { emptyBox, EVERYWHERE, isEmpty } from '../common/box';
import { Slots } from './Slots';
import { SpatialIndex } from './SpatialIndex';
import { loadTree } from './treeCode';

await loadTree();

const coordinate = fc.noBias(fc.integer({ min: -500, max: 500 }));
const box = fc
  .tuple(coordinate, coordinate, fc.nat(60))
  .map(([x, y, size]) => ({ minX: x, minY: y, maxX: x + size, maxY: y + size }));

test('a search finds each touching box once, through moves, removals and rebuilds', () => {
  const slots = new Slots();
  const index = new SpatialIndex(slots, () => true);
  const put = (id, value) => (slots.setBox(id, value), isEmpty(value) ? index.remove(id) : index.update(id));
  for (const value of [EVERYWHERE, ...fc.sample(box, { seed: 1, numRuns: 5000 })]) put(slots.takeId(), value);
  index.settle();
  const steps = fc.tuple(fc.noBias(fc.nat(5000)), fc.oneof(box, box, fc.constant(emptyBox())), box);
  for (const [id, value, area] of fc.sample(steps, { seed: 2, numRuns: 900 })) {
    put(id, value);
    const found = [];
    index.settle();
    index.search(area, (each) => found.push(each));
    expect(found.sort((a, b) => a - b)).toEqual([...slots.records.keys()].filter((each) => slots.touches(each, area)));
  }
});
