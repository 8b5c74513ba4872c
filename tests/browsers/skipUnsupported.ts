import { beforeEach } from 'vitest';

/** What a test is told when it asks for something that this browser's driver, or this version of Pixi, doesn't have. */
const REFUSAL = /It needs Chromium's DevTools, for \S+|need pixi\.js 8\.\d+/;

// Spies get a method of this name, for `using`, only if it is there. WebKit lacks it.
Symbol.dispose ??= Symbol.for('Symbol.dispose');

// Such a test is counted as skipped, with the reason. Any other failure stands.
beforeEach(({ onTestFailed }) => {
  // Keys go to the frame that has the focus.
  focus();
  onTestFailed(({ task: { result } }) => {
    const reason = result.errors.map(({ message, actual }) => REFUSAL.exec(`${message} ${actual}`)?.[0]).find(Boolean);
    if (reason) Object.assign(result, { pending: true, note: reason });
  });
});
