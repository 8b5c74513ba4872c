import type { Container, RenderLayer } from 'pixi.js';
import { isVisible } from '../pixi/nodeState';
import type { GroupTracker } from './GroupTracker';
import { recordOf } from './links';
import { CHANGED, DRAWN, LAYER, HAS_CUSTOM_TRAVERSAL, type NodeRecord } from './NodeRecord';
import { findDisplaced } from './order';

/** The nodes that may be drawn within a record, in order. One is drawn there only if that is its `drawParent`. */
export const membersOf = ({ node, flags }: NodeRecord): readonly Container[] =>
  flags & LAYER ? (node as RenderLayer).renderLayerChildren : node.children;

/** The records that are drawn within one, in order. Kept, so that a whole drawing needn't visit the nodes. */
export function drawnMembersOf(parent: NodeRecord): readonly NodeRecord[] {
  return (parent.drawnMembers ??= membersOf(parent)
    .map(recordOf)
    .filter((record): record is NodeRecord => record?.drawParent === parent && !!(record.flags & DRAWN)));
}

/** Call when a render layer's members, or their order, may have changed. */
export function noticeLayer(layer: Container): void {
  const record = recordOf(layer);
  record?.tracker.staleLayers.add(record);
  record?.tracker.activate();
}

/** Takes in what has happened to the members of a group's render layers. */
export function reconcileLayers({ layers, staleLayers }: GroupTracker): void {
  for (const record of layers) {
    const { sortableChildren, sortFunction } = record.node as RenderLayer;
    // A function of the program's own may sort by anything, so any edit may have changed the order.
    const sortsByAnything =
      sortableChildren && sortFunction !== (record.node.constructor as typeof RenderLayer).defaultOptions.sortFunction;
    if (staleLayers.delete(record) || sortsByAnything || record.flags & (CHANGED | HAS_CUSTOM_TRAVERSAL))
      reconcileLayer(record);
  }
}

/**
 * The members that Pixi's traversal of a layer draws, in order. It measures and is described by the same ones. A member
 * that an ancestor hides, or took out of the shown trees, stays attached but is left out.
 */
export function shownMembersOf(layer: RenderLayer): Container[] {
  if (layer.sortableChildren) layer.sortRenderLayerChildren();
  return layer.renderLayerChildren.filter((member) => isVisible(member) && (recordOf(member) || !recordOf(layer)));
}

/** Whether a layer draws nodes of other render groups, which its own tracker knows nothing about. */
export const hasForeignMembers = ({ node, tracker }: NodeRecord): boolean =>
  (node as RenderLayer).renderLayerChildren.some((member) => (recordOf(member)?.tracker ?? tracker) !== tracker);

/** Sorts a layer as Pixi would before drawing it, and marks the members that came, went or changed places. */
function reconcileLayer(record: NodeRecord): void {
  const layer = record.node as RenderLayer;
  if (layer.sortableChildren) layer.sortRenderLayerChildren();
  const members = layer.renderLayerChildren;
  const details = record.ensureDetails();
  const oldRanks = details.layerRanks ?? new Map<Container, number>();
  if (record.flags & DRAWN && hasForeignMembers(record) !== !!(record.flags & HAS_CUSTOM_TRAVERSAL))
    record.mark(CHANGED);
  if (members.length === oldRanks.size && members.every((member, index) => oldRanks.get(member) === index)) return;

  const ranks = (details.layerRanks = new Map(members.map((member, index) => [member, index])));
  const stayed = members.filter((member) => oldRanks.has(member));
  const changed = [
    ...members.filter((member) => !oldRanks.has(member)),
    ...[...oldRanks.keys()].filter((member) => !ranks.has(member)),
    ...findDisplaced(stayed.map((member) => oldRanks.get(member)!)).map((index) => stayed[index]),
  ];
  // Those of other groups were marked as they came or went. Their views may have had this frame's turn by now.
  for (const member of changed.map(recordOf)) if (member?.tracker === record.tracker) member.mark(CHANGED);
}
