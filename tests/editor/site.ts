import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { decode } from 'fast-png';
import { chromium, type BrowserContextOptions, type Page } from 'playwright';
import { build, preview } from 'vite';
import { afterAll, afterEach, expect } from 'vitest';
import { launchOptions, PAGE_FLAGS } from '../../scripts/chromium.js';

export const EXAMPLES = join(import.meta.dirname, '../../examples');

export const poll = <T>(read: () => T) => expect.poll(read, { timeout: 30_000, interval: 25 });

/** Leaves the editor only its small samples. The others' thumbnails take seconds on a software GPU, in each browser. */
const fewSamples = {
  name: 'few samples',
  enforce: 'pre',
  transform: (code: string) => code.replace('scenes/**/*.scene.json', 'scenes/parts/*.scene.json'),
} as const;

/** Builds and serves the examples for one file of tests. An error in any page fails the test that is running. */
export async function serveExamples({ hasAllSamples = false } = {}) {
  const outDir = mkdtempSync(join(tmpdir(), 'oriel-examples-'));
  const config = {
    root: EXAMPLES,
    logLevel: 'error',
    plugins: hasAllSamples ? [] : [fewSamples],
    build: { outDir, minify: false },
  } as const;
  const [browser] = await Promise.all([chromium.launch(launchOptions(PAGE_FLAGS)), build(config)]);
  const server = await preview(config);
  const errors: string[] = [];
  afterEach(() => expect(errors.splice(0)).toEqual([]));
  afterAll(async () => {
    await Promise.all([browser.close(), server.close()]);
    rmSync(outDir, { recursive: true });
  });

  /** A browser with nothing saved in it. */
  async function newBrowser(options: BrowserContextOptions = {}) {
    const baseURL = server.resolvedUrls!.local[0];
    const context = await browser.newContext({ baseURL, viewport: { width: 900, height: 620 }, ...options });
    context.on('weberror', (error) => errors.push(error.error().message));
    // WebGPU's validation errors are warnings.
    context.on('console', (line) => {
      if (line.type() === 'error' || /invalid/i.test(line.text())) errors.push(line.text());
    });
    return context;
  }
  return { newBrowser };
}

export const untilDrawn = (page: Page) =>
  page.waitForFunction('globalThis.engine?.isRunning && engine.window.version > 0');

export const untilAsleep = (page: Page) => poll(() => page.evaluate('engine.awakeBecause')).toEqual([]);

export const frames = (page: Page, count = 2) =>
  page.evaluate(async (left) => {
    while (left-- > 0) await new Promise(requestAnimationFrame);
  }, count);

export type Spot = [x: number, y: number];

/** A point of the page, from the top left corner of the canvas or from a fraction of its size. */
export async function onCanvas(page: Page, [x, y]: Spot, [across, down]: Spot = [0, 0]): Promise<Spot> {
  const box = (await page.locator('main canvas').boundingBox())!;
  return [box.x + box.width * across + x, box.y + box.height * down + y];
}

export async function drag(
  page: Page,
  from: Spot,
  to: Spot,
  { button = 'left', meanwhile }: { button?: 'left' | 'right'; meanwhile?: () => unknown } = {},
) {
  await page.mouse.move(...from);
  await page.mouse.down({ button });
  await page.mouse.move(...to);
  await meanwhile?.();
  await page.mouse.up({ button });
}

/** The colour that the page shows at a point. */
export async function colorAt(page: Page, [x, y]: Spot) {
  await frames(page);
  const { data } = decode(await page.screenshot({ clip: { x, y, width: 1, height: 1 } }));
  return `#${Buffer.from(data.subarray(0, 3)).toString('hex')}`;
}

/** The version of each target, by its label. */
export const versions = (page: Page): Promise<Record<string, number>> =>
  page.evaluate(
    'Object.fromEntries([engine.window, ...engine.renderTargets].map((each) => [each.label, each.version]))',
  );
