// Only large worlds need the code of the packed tree. Until it has come, they are scanned, with the same results.

import type Flatbush from 'flatbush';

const RETRY_MS = 5000;

/** Like any loaded module, it is one for the whole page. */
export const treeCode = { Tree: null as typeof Flatbush | null, nextTryAt: 0 };

/** Does nothing just after a download has failed. */
export async function loadTree(): Promise<void> {
  if (Date.now() < treeCode.nextTryAt) return;
  try {
    treeCode.Tree = (await import('flatbush')).default;
  } catch {
    // No picture or hit depends on it, so there is nothing to report.
    treeCode.nextTryAt = Date.now() + RETRY_MS;
  }
}
