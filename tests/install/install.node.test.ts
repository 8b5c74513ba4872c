import { mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { decode } from 'fast-png';
import { chromium } from 'playwright';
import ts from 'typescript';
import { build, preview, transformWithOxc } from 'vite';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { launchOptions, PAGE_FLAGS } from '../../scripts/chromium.js';
import { commit, install, pack, run } from './installs';

const INSTALL_MS = 480_000;
const SCENE = resolve('tests/scene-files/version-1/everything.scene.json');

const firstBlock = (file, language) =>
  new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 's').exec(readFileSync(file, 'utf8'))[1];
const program = `${firstBlock('README.md', 'ts')}
await import('oriel/lighting');
const { parseScene } = await import('oriel/editor-preview');
document.title = parseScene('{ "version": 1, "root": { "type": "group", "name": "done" } }').root.name;`;

const folder = realpathSync(mkdtempSync(join(tmpdir(), 'oriel-install-')));
const projectOf = (source, manager) => join(folder, `${source}-${manager}`);
let browser;
let tarball;

beforeAll(async () => {
  const url = await commit(folder);
  const packing = pack(folder).then((file) => (tarball = file));
  // Those without a canvas show that the peer is optional.
  const results = await Promise.allSettled([
    packing.then(() => install(projectOf('tarball', 'npm'), 'npm', tarball, '@napi-rs/canvas')),
    packing.then(() => install(projectOf('tarball', 'pnpm'), 'pnpm', tarball, '@napi-rs/canvas')),
    install(projectOf('git', 'npm'), 'npm', url),
    install(projectOf('git', 'pnpm'), 'pnpm', url),
  ]);
  expect(results.flatMap(({ reason }) => reason?.message ?? [])).toEqual([]);
  browser = await chromium.launch(launchOptions(PAGE_FLAGS));
}, INSTALL_MS);

afterAll(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

/** Serves a folder as static files, and checks that the page shows the first program's hero, moved, on black. */
async function expectHero(root, outDir, path) {
  const server = await preview({
    root,
    configFile: false,
    logLevel: 'error',
    build: { outDir },
    preview: { host: '127.0.0.1', port: 0 },
  });
  const page = await browser.newPage();
  onTestFinished(() => Promise.all([page.close(), server.close()]));
  const failure = new Promise((_, reject) => page.on('pageerror', reject));
  await Promise.race([failure, page.goto(server.resolvedUrls.local[0] + path)]);
  await Promise.race([failure, page.waitForFunction(() => document.title === 'done', null, { timeout: 90_000 })]);
  const { data, channels } = decode(await page.screenshot({ clip: { x: 0, y: 80, width: 120, height: 1 } }));
  const colorAt = (x) => [...data.subarray(x * channels, x * channels + 3)].join();
  expect([68, 72, 108, 112].map(colorAt)).toEqual(['0,0,0', '255,165,0', '255,165,0', '0,0,0']);
}

const pageOf = (head, script) =>
  `<!doctype html>${head}<body style="margin: 0"><script type="module" src="${script}"></script>`;

describe.each([
  ['tarball', 'npm'],
  ['tarball', 'pnpm'],
  ['git', 'npm'],
  ['git', 'pnpm'],
])("the README's first program, installed from the %s with %s,", (source, manager) => {
  const root = projectOf(source, manager);

  test('runs when Vite has bundled it', async () => {
    writeFileSync(join(root, 'main.ts'), program);
    writeFileSync(join(root, 'index.html'), pageOf('', './main.ts'));
    await build({ root, configFile: false, logLevel: 'error' });
    await expectHero(root, 'dist', '');
  });

  test('runs from the import map in the docs', async () => {
    writeFileSync(join(root, 'plain.js'), (await transformWithOxc(program, 'main.ts', { tsconfig: false })).code);
    writeFileSync(join(root, 'plain.html'), pageOf(firstBlock('docs/installing.md', 'html'), './plain.js'));
    await expectHero(root, '.', 'plain.html');
  });
});

test.each(['npm', 'pnpm'])('the command runs from the tarball that %s installed', async (manager) => {
  const root = projectOf('tarball', manager);
  expect(await run(root, 'node_modules/.bin/oriel-preview', SCENE, '--out', 'out', '--size', '160')).toContain(
    '1 drawn',
  );
  const { data } = decode(readFileSync(join(root, 'out/everything.png')));
  expect([...data.subarray(0, 4)]).toEqual([255, 128, 0, 255]);
  await expect(run(root, 'node_modules/.bin/oriel-preview', 'gone', '--out', 'out')).rejects.toMatchObject({
    cause: { code: 1 },
  });
});

test('the program in the docs on Node runs, and ends', async () => {
  const root = projectOf('tarball', 'npm');
  writeFileSync(join(root, 'inNode.js'), firstBlock('docs/node.md', 'ts'));
  expect(await run(root, 'node', 'inNode.js')).toMatch(/255\D.*\b0\D.*\b0\D.*255/s);
});

test.each(['core', 'scene2d', 'editor-preview', 'lighting'])('a server can import oriel/%s first', async (name) => {
  const program = `import * as first from 'oriel/${name}';
    import { Container } from 'pixi.js';
    import { Engine } from 'oriel/core';
    import { Viewport } from 'oriel/scene2d';
    new Viewport({ world: new Container() });
    console.log(Object.keys(first).length > 5, await Engine.create().catch(({ message }) => message));`;
  expect(await run(projectOf('git', 'npm'), 'node', '--input-type=module', '--eval', program)).toMatch(
    /true.*there is no page/,
  );
});

test('with no @napi-rs/canvas, the help works and the rest says what to install', async () => {
  const root = projectOf('git', 'npm');
  const advice = 'Install it: npm install --save-dev @napi-rs/canvas';
  expect(await run(root, 'node_modules/.bin/oriel-preview', '--help')).toContain('Usage: oriel-preview');
  await expect(run(root, 'node_modules/.bin/oriel-preview', SCENE, '--out', 'out')).rejects.toThrow(advice);
  await expect(run(root, 'node', '--input-type=module', '--eval', `import 'oriel/node'`)).rejects.toThrow(advice);
});

test("the shipped types hold under Node's module resolution, and leave out what is internal", () => {
  const file = join(projectOf('tarball', 'npm'), 'types.mts');
  const imports = ['scene2d', 'editor-preview', 'lighting', 'node'].map((name) => `import 'oriel/${name}';`);
  writeFileSync(
    file,
    `${imports.join('')}
    import { Engine } from 'oriel/core';
    const engine = await Engine.create();
    engine.on('update', (deltaMs) => deltaMs.toFixed());
    (await import('oriel/scene2d')).Viewport.prototype.windows[0].requestClose();
    // @ts-expect-error
    engine.scheduler;`,
  );
  const compiled = ts.createProgram([file], { strict: true, module: ts.ModuleKind.NodeNext, types: [] });
  const ours = compiled.getSourceFiles().filter(({ fileName }) => /types\.mts$|\/oriel\/dist\//.test(fileName));
  const faults = ours.flatMap((source) => compiled.getSemanticDiagnostics(source));
  expect(ours.length).toBeGreaterThan(5);
  expect(faults.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'))).toEqual([]);
});

// `run` rejects, with the tool's report, if it finds anything.
test('publint finds no fault in the tarball', async () => {
  expect(await run('.', 'node_modules/.bin/publint', 'run', tarball, '--strict')).toContain('All good');
});

test('@arethetypeswrong/cli finds no fault in the tarball', async () => {
  expect(await run('.', 'node_modules/.bin/attw', tarball, '--profile', 'esm-only')).toContain('oriel/scene2d');
});
