import { Matrix, type Container, type Graphics, type Sprite, type ViewContainer } from 'pixi.js';
import type { Box } from '../common/box';
import { cachedAreaOf } from '../pixi/cachedGroups';
import { hasStencilMask } from '../pixi/effects';
import { groupOf, parentGroupOf, pipeOf, placementOf, quadOf, transformOf } from '../pixi/nodeState';
import { isAlive } from '../pixi/nodeTextures';
import { shapesOf } from '../pixi/shapes';
import { edgesOfRectangle, JAGGED, needsSamples, SMOOTH } from './Edges';
import type { GroupTracker } from './GroupTracker';
import { CONTENT, DRAWN, EFFECTS, OPAQUE, type NodeRecord } from './NodeRecord';

const TEXTS = ['text', 'bitmapText', 'htmlText', 'dom'];
const RECTANGLES = ['tilingSprite', 'nineSliceSprite'];

/** Whether a view of a world has edges that only multisampling smooths. */
export const hasJaggedEdges = (world: GroupTracker, toView: Matrix, scale: number): boolean =>
  needsSamples(edgesUnder(world, toView), scale);

/** Call when a record has been placed. */
export function countEdges(record: NodeRecord): void {
  const { edges } = record.tracker;
  if (edges.isCounting) edges.set(record.id, edgesOf(record));
}

function edgesUnder({ edges, slots }: GroupTracker, transform: Matrix): number {
  if (!edges.isCounting) {
    edges.isCounting = true;
    for (const record of slots.records) if (record) countEdges(record);
  }
  return edges.under(transform);
}

/** The kind of edges that a record's content and its mask have, in its render group. */
function edgesOf(record: NodeRecord): number {
  const { flags, node } = record;
  if (!(flags & DRAWN)) return SMOOTH;
  const content = flags & CONTENT ? edgesOfContent(record) : SMOOTH;
  const mask = flags & EFFECTS && hasStencilMask(node) ? edgesOfMask(node) : SMOOTH;
  return content === SMOOTH || mask === SMOOTH ? content + mask : Math.min(content, mask);
}

function edgesOfContent({ flags, node, nested, details }: NodeRecord): number {
  if (nested && !node.isCachedAsTexture) return edgesUnder(nested, placementOf(node));
  if (flags & OPAQUE) return JAGGED;
  if (nested) return edgesOfBox(cachedAreaOf(nested.group), placementOf(node));
  return details?.shapes ? SMOOTH : edgesOfPipe(node);
}

/** For a node that isn't drawn as shapes. */
export function edgesOfPipe(node: Container): number {
  const pipe = pipeOf(node)!;
  if (TEXTS.includes(pipe)) return SMOOTH;
  if (pipe === 'sprite') return edgesOfBox(quadOf(node as Sprite), transformOf(node));
  return RECTANGLES.includes(pipe) ? edgesOfBox((node as ViewContainer).bounds, transformOf(node)) : JAGGED;
}

const edgesOfBox = ({ minX, minY, maxX, maxY }: Box, transform: Matrix): number =>
  edgesOfRectangle(maxX - minX, maxY - minY, transform);

function edgesOfMask(node: Container): number {
  const mask = node.mask as Graphics;
  const isNear = parentGroupOf(mask) === (groupOf(node) ?? parentGroupOf(node)) && !groupOf(mask);
  const isPlain = isNear && pipeOf(mask) === 'graphics' && mask.children.length === 0 && isAlive(mask);
  const [shape, ...others] = (isPlain && shapesOf(mask)) || [];
  if (!shape?.isTile || others.length > 0) return JAGGED;
  const transform = new Matrix().appendFrom(shape.transform, transformOf(mask));
  return edgesOfRectangle(shape.halfWidth * 2, shape.halfHeight * 2, transform);
}
