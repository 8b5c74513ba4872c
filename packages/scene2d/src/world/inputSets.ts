import { observeFields } from '@oriel/core';
import { ViewContainer, type Container, type DOMContainer } from 'pixi.js';
import { THRESHOLDS } from '../common/thresholds';
import { curveCode } from '../paths/curveCode';
import { GLOBAL_MOVES } from '../pixi/inputHooks';
import { pipeOf } from '../pixi/nodeState';
import { declaredTracking } from './declarations';
import { innerRecordOf } from './links';
import { CONTENT, DRAWN, type NodeRecord } from './NodeRecord';
import { isTargetHost } from './targetHosts';
import { DRAWING, isPath } from '../paths/Drawing';

const HANDLERS = GLOBAL_MOVES.map((type) => `on${type}`);
const PIPES_WITH_HIT_TESTS = ['graphics', 'mesh', 'text', 'bitmapText', 'htmlText'];

export const isElement = (node: Container): boolean => pipeOf(node) === 'dom';

/** Puts a node on the sets that input reads, or takes it off them. */
export function updateInputSets(record: NodeRecord): void {
  // A nested group's own sets speak for it.
  if (record.nested) return updateInputSets(record.nested.root);
  const { node } = record;
  const { unindexed, followsPointer, inPage, elements, accessible } = record.tracker.nodeSets;
  const isHost = isTargetHost(node);
  elements.set(record, isElement(node));
  unindexed.set(record, isHost || escapesIndex(record));
  followsPointer.set(record, isHost || hearsEveryMove(node));
  inPage.set(record, isHost || isElement(node));
  accessible.set(record, !!node.accessible);
  if (unindexed.members.size > THRESHOLDS.indexedBoxes) curveCode.isWanted = true;
  if (isElement(node)) observeFields((node as DOMContainer).anchor, ['x', 'y'], () => noticeInput(node));
}

/** Call when the way that a node takes input has changed. */
export function noticeInput(node: Container): void {
  const record = innerRecordOf(node);
  if (!record) return;
  updateInputSets(record);
  record.tracker.activate();
}

export function hearsEveryMove(node: Container): boolean {
  if (node.eventMode === 'dynamic' || node.onglobalpointermove || node.onglobalmousemove || node.onglobaltouchmove)
    return true;
  for (let at = 0; at < HANDLERS.length; at++) {
    if (node.listenerCount(GLOBAL_MOVES[at]) > 0 || Object.hasOwn(node, HANDLERS[at])) return true;
  }
  return false;
}

/** Whether the node, or one below it, can be hit outside the box that the spatial index has for it. */
function escapesIndex(record: NodeRecord): boolean {
  const { node, flags, composite, tracker } = record;
  if (node.hitArea || Object.hasOwn(node, 'hitArea') || node.isCachedAsTexture) return true;
  if (composite && node.filterArea) return true;
  // A render layer decides where its members are drawn, and whether they are, but not where they are hit.
  const asChild = (record === tracker.root && tracker.outer) || record;
  if (node.parentRenderLayer && (asChild.composite || !(asChild.flags & DRAWN))) return true;
  const { containsPoint } = node as Container & { containsPoint?: unknown };
  if (!containsPoint) return Object.hasOwn(node, 'containsPoint');
  if (flags & DRAWN && !(flags & CONTENT)) return true;
  return (
    Object.hasOwn(node, 'containsPoint') ||
    !staysInBounds(node, containsPoint) ||
    isElement(node) ||
    !!declaredTracking(node)?.bounds
  );
}

/**
 * Whether a hit test is one of Pixi's own, or a path's. Their classes derive straight from `ViewContainer`, and naming them would
 * put them in the bundle of a program that has no use for them.
 */
function staysInBounds(node: Container, test: unknown): boolean {
  if (test === ViewContainer.prototype.containsPoint) return true;
  if (isPath(node) ? node[DRAWING].pad > 0 : !PIPES_WITH_HIT_TESTS.includes(pipeOf(node)!)) return false;
  let base = Object.getPrototypeOf(node);
  while (base && Object.getPrototypeOf(base) !== ViewContainer.prototype) base = Object.getPrototypeOf(base);
  return test === base?.containsPoint;
}
