import { readFileSync } from 'node:fs';
import { arch, availableParallelism, cpus, totalmem, type } from 'node:os';
import { benchPath } from './paths.js';

const LIBRARIES = { PixiJS: '../node_modules/pixi.js', Konva: 'node_modules/konva', Leafer: 'node_modules/leafer-ui' };

const versionIn = (folder) => JSON.parse(readFileSync(benchPath(`${folder}/package.json`), 'utf8')).version;

export async function describeMachine(lab) {
  const browser = await lab.browser();
  const page = await browser.newPage();
  const gpu = await page.evaluate(() => {
    const gl = document.createElement('canvas').getContext('webgl2');
    return gl?.getParameter(gl.getExtension('WEBGL_debug_renderer_info').UNMASKED_RENDERER_WEBGL) ?? 'no WebGL2';
  });
  await page.close();
  const cores = `${availableParallelism()} ${arch()} cores (model: ${cpus()[0]?.model ?? 'unknown'})`;
  const libraries = Object.entries(LIBRARIES).map(([name, folder]) => `${name} ${versionIn(folder)}`);
  return {
    Machine: `${cores}, ${Math.round(totalmem() / 2 ** 30)} GiB, ${type()}`,
    Browser: `Chromium ${browser.version()}`,
    GPU: /swiftshader/i.test(gpu) ? `a software one, ${gpu}` : gpu,
    Libraries: libraries.join(', '),
  };
}
