import { clearBox, emptyBox, isEmpty, type Box } from '../common/box';
import type { Happening } from './Journal';
import { UNKNOWN, type NodeRecord } from './NodeRecord';

const old = emptyBox();
const nothing = emptyBox();

/** Pieces and groups hold nodes of any layers. */
const layersOf = (record: NodeRecord): number => (record.piece || record.nested ? -1 : record.layers);

/** Journals the area that a record has been drawing on. Call it before changing how the record is drawn. */
export function journalOldArea(record: NodeRecord, happening: Happening): void {
  const { tracker, id, node } = record;
  const told = happening === 'changed' && record.flags & UNKNOWN ? 'may draw anything' : happening;
  tracker.journal.add(tracker.slots.getBox(id, old), record.pad, layersOf(record), node, told);
}

/** Files a record under the area that it draws on now, and journals that. */
export function setArea(record: NodeRecord, box: Box): void {
  const { tracker, id, node } = record;
  const wasEmpty = isEmpty(tracker.slots.getBox(id, old));
  if (wasEmpty && isEmpty(box)) return;
  tracker.slots.setBox(id, isEmpty(box) ? clearBox(nothing) : box);
  tracker.index.update(id);
  const happening = record.flags & UNKNOWN ? 'may draw anything' : wasEmpty ? 'appeared' : 'changed';
  tracker.journal.add(box, record.pad, layersOf(record), node, happening);
}

/** Journals that a record is going away. */
export function withdraw(record: NodeRecord): void {
  const { piece } = record;
  if (piece && piece !== record) piece.tracker.stalePieces.add(piece);
  else journalOldArea(record, 'disappeared');
}
