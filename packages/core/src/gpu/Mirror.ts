/**
 * Numbers that are written on the CPU and kept on the GPU. All that has changed is sent as one span: on Metal, each
 * upload to a buffer that is in use copies the whole buffer.
 * @internal
 */
export abstract class Mirror {
  /** Two views of the same memory. */
  words = new Uint32Array(0);
  floats = new Float32Array(0);
  /** The span that has changed since the last upload. */
  protected start = Infinity;
  protected end = 0;

  /** @param step Its length is a multiple of this. */
  protected constructor(private readonly step: number) {
    this.reserve(step);
  }

  get bytes(): number {
    return this.words.byteLength;
  }

  reserve(length: number): void {
    const { words, step } = this;
    if (length <= words.length) return;
    this.words = new Uint32Array(Math.ceil(Math.max(length, words.length * 1.5) / step) * step);
    this.words.set(words);
    this.floats = new Float32Array(this.words.buffer);
  }

  touch(start: number, end: number): void {
    if (start < this.start) this.start = start;
    if (end > this.end) this.end = end;
  }

  /** Call before the first draw that reads it, and not again in that frame. */
  upload(): void {
    if (this.start < this.end) this.send(this.start, this.end);
    this.start = Infinity;
    this.end = 0;
  }

  destroy(): void {
    // What was packed into it may point to it for a long time yet.
    this.floats = new Float32Array((this.words = new Uint32Array()).buffer);
  }

  protected abstract send(start: number, end: number): void;
}
