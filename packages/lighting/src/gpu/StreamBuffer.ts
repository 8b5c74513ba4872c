import { Buffer, BufferUsage, Geometry, getAttributeInfoFromFormat, type VertexFormat } from 'pixi.js';

/** Numbers that are written anew for each drawing, and the GPU buffer that they go to. */
export class StreamBuffer {
  /** Two views of the same memory. `reserve` may replace them. */
  floats = new Float32Array(64);
  words = new Uint32Array(this.floats.buffer);
  length = 0;
  readonly buffer: Buffer;

  constructor(usage: BufferUsage = BufferUsage.VERTEX) {
    this.buffer = new Buffer({ data: this.words, usage: usage | BufferUsage.COPY_DST, shrinkToFit: false });
  }

  /** Makes room for `count` more, and returns where they start. */
  reserve(count: number): number {
    const start = this.length;
    this.length += count;
    if (this.length > this.words.length) {
      const larger = new Uint32Array(this.length * 2);
      larger.set(this.words);
      this.words = larger;
      this.floats = new Float32Array(larger.buffer);
    }
    return start;
  }

  push(values: readonly number[]): void {
    const start = this.reserve(values.length);
    this.floats.set(values, start);
  }

  /** At most once in a Pixi render, since WebGPU does all of its uploads before its first draw. */
  upload(): void {
    this.buffer.setDataWithSize(this.words, this.length, true);
  }

  /** Attributes that lie one after another at the start of each `stride` numbers. */
  attributes(formats: Record<string, VertexFormat>, stride: number, instance = false): Geometry['attributes'] {
    let end = 0;
    const entries = Object.entries(formats).map(([name, format]) => {
      const offset = end;
      end += getAttributeInfoFromFormat(format).stride;
      return [name, { buffer: this.buffer, format, offset, stride: stride * 4, instance }];
    });
    return Object.fromEntries(entries);
  }
}
