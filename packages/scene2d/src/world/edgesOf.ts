import { Matrix, type Graphics, type Sprite, type ViewContainer } from 'pixi.js';
import { isInTree } from '../common/ancestors';
import type { Box } from '../common/box';
import { cachedAreaOf } from '../pixi/cachedGroups';
import { hasStencilMask, loneFillOf } from '../pixi/effects';
import { placeWithin } from '../pixi/inheritedState';
import { groupOf, parentGroupOf, pipeOf, placementOf, quadOf } from '../pixi/nodeState';
import { edgesOfRectangle, JAGGED, needsSamples, SMOOTH } from './Edges';
import type { GroupTracker } from './GroupTracker';
import { CONTENT, DRAWN, EFFECTS, HAS_CUSTOM_TRAVERSAL, VECTOR, type NodeRecord } from './NodeRecord';
import { placeInSpace } from './Space';

const TEXTS = ['text', 'bitmapText', 'htmlText', 'dom'];
const RECTANGLES = ['tilingSprite', 'nineSliceSprite'];

/** Whether a view of a world has edges that only multisampling smooths. */
export const hasJaggedEdges = (world: GroupTracker, toView: Matrix, scale: number): boolean =>
  needsSamples(edgesUnder(world, toView), scale);

/** Call when a record has been placed. */
export function countEdges(record: NodeRecord): void {
  if (record.tracker.countsEdges) setEdges(record, edgesOf(record));
}

export function setEdges({ tracker, id, space }: NodeRecord, kind: number): void {
  const { edgeKinds } = tracker.slots;
  const old = edgeKinds[id];
  if (old === kind) return;
  edgeKinds[id] = kind;
  // A space counts as one node of the space around it.
  if (space.edges.replace(old, kind) && space.root?.ownSpace === space) countEdges(space.root);
}

function edgesUnder(tracker: GroupTracker, transform: Matrix): number {
  if (!tracker.countsEdges) {
    tracker.countsEdges = true;
    for (const record of tracker.slots.records) if (record) countEdges(record);
  }
  return tracker.space.edges.under(transform);
}

/** The kind of edges that a record's content and its mask have, in its space. */
function edgesOf(record: NodeRecord): number {
  const { flags, node, ownSpace, details } = record;
  const isDrawn = flags & DRAWN;
  const own = isDrawn && flags & CONTENT ? edgesOfContent(record) : SMOOTH;
  const content = ownSpace ? ownSpace.edges.under(ownSpace.inParent.transform) : own;
  const hasStencil = isDrawn && flags & EFFECTS && hasStencilMask(node) && !details!.ownClip?.isTestedByShader;
  const mask = hasStencil ? edgesOfMask(record) : SMOOTH;
  return content === SMOOTH || mask === SMOOTH ? content + mask : Math.min(content, mask);
}

function edgesOfContent(record: NodeRecord): number {
  const { flags, node, nested, details } = record;
  if (nested && !node.isCachedAsTexture) return edgesUnder(nested, placementOf(node));
  if (flags & HAS_CUSTOM_TRAVERSAL) return JAGGED;
  if (nested) return edgesOfBox(cachedAreaOf(nested.group), placementOf(node));
  const pipe = pipeOf(node)!;
  if (details?.shapes || flags & VECTOR || TEXTS.includes(pipe)) return SMOOTH;
  if (pipe === 'sprite') return edgesOfBox(quadOf(node as Sprite), placeInSpace(record).transform);
  return RECTANGLES.includes(pipe)
    ? edgesOfBox((node as ViewContainer).bounds, placeInSpace(record).transform)
    : JAGGED;
}

const edgesOfBox = ({ minX, minY, maxX, maxY }: Box, transform: Matrix): number =>
  edgesOfRectangle(maxX - minX, maxY - minY, transform);

function edgesOfMask({ node, space }: NodeRecord): number {
  const mask = node.mask as Graphics;
  const spaceRoot = space.root?.node ?? null;
  const isInGroup = parentGroupOf(mask) === (groupOf(node) ?? parentGroupOf(node)) && !groupOf(mask);
  const isInSpace = isInGroup && (!spaceRoot || (mask !== spaceRoot && isInTree(mask, spaceRoot)));
  const shape = isInSpace ? loneFillOf(mask) : null;
  if (!shape?.isTile) return JAGGED;
  const transform = new Matrix().appendFrom(shape.transform, placeWithin(mask, spaceRoot).transform);
  return edgesOfRectangle(shape.halfWidth * 2, shape.halfHeight * 2, transform);
}
