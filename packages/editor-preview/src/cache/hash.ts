import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';

const BYTES_PER_STEP = 128 * 1024;

/** SHA-256, with a pause before each piece. The browser's own is missing on pages that aren't served securely. */
export async function hashBytes(bytes: Uint8Array, pause: () => Promise<void>): Promise<string> {
  const hash = sha256.create();
  for (let at = 0; at < bytes.length; at += BYTES_PER_STEP) {
    await pause();
    hash.update(bytes.subarray(at, at + BYTES_PER_STEP));
  }
  return bytesToHex(hash.digest());
}

export const hashJson = (value: unknown): string => bytesToHex(sha256(new TextEncoder().encode(JSON.stringify(value))));
