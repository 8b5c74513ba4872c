import { checkNumber } from '@oriel/core';
import { Matrix, type Container, type RectangleLike, type ViewContainer } from 'pixi.js';
import { isShownIn, transformIn } from '../common/ancestors';
import { emptyBox, holds, isEmpty, isUpright, mapBox, overlaps, padBox, setBox, type Box } from '../common/box';
import { checkNode, checkPoint } from '../common/checks';
import { hasEffects, isMeasurable, pipeOf } from '../pixi/nodeState';
import { inkTouches } from './ink';
import { innerRecordOf, recordOf } from './links';
import { CHANGED, DRAWN, EFFECTS, LEAF, MOVED, PENDING, QUAD, VECTOR, type NodeRecord } from './NodeRecord';
import { boxInGroup } from './Space';
import { isTargetHost } from './targetHosts';

export interface ChildrenInOptions {
  /** Returns only the children that lie wholly inside the area. Default: false, which returns all that touch it. */
  contained?: boolean;
  /**
   * Tests what each child really draws, and not its bounds, so an area inside a ring doesn't touch the ring.
   * Default: false.
   */
  precise?: boolean;
}

const NAME = 'childrenIn';
/** The index holds 32-bit floats, so it is asked for a little more. */
const SLACK = 1e-5;
const part = emptyBox();

/**
 * Returns the visible children of `parent` that touch an area, from back to front. In a tree that a view shows, it uses
 * the spatial index, so its cost depends on how many nodes are in the area, not on how many children there are.
 * @param area In the world's space, like `getBounds()` and an event's `global`. Its width and height may be negative.
 * @example
 * const selected = childrenIn(level, new Rectangle(x, y, 200, 100), { contained: true });
 */
export function childrenIn<Child extends Container>(
  parent: Container<Child>,
  area: RectangleLike,
  { contained = false, precise = false }: ChildrenInOptions = {},
): Child[] {
  checkNode(NAME, 'parent', parent);
  const box = toBox(area);
  if (!isShownIn(parent)) return [];
  if (parent.sortableChildren) parent.sortChildren();
  const toWorld = transformIn(parent);
  const isMatch = (child: Container): boolean =>
    touches(child, toWorld, box, precise) && (!contained || holds(box, child.getBounds()));
  return (search(parent, box, contained, precise, isMatch) as Child[] | null) ?? parent.children.filter(isMatch);
}

function toBox(area: RectangleLike): Box {
  const { x, y } = checkPoint(NAME, 'area', area);
  const right = x + checkNumber(NAME, 'area.width', area.width);
  const bottom = y + checkNumber(NAME, 'area.height', area.height);
  return setBox(emptyBox(), Math.min(x, right), Math.min(y, bottom), Math.max(x, right), Math.max(y, bottom));
}

/** Whether something that a node draws, itself or below it, touches the area. */
function touches(node: Container, parentToWorld: Matrix, area: Box, precise: boolean): boolean {
  // A mask isn't measurable.
  if (!node.visible || !node.renderable || !isMeasurable(node)) return false;
  if (hasEffects(node) && !overlaps(node.getBounds(), area)) return false;
  node.updateLocalTransform();
  const toWorld = new Matrix().appendFrom(node.localTransform, parentToWorld);
  const isNear = pipeOf(node) && overlaps(mapBox(part, (node as ViewContainer).bounds, toWorld), area);
  if (isNear && (!precise || inkTouches(node, toWorld, area))) return true;
  return node.children.some((child) => touches(child, toWorld, area, precise));
}

/**
 * The matching children, in order, by way of the index. Null where that is of no use.
 * @param isMatch Asks a node itself. That is spared a child with a plain part whose stored box settles it.
 */
function search(
  parent: Container,
  area: Box,
  contained: boolean,
  precise: boolean,
  isMatch: (child: Container) => boolean,
): Container[] | null {
  const record = innerRecordOf(parent);
  if (!record || record.composite || !(record.flags & DRAWN) || hasUnseenMove(record)) return null;
  const { root, space, slots, pending, activeNested, nodeSets } = record.tracker;
  const toWorld = transformIn(root.node);
  // In a group that is turned, a node's bounds in the world reach past the box that is stored.
  if (!isUpright(toWorld) || !(Math.abs(toWorld.a * toWorld.d - toWorld.b * toWorld.c) > 0)) return null;
  const outer = mapBox(emptyBox(), area, toWorld.invert());
  const slack = SLACK * (1 + Math.max(-outer.minX, -outer.minY, outer.maxX, outer.maxY));
  const inner = padBox({ ...outer }, -slack);

  /** For each child, whether it is sure to match. */
  const found = new Map<NodeRecord, boolean>();
  const childOf = ({ node }: NodeRecord): NodeRecord | undefined => {
    let child: Container | null = node;
    while (child && child.parent !== parent) child = child.parent;
    return child ? recordOf(child) : undefined;
  };
  space.search(padBox(outer, slack), (hit) => {
    const child = hit.drawParent === record ? hit : childOf(hit);
    if (!child || found.get(child)) return;
    const isPlain =
      (hit.flags & (QUAD | VECTOR) || hit.details?.shapes) &&
      !hit.composite &&
      !hit.scope &&
      !((hit.flags | child.flags) & EFFECTS) &&
      isUpright(hit.space.inGroup.transform);
    const speaksForChild = contained ? hit === child && hit.flags & LEAF : hit === child || hit.drawParent === child;
    // Only a sprite's box has no margin.
    const meets = !contained && !precise && hit.flags & QUAD && !isTargetHost(hit.node) ? overlaps : holds;
    found.set(child, !!(isPlain && speaksForChild) && !isEmpty(inner) && meets(inner, boxInGroup(hit, part)));
  });
  const doubt = (each: NodeRecord): void => {
    const child = childOf(each);
    if (child) found.set(child, false);
  };
  // Edits since the last frame, and those that nothing reports.
  for (const edited of pending) if (edited.flags & PENDING) doubt(edited);
  for (const nested of activeNested) doubt(nested.outer!);
  nodeSets.polled.members.forEach(doubt);
  for (const member of nodeSets.unindexed.members) {
    const { node, nested } = member;
    // A hit area matters only to input.
    if (!node.hitArea || nested || node.parentRenderLayer || node.isCachedAsTexture) doubt(member);
  }
  const matches: NodeRecord[] = [];
  found.forEach((isSure, child) => (isSure || isMatch(child.node)) && matches.push(child));
  const { ranks } = slots;
  return matches.sort((a, b) => ranks[a.id] - ranks[b.id]).map(({ node }) => node);
}

/** Whether the index has yet to hear that all of the children have moved. */
function hasUnseenMove({ node, tracker }: NodeRecord): boolean {
  for (let at = node; at !== tracker.root.node; at = at.parent!) {
    if (recordOf(at)!.flags & (MOVED | CHANGED)) return true;
  }
  return false;
}
