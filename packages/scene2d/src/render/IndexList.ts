import { MirroredBuffer } from '@oriel/core';
import { BufferUsage, type Buffer, type Renderer } from 'pixi.js';
import type { Run } from '../primitives/vertices';

/** The order in which one drawing takes its vertices. Only what differs from the last drawing's is written and sent. */
export class IndexList {
  length = 0;
  private readonly indices: MirroredBuffer;
  /** The serial and the end of each run of the last drawing. */
  private readonly written: number[] = [];
  private cursor = 0;
  constructor(renderer: Renderer) {
    this.indices = new MirroredBuffer(renderer, BufferUsage.INDEX);
  }

  get buffer(): Buffer {
    return this.indices.buffer;
  }

  get bytes(): number {
    return this.indices.bytes;
  }

  begin(): void {
    // What lay past the end of the last drawing may have been written over.
    this.written.length = this.cursor;
    this.length = this.cursor = 0;
  }

  add({ first, indices, serial }: Run): void {
    const { written, cursor, length: start } = this;
    const end = (this.length = start + (indices ? indices.length : 6));
    this.cursor += 2;
    if (cursor < written.length && written[cursor] === serial && written[cursor + 1] === end) return;
    written[cursor] = serial;
    written[cursor + 1] = end;
    this.indices.reserve(end);
    if (indices) return this.write(start, first, indices);
    this.indices.touch(start, end);
    writeQuadIndices(this.indices.words, start, first);
  }

  upload(): void {
    this.indices.upload();
  }

  /** A long run that was made anew is mostly as it was. */
  private write(start: number, first: number, indices: Uint32Array): void {
    const { words } = this.indices;
    let from = 0;
    let to = indices.length;
    while (from < to && words[start + from] === first + indices[from]) from++;
    while (from < to && words[start + to - 1] === first + indices[to - 1]) to--;
    for (let at = from; at < to; at++) words[start + at] = first + indices[at];
    if (from < to) this.indices.touch(start + from, start + to);
  }

  destroy(): void {
    this.indices.destroy();
  }
}

function writeQuadIndices(indices: Uint32Array, at: number, first: number): void {
  indices[at] = indices[at + 3] = first;
  indices[at + 1] = first + 1;
  indices[at + 2] = indices[at + 4] = first + 2;
  indices[at + 5] = first + 3;
}
