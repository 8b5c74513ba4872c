const FOLDER = '../../scenes/';

const byName = (modules: Record<string, string>): Map<string, string> =>
  new Map(Object.entries(modules).map(([path, value]) => [path.slice(FOLDER.length), value]));

/** The text of each sample scene. */
export const SAMPLE_SCENES = byName(
  import.meta.glob<string>('../../scenes/**/*.scene.json', { query: '?raw', import: 'default', eager: true }),
);

/** The URL of each image and font that they use. */
export const SAMPLE_ASSETS = byName(
  import.meta.glob<string>('../../scenes/**/*.{png,jpg,webp,ttf,woff2}', {
    query: '?url',
    import: 'default',
    eager: true,
  }),
);
