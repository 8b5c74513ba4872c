import type { Content } from './ProjectFile';

const FOLDER = '../../scenes/';
const TEXTS = import.meta.glob<string>('../../scenes/**/*.scene.json', {
  query: '?raw',
  import: 'default',
  eager: true,
});
const URLS = import.meta.glob<string>('../../scenes/**/*.{png,jpg,webp,svg,ttf,woff2}', {
  query: '?url',
  import: 'default',
  eager: true,
});

/** The sample scenes, and the images and fonts that they use, by name. */
export async function loadSamples(): Promise<Map<string, Content>> {
  const assets = await Promise.all(
    Object.entries(URLS).map(async ([path, url]) => [path, await (await fetch(url)).arrayBuffer()] as const),
  );
  return new Map([...Object.entries(TEXTS), ...assets].map(([path, content]) => [path.slice(FOLDER.length), content]));
}
