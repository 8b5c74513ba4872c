import type { Matrix } from 'pixi.js';
import { addBox, emptyBox, EVERYWHERE, isEmpty, mapBox, type Box } from '../common/box';
import type { GroupTracker } from '../world/GroupTracker';
import { visitParts } from '../world/Journal';
import { visitNodeSet } from '../world/visitNodeSet';
import type { KeptPixels } from './KeptPixels';

/** Past this many edits in a frame, all that lies between them counts as edited too. */
const MAX_SEPARATE_EDITS = 32;

/** Where a world has changed since its view last reported, so that the view's kept pixels are no longer right there. */
export class EditedAreas {
  /** In the space of the world's root. */
  private readonly boxes: Box[] = [];
  /** How much further the changes reach at any zoom, in the view's units. */
  private pad = 0;

  get isEmpty(): boolean {
    return this.boxes.length === 0;
  }

  readJournal({ journal }: GroupTracker, cursor: number): void {
    const box = emptyBox();
    const hasAll = journal.read(cursor, (entry) => {
      this.pad = Math.max(this.pad, entry.pad);
      if (entry.happening === 'may draw anything') this.add(EVERYWHERE);
      else visitParts(entry, box, () => (this.add(box), true));
    });
    if (!hasAll) this.add(EVERYWHERE);
  }

  add(box: Box): void {
    const { boxes } = this;
    if (isEmpty(box)) return;
    if (boxes.length < MAX_SEPARATE_EDITS) boxes.push({ ...box });
    else addBox(boxes.at(-1)!, box);
  }

  /**
   * @param toView From the world's root to the view's units.
   * @param scale Pixels for each of those.
   */
  cutFrom(kept: KeptPixels, tracker: GroupTracker, toView: Matrix, scale: number): void {
    if (this.isEmpty) return;
    const toPixels = toView.clone().scale(scale, scale);
    const spoil = (box: Box): void => kept.spoil(box, this.pad * scale, toPixels);
    this.boxes.forEach(spoil);
    // What reads the pixels behind it may show an edit that lies beside it.
    const toRoot = toView.clone().invert();
    visitNodeSet(tracker, 'backdrop', toView, ({ box }) => spoil(mapBox(emptyBox(), box, toRoot)));
  }
}
