import { Matrix, type Container, type Graphics, type Renderer, type Sprite, type ViewContainer } from 'pixi.js';
import { isInTree } from '../common/ancestors';
import { emptyBox, EVERYWHERE, mapBox, overlaps, padBox, type Box } from '../common/box';
import { cachedAreaOf } from '../pixi/cachedGroups';
import { hasStencilMask, loneFillOf, maskAreaOf } from '../pixi/effects';
import { placeWithin } from '../pixi/inheritedState';
import { groupOf, parentGroupOf, pipeOf, placementOf, quadOf } from '../pixi/nodeState';
import { blendsByCoverage } from '../pixi/shapes';
import { edgesOfRectangle, edgesUnder, JAGGED, needsSamples, SMOOTH } from './Edges';
import type { GroupTracker } from './GroupTracker';
import { CONTENT, DRAWN, EFFECTS, HAS_CUSTOM_TRAVERSAL, PATH, VECTOR, type NodeRecord } from './NodeRecord';
import { boxInGroup, placeInSpace } from './Space';

const TEXTS = ['text', 'bitmapText', 'htmlText', 'dom'];
const RECTANGLES = ['tilingSprite', 'nineSliceSprite'];

const box = emptyBox();
const placed = new Matrix();

/**
 * Whether a view of a world has edges that only multisampling smooths.
 * @param area What the view shows, in its units.
 */
export function hasJaggedEdges(
  world: GroupTracker,
  toView: Matrix,
  scale: number,
  area: Box,
  renderer: Renderer,
): boolean {
  if (!needsSamples(edgesOfGroup(world, toView), scale)) return false;
  for (const record of world.nodeSets.jagged.members) {
    const { flags, node, nested, composite, space, id } = record;
    if (!(flags & DRAWN)) continue;
    if (composite && !mayShow(composite, toView, area)) continue;
    if (nested && !node.isCachedAsTexture) {
      const nestedToView = new Matrix().appendFrom(placementOf(node), toView);
      if (hasJaggedEdges(nested, nestedToView, scale, composite ? EVERYWHERE : area, renderer)) return true;
    } else if (composite || isInView(jaggedAreaOf(record, renderer), 0, toView, area)) {
      const spaceToView = space.root ? placed.appendFrom(space.inGroup.transform, toView) : toView;
      if (needsSamples(edgesUnder(world.slots.edgeKinds[id], spaceToView), scale)) return true;
    }
  }
  return false;
}

/**
 * Filters may bring any of their content into view. A box that can widen isn't asked, or the picture would depend on
 * how the world was shown earlier.
 */
const mayShow = ({ details, tracker, id, pad }: NodeRecord, toView: Matrix, area: Box): boolean =>
  details!.mayWiden || isInView(tracker.slots.getBox(id, box), pad, toView, area);

const isInView = (inGroup: Box, pad: number, toView: Matrix, area: Box): boolean =>
  overlaps(padBox(mapBox(box, inGroup, toView), pad), area);

/** In its render group. A stencil has edges only on its mask's outline. */
function jaggedAreaOf(record: NodeRecord, renderer: Renderer): Box {
  if (!hasStencil(record)) return boxInGroup(record, box);
  return (isMaskInGroup(record.node) && maskAreaOf(record.node, renderer)) || EVERYWHERE;
}

/** Call when a record has been placed. */
export function countEdges(record: NodeRecord): void {
  if (record.tracker.countsEdges) setEdges(record, edgesOf(record));
}

/** Returns the kind to count it as. A sprite mostly smooths its own edges, where a view finds that they need it. */
export function noteSpriteEdges(record: NodeRecord, kind: number): number {
  const { flags, node, blendMode } = record;
  const smoothsItself = !(node as Sprite).roundPixels && blendsByCoverage(blendMode);
  record.edges = smoothsItself && !(flags & VECTOR) ? kind : SMOOTH;
  return smoothsItself || flags & VECTOR ? SMOOTH : kind;
}

export function setEdges(record: NodeRecord, kind: number): void {
  const { tracker, id, space, nested, ownSpace } = record;
  const { edgeKinds } = tracker.slots;
  const old = edgeKinds[id];
  // The nodes in a space or a group are members themselves.
  if (nested) nested.nodeSets.jagged.reportToParent();
  else if (old + kind !== SMOOTH)
    tracker.nodeSets.jagged.set(record, kind !== SMOOTH && (!ownSpace || hasStencil(record)));
  if (old === kind) return;
  edgeKinds[id] = kind;
  // A space counts as one node of the space around it.
  if (space.edges.replace(old, kind) && space.root?.ownSpace === space) countEdges(space.root);
}

function edgesOfGroup(tracker: GroupTracker, transform: Matrix): number {
  if (!tracker.countsEdges) {
    tracker.countsEdges = true;
    for (const record of tracker.slots.records) if (record) countEdges(record);
  }
  return tracker.space.edges.under(transform);
}

/** The kind of edges that a record's content and its mask have, in its space. */
function edgesOf(record: NodeRecord): number {
  const { flags, ownSpace } = record;
  record.edges = SMOOTH;
  const own = flags & DRAWN && flags & CONTENT ? edgesOfContent(record) : SMOOTH;
  const content = ownSpace ? ownSpace.edges.under(ownSpace.inParent.transform) : own;
  const mask = hasStencil(record) ? edgesOfMask(record) : SMOOTH;
  return content === SMOOTH || mask === SMOOTH ? content + mask : Math.min(content, mask);
}

const hasStencil = ({ flags, node, details }: NodeRecord): boolean =>
  !!(flags & DRAWN && flags & EFFECTS) && hasStencilMask(node) && !details!.ownClip?.isTestedByShader;

function isMaskInGroup(node: Container): boolean {
  const mask = node.mask as Container;
  return parentGroupOf(mask) === (groupOf(node) ?? parentGroupOf(node)) && !groupOf(mask);
}

function edgesOfContent(record: NodeRecord): number {
  const { flags, node, nested, details } = record;
  if (nested && !node.isCachedAsTexture) return edgesOfGroup(nested, placementOf(node));
  if (flags & HAS_CUSTOM_TRAVERSAL) return JAGGED;
  if (nested) return edgesOfBox(cachedAreaOf(nested.group), placementOf(node));
  const pipe = pipeOf(node)!;
  if (details?.shapes || flags & (VECTOR | PATH) || TEXTS.includes(pipe)) return SMOOTH;
  if (pipe === 'sprite')
    return noteSpriteEdges(record, edgesOfBox(quadOf(node as Sprite), placeInSpace(record).transform));
  return RECTANGLES.includes(pipe)
    ? edgesOfBox((node as ViewContainer).bounds, placeInSpace(record).transform)
    : JAGGED;
}

const edgesOfBox = ({ minX, minY, maxX, maxY }: Box, transform: Matrix): number =>
  edgesOfRectangle(maxX - minX, maxY - minY, transform);

function edgesOfMask({ node, space }: NodeRecord): number {
  const mask = node.mask as Graphics;
  const spaceRoot = space.root?.node ?? null;
  const isInSpace = isMaskInGroup(node) && (!spaceRoot || (mask !== spaceRoot && isInTree(mask, spaceRoot)));
  const shape = isInSpace ? loneFillOf(mask) : null;
  if (!shape?.isTile) return JAGGED;
  const transform = new Matrix().appendFrom(shape.transform, placeWithin(mask, spaceRoot).transform);
  return edgesOfRectangle(shape.halfWidth * 2, shape.halfHeight * 2, transform);
}
