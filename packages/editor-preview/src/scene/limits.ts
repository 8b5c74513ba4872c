/**
 * The limits on what a scene may hold. A later release may raise them, but never lowers them.
 * @example
 * const isTooLarge = picked.size > SCENE_LIMITS.sceneBytes;
 */
export const SCENE_LIMITS = {
  /** The largest size of one scene file, in bytes. */
  sceneBytes: 32 * 2 ** 20,
  /** The largest size of one image or font file, in bytes. */
  assetBytes: 128 * 2 ** 20,
  /** The most files that one scene may need, counting scene files, images and fonts. */
  files: 10_000,
  /** The most levels of nested nodes, counting those inside instances. */
  depth: 200,
  /** The most nodes, counting all the nodes of each instance. */
  nodes: 250_000,
  /** The most viewport nodes, counting those of each instance. Each takes a render target. */
  viewports: 1000,
} as const;

export const formatCount = (count: number): string => count.toLocaleString('en-US');

export const describeExcess = (bytes: number, limit: number): string =>
  `it has ${formatCount(bytes)} bytes, and the limit is ${formatCount(limit)} (${limit / 2 ** 20} MiB)`;
