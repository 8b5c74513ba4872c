// What only a program with elements over its canvas, or with accessible nodes, needs is a download of its own.

import { keepTrying, type Engine } from '@oriel/core';
import type { PAGE_EXTRAS } from './pageExtras';

/** Like any loaded module, it is one for the whole page. */
export const pageCode = { loaded: null as typeof PAGE_EXTRAS | null };

export async function loadPageCode(): Promise<void> {
  pageCode.loaded = (await import('./pageExtras')).PAGE_EXTRAS;
}

/** For an engine: starts that download once. The frame that follows it puts the code to use. */
export class PageCodeRequest {
  readonly ended: Promise<unknown>;

  constructor(engine: Engine) {
    this.ended = keepTrying(engine, 'the code for elements of the page', async () => {
      await loadPageCode();
      if (!engine.destroyed) engine.requestFrame();
    });
  }
}
