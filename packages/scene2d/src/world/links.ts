import type { Container, RenderGroup } from 'pixi.js';
import { groupOf } from '../pixi/nodeState';
import type { GroupTracker } from './GroupTracker';
import type { NodeRecord } from './NodeRecord';

// Properties rather than weak maps: these are read for every move of every sprite.
const RECORD = Symbol('oriel.record');
const TRACKER = Symbol('oriel.tracker');

type LinkedNode = Container & { [RECORD]?: NodeRecord };
type LinkedGroup = RenderGroup & { [TRACKER]?: GroupTracker };

/** The record of a node as a child. */
export const recordOf = (node: LinkedNode): NodeRecord | undefined => node[RECORD];

export const trackerOf = (group: LinkedGroup | null): GroupTracker | undefined => group?.[TRACKER];

/** The tracker of the render group whose root a node is. */
export const worldTrackerOf = (node: Container): GroupTracker | undefined => trackerOf(groupOf(node));

/** The record of a node's content and children. It differs from `recordOf` for the root of a render group. */
export const innerRecordOf = (node: LinkedNode): NodeRecord | undefined =>
  groupOf(node) ? worldTrackerOf(node)?.root : node[RECORD];

export function linkRecord(node: LinkedNode, record: NodeRecord | undefined): void {
  node[RECORD] = record;
}

export function linkTracker(group: LinkedGroup, tracker: GroupTracker | undefined): void {
  group[TRACKER] = tracker;
}
