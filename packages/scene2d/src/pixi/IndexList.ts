import { remember } from '@oriel/core';
import { BufferUsage, type Geometry, type Renderer } from 'pixi.js';
import { MirroredBuffer } from './MirroredBuffer';
import type { Run, VertexStore } from './VertexStore';

/** The order in which one drawing takes its vertices. Only what differs from the last drawing's is written and sent. */
export class IndexList {
  length = 0;
  private readonly indices = new MirroredBuffer(BufferUsage.INDEX);
  /** The serial and the end of each run of the last drawing. */
  private readonly written: number[] = [];
  private cursor = 0;
  private readonly geometries = new Map<VertexStore, Geometry[]>();

  get bytes(): number {
    return this.indices.words.byteLength;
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
    this.indices.touch(start, end);
    const { words } = this.indices;
    if (indices) {
      for (let at = 0; at < indices.length; at++) words[start + at] = first + indices[at];
      return;
    }
    words[start] = words[start + 3] = first;
    words[start + 1] = first + 1;
    words[start + 2] = words[start + 4] = first + 2;
    words[start + 5] = first + 3;
  }

  geometryOver(store: VertexStore, hasShapes: boolean): Geometry {
    const geometries = remember(this.geometries, store, () => []);
    return (geometries[+hasShapes] ??= store.createGeometry(this.indices.buffer, hasShapes));
  }

  upload(renderer: Renderer): void {
    this.indices.upload(renderer);
  }

  destroy(): void {
    for (const geometry of [...this.geometries.values()].flat()) geometry.destroy();
    this.indices.buffer.destroy();
  }
}
