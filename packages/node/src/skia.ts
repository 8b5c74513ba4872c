import { createRequire } from 'node:module';
import type * as Skia from '@napi-rs/canvas';

function load(): typeof Skia {
  try {
    return createRequire(import.meta.url)('@napi-rs/canvas');
  } catch (cause) {
    const problem = (cause as Error).message.split('\n')[0];
    throw new Error(
      `Oriel draws in Node with the package @napi-rs/canvas, which could not be loaded (${problem}). ` +
        'Install it: npm install --save-dev @napi-rs/canvas',
      { cause },
    );
  }
}

/** The optional peer that does the drawing. */
export const skia = load();
