import { emptyBox, isEmpty, mapBox, visitOutside, type Box } from '../common/box';
import { DRAWING, isPath } from '../paths/Drawing';
import { curveCode } from '../paths/curveCode';
import { blendModeOf, hasEffects } from '../pixi/nodeState';
import { isAlive } from '../pixi/nodeTextures';
import type { Fill } from './footprint';
import type { Happening } from './Journal';
import { EFFECTS, PENDING, TOUCHED, UNKNOWN, type NodeRecord } from './NodeRecord';
import { placeInSpace, toGroup } from './Space';

const stored = emptyBox();
const moved = emptyBox();
const nothing = emptyBox();

/** Composites, groups and spaces hold nodes of any layers. */
const layersOf = (record: NodeRecord): number =>
  record.composite || record.nested || record.ownSpace ? -1 : record.layers;

function journal(record: NodeRecord, box: Box, happening: Happening): void {
  const { tracker, node } = record;
  const told = happening !== 'disappeared' && record.flags & UNKNOWN ? 'may draw anything' : happening;
  tracker.journal.add(toGroup(record, box, moved), record.pad, layersOf(record), node, told);
}

/** Journals the area that a record has been drawing on. Call it before changing how the record is drawn. */
export function journalOldArea(record: NodeRecord, happening: Happening, andFill = true): void {
  const footprint = record.details?.footprint;
  if (!footprint) return journal(record, record.tracker.slots.getBox(record.id, stored), happening);
  for (const box of footprint.boxes) journal(record, box, happening);
  if (footprint.fill && andFill) journal(record, footprint.fill.box, happening);
}

/** For a path of which nothing but the drawing has changed: boxes around what has, in its own space. */
export function findPathEdits({
  node,
  flags,
  details,
  composite,
  scope,
  tracker,
  blendMode,
}: NodeRecord): Box[] | null {
  const old = details?.drawing;
  const isOnlyEdited = (flags & (PENDING | EFFECTS)) === TOUCHED && !composite && !scope && !hasEffects(node);
  if (!old || !isPath(node) || !isOnlyEdited || blendMode !== blendModeOf(node) || isEmpty(details.localBox))
    return null;
  return tracker.isSeenInRasters || !isAlive(node) || old === node[DRAWING]
    ? null
    : curveCode.loaded!.changesBetween(old, node[DRAWING]);
}

export function journalParts(record: NodeRecord, boxes: readonly Box[]): void {
  const { transform } = placeInSpace(record);
  for (const box of boxes.map((own) => mapBox(own, own, transform))) journal(record, box, 'changed');
}

/** Journals a record's fill, and one that it had, but not where both are of one colour. */
export function journalFills(record: NodeRecord, old: Fill | undefined): void {
  const fill = record.details?.footprint?.fill;
  const add = (box: Box): void => journal(record, box, 'changed');
  const isAlike = !!old && fill?.look === old.look;
  if (old) visitOutside(old.box, isAlike ? fill.box : nothing, add);
  if (fill) visitOutside(fill.box, isAlike ? old.box : nothing, add);
}

/** Files a record under the area that it draws on now, and journals that, its footprint's fill aside. */
export function setArea(record: NodeRecord, box: Box): void {
  const { tracker, id } = record;
  const wasEmpty = isEmpty(tracker.slots.getBox(id, stored));
  if (wasEmpty && isEmpty(box)) return;
  record.space.file(id, box);
  const happening = wasEmpty ? 'appeared' : 'changed';
  const footprint = record.details?.footprint;
  if (footprint) for (const part of footprint.boxes) journal(record, part, happening);
  else journal(record, box, happening);
}

/** Journals that a record is going away. */
export function withdraw(record: NodeRecord): void {
  const { composite } = record;
  record.changeEnclosures();
  if (composite && composite !== record) composite.tracker.staleComposites.add(composite);
  else if (!record.ownSpace) journalOldArea(record, 'disappeared');
}
