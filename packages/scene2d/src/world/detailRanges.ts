import { checkNumber, describeValue } from '@oriel/core';
import { Matrix, type Container } from 'pixi.js';
import { transformIn } from '../common/ancestors';
import { checkNode } from '../common/checks';
import { innerRecordOf, recordOf } from './links';
import { CHANGED } from './NodeRecord';

/** The range of scales at which a node is shown. A scale is the number of view units for each unit of the node. */
export interface DetailRange {
  /** The node is hidden below this scale. Default: 0. */
  minScale?: number;
  /**
   * The node is hidden at this scale and above, so one node's `maxScale` can be another's `minScale`. Default: no
   * limit.
   */
  maxScale?: number;
}

/** A tree as one view places it. */
export interface DetailView {
  world: Container;
  transform?: Matrix;
  /** The scaling that `transform` ends with, which is no part of the view's own units. */
  stretch?: Matrix;
}

const RANGE = Symbol('oriel.detail');
/** So that rounding never decides for a node that is seen at exactly one of its limits. */
const NUDGE = 1 + 1e-9;

type Detailed = Container & { [RANGE]?: Required<DetailRange> };

/**
 * Hides a node and its descendants in each view that would show the node at a scale outside `range`. Null shows the
 * node at every scale again.
 * @example
 * setDetailRange(scoreText, { minScale: 0.25 });
 */
export function setDetailRange(node: Container, range: DetailRange | null): void {
  const name = 'setDetailRange';
  checkNode(name, 'node', node);
  if (typeof range !== 'object') {
    throw new TypeError(`${name}: the range is ${describeValue(range)}. Give { minScale, maxScale }, or null.`);
  }
  const { minScale = 0, maxScale = Infinity } = range ?? {};
  checkNumber(name, 'minScale', minScale, 0);
  if (maxScale !== Infinity) checkNumber(name, 'maxScale', maxScale, minScale);
  const before = (node as Detailed)[RANGE];
  if (minScale === (before?.minScale ?? 0) && maxScale === (before?.maxScale ?? Infinity)) return;
  (node as Detailed)[RANGE] = minScale > 0 || maxScale < Infinity ? { minScale, maxScale } : undefined;
  recordOf(node)?.mark(CHANGED);
  innerRecordOf(node)?.mark(CHANGED);
}

export const hasDetailRange = (node: Detailed): boolean => node[RANGE] !== undefined;

/** Whether a node that has a range is outside it, under a transform that ends with `stretch`. */
export function isOutOfRange(node: Detailed, { a, b, c, d }: Matrix, { a: x, d: y } = Matrix.IDENTITY): boolean {
  const { minScale, maxScale } = node[RANGE]!;
  const scale = Math.sqrt(Math.max((a / x) ** 2 + (b / y) ** 2, (c / x) ** 2 + (d / y) ** 2)) * NUDGE;
  return scale < minScale || scale >= maxScale;
}

/** Whether a view leaves a node out, for its own range or an ancestor's. */
export function isLeftOut(node: Container, { world, transform = Matrix.IDENTITY, stretch }: DetailView): boolean {
  let isOut = false;
  for (let at: Container | null = node; at; at = at === world ? null : at.parent) {
    // A cached group is one picture for all views, with everything in it.
    if (at !== world && at.isCachedAsTexture) isOut = false;
    isOut ||= hasDetailRange(at) && isOutOfRange(at, transformIn(at, world).prepend(transform), stretch);
  }
  return isOut;
}
