import type { Container, PointData } from 'pixi.js';
import { addBox, copyBox, isEmpty, type Box } from '../common/box';
import { BoxList } from '../common/BoxList';
import { THRESHOLDS } from '../common/thresholds';

export type Happening = 'changed' | 'appeared' | 'disappeared' | 'moved' | 'may draw anything';

/** An area that a change made stale, in its render group's space. It names its node but doesn't keep it alive. */
export interface JournalEntry extends Box {
  /** How much further a filter reaches, in the units of whatever view draws it. */
  pad: number;
  /** The visibility layers that it concerns. 0 means those of the group itself. */
  layers: number;
  name: string;
  happening: Happening;
  /** For an entry that stands for many changes: each one's box. */
  parts: BoxList | null;
  /** For a space that did nothing but move. */
  slide: Slide | null;
}

/** How far a space has moved in its render group, and the id of its root's record. */
export interface Slide extends PointData {
  spaceId: number;
}

const CAPACITY = 1024;
/** Older entries give up their parts past this. A view that is so far behind repaints the boxes around them. */
const MAX_BYTES_OF_PARTS = 2 ** 18;
const SKIPPED_LISTS = 15;

export const nameOf = (node: Container): string => node.label || node.constructor.name;

/** The changes to one render group, in order. Each reader keeps its own cursor, a past value of `head`. */
export class Journal {
  /** How many entries there have ever been. */
  head = 0;
  /** While set, changes are dropped. Only for edits that are known to cancel out. */
  isMuted = false;
  private readonly entries: JournalEntry[] = [];
  /** Entries before this have been seen by some reader, so they can't be changed. */
  private readHead = 0;
  private foldFrom: number = THRESHOLDS.unreadEntries;
  /** The entries' parts, oldest first. */
  private lists: BoxList[] = [];
  private lastList: BoxList | null = null;
  private listsToSkip = 0;

  /** Keeps only the next `count` changes apart. Later ones, until the next call, share one entry. */
  allow(count: number): void {
    this.foldFrom = Math.min(this.head + count, this.readHead + THRESHOLDS.unreadEntries);
  }

  /** Returns the entry, if it is a new one. */
  add(box: Box, pad: number, layers: number, subject: Container | string, happening: Happening): JournalEntry | null {
    if (isEmpty(box) || this.isMuted) return null;
    if (this.head >= this.foldFrom && this.head > this.readHead) {
      this.fold(box, pad, layers);
      return null;
    }
    const name = typeof subject === 'string' ? subject : nameOf(subject);
    const entry = {
      minX: 0.5,
      minY: 0.5,
      maxX: 0.5,
      maxY: 0.5,
      pad,
      layers,
      name,
      happening,
      parts: null,
      slide: null,
    };
    return (this.entries[this.head++ % CAPACITY] = copyBox(entry, box) as JournalEntry);
  }

  /** For an area that a space has left or come to. */
  addMove(box: Box, root: Container, slide: Slide | null): void {
    const entry = this.add(box, 0, -1, root, 'moved');
    if (entry) entry.slide = slide;
  }

  /** For `addMany`. While changes turn out to be everywhere, it is mostly null: they aren't worth listing. */
  createList(count: number): BoxList | null {
    if (this.lastList?.areEverywhere) this.listsToSkip = SKIPPED_LISTS;
    return (this.lastList = this.listsToSkip-- > 0 ? null : new BoxList(count));
  }

  /** @param extent Stands for them if there is no list. */
  addMany(boxes: BoxList | null, extent: Box, layers: number, name: string): void {
    this.allow(1);
    const entry = this.add(boxes?.around ?? extent, 0, layers, name, 'changed');
    if (entry && boxes) this.giveParts(entry, boxes);
  }

  /** A cursor at the present end. */
  mark(): number {
    return (this.readHead = this.head);
  }

  /** Visits the entries after `cursor`. Returns false, and visits none, if it is too far behind. */
  read(cursor: number, visit: (entry: Readonly<JournalEntry>) => void): boolean {
    if (this.head - cursor > CAPACITY) return false;
    for (let at = cursor; at < this.head; at++) visit(this.entries[at % CAPACITY]);
    return true;
  }

  private fold(box: Box, pad: number, layers: number): void {
    const last = this.entries[(this.head - 1) % CAPACITY];
    if (!last.parts) this.giveParts(last, new BoxList(4)).add(last);
    last.parts!.add(box);
    addBox(last, box);
    if (pad > last.pad) last.pad = pad;
    if (layers !== last.layers) last.layers = -1;
  }

  private giveParts(entry: JournalEntry, parts: BoxList): BoxList {
    let room = MAX_BYTES_OF_PARTS;
    for (const old of this.lists.toReversed()) if ((room -= old.bytes + 1024) < 0) old.collapse();
    this.lists = [...this.lists.filter(({ bytes }) => bytes > 0), parts];
    entry.slide = null;
    return (entry.parts = parts);
  }
}

/** Visits the box of each change that an entry stands for, until `visit` returns false. `box` is reused. */
export function visitParts(entry: Readonly<JournalEntry>, box: Box, visit: (box: Box) => unknown): void {
  if (entry.parts) entry.parts.visit(box, visit);
  else visit(copyBox(box, entry));
}
