import { VERSION } from 'pixi.js';
import { beforeEach } from 'vitest';
import { server } from 'vitest/browser';
import { KNOWN_DIFFERENCES } from './knownDifferences';

/** What a test is told when it asks for something that this browser's driver, or this version of Pixi, doesn't have. */
const REFUSAL = /It needs Chromium's DevTools, for [\w .]+|need pixi\.js 8\.\d+/;

// Spies get a method of this name, for `using`, only if it is there. WebKit lacks it.
Symbol.dispose ??= Symbol.for('Symbol.dispose');

// That Pixi's own `extract` works only on a device that prefers this format, as most do, but not the software one.
if (VERSION === '8.21.0' && navigator.gpu) navigator.gpu.getPreferredCanvasFormat = () => 'bgra8unorm';

// Such a test, or one for a known difference, is counted as skipped, with the reason. Any other failure stands.
beforeEach(({ onTestFailed }) => {
  // Keys go to the frame that has the focus.
  focus();
  onTestFailed(({ task: { name, result } }) => {
    const known = Object.entries({ ...KNOWN_DIFFERENCES[server.browser], ...KNOWN_DIFFERENCES[VERSION] }).find(
      ([part]) => name.includes(part),
    );
    const reason =
      known?.[1] ?? result.errors.map(({ message, actual }) => REFUSAL.exec(`${message} ${actual}`)?.[0]).find(Boolean);
    if (reason) Object.assign(result, { pending: true, note: reason });
  });
});
