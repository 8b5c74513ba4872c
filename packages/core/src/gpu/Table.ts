import { TextureSource, type Renderer } from 'pixi.js';
import { writeTexels } from '../pixi/writeTexels';
import { Mirror } from './Mirror';
import { TABLE_WIDTH } from './programSource';

const LINE_WORDS = TABLE_WIDTH * 4;

/**
 * Rows of floats that a shader looks up by number, with `readTable`. A row is one or more texels of a float texture, and
 * its number is that of its first.
 * @internal
 */
export class Table extends Mirror {
  /** In texels. */
  length = 0;
  private texture: TextureSource | null = null;

  constructor(private readonly renderer: Renderer) {
    super(LINE_WORDS);
  }

  override get bytes(): number {
    return this.texture ? super.bytes : 0;
  }

  /** Only after `upload`. */
  get source(): TextureSource {
    return this.texture!;
  }

  /** Returns the number of a new row. */
  addRow(texels: number): number {
    this.reserve((this.length += texels) * 4);
    return this.length - texels;
  }

  /** A row that has these values already is not sent again. */
  write(row: number, values: ArrayLike<number>): void {
    const { floats } = this;
    for (let at = 0, to = row * 4; at < values.length; at++, to++) {
      const value = Math.fround(values[at]);
      if (floats[to] === value) continue;
      floats[to] = value;
      this.touch(to, to + 1);
    }
  }

  /** Call only ahead of a drawing that reads it, since many read none. */
  override upload(): void {
    const height = this.words.length / LINE_WORDS;
    if (this.texture?.pixelHeight !== height) {
      this.texture?.unload();
      const size = { width: TABLE_WIDTH, height, resolution: 1, autoGenerateMipmaps: false };
      this.texture = new TextureSource({ ...size, label: 'table', format: 'rgba32float', scaleMode: 'nearest' });
      this.touch(0, this.words.length);
    }
    super.upload();
  }

  override destroy(): void {
    this.texture?.unload();
    super.destroy();
  }

  protected send(start: number, end: number): void {
    const top = Math.floor(start / LINE_WORDS);
    const bottom = Math.ceil(end / LINE_WORDS);
    // A span within one line is sent as it is, and any other as whole lines.
    const [left, right] =
      bottom - top > 1
        ? [0, TABLE_WIDTH]
        : [Math.floor(start / 4), Math.ceil(end / 4)].map((at) => at - top * TABLE_WIDTH);
    const texels = this.floats.subarray(top * LINE_WORDS + left * 4, (bottom - 1) * LINE_WORDS + right * 4);
    writeTexels(this.renderer, this.texture!, texels, { x: left, y: top, width: right - left, height: bottom - top });
  }
}
