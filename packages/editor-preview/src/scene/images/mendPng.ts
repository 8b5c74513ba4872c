import { textAt, viewOf, type Bytes } from './bytes';
import { pngChunk } from './pngChunk';

/**
 * Compresses the rows again and adds IEND, since decoders lose the last rows of compressed data that doesn't end
 * properly. The decoder then finds out whether every row is there.
 */
export async function mendPng(file: Bytes): Promise<Bytes[] | undefined> {
  const view = viewOf(file);
  const pixelChunks: number[] = [];
  for (let at = 8; at + 8 <= file.length; at += 12 + view.getUint32(at)) {
    const type = textAt(file, at + 4, 4);
    if (type === 'IEND' && at + 12 <= file.length) return undefined;
    if (type === 'IDAT') pixelChunks.push(at);
  }
  if (pixelChunks.length === 0) return undefined;
  const compressed: Bytes[] = [];
  for (const at of pixelChunks) {
    const end = at + 8 + view.getUint32(at);
    const data = file.subarray(at + 8, end);
    const checksum = viewOf(pngChunk('IDAT', data)).getUint32(8 + data.length);
    if (end + 4 <= file.length && view.getUint32(end) !== checksum) return undefined;
    compressed.push(data);
  }
  // No pixel takes over 8 bytes, and neither do the filter bytes of a row.
  const mostBytes = 8 * (view.getUint32(16) + 1) * view.getUint32(20);
  const rows = new Blob(await inflateWhatIsThere(compressed, mostBytes));
  const pixels = await new Response(rows.stream().pipeThrough(new CompressionStream('deflate'))).arrayBuffer();
  return [file.subarray(0, pixelChunks[0]), pngChunk('IDAT', new Uint8Array(pixels)), pngChunk('IEND')];
}

async function inflateWhatIsThere(compressed: Bytes[], mostBytes: number): Promise<Bytes[]> {
  const { readable, writable } = new DecompressionStream('deflate');
  // The reader learns of a failure too.
  feed(writable.getWriter(), compressed).catch(() => {});
  const reader = readable.getReader();
  const parts: Bytes[] = [];
  for (let length = 0; length < mostBytes;) {
    const next = await reader.read().catch(() => undefined);
    if (!next?.value) return parts;
    parts.push(next.value);
    length += next.value.length;
  }
  await reader.cancel();
  return parts;
}

async function feed(writer: WritableStreamDefaultWriter<BufferSource>, parts: Bytes[]): Promise<void> {
  for (const part of parts) await writer.write(part);
  // Closing data that was cut fails the stream, which drops all that isn't read yet. So the reader gets its turn first.
  await new Promise((resolve) => setTimeout(resolve));
  await writer.close();
}
