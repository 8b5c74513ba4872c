import type { Size } from 'pixi.js';
import { pngChunk } from '../scene/images/pngChunk';

const SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);
/** PNG's filter that stores each byte less the one above it. */
const UP = 2;
const BYTES_PER_WRITE = 2 ** 20;

/** Makes a PNG of RGBA rows as they arrive, and keeps only their compressed form. PNG libraries want all at once. */
export class PngWriter {
  private readonly parts: BlobPart[];
  private readonly input: WritableStreamDefaultWriter<BufferSource>;
  private readonly output: Promise<void>;
  private readonly above: Uint8Array;

  constructor({ width, height }: Size) {
    const header = new Uint8Array(13);
    const view = new DataView(header.buffer);
    view.setUint32(0, width);
    view.setUint32(4, height);
    // Eight bits, of red, green, blue and alpha.
    header.set([8, 6], 8);
    this.parts = [SIGNATURE, pngChunk('IHDR', header)];
    this.above = new Uint8Array(width * 4);
    const { writable, readable } = new CompressionStream('deflate');
    this.input = writable.getWriter();
    this.output = this.collect(readable.getReader());
    // `write` or `finish` tells of a failure.
    this.output.catch(() => {});
  }

  /** Adds rows. `rowAt` gives the pieces of one, from left to right. */
  async write(count: number, rowAt: (index: number) => readonly Uint8ClampedArray[]): Promise<void> {
    const { above } = this;
    const rowsPerWrite = Math.ceil(BYTES_PER_WRITE / above.length);
    for (let first = 0; first < count; first += rowsPerWrite) {
      const rows = Math.min(rowsPerWrite, count - first);
      const bytes = new Uint8Array(rows * (above.length + 1));
      for (let row = 0, at = 0; row < rows; row++) {
        bytes[at++] = UP;
        let column = 0;
        for (const piece of rowAt(first + row)) {
          for (let index = 0; index < piece.length; index++) bytes[at++] = piece[index] - above[column + index];
          above.set(piece, column);
          column += piece.length;
        }
      }
      await this.input.write(bytes);
    }
  }

  async finish(): Promise<Blob> {
    await this.input.close();
    await this.output;
    return new Blob([...this.parts, pngChunk('IEND')], { type: 'image/png' });
  }

  /** Harmless after `finish`. */
  abandon(): void {
    this.input.abort().catch(() => {});
  }

  private async collect(reader: ReadableStreamDefaultReader<Uint8Array>): Promise<void> {
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      this.parts.push(pngChunk('IDAT', next.value));
    }
  }
}
