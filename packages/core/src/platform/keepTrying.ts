const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 30_000;

/** What a download is for. */
export interface Downloader {
  readonly destroyed: boolean;
  report(culprit: string, cause: unknown): void;
}

/**
 * Downloads a part of Oriel, and tries again, ever less often, until that works. The first failure is reported.
 * @returns Null if the engine is destroyed first.
 */
export async function keepTrying<T>(engine: Downloader, part: string, download: () => Promise<T>): Promise<T | null> {
  for (let waitMs = FIRST_WAIT_MS; !engine.destroyed; waitMs = Math.min(waitMs * 2, LONGEST_WAIT_MS)) {
    try {
      return await download();
    } catch (error) {
      if (waitMs === FIRST_WAIT_MS) engine.report(`The download of ${part}, which will be tried again,`, error);
      await new Promise((resume) => setTimeout(resume, waitMs));
    }
  }
  return null;
}
