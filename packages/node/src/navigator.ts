// Pixi reads it as it is imported. Node has its own from version 21 on.
globalThis.navigator ??= { userAgent: `Node.js/${process.versions.node}` } as Navigator;

// An empty declaration file would make the build warn.
export {};
