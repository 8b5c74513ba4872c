import fc from 'fast-check';
import { Container } from 'pixi.js';
import { expect, test } from 'vitest';
import { leaseWorld } from './adoption';
import { recordOf } from './links';
import { findDisplaced } from './order';

test('one node that moved explains a new order', () => {
  expect(findDisplaced([0, 1, 2, 3])).toEqual([]);
  expect(findDisplaced([3, 0, 1, 2])).toEqual([0]);
  expect(findDisplaced([1, 2, 3, 0])).toEqual([3]);
});

test('the nodes that are not displaced are still in their old order', () => {
  const property = fc.property(fc.shuffledSubarray([...Array(20).keys()]), (ranks) => {
    const displaced = findDisplaced(ranks);
    const kept = ranks.filter((_, index) => !displaced.includes(index));
    expect(kept).toEqual(kept.toSorted((a, b) => a - b));
  });
  fc.assert(property, { seed: 1 });
});

test('ranks keep rising through more insertions at one place than a float has bits', () => {
  const world = new Container({ children: [new Container(), new Container()] });
  const { slots } = leaseWorld(world);
  for (let count = 0; count < 200; count++) world.addChildAt(new Container(), world.children.length - 1);
  const ranks = world.children.map((child) => slots.ranks[recordOf(child).id]);
  expect(ranks.every((rank, index) => index === 0 || rank > ranks[index - 1])).toBe(true);
});
