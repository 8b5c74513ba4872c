import type { Container } from 'pixi.js';
import { clearBox, emptyBox } from '../common/box';
import type { Scan } from '../common/Snapshot';
import { blendModeOf, clearViewFlag, isExcluded, isVisible, placementOf } from '../pixi/nodeState';
import { forgetInheritedState } from '../pixi/renderGroups';
import { contentArea, placeQuad } from './areas';
import { joinClip } from './Clip';
import { countEdges } from './edgesOf';
import { joinScope } from './EffectScope';
import { footprintOf, type Fill } from './footprint';
import { updateInputSets } from './inputSets';
import { inspect } from './inspect';
import { findPathEdits, journalFills, journalOldArea, journalParts, setArea } from './journalAreas';
import { innerRecordOf, recordOf } from './links';
import {
  CHANGED,
  DRAWN,
  ESTIMATED,
  HAS_SPACE,
  LAYER,
  LEAF,
  MOVED,
  PENDING,
  COMPOSITE,
  PLACED,
  QUAD,
  REMASKED,
  TOUCHED,
  type NodeRecord,
} from './NodeRecord';
import { MARKER } from './NodeSet';
import { membersOf } from './renderLayers';
import { joinSpace } from './spaces';
import { noteDrawnThrough } from './turnedViews';
import { getVisibilityLayers } from './visibilityLayers';

const box = emptyBox();

/**
 * Brings a record, and all below it, up to date with its node, and journals where they were and are.
 * @param isContextNew Whether something that it inherits, other than transform and colour, may have changed.
 * @param isOwnEdit Whether it is here for its own marks, and not for an ancestor's.
 */
export function refresh(record: NodeRecord, isContextNew: boolean, scan: Scan, isOwnEdit = false): void {
  const { node, flags } = record;
  record.tracker.hitAreas?.noteChange(record);
  const isSameKind =
    !isContextNew && !(flags & (TOUCHED | CHANGED | REMASKED | ESTIMATED)) && blendModeOf(node) === record.blendMode;

  // By far the most common change: a plain sprite that only moved.
  if (isSameKind && flags & QUAD && flags & LEAF && !record.composite && isVisible(node) && !isExcluded(node)) {
    record.flags = flags & ~(MOVED | PLACED);
    journalOldArea(record, 'changed');
    setArea(record, placeQuad(record, box));
    if (record.scope && flags & MOVED) record.changeEnclosures();
    return;
  }

  const { tracker, composite: oldComposite, layers: oldLayers, clip: oldClip, scope: oldScope } = record;
  const drawParent = findDrawParent(record);
  const isDrawn = record === tracker.root || isDrawnWithin(record, drawParent);
  // A fill that stays where it was and as it was needs no repainting, unless its place among the others has changed.
  const keptFill = isOwnEdit && !(flags & CHANGED) ? record.details?.footprint?.fill : undefined;
  const pathEdits = isOwnEdit && !isContextNew && isDrawn ? findPathEdits(record) : null;
  if (pathEdits) journalParts(record, pathEdits);
  else if (oldComposite && oldComposite !== record) tracker.staleComposites.add(oldComposite);
  else if (!(flags & HAS_SPACE)) journalOldArea(record, isDrawn ? 'changed' : 'disappeared', !keptFill);

  record.flags = (flags & ~(PENDING | PLACED | DRAWN)) | (isDrawn ? DRAWN : 0);
  // A hidden node is looked at too, since it may have become a mask or ceased to be one.
  const isInspected = !isSameKind || !isDrawn || !(flags & DRAWN);
  // A layer's members, a mask or a displacement map may not have moved along with it.
  const isCarried = !isInspected && !(flags & (PENDING | LAYER)) && !record.details?.dependencies?.nodes.length;
  if (!isCarried) record.changeEnclosures();
  if (record.drawParent && (isInspected || record.drawParent !== drawParent)) record.drawParent.drawnMembers = null;
  if (drawParent && (isInspected || record.drawParent !== drawParent)) drawParent.drawnMembers = null;
  record.drawParent = drawParent;
  if (isInspected) {
    if (record === tracker.root) forgetInheritedState(node);
    if (!record.nested) clearViewFlag(node);
    inspect(record, scan);
  }
  record.layers = getVisibilityLayers(node) || (record.parent?.layers ?? 0);
  record.composite = isDrawn ? (drawParent?.composite ?? (record.flags & COMPOSITE ? record : null)) : null;
  if (isInspected || oldScope || drawParent?.scope) joinScope(record);
  if (!isCarried || record.composite !== oldComposite) record.changeEnclosures();
  const isSpaceNew = joinSpace(record, flags);
  joinClip(record, record.details?.clipShape ?? null);
  place(record, keptFill, !!pathEdits);
  if (isInspected && tracker.hearsEdits) updateInputSets(record);
  if (record.nested ? record.nested.nodeSets.markers.members.size > 0 : MARKER in node) {
    tracker.nodeSets.markers.set(record, true);
    tracker.nodeSets.markers.touch();
  }

  if (record.nested) return;
  // What lies further down may be carried by a space that has come or gone above.
  const isContextInherited = isContextNew && !!(record.flags & HAS_SPACE);
  const isChildContextNew =
    isDrawn !== !!(flags & DRAWN) ||
    record.composite !== oldComposite ||
    record.layers !== oldLayers ||
    record.clip !== oldClip ||
    record.scope !== oldScope ||
    isSpaceNew ||
    isContextInherited;
  if (!(flags & LAYER)) return refreshAll(node.children, record, isChildContextNew, scan);
  // A layer can be attached to its own descendant.
  scan.visitOnce(record, () => refreshAll(membersOf(record), record, isChildContextNew, scan));
}

function refreshAll(nodes: readonly Container[], parent: NodeRecord, isContextNew: boolean, scan: Scan): void {
  for (let index = 0; index < nodes.length; index++) {
    const record = recordOf(nodes[index]);
    // A record that was adopted along with its parent has no marks of its own.
    if (record?.tracker === parent.tracker) refresh(record, isContextNew || record.drawParent === null, scan);
  }
}

/** @param isJournaled Whether all that has changed in it has been journaled already. */
function place(record: NodeRecord, keptFill: Fill | undefined, isJournaled: boolean): void {
  const { tracker, composite, nested } = record;
  // Its box is that of its space.
  if (record.ownSpace) return countEdges(record);
  if (nested) {
    nested.space.tightenIfDue();
    noteDrawnThrough(nested, placementOf(record.node));
    // A render group's root draws its own content with the colour and blend mode that it inherits.
    if (nested.root.details || nested.root.texture) nested.root.mark(MOVED);
  }
  if (record.pad > tracker.maxPad) tracker.maxPad = record.pad;
  if (record.flags & QUAD) placeQuad(record, box);
  else {
    contentArea(record, box);
    countEdges(record);
    record.revision++;
  }
  if (composite) tracker.staleComposites.add(composite);
  if (record.details)
    record.details.footprint = composite || record.scope?.hasReach || !tracker.hearsEdits ? null : footprintOf(record);
  if (keptFill || record.details?.footprint?.fill) journalFills(record, keptFill);
  // A composite's own area is set once all of its parts are known, and they have none of their own.
  if (isJournaled) record.space.file(record.id, box);
  else if (composite !== record) setArea(record, composite ? clearBox(box) : box);
}

function findDrawParent({ node, tracker, id }: NodeRecord): NodeRecord | null {
  if (id === tracker.root.id) return null;
  if (!node.parentRenderLayer) return innerRecordOf(node.parent!)!;
  const layer = recordOf(node.parentRenderLayer);
  return layer?.tracker === tracker && !isInLayerLoop(node) ? layer : null;
}

/** Whether a node is attached to a layer that is itself drawn within the node. Pixi never gets to such a one. */
function isInLayerLoop(node: Container): boolean {
  const passed = new Set<Container>();
  for (let at: Container | null = node; at; at = at.parentRenderLayer ?? at.parent) {
    if (passed.has(at)) return true;
    passed.add(at);
  }
  return false;
}

function isDrawnWithin({ node, flags }: NodeRecord, drawParent: NodeRecord | null): boolean {
  if (!drawParent || !(drawParent.flags & DRAWN)) return false;
  // Pixi draws a layer's members whether or not the layer itself is visible.
  return !!(flags & LAYER) || (isVisible(node) && !isExcluded(node));
}
