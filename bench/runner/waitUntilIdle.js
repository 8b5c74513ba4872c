import { setTimeout as sleep } from 'node:timers/promises';

const SPAN_MS = 200;
/** Chromium counts a process's time in steps of 10 ms, so this allows one. */
const MOST_BUSY_MS = 15;
const LONGEST_WAIT_MS = 30_000;

/**
 * Resolves when all of a browser's processes rest. For each new window, Chromium loads pages of its own, such as the
 * address bar's, and they would take a core from whatever is timed in the next half second.
 */
export async function waitUntilIdle(browser) {
  const session = await browser.newBrowserCDPSession();
  const cpuMsByProcess = async () => {
    const { processInfo } = await session.send('SystemInfo.getProcessInfo');
    return new Map(processInfo.map(({ id, cpuTime }) => [id, cpuTime * 1000]));
  };
  try {
    for (let waited = 0; waited < LONGEST_WAIT_MS; waited += SPAN_MS) {
      const before = await cpuMsByProcess();
      await sleep(SPAN_MS);
      const busyMs = [...(await cpuMsByProcess())].reduce((sum, [id, ms]) => sum + ms - (before.get(id) ?? 0), 0);
      if (busyMs <= MOST_BUSY_MS) return;
    }
  } finally {
    await session.detach();
  }
  throw new Error(`The browser was still busy after ${LONGEST_WAIT_MS / 1000} s. Run again on an idle machine.`);
}
