import { buildScene, loadScene, renderPreview } from 'oriel/editor-preview';
import { expect, onTestFinished, test } from 'vitest';
import { backend, testEngine } from '../support/engine';
import { expectVersion1Picture } from './version1Picture';

const FILE = '/tests/scene-files/version-1/everything.scene.json';

test('the frozen file of version 1 is fetched and drawn as it always was, and then freed', async () => {
  const engine = await testEngine();
  const drawAndFree = async () => {
    const scene = await buildScene(FILE, { engine });
    expectVersion1Picture(await renderPreview(engine, scene.root, { size: 160 }));
    scene.destroy();
    return engine.backend.measureTextures();
  };
  expect(await drawAndFree()).toEqual(await drawAndFree());
  expect([engine.renderTargets.length, document.fonts.size]).toEqual([0, 0]);
});

test.each([backend, 'canvas'])('a loaded scene is posted to a worker, and drawn there with %s', async (preference) => {
  const worker = new Worker(new URL('sceneWorker.ts', import.meta.url), { type: 'module' });
  onTestFinished(() => worker.terminate());
  worker.postMessage({ loaded: await loadScene(new URL(FILE, location.href)), preference });
  const { data } = await new Promise((resolve, reject) => {
    worker.addEventListener('message', resolve);
    worker.addEventListener('error', reject);
  });
  // A worker that fails posts its error's stack.
  expect.soft(data.backend ?? data, 'the backend').toBe(preference);
  expectVersion1Picture(data.pixels);
});

test('a file that the server lacks is an error that names it', async () => {
  await expect(loadScene('/tests/gone.scene.json')).rejects.toThrow(`/tests/gone.scene.json: can't read it: `);
});
