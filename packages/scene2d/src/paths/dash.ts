import type { Box } from '../common/box';
import type { Step } from './flatten';

export interface Line {
  steps: Step[];
  isClosed: boolean;
}

/**
 * The dashes of a line that are near an area.
 * @param pattern An even number of lengths: a dash, a gap, and so on.
 */
export function cutDashes({ steps, isClosed }: Line, pattern: readonly number[], offset: number, area: Box): Line[] {
  const period = pattern.reduce((sum, length) => sum + length);
  const total = steps.at(-1)!.along;
  const dashes: Step[][] = [];
  if (total === 0) return [];
  for (let at = 1; at < steps.length; at++) {
    const from = steps[at - 1];
    const step = steps[at];
    const near = lengthsWithin(area, from, step);
    if (!near) continue;
    const [first, last] = near;
    let start = Math.floor((first + offset) / period) * period - offset;
    for (let index = 0; start < last; index = (index + 2) % pattern.length) {
      const end = start + pattern[index];
      if (end > first || start >= first) {
        const head = Math.max(start, first);
        const tail = Math.min(end, last);
        if (start >= head || dashes.at(-1)?.at(-1)!.along !== head) dashes.push([partOf(from, step, head, head)]);
        dashes.at(-1)!.push(partOf(from, step, head, tail));
      }
      // So far along that a dash is lost in the rounding.
      if (start + period === start) break;
      start = end + pattern[index + 1];
    }
  }
  const first = dashes.at(0);
  const last = dashes.at(-1);
  if (isClosed && first?.[0].along === 0 && last!.at(-1)!.along === total) {
    if (first === last) return [{ steps: first, isClosed }];
    dashes[0] = dashes.pop()!.concat(first.slice(1));
  }
  return dashes.map((each) => ({ steps: each, isClosed: false }));
}

/** The lengths along the contour between which a step is inside an area, if it ever is. */
function lengthsWithin(area: Box, from: Step, to: Step): [number, number] | null {
  let enters = 0;
  let leaves = 1;
  for (const [start, end, low, high] of [
    [from.x, to.x, area.minX, area.maxX],
    [from.y, to.y, area.minY, area.maxY],
  ]) {
    if (Math.max(start, end) < low || Math.min(start, end) > high) return null;
    if (start === end) continue;
    const one = (low - start) / (end - start);
    const other = (high - start) / (end - start);
    enters = Math.max(enters, Math.min(one, other));
    leaves = Math.min(leaves, Math.max(one, other));
  }
  const length = to.along - from.along;
  return enters > leaves ? null : [from.along + enters * length, to.along - (1 - leaves) * length];
}

function partOf(from: Step, step: Step, head: number, tail: number): Step {
  const shareAt = (along: number): number => (along - from.along) / (step.along - from.along) || 0;
  const directionAt = (share: number): number[] => {
    const x = step.startX + (step.endX - step.startX) * share;
    const y = step.startY + (step.endY - step.startY) * share;
    return [x / Math.hypot(x, y), y / Math.hypot(x, y)];
  };
  const share = shareAt(tail);
  const [startX, startY] = directionAt(shareAt(head));
  const [endX, endY] = directionAt(share);
  const x = from.x + (step.x - from.x) * share;
  const y = from.y + (step.y - from.y) * share;
  return { x, y, startX, startY, endX, endY, isSmooth: step.isSmooth, along: tail };
}
