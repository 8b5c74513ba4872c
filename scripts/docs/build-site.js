// Makes static pages in site/, which work from any path: the examples, and in reference/ the manual and the API.
import { resolve } from 'node:path';
import { Application, JSX } from 'typedoc';
import { build } from 'vite';

await build({
  root: 'examples',
  mode: 'site',
  logLevel: 'warn',
  build: { outDir: resolve('site'), emptyOutDir: true },
});

const typedoc = await Application.bootstrapWithPlugins();
const { hooks } = typedoc.renderer;
hooks.on('head.end', () => JSX.createElement('link', { rel: 'icon', href: 'data:,' }));
// TypeDoc's `navigationLinks` can't be relative.
hooks.on('sidebar.begin', ({ relativeURL }) =>
  JSX.createElement('p', null, JSX.createElement('a', { href: relativeURL('../') }, 'Examples')),
);
const project = await typedoc.convert();
if (project) {
  typedoc.validate(project);
  await typedoc.generateOutputs(project);
}
if (!project || typedoc.logger.hasErrors()) process.exit(1);
console.log('The site is in site/. To look at it: npx vite preview --outDir site');
