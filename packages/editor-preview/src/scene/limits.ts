/**
 * What a scene may hold. A later release may raise these, but never lowers them.
 * @example
 * const isTooLarge = picked.size > SCENE_LIMITS.sceneBytes;
 */
export const SCENE_LIMITS = {
  /** Of each scene file. */
  sceneBytes: 32 * 2 ** 20,
  /** Of each image or font. */
  assetBytes: 128 * 2 ** 20,
  /** Scene files, images and fonts that one scene needs. */
  files: 10_000,
  /** Levels of nodes, through instances too. */
  depth: 200,
  /** Nodes, with each instance counted in full. */
  nodes: 250_000,
  /** Viewports, counted likewise. Each takes a render target. */
  viewports: 1000,
} as const;

export const formatCount = (count: number): string => count.toLocaleString('en-US');

export const describeExcess = (bytes: number, limit: number): string =>
  `it has ${formatCount(bytes)} bytes, and the limit is ${formatCount(limit)} (${limit / 2 ** 20} MiB)`;
