import { Geometry } from 'pixi.js';
import { StreamBuffer } from './StreamBuffer';

/** Rectangles that are drawn in one call. A shader has `aCorner`, from 0, 0 to 1, 1, and each rectangle's `vec4`s. */
export class Instances extends StreamBuffer {
  private readonly geometry: Geometry;
  private readonly stride: number;

  constructor(names: readonly string[]) {
    super();
    this.stride = names.length * 4;
    const formats = Object.fromEntries(names.map((name) => [name, 'float32x4' as const]));
    this.geometry = new Geometry({
      attributes: { aCorner: [0, 0, 1, 0, 0, 1, 1, 1], ...this.attributes(formats, this.stride, true) },
      topology: 'triangle-strip',
    });
  }

  /** Uploads what was pushed, and starts afresh. Null if nothing was. */
  take(): { geometry: Geometry; size: number; instanceCount: number } | null {
    const instanceCount = this.length / this.stride;
    if (instanceCount === 0) return null;
    this.upload();
    this.length = 0;
    return { geometry: this.geometry, size: 4, instanceCount };
  }

  destroy(): void {
    this.geometry.destroy(true);
  }
}
