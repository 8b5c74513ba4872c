import { VERSION } from 'pixi.js';
import { beforeEach, inject } from 'vitest';
import { server } from 'vitest/browser';
import { excuseFailures } from './excuses';
import { KNOWN_DIFFERENCES } from './knownDifferences';

// Spies get a method of this name, for `using`, only if it is there. WebKit lacks it.
Symbol.dispose ??= Symbol.for('Symbol.dispose');

// That Pixi's own `extract` works only on a device that prefers this format, as most do, but not the software one.
if (VERSION === '8.21.0' && navigator.gpu) navigator.gpu.getPreferredCanvasFormat = () => 'bgra8unorm';

// Keys go to the frame that has the focus.
beforeEach(() => focus());

const setups = [server.browser, VERSION, `${VERSION}:${inject('backend')}`];
excuseFailures(setups.flatMap((setup) => KNOWN_DIFFERENCES[setup] ?? []));
