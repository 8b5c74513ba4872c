import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright';
import { createServer } from 'vite';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { launchOptions, PAGE_FLAGS } from '../../scripts/chromium.js';

const root = join(import.meta.dirname, '../../examples');
const SLOW = { timeout: 60_000, interval: 100 };

/** Files as the server sees them, so that the tests can edit a shader without touching the disk. */
const edited = new Map<string, string>();
function load(id: string) {
  const path = id.replace(/\?.*/, '');
  if (!edited.has(path)) return null;
  this.addWatchFile(path);
  return `export default ${JSON.stringify(edited.get(path))}`;
}
const server = await createServer({
  root,
  cacheDir: join(root, 'node_modules/.vite-pipelines'),
  logLevel: 'error',
  plugins: [{ name: 'edits', enforce: 'pre', load }],
});
await server.listen();
const browser = await chromium.launch(launchOptions(PAGE_FLAGS));
afterAll(() => Promise.all([browser.close(), server.close()]));

function edit(file: string, from: string, to: string) {
  const path = join(root, file);
  const text = readFileSync(path, 'utf8');
  expect(text).toContain(from);
  edited.set(path, text.replace(from, to));
  server.watcher.emit('change', path);
  return text.slice(0, text.indexOf(from)).split('\n').length;
}

async function open(example: string, backend: string) {
  const page = await browser.newPage({ viewport: { width: 320, height: 540 } });
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  // WebGPU's validation errors are warnings.
  page.on('console', (line) => (line.type() === 'error' || /invalid/i.test(line.text())) && errors.push(line.text()));
  onTestFinished(async () => {
    await page.close();
    expect(errors).toEqual([]);
  });
  await page.goto(`${server.resolvedUrls.local[0]}${example}/?backend=${backend}`);
  const text = (id: string) => page.locator(`#${id}`).textContent();
  const frames = () =>
    page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  return { page, text, frames, poll: (id: string) => expect.poll(() => text(id), SLOW) };
}

describe.each([
  ['webgl', 'glsl'],
  ['webgpu', 'wgsl'],
])('on %s', (backend, language) => {
  test('the picking example names the piece under the pointer, keeps it in reach, and reloads its shader', async () => {
    const { page, text, frames, poll } = await open('picking', backend);
    await poll('board').toBe('1');
    const { x, y, width, height } = await page.locator('main').boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2);
    await poll('picked').toMatch(/^\w+ \d+$/);
    const picked = await text('picked');
    await page.mouse.down();
    await expect
      .poll(() => page.mouse.move(x + width / 2, y + height / 2 + 1).then(() => text('board')), SLOW)
      .not.toBe('1');
    await page.mouse.up();
    expect(await text('picked')).toBe(picked);

    // Dropped below the canvas, it stays in reach at the edge, and the readout follows the pointer out and in.
    await page.mouse.down();
    const drawn = await text('board');
    await expect
      .poll(() => page.mouse.move(x + width / 2, y + height + 90).then(() => text('board')), SLOW)
      .not.toBe(drawn);
    await page.mouse.up();
    await page.mouse.move(x + width / 2, y + height + 91);
    await poll('picked').toBe('nothing');
    let step = 0;
    const sweep = () => page.mouse.move(x + width / 2 + (step++ % 8) * 4 - 16, y + height - 8).then(frames);
    await expect.poll(() => sweep().then(() => text('picked')), SLOW).toBe(picked);

    await frames();
    const drawings = Number(await text('outline'));
    edit(`picking/outline.${language}`, 'color = vec4(1.0)', 'color = vec4(0.5)');
    await poll('outline').toBe(`${drawings + 1}`);
  });

  test('the GPU check passes, and reports the device, patched frames and times', async () => {
    const { text, poll } = await open('gpu-check', backend);
    await poll('verdict').toMatch(/passed|failed/);
    const report = await text('report');
    expect(await text('verdict'), report).toBe('All checks passed.');
    expect(report).toMatch(new RegExp(`^Oriel .*, ${backend}\n`));
    expect(report).toMatch(/: ok, [1-6] of 6 frames patched/);
    expect(report).toMatch(/zoom: [\d.]+ \([\d.]+\), over \d+ frames/);
  });

  test('the deferred example rests, redraws what an edit reaches, culls, and survives a broken shader', async () => {
    const { page, text, frames, poll } = await open('deferred-3d', backend);
    await poll('versions').toContain('lenses');
    const redrawnBy = async (change) => {
      await frames();
      const before = await text('versions');
      await change();
      await poll('versions').not.toBe(before);
      await frames();
      const changed = (await text('versions')).split('\n').filter((line) => !before.split('\n').includes(line));
      return changed.map((line) => line.replace(/ +\d+$/, ''));
    };
    expect(await redrawnBy(() => page.fill('#sun', '2.5'))).toEqual(['shadow map', 'left lighting', 'left picture']);

    const file = `deferred-3d/passes/compose.${language}`;
    const line = edit(file, '1.0 / 1.8', 'broken');
    await poll('problem').toContain(`at line ${line}`);
    expect(await redrawnBy(() => edit(file, '1.0 / 1.8', '1.0 / 2.2'))).toEqual(['left picture']);

    const materials = await text('materials');
    expect(await redrawnBy(() => page.check('#stereo'))).toEqual(expect.arrayContaining(['right G-buffer', 'lenses']));
    expect((await text('materials')).length).toBeLessThan(materials.length);
  });
});
