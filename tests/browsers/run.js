// Runs the pixel tests in other browsers, and on other versions of Pixi.
//   node tests/browsers/run.js [--in firefox,webkit:webgl,pixi@8.22.0:webgpu] [arguments for Vitest]
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { findProgram } from './programs.js';

const USUAL = 'firefox,webkit,pixi@8.21.0,pixi@8.21.0:webgpu';
const root = join(import.meta.dirname, '../..');

function describeSetup(text) {
  const [, browser, version, backend = 'webgl'] =
    /^(?:(firefox|webkit)|pixi@(\d[\w.-]*))(?::(webgl|webgpu))?$/.exec(text) ?? [];
  if (!browser && !version) {
    throw new Error(`--in has "${text}". Use firefox, webkit or pixi@VERSION, perhaps followed by :webgpu.`);
  }
  if (browser) findProgram(browser);
  // Neither browser has WebGL without a display.
  const needsDisplay = browser && process.platform === 'linux' && !process.env.DISPLAY;
  const wrapper = needsDisplay
    ? [findProgram('display'), '--auto-servernum', '--server-args=-screen 0 1280x1024x24']
    : [];
  return { name: `${browser ?? `pixi-${version}`}-${backend}`, browser, version, backend, wrapper };
}

function installPixi(version) {
  const prefix = join(root, 'node_modules/.cache', `pixi-${version}`);
  const folder = join(prefix, 'node_modules/pixi.js');
  const options = ['--prefix', prefix, '--no-save', '--ignore-scripts', '--no-audit', '--no-fund'];
  if (existsSync(folder) || run(['npm', 'install', ...options, `pixi.js@${version}`])) return folder;
  throw new Error(`pixi.js@${version} could not be installed.`);
}

const run = ([command, ...rest], env) =>
  spawnSync(command, rest, { cwd: root, stdio: 'inherit', env: { ...process.env, ...env } }).status === 0;

try {
  const given = process.argv.slice(2);
  const [, wanted = ''] = given.includes('--in') ? given.splice(given.indexOf('--in'), 2) : ['', USUAL];
  const vitest = [
    process.execPath,
    'node_modules/vitest/vitest.mjs',
    'run',
    '--config',
    'tests/browsers/vitest.config.js',
  ];
  const failed = wanted
    .split(',')
    .map(describeSetup)
    .filter(({ wrapper, version, ...setup }) => {
      const ORIEL_SETUP = JSON.stringify({ ...setup, pixi: version && installPixi(version) });
      return !run([...wrapper, ...vitest, ...given], { ORIEL_SETUP });
    });
  if (failed.length > 0) throw new Error(`Tests failed in ${failed.map(({ name }) => name).join(', ')}.`);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
