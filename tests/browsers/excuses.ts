import { beforeEach, type TestError } from 'vitest';
// `TestRunner.setTestFn`, which is to replace these, sets nothing in Vitest 4.1.
import { getFn, setFn } from 'vitest/suite';
import { sizeOfDifference, type DifferenceSize } from '../support/pixels';

interface Known {
  /** Part of the test's name. */
  test: string;
  reason: string;
}

/** A comparison of pictures may have up to this many wrong pixels, each wrong by up to this much. */
interface PixelDifference extends Known, DifferenceSize {
  /** The message that the test gives to `expect`. Default: any of its comparisons. */
  check?: string;
}

/** One check of a test may find this one value. */
interface OtherDifference extends Known {
  /** The message that the test gives to `expect`. */
  check: string;
  /** The value as Vitest reports it, which is as text. */
  finds: string;
  /** The check is for a feature that all the rest of the test needs, so it may end the test. */
  endsTest?: boolean;
}

export type KnownDifference = PixelDifference | OtherDifference;

/** What a test is told when it asks for something that this browser's driver, or this version of Pixi, doesn't have. */
const REFUSAL = /It needs Chromium's DevTools, for [\w .]+|need pixi\.js 8\.\d+/;

/**
 * Counts a failed test as skipped, with the reasons, if each of its failures is a known difference or a refusal.
 * A known difference excuses only an `expect.soft`, since a test that stops there has left the rest unchecked.
 */
export function excuseFailures(differences: readonly KnownDifference[]): void {
  beforeEach(({ task, onTestFailed }) => {
    const known = differences.filter(({ test }) => task.name.includes(test));
    const body = getFn(task);
    /** How many failures the test went on from. Vitest adds one that stops it only after its body has ended. */
    let softCount = 0;
    setFn(task, async () => {
      try {
        await body();
      } finally {
        softCount = task.result.errors?.length ?? 0;
      }
    });

    onTestFailed(({ task: { result } }) => {
      const [soft, rest] = [result.errors.slice(0, softCount), result.errors.slice(softCount)];
      // A refusal also upsets the test's cleaning up, so it stands for all the errors after the soft ones.
      const refusal = rest.map(({ message, actual }) => REFUSAL.exec(`${message}\n${actual}`)?.[0]).find(Boolean);
      const mayEnd = known.filter((difference) => 'endsTest' in difference && difference.endsTest);
      const reasons = [
        ...soft.map((error) => reasonFor(error, known)),
        ...(refusal ? [refusal] : rest.map((error) => reasonFor(error, mayEnd))),
      ];
      if (reasons.every(Boolean)) Object.assign(result, { pending: true, note: [...new Set(reasons)].join('; ') });
    });
  });
}

function reasonFor({ message, actual }: TestError, known: readonly KnownDifference[]): string | undefined {
  // Vitest puts a text in quotes where it expected null.
  const size = sizeOfDifference(String(actual).replace(/^"/, ''));
  return known.find((difference) => {
    if (difference.check !== undefined && !message.startsWith(`${difference.check}: `)) return false;
    if ('finds' in difference) return actual === difference.finds;
    return size && size.pixels <= difference.pixels && size.by <= difference.by;
  })?.reason;
}
