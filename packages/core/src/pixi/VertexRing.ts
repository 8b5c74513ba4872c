import { Buffer, BufferUsage, type Geometry } from 'pixi.js';

/** Past this many draws in a frame, the first buffers are used again. */
const MAX_BUFFERS = 64;

/** Gives each of a frame's small draws a buffer of its own, since Metal copies one that is rewritten while in use. */
export class VertexRing {
  private readonly geometries: Geometry[] = [];
  private next = 0;

  constructor(private readonly createGeometry: (buffer: Buffer) => Geometry) {}

  /** A geometry with the first `length` numbers of some vertices. */
  take(vertices: Float32Array, length = vertices.length): Geometry {
    const usage = BufferUsage.VERTEX | BufferUsage.COPY_DST;
    const geometry = (this.geometries[this.next] ??= this.createGeometry(new Buffer({ data: vertices, usage })));
    this.next = (this.next + 1) % MAX_BUFFERS;
    geometry.buffers[0].setDataWithSize(vertices, length, true);
    return geometry;
  }

  /** Call as a frame begins. */
  rewind(): void {
    this.next = 0;
  }

  destroy(): void {
    for (const geometry of this.geometries) geometry.destroy(true);
  }
}
