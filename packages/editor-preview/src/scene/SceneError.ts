/** The keys and indices that lead to a value in a scene file. */
export type KeyPath = readonly PropertyKey[];

/**
 * Something wrong with a scene file, or with a file that it needs.
 * @example
 * // level.scene.json: root.children[2].image: can't read the image "art/hero.png": 404 Not Found
 * if (error instanceof SceneError) showProblem(error.file, error.path, error.reason);
 */
export class SceneError extends Error {
  override readonly name = 'SceneError';
  /** Where in the file the fault is, such as `root.children[2].fill`. Empty if it concerns the file as a whole. */
  readonly path: string;

  constructor(
    /** The scene file that holds the fault. This may be an instanced file, and not the one that was asked for. */
    readonly file: string,
    keys: KeyPath,
    /** What is wrong: the message without the file and the path. */
    readonly reason: string,
    options?: ErrorOptions,
  ) {
    const path = formatKeys(keys);
    super([file, path, reason].filter(Boolean).join(': '), options);
    this.path = path;
  }
}

export const formatKeys = (keys: KeyPath): string =>
  keys.map((key, index) => (typeof key === 'number' ? `[${key}]` : `${index > 0 ? '.' : ''}${String(key)}`)).join('');

export const messageOf = (cause: unknown): string => (cause as Error | undefined)?.message ?? String(cause);
