import { addBox, emptyBox, overlaps } from '../common/box';
import { THRESHOLDS } from '../common/thresholds';
import { isOnlyMovedOrTinted, updateAlone } from '../pixi/inheritedState';
import { isExcluded, isVisible, pipeOf } from '../pixi/nodeState';
import { SMOOTH } from './Edges';
import { countEdges, setEdges } from './edgesOf';
import { isLargeForFilters } from './EffectScope';
import type { GroupTracker } from './GroupTracker';
import { journalOldArea } from './journalAreas';
import {
  CHANGED,
  DRAWN,
  EFFECTS,
  HAS_SPACE,
  IN_GROUP_SPACE,
  LAYER,
  MOVED,
  PENDING,
  PLACED,
  UNKNOWN,
  type NodeRecord,
} from './NodeRecord';
import { boxInGroup, placeInSpace, Space } from './Space';

// Keeps the transform tree in step with the scene tree.

const nothing = emptyBox();
const [before, after] = [emptyBox(), emptyBox()];

const isLarge = ({ descendants }: NodeRecord): boolean => descendants >= THRESHOLDS.spaceNodes;

/** Call when some nodes have come to lie below a record, or with a negative count have gone. */
export function countDescendants(parent: NodeRecord, count: number): void {
  for (let record: NodeRecord | null = parent; record; record = record.parent) {
    const wasLarge = isLarge(record);
    const wasLargeForFilters = isLargeForFilters(record);
    record.descendants += count;
    if (isLarge(record) !== wasLarge && record.parent) record.mark(CHANGED);
    else if (record.flags & EFFECTS && isLargeForFilters(record) !== wasLargeForFilters) record.mark(CHANGED);
  }
}

/**
 * Puts a record in the space that it now belongs in, and gives it or takes away a space of its own. Call it once its old
 * area is journaled.
 * @returns Whether its children may belong elsewhere now.
 */
export function joinSpace(record: NodeRecord, oldFlags: number): boolean {
  const { tracker, node, flags, composite, nested, parent, space: oldSpace } = record;
  const isParentInGroupSpace = !!parent && !!(parent.flags & IN_GROUP_SPACE);
  // Pixi works out the area of a filter, and places a group or what a foreign pipe batches, in the render group.
  // The box of a space has no room for what reaches out by some of the view's units.
  // A render layer's members lie in the spaces of their own parents, which need not hold the effects around the layer.
  const isReached = !!record.drawParent?.scope?.hasReach;
  const isPlacedByPixi = !!composite || !!nested || !!(flags & UNKNOWN);
  const isInGroupSpace =
    isParentInGroupSpace ||
    isPlacedByPixi ||
    record.pad > 0 ||
    (isReached && !!(flags & LAYER || node.parentRenderLayer));
  const space = isInGroupSpace || !parent ? tracker.space : (parent.ownSpace ?? parent.space);
  // Scaling a space inside an effect would change how far that reaches in the space's units.
  const hasSpace = !isInGroupSpace && !isReached && !!parent && isLarge(record) && !pipeOf(node) && !(flags & LAYER);
  const hadSpace = !!(oldFlags & HAS_SPACE);

  if (space !== oldSpace || hasSpace !== hadSpace) {
    if (hadSpace) journalOldArea(record, 'changed');
    emptySlot(record);
  }
  record.space = space;
  record.flags =
    (flags & ~(HAS_SPACE | IN_GROUP_SPACE)) | (hasSpace ? HAS_SPACE : 0) | (isInGroupSpace ? IN_GROUP_SPACE : 0);
  if (hasSpace) placeOwnSpace(record, hadSpace);
  else if (hadSpace) record.details!.ownSpace = null;
  if (isInGroupSpace && !isParentInGroupSpace) setCarriers(record, spacesAround(parent));
  else if (record.details?.carriers) setCarriers(record, []);
  return space !== oldSpace || ((record.flags ^ oldFlags) & (HAS_SPACE | IN_GROUP_SPACE)) !== 0;
}

/** For a record that is going away. */
export function leaveSpace(record: NodeRecord): void {
  emptySlot(record);
  if (record.details?.carriers) setCarriers(record, []);
  record.tracker.carried.delete(record);
}

/** Takes in the moves of containers that have spaces, before Pixi would walk all that they hold. */
export function moveSpaces(tracker: GroupTracker): void {
  if (tracker.spacePlacings === 0) return;
  for (const record of tracker.pending) {
    const { flags } = record;
    if ((flags & (PENDING | PLACED | HAS_SPACE)) !== (MOVED | HAS_SPACE)) continue;
    const { node } = record;
    // Nothing tells a change of `includeInBuild` from a move.
    const isDrawnAsBefore = flags & DRAWN ? !isExcluded(node) : !isVisible(node);
    if (isDrawnAsBefore && isOnlyMovedOrTinted(node)) moveSpace(record);
  }
}

function moveSpace(record: NodeRecord): void {
  const { tracker, node } = record;
  const space = record.ownSpace!;
  record.flags &= ~MOVED;
  updateAlone(node);
  const { transform, color, alpha } = space.inGroup;
  const old = transform.clone();
  // A loose extent would have more repainted than it holds.
  space.tightenIfDue();
  boxInGroup(record, before);
  space.place(placeInSpace(record));
  tracker.spaceMoves++;
  boxInGroup(record, after);
  countEdges(record);
  if (record.drawParent?.scope) record.drawParent.changeEnclosures();
  for (const each of space.carried) tracker.carried.add(each);
  if (tracker.nodeSets.markers.members.size > 0) tracker.nodeSets.markers.touch();
  tracker.hasUnreportedEdits = true;

  const now = space.inGroup;
  const { a, b, c, d, tx, ty } = now.transform;
  const isSlid = a === old.a && b === old.b && c === old.c && d === old.d && now.color === color && now.alpha === alpha;
  const slide = { x: tx - old.tx, y: ty - old.ty, spaceId: record.id };
  if (isSlid && slide.x === 0 && slide.y === 0) return;
  tracker.journal.allow(Infinity);
  if (overlaps(before, after)) addBox(after, before);
  else tracker.journal.addMove(before, node, isSlid ? { ...slide, x: 0, y: 0 } : null);
  tracker.journal.addMove(after, node, isSlid ? slide : null);
}

function placeOwnSpace(record: NodeRecord, hadSpace: boolean): void {
  const details = record.ensureDetails();
  const space = (details.ownSpace ??= new Space(record.tracker, record));
  const placement = placeInSpace(record);
  // The records inside are about to journal their old boxes, but only as they lie after the move.
  if (hadSpace && !space.inParent.transform.equals(placement.transform)) journalOldArea(record, 'changed');
  space.place(placement);
}

function emptySlot(record: NodeRecord): void {
  record.space.file(record.id, nothing);
  setEdges(record, SMOOTH);
}

function spacesAround(parent: NodeRecord | null): Space[] {
  const spaces: Space[] = [];
  for (let space = parent && (parent.ownSpace ?? parent.space); space?.root; space = space.root.space)
    spaces.push(space);
  return spaces;
}

function setCarriers(record: NodeRecord, carriers: Space[]): void {
  for (const { carried } of record.details?.carriers ?? []) carried.delete(record);
  for (const { carried } of carriers) carried.add(record);
  if (carriers.length > 0 || record.details) record.ensureDetails().carriers = carriers.length > 0 ? carriers : null;
}
