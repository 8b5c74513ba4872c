/** Reads that are made while another is under way share a buffer and its fence, within these limits. */
const SHARED_BYTES = 2 ** 20;
const SHARED_READS = 16;

interface Read {
  offset: number;
  byteLength: number;
  /** Null if the context was lost. */
  settle(bytes: ArrayBuffer | null): void;
}

interface Batch {
  buffer: WebGLBuffer;
  capacity: number;
  used: number;
  reads: Read[];
  fence?: WebGLSync | null;
}

/** Brings pixels back from WebGL2 without blocking. Reads share the trips to the GPU: a buffer, a fence and a fetch. */
export class PixelReads {
  /** Oldest first. Only the last can be without a fence, and so open to more reads. */
  private readonly batches: Batch[] = [];
  private sharedBytes: Uint8Array<ArrayBuffer> | undefined;

  constructor(private readonly gl: WebGL2RenderingContext) {}

  /** `readPixels` must call the method of that name, with the offset that it is given. */
  read(byteLength: number, readPixels: (offset: number) => void): Promise<ArrayBuffer> {
    const { gl, batches } = this;
    const isAlone = batches.length === 0;
    if (isAlone) setTimeout(this.poll);
    let batch = batches.at(-1);
    if (batch && batch.used + byteLength > batch.capacity) this.close(batch);
    if (!batch || 'fence' in batch) {
      const capacity = Math.max(byteLength, isAlone ? 0 : Math.min(byteLength * SHARED_READS, SHARED_BYTES));
      batches.push((batch = { buffer: gl.createBuffer(), capacity, used: 0, reads: [] }));
    }
    const { buffer, capacity, used: offset, reads } = batch;
    gl.bindBuffer(gl.PIXEL_PACK_BUFFER, buffer);
    if (offset === 0) gl.bufferData(gl.PIXEL_PACK_BUFFER, capacity, gl.STREAM_READ);
    readPixels(offset);
    gl.bindBuffer(gl.PIXEL_PACK_BUFFER, null);
    batch.used += byteLength;
    if (batch.used === capacity) this.close(batch);
    // Each flush is a message to the GPU's process. While that has earlier reads to make, these can wait.
    else if (batches.length === 1) gl.flush();
    return new Promise((resolve, reject) => {
      const settle: Read['settle'] = (bytes) =>
        bytes ? resolve(bytes) : reject(new Error('the WebGL context was lost'));
      reads.push({ offset, byteLength, settle });
    });
  }

  /** After a lost context. A hidden tab's next poll may come so late that it would read from the new one. */
  abandon(): void {
    for (const { settle } of this.batches.splice(0).flatMap(({ reads }) => reads)) settle(null);
  }

  private close(batch: Batch): void {
    if ('fence' in batch) return;
    const { gl } = this;
    batch.fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    gl.flush();
  }

  /** Frees a batch whose fence has passed, and gives each read's bytes, or null if the context was lost meanwhile. */
  private fetch({ buffer, fence, used, reads }: Batch): ArrayBuffer[] | null {
    const { gl } = this;
    const isShared = reads.length > 1;
    const bytes = isShared ? (this.sharedBytes ??= new Uint8Array(SHARED_BYTES)) : new Uint8Array(used);
    gl.bindBuffer(gl.PIXEL_PACK_BUFFER, buffer);
    gl.getBufferSubData(gl.PIXEL_PACK_BUFFER, 0, bytes, 0, used);
    gl.bindBuffer(gl.PIXEL_PACK_BUFFER, null);
    gl.deleteSync(fence!);
    gl.deleteBuffer(buffer);
    if (gl.isContextLost()) return null;
    // Each gets memory of its own, which its caller may keep or transfer.
    return isShared
      ? reads.map(({ offset, byteLength }) => bytes.buffer.slice(offset, offset + byteLength))
      : [bytes.buffer];
  }

  private readonly poll = (): void => {
    const { gl, batches } = this;
    while (batches.length > 0) {
      const [batch] = batches;
      this.close(batch);
      const { fence, reads } = batch;
      const status = fence && !gl.isContextLost() ? gl.clientWaitSync(fence, 0, 0) : gl.WAIT_FAILED;
      if (status === gl.TIMEOUT_EXPIRED) return void setTimeout(this.poll);
      batches.shift();
      const results = status === gl.WAIT_FAILED ? null : this.fetch(batch);
      for (const [at, { settle }] of reads.entries()) settle(results && results[at]);
    }
  };
}
