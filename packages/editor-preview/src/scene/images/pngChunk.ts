import type { Bytes } from './bytes';

const CRC_TABLE = /* @__PURE__ */ Int32Array.from({ length: 256 }, (_, crc) => {
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

export function pngChunk(type: string, data: Uint8Array = new Uint8Array()): Bytes {
  const chunk = new Uint8Array(data.length + 12);
  const view = new DataView(chunk.buffer);
  view.setUint32(0, data.length);
  chunk.set(new TextEncoder().encode(type), 4);
  chunk.set(data, 8);
  let crc = -1;
  for (let at = 4; at < data.length + 8; at++) crc = CRC_TABLE[(crc ^ chunk[at]) & 0xff] ^ (crc >>> 8);
  view.setInt32(data.length + 8, ~crc);
  return chunk;
}
