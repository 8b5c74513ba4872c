import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { chromium } from 'playwright';
import { build } from 'vite';
import { aliases } from '../../scripts/aliases.js';
import { launchOptions } from '../../scripts/chromium.js';
import { setupOf } from './setups.js';

const { values: options } = parseArgs({
  options: {
    edits: { type: 'string', default: '100000' },
    seconds: { type: 'string', default: 'Infinity' },
    seed: { type: 'string', default: '1' },
    shrink: { type: 'string', multiple: true },
    replay: { type: 'string' },
  },
});

function numberOf(name, text = options[name]) {
  if (Number(text) >= 0) return Number(text);
  console.error(`--${name} is "${text}". Give a number, 0 or more.`);
  process.exit(2);
}

async function bundlePage() {
  const input = fileURLToPath(new URL('page.ts', import.meta.url));
  const { output } = await build({
    configFile: false,
    logLevel: 'silent',
    resolve: { alias: aliases },
    build: { write: false, minify: false, rolldownOptions: { input, output: { codeSplitting: false } } },
  });
  return output[0].code;
}

/** A page with an engine for `seed`. Errors on its console are added to `problems`. */
async function openPage(seed, problems = []) {
  const page = await browser.newPage();
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
  // WebGPU needs a secure origin. Nothing listens there: the route answers.
  await page.route('**', (route) => route.fulfill({ contentType: 'text/html', body: '<meta charset="utf-8">' }));
  await page.goto('http://localhost/');
  await page.addScriptTag({ type: 'module', content: script });
  await page.waitForFunction(() => globalThis.soak);
  const call = (...args) => page.evaluate(([name, value]) => globalThis.soak[name](value), args);
  await call('start', setupOf(seed));
  return { call, close: () => page.close() };
}

async function soak() {
  const total = { edits: 0, losses: 0, comparisons: 0, patches: 0, failures: 0 };
  const isDone = () => total.edits >= limits.edits || performance.now() > limits.seconds * 1000;
  for (let seed = limits.seed; !isDone();) {
    const problems = [];
    const [first, setup] = [seed, setupOf(seed)];
    const page = await openPage(seed, problems);
    for (; setupOf(seed) === setup && !isDone(); seed++) {
      const { tally, failure = problems[0] } = await page.call('play', seed);
      for (const name in tally) total[name] += tally[name];
      problems.length = 0;
      if (seed % 5 === 0) console.log(`Up to seed ${seed}: ${JSON.stringify(total)}`);
      if (!failure) continue;
      total.failures++;
      console.log(`Seed ${seed} failed: ${failure}`);
    }
    await page.close();
    console.log(`Seeds ${first} to ${seed - 1}, ${JSON.stringify(setup)}. So far: ${JSON.stringify(total)}`);
  }
  if (total.failures === 0) return;
  console.log('To find the edits that matter: npm run soak -- --shrink SEED');
  process.exitCode = 1;
}

async function examine(seed, ...call) {
  const page = await openPage(seed);
  const { report, png } = await page.call(...call);
  await page.close();
  console.log(`Seed ${seed}, ${JSON.stringify(setupOf(seed))}\n${report}`);
  if (!png) return;
  const path = join(mkdtempSync(join(tmpdir(), 'oriel-soak-')), `${seed}.png`);
  writeFileSync(path, png, 'base64');
  console.log(`Oriel's picture, plain Pixi's, and where they differ: ${path}`);
}

const limits = { edits: numberOf('edits'), seconds: numberOf('seconds'), seed: numberOf('seed') };
const toShrink = options.shrink?.map((text) => numberOf('shrink', text));
const script = await bundlePage();
const browser = await chromium.launch(launchOptions());
try {
  if (options.replay) await examine(limits.seed, 'replay', JSON.parse(options.replay));
  else if (toShrink) for (const seed of toShrink) await examine(seed, 'shrink', seed);
  else await soak();
} finally {
  await browser.close();
}
