import { Container } from 'pixi.js';
import { expect, test } from 'vitest';
import { leaseWorld } from './adoption';
import { Journal } from './Journal';

const boxAt = (x) => ({ minX: x, minY: 0, maxX: x + 1, maxY: 1 });
const add = (journal, x) => journal.add(boxAt(x), 0, 0, `node ${x}`, 'changed');
const readAll = (journal, cursor) => {
  const entries = [];
  return journal.read(cursor, (entry) => entries.push({ ...entry })) && entries;
};

test('each reader gets the entries after its own cursor', () => {
  const journal = new Journal();
  const early = journal.mark();
  add(journal, 1);
  const late = journal.mark();
  add(journal, 2);
  expect(readAll(journal, early).map(({ name }) => name)).toEqual(['node 1', 'node 2']);
  expect(readAll(journal, late).map(({ name }) => name)).toEqual(['node 2']);
});

test('changes past the allowance share an entry, but never one that has been read', () => {
  const journal = new Journal();
  journal.allow(1);
  add(journal, 1);
  const cursor = journal.mark();
  for (const x of [5, 9]) add(journal, x);
  expect(readAll(journal, cursor)).toMatchObject([{ minX: 5, maxX: 10 }]);
});

test('a reader that is too far behind is told so', () => {
  const journal = new Journal();
  for (let x = 0; x < 2000; x++) {
    journal.mark();
    add(journal, x);
  }
  expect(readAll(journal, 0)).toBe(false);
});

test('a world that nobody looks at does not pile up the nodes that pass through it', () => {
  const world = new Container();
  const tracker = leaseWorld(world);
  for (let count = 0; count < 1000; count++) world.addChild(new Container()).destroy();
  expect(tracker.pending.length).toBeLessThan(5);
  expect(tracker.slots.records).toHaveLength(2);
  expect(world.renderGroup.childrenToUpdate).toEqual({});
});
