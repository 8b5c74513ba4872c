import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode } from 'fast-png';
import { chromium } from 'playwright';
import { build } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { aliases } from '../../scripts/aliases.js';
import { launchOptions, PAGE_FLAGS } from '../../scripts/chromium.js';
import { snippetsIn } from '../../scripts/docs/findSnippets.js';
import { colorAt, drag, poll, untilAsleep, untilDrawn } from './site';

const GUIDE = join(import.meta.dirname, '../../docs/build-an-editor.md');
const [YELLOW, RED, PAPER, BLUE] = ['#ffe9a8', '#ffc9c0', '#eceef2', '#2f6fed'];

async function bundle(code: string) {
  const input = join(import.meta.dirname, 'main.ts');
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    resolve: { alias: aliases },
    plugins: [
      { name: 'guide', resolveId: (id) => (id === input ? id : null), load: (id) => (id === input ? code : null) },
    ],
    build: { write: false, minify: false, rolldownOptions: { input, output: { codeSplitting: false } } },
  });
  return output[0].code;
}

test('the program of "Build an editor" does what the guide says', async () => {
  const [{ code }] = snippetsIn(GUIDE);
  const html = /```html\n(.*?)```/s.exec(readFileSync(GUIDE, 'utf8'))[1];
  const script = await bundle(`${code}\nObject.assign(globalThis, { engine, board, camera });`);
  const browser = await chromium.launch(launchOptions(PAGE_FLAGS));
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 640, height: 320 } });
  const errors = [];
  page.on('pageerror', ({ message }) => errors.push(message));
  page.on('console', (line) => line.type() === 'error' && errors.push(line.text()));
  await page.route('http://localhost/', (route) => route.fulfill({ contentType: 'text/html', body: html }));
  await page.route('**/main.ts', (route) => route.fulfill({ contentType: 'text/javascript', body: script }));
  await page.goto('http://localhost/');
  await untilDrawn(page);
  const colorsAt = async (...spots) => {
    const colors = [];
    for (const spot of spots) colors.push(await colorAt(page, spot));
    return colors;
  };
  expect(await colorsAt([100, 110], [300, 110], [20, 20], [560, 160])).toEqual([YELLOW, RED, PAPER, YELLOW]);

  await drag(page, [100, 110], [80, 90]);
  expect(await colorsAt([30, 80], [100, 15])).toEqual([YELLOW, BLUE]);
  await page.mouse.dblclick(80, 90);
  await page.keyboard.type('Plan\n');
  expect(await page.evaluate('[board.children[0].caption.text, camera.position.x]')).toEqual(['Plan', -40]);

  await page.mouse.click(560, 236);
  expect(await colorsAt([100, 110], [100, 35])).toEqual([RED, BLUE]);
  await page.mouse.move(200, 150);
  await page.mouse.wheel(0, -200);
  await poll(() => page.evaluate('camera.zoom')).toBeGreaterThan(1);

  const [download] = await Promise.all([page.waitForEvent('download'), page.keyboard.press('e')]);
  expect(decode(readFileSync(await download.path())).width).toBeGreaterThan(2 * 1180);
  await untilAsleep(page);
  expect(errors).toEqual([]);
});
