import type { Container, PointData } from 'pixi.js';
import { addBox, copyBox, isEmpty, setBox, type Box } from '../common/box';

export type Happening = 'changed' | 'appeared' | 'disappeared' | 'moved' | 'may draw anything';

/** An area that a change made stale, in its render group's space. It names its node but doesn't keep it alive. */
export interface JournalEntry extends Box {
  /** How much further a filter reaches, in the units of whatever view draws it. */
  pad: number;
  /** The visibility layers that it concerns. 0 means those of the group itself. */
  layers: number;
  name: string;
  happening: Happening;
  /** For an entry that stands for many changes: the sides of each one's box, as long as there is room for them. */
  parts: number[] | null;
  /** For a subtree that moved as one: how far, and its index among the group's shifts. */
  move: (PointData & { shiftIndex: number }) | null;
}

const CAPACITY = 1024;
/** More unread entries than this are folded into the last, which bounds the cost of a frame in which all moves. */
const MAX_UNREAD = 512;
/** With this many changes in one entry there is little left between them. */
const MAX_PARTS = 2 ** 14;
const MAX_PARTS_IN_ALL = 2 ** 15;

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
  /** The entries that have parts, oldest first. */
  private withParts: JournalEntry[] = [];

  /** Keeps only the next `count` changes apart. Later ones, until the next call, share one entry. */
  allow(count: number): void {
    this.foldFrom = Math.min(this.head + count, this.readHead + MAX_UNREAD);
  }

  /** Returns the entry, if it is a new one. */
  add(box: Box, pad: number, layers: number, subject: Container | string, happening: Happening): JournalEntry | null {
    if (isEmpty(box) || this.isMuted) return null;
    if (this.head >= this.foldFrom && this.head > this.readHead) {
      this.fold(box, pad, layers);
      return null;
    }
    const name = typeof subject === 'string' ? subject : nameOf(subject);
    const entry = { minX: 0.5, minY: 0.5, maxX: 0.5, maxY: 0.5, pad, layers, name, happening, parts: null, move: null };
    return (this.entries[this.head++ % CAPACITY] = copyBox(entry, box) as JournalEntry);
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
    if (this.withParts.at(-1) !== last) this.beginParts(last);
    if (last.parts && last.parts.push(box.minX, box.minY, box.maxX, box.maxY) > MAX_PARTS * 4) last.parts = null;
    addBox(last, box);
    if (pad > last.pad) last.pad = pad;
    if (layers !== last.layers) last.layers = -1;
  }

  private beginParts(entry: JournalEntry): void {
    let room = MAX_PARTS_IN_ALL * 4;
    for (const old of this.withParts.toReversed()) if ((room -= (old.parts?.length ?? 0) + 256) < 0) old.parts = null;
    this.withParts = [...this.withParts.filter(({ parts }) => parts), entry];
    entry.parts = [entry.minX, entry.minY, entry.maxX, entry.maxY];
    entry.move = null;
  }
}

/** Visits the box of each change that an entry stands for, until `visit` returns false. `box` is reused. */
export function visitParts(entry: Readonly<JournalEntry>, box: Box, visit: (box: Box) => unknown): void {
  const { parts } = entry;
  if (!parts) return void visit(copyBox(box, entry));
  for (let at = 0; at < parts.length; at += 4) {
    if (visit(setBox(box, parts[at], parts[at + 1], parts[at + 2], parts[at + 3])) === false) return;
  }
}
