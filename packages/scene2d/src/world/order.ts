import type { Container } from 'pixi.js';
import { recordOf } from './links';
import { CHANGED, type NodeRecord } from './NodeRecord';

/** Beside ranks of a million, a gap of this size can be halved 16 times more. */
const MIN_GAP = 2 ** -16;

/** Gives a child a rank between its siblings'. Returns false if the one it has is still right. */
export function placeAmongSiblings(record: NodeRecord, isNew: boolean): boolean {
  const { node, id } = record;
  const { ranks } = record.tracker.slots;
  const siblings = node.parent!.children;
  const likely = [siblings.length - 1, record.tracker.lastInsertion].find((at) => siblings[at] === node);
  const index = likely ?? siblings.indexOf(node);
  const rankAt = (at: number): number | undefined => siblings[at] && rankOf(siblings[at]);
  const before = rankAt(index - 1) ?? -Infinity;
  const after = rankAt(index + 1) ?? Infinity;
  if (!isNew && before < ranks[id] && ranks[id] < after) return false;

  if (after === Infinity) ranks[id] = before === -Infinity ? 0 : before + 1;
  else ranks[id] = before === -Infinity ? after - 1 : (before + after) / 2;
  // Halving has used up the gap.
  if (!(before < ranks[id] && ranks[id] < after)) spreadRanks(siblings, index);
  return true;
}

export function swapRanks(first: NodeRecord, second: NodeRecord): void {
  const { ranks } = first.tracker.slots;
  [ranks[first.id], ranks[second.id]] = [ranks[second.id], ranks[first.id]];
  first.mark(CHANGED);
  second.mark(CHANGED);
}

/** After a sort: marks the fewest children whose moving explains the new order. */
export function reconcileOrder(children: readonly Container[]): void {
  const records = children.map(recordOf).filter((record) => record !== undefined);
  const displaced = findDisplaced(records.map(({ tracker, id }) => tracker.slots.ranks[id]));
  for (const index of displaced) records[index].mark(CHANGED);
  if (displaced.length > 0) renumber(children);
}

/** The indices that are not on a longest rising run through `ranks`. */
export function findDisplaced(ranks: readonly number[]): number[] {
  // ends[n] is the index that ends the best rising run of length n + 1 found so far.
  const ends: number[] = [];
  const previous = new Int32Array(ranks.length);
  ranks.forEach((rank, index) => {
    let high = ends.length;
    let low = high > 0 && ranks[ends[high - 1]] < rank ? high : 0;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (ranks[ends[middle]] < rank) low = middle + 1;
      else high = middle;
    }
    previous[index] = low > 0 ? ends[low - 1] : -1;
    ends[low] = index;
  });
  const displaced: number[] = [];
  let kept = ends.at(-1) ?? -1;
  for (let index = ranks.length - 1; index >= 0; index--) {
    if (index === kept) kept = previous[index];
    else displaced.push(index);
  }
  return displaced;
}

/** Spreads the ranks around a child evenly, over as few of its siblings as leave room for many more between any two. */
function spreadRanks(siblings: readonly Container[], index: number): void {
  for (let reach = 2; index >= reach || index + reach < siblings.length; reach *= 2) {
    const first = Math.max(index - reach, -1);
    const last = Math.min(index + reach, siblings.length);
    const [low, high] = [first, last].map((at) => siblings[at] && rankOf(siblings[at]));
    // At either end there is room for any number.
    const gap = low === undefined || high === undefined ? 1 : (high - low) / (last - first);
    if (gap < MIN_GAP || (low === undefined && high === undefined)) continue;
    const start = low ?? high! - (last - first);
    for (let at = first + 1; at < last; at++) setRank(siblings[at], start + (at - first) * gap);
    return;
  }
  renumber(siblings);
}

function rankOf(node: Container): number | undefined {
  const record = recordOf(node);
  return record?.tracker.slots.ranks[record.id];
}

function setRank(node: Container, rank: number): void {
  const record = recordOf(node);
  if (record) record.tracker.slots.ranks[record.id] = rank;
}

function renumber(children: readonly Container[]): void {
  children.forEach(setRank);
}
