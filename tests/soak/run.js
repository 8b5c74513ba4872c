import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { chromium } from 'playwright';
import { build } from 'vite';
import { aliases } from '../../scripts/aliases.js';
import { launchOptions } from '../../scripts/chromium.js';
import { SEEDS_PER_ROUND, setupOf } from './setups.js';

const { values: options } = parseArgs({
  options: {
    edits: { type: 'string' },
    seeds: { type: 'string' },
    seconds: { type: 'string', default: 'Infinity' },
    seed: { type: 'string', default: '1' },
    shrink: { type: 'string', multiple: true },
    replay: { type: 'string' },
    smallest: { type: 'boolean' },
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

const isFault = (message) => message.type() === 'error' || message.text().includes('INVALID_');

/** A page with an engine for `seed`. Errors on its console are added to `problems`. */
async function openPage(seed, problems = []) {
  const page = await browser.newPage();
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('console', (message) => isFault(message) && problems.push(message.text()));
  // WebGPU needs a secure origin. Nothing listens there: the route answers.
  await page.route('**', (route) => route.fulfill({ contentType: 'text/html', body: '<meta charset="utf-8">' }));
  await page.goto('http://localhost/');
  await page.addScriptTag({ type: 'module', content: script });
  await page.waitForFunction(() => globalThis.soak);
  const call = (...args) => page.evaluate(([name, value]) => globalThis.soak[name](value), args);
  await call('start', setupOf(seed));
  return { call, close: () => page.close() };
}

/** The seeds to play, in runs that each get a page. A new page compiles every shader again, so the runs are long. */
function* runsOfSeeds() {
  const length = limits.seeds < Infinity ? limits.seeds : SEEDS_PER_ROUND;
  for (let first = limits.seed; first < limits.seed + limits.seeds; first += length) {
    const seeds = Array.from({ length }, (_, index) => first + index);
    for (const setup of new Set(seeds.map(setupOf))) yield seeds.filter((seed) => setupOf(seed) === setup);
  }
}

async function soak() {
  const total = {
    seeds: 0,
    edits: 0,
    losses: 0,
    comparisons: 0,
    patches: 0,
    slept: 0,
    motions: 0,
    soft: 0,
    failures: 0,
  };
  const isDone = () => total.edits >= limits.edits || performance.now() > limits.seconds * 1000;
  const report = (lead) => console.log(`${lead} ${Math.round(performance.now() / 1000)} s: ${JSON.stringify(total)}`);
  for (const seeds of runsOfSeeds()) {
    if (isDone()) break;
    const problems = [];
    const page = await openPage(seeds[0], problems);
    for (const seed of await page.call('order', seeds)) {
      if (isDone()) break;
      const { tally, failure: thrown } = await page.call('play', seed);
      const failure = [thrown, problems[0]].filter(Boolean).join(' ');
      for (const name in tally) total[name] += tally[name];
      problems.length = 0;
      if (++total.seeds % 25 === 0) report(`At seed ${seed},`);
      if (!failure) continue;
      total.failures++;
      console.log(`Seed ${seed} failed: ${failure}`);
    }
    await page.close();
    report(`Done with ${JSON.stringify(setupOf(seeds[0]))},`);
  }
  if (total.failures === 0) return;
  console.log('To find the edits that matter: npm run soak -- --shrink SEED');
  process.exitCode = 1;
}

async function examine(seed, ...call) {
  const problems = [];
  const page = await openPage(seed, problems);
  const { report, png } = await page.call(...call);
  await page.close();
  console.log(`Seed ${seed}, ${JSON.stringify(setupOf(seed))}\n${[report, ...new Set(problems)].join('\n')}`);
  if (!png) return;
  const path = join(mkdtempSync(join(tmpdir(), 'oriel-soak-')), `${seed}.png`);
  writeFileSync(path, png, 'base64');
  console.log(`Oriel's picture, plain Pixi's, and where they differ: ${path}`);
}

const limits = {
  edits: numberOf('edits', options.edits ?? (options.seeds ? 'Infinity' : '100000')),
  seeds: numberOf('seeds', options.seeds ?? 'Infinity'),
  seconds: numberOf('seconds'),
  seed: numberOf('seed'),
};
const toShrink = options.shrink?.map((text) => numberOf('shrink', text));
const script = await bundlePage();
const browser = await chromium.launch(launchOptions());
try {
  const shrink = (seed, seedOrScript) => examine(seed, 'shrink', { seedOrScript, seconds: limits.seconds });
  if (options.replay && options.smallest) await shrink(limits.seed, JSON.parse(options.replay));
  else if (options.replay) await examine(limits.seed, 'replay', JSON.parse(options.replay));
  else if (toShrink) for (const seed of toShrink) await shrink(seed, seed);
  else await soak();
} finally {
  await browser.close();
}
