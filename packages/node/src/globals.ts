const FRAME_MS = 1000 / 60;

// Node has a navigator from version 21 on.
globalThis.navigator ??= { userAgent: `Node.js/${process.versions.node}` } as Navigator;

globalThis.requestAnimationFrame ??= (callback) => Number(setTimeout(() => callback(performance.now()), FRAME_MS));
globalThis.cancelAnimationFrame ??= (request) => clearTimeout(request);
