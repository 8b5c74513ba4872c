// Prints what `core` and `scene2d` of the built package add to a Pixi program, gzipped. `--modules` lists what it is.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { chromium } from 'playwright';
import { build } from 'vite';
import { launchOptions } from './chromium.js';

const LIMIT_KB = 125;

const root = fileURLToPath(new URL('..', import.meta.url));
const firstProgram = /```ts\n(.*?)```/s.exec(readFileSync(`${root}README.md`, 'utf8'))[1];

// Draws and reads the same with Pixi alone.
const plainProgram = `
import { autoDetectRenderer, Container, Graphics, RenderTexture, Sprite } from 'pixi.js';

const renderer = await autoDetectRenderer({ width: 1280, height: 720, antialias: true });
document.body.append(renderer.canvas);

const level = new Container();
const hero = level.addChild(new Graphics().circle(80, 80, 20).fill('orange'));

const ui = new Container();
const panel = ui.addChild(new Sprite(RenderTexture.create({ width: 640, height: 360 })));

hero.x += 10;
renderer.render({ container: level, target: panel.texture });
renderer.render(ui);
const { pixels, width, height } = renderer.extract.pixels(panel.texture);
`;

/** The minified chunks of a program, as Vite builds it for production. */
async function bundle(program) {
  const entry = `${root}program.js`;
  const code = `${program} window.panelWidth = width;`;
  const { output } = await build({
    root,
    configFile: false,
    logLevel: 'error',
    plugins: [
      { name: 'program', resolveId: (id) => (id === entry ? id : null), load: (id) => (id === entry ? code : null) },
    ],
    build: { write: false, reportCompressedSize: false, rolldownOptions: { input: entry } },
  });
  return output.filter(({ type }) => type === 'chunk');
}

/** Runs a program to its end on WebGL2, and gives the chunks that the browser asked for. */
async function downloaded(browser, chunks) {
  const page = await browser.newPage();
  const asked = new Set();
  page.on('pageerror', console.error);
  await page.route('**', (route) => {
    const chunk = chunks.find(({ fileName }) => route.request().url().endsWith(fileName));
    if (!chunk) return route.fulfill({ contentType: 'text/html', body: '<body></body>' });
    asked.add(chunk);
    return route.fulfill({ contentType: 'text/javascript', body: chunk.code });
  });
  await page.goto('http://localhost/');
  await page.addScriptTag({ type: 'module', url: chunks.find(({ isEntry }) => isEntry).fileName });
  await page.waitForFunction(() => window.panelWidth === 640 && document.querySelector('canvas').getContext('webgl2'));
  await page.close();
  return [...asked];
}

const kilobytes = (chunks) => chunks.reduce((sum, { code }) => sum + gzipSync(code).length, 0) / 1000;
const modulesOf = (chunks) => new Map(chunks.flatMap(({ modules }) => Object.entries(modules)));

const [oriel, plain] = [await bundle(firstProgram), await bundle(plainProgram)];
const browser = await chromium.launch(launchOptions());
const [orielVisit, plainVisit] = await Promise.all([oriel, plain].map((chunks) => downloaded(browser, chunks))).finally(
  () => browser.close(),
);

if (process.argv.includes('--modules')) {
  const known = modulesOf(plainVisit);
  const added = [...modulesOf(orielVisit)].filter(([id, { renderedLength }]) => renderedLength && !known.has(id));
  console.log('Bytes before minifying, of each module that only the Oriel program downloads:');
  for (const [id, { renderedLength }] of added.toSorted(([a], [b]) => a.localeCompare(b))) {
    console.log(String(renderedLength).padStart(7), id.split(/node_modules\/|dist\//).at(-1));
  }
}

function report(what, withOriel, without) {
  const [more, less] = [kilobytes(withOriel), kilobytes(without)];
  console.log(`Oriel adds ${(more - less).toFixed(1)} kB gzipped ${what} (${less.toFixed(1)} to ${more.toFixed(1)}).`);
  return more - less;
}

const added = report('to what a WebGL2 visitor downloads', orielVisit, plainVisit);
report('over all chunks', oriel, plain);
if (added > LIMIT_KB) {
  console.error(`The first figure is over the limit of ${LIMIT_KB} kB. Run with --modules to see what it consists of.`);
  process.exitCode = 1;
}
