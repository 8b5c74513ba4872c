import { Buffer, BufferUsage, type Renderer } from 'pixi.js';
import { THRESHOLDS } from '../common/thresholds';

/** An upload call costs about as much as sending this many more words. */
const MAX_GAP = 64;

/** An array that grows, and a GPU buffer to which only its changed ranges are sent. */
export class MirroredBuffer {
  words = new Uint32Array(16);
  floats = new Float32Array(this.words.buffer);
  readonly buffer: Buffer;
  /** The start and the end of each. */
  private readonly ranges: number[] = [];

  constructor(usage: BufferUsage) {
    this.buffer = new Buffer({ data: this.words, usage: usage | BufferUsage.COPY_DST });
  }

  reserve(length: number): void {
    const { words } = this;
    if (length <= words.length) return;
    this.words = new Uint32Array(Math.max(length, Math.ceil(words.length * 1.5)));
    this.words.set(words);
    this.floats = new Float32Array(this.words.buffer);
  }

  touch(start: number, end: number): void {
    const { ranges } = this;
    const last = ranges.length - 2;
    if (last < 0 || start < ranges[last] || start > ranges[last + 1] + MAX_GAP) ranges.push(start, end);
    else if (end > ranges[last + 1]) ranges[last + 1] = end;
  }

  upload(renderer: Renderer): void {
    const { ranges, buffer, words } = this;
    if (buffer.data !== words) buffer.data = words;
    else if (ranges.length === 0) return;
    else if (ranges.length > THRESHOLDS.uploadRanges * 2) {
      this.send(
        renderer,
        ranges.reduce((a, b) => Math.min(a, b)),
        ranges.reduce((a, b) => Math.max(a, b)),
      );
    } else for (let at = 0; at < ranges.length; at += 2) this.send(renderer, ranges[at], ranges[at + 1]);
    ranges.length = 0;
  }

  destroy(): void {
    this.buffer.destroy();
    // What was packed into it may point to it for a long time yet.
    this.floats = new Float32Array((this.words = new Uint32Array()).buffer);
  }

  private send({ uid }: Renderer, start: number, end: number): void {
    const { buffer } = this;
    const { _updateID, _updateOffset, _updateSize = 0 } = buffer;
    const copy = buffer._gpuData[uid];
    // Before 8.23, Pixi's WebGL waits for the next draw, and then sends only the latest range.
    if (copy && 'updateID' in copy && copy.updateID !== _updateID) {
      start = Math.min(start, _updateOffset / 4);
      end = Math.max(end, (_updateOffset + _updateSize) / 4);
    }
    buffer.update((end - start) * 4, start * 4);
  }
}
