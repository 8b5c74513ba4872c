import type { Container } from 'pixi.js';
import { addBox, copyBox, isEmpty, type Box } from '../common/box';

export type Happening = 'changed' | 'appeared' | 'disappeared' | 'may draw anything';

/** An area that a change made stale, in its render group's space. It names its node but doesn't keep it alive. */
export interface JournalEntry extends Box {
  /** How much further a filter reaches, in the units of whatever view draws it. */
  pad: number;
  /** The visibility layers that it concerns. 0 means those of the group itself. */
  layers: number;
  name: string;
  happening: Happening;
}

const CAPACITY = 1024;
/** More unread entries than this are folded into the last, which bounds the cost of a frame in which all moves. */
const MAX_UNREAD = 512;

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
  private foldFrom = MAX_UNREAD;

  /** Keeps only the next `count` changes apart. Later ones, until the next call, share one entry. */
  allow(count: number): void {
    this.foldFrom = Math.min(this.head + count, this.readHead + MAX_UNREAD);
  }

  add(box: Box, pad: number, layers: number, subject: Container | string, happening: Happening): void {
    if (isEmpty(box) || this.isMuted) return;
    if (this.head >= this.foldFrom && this.head > this.readHead) {
      const last = this.entries[(this.head - 1) % CAPACITY];
      addBox(last, box);
      if (pad > last.pad) last.pad = pad;
      if (layers !== last.layers) last.layers = -1;
      return;
    }
    const name = typeof subject === 'string' ? subject : nameOf(subject);
    const entry = { minX: 0.5, minY: 0.5, maxX: 0.5, maxY: 0.5, pad, layers, name, happening };
    this.entries[this.head++ % CAPACITY] = copyBox(entry, box) as JournalEntry;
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
}
