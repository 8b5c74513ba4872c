import { Engine } from 'oriel/core';
import { autoDetectRenderer, Sprite, VERSION } from 'pixi.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { TESTED_VERSIONS } from '../../packages/core/src/pixi/checkPixi';
import { GpuBackend } from '../../packages/core/src/pixi/GpuBackend';
import { backend, testEngine } from '../support/engine';

function pretendUntested() {
  const tested = TESTED_VERSIONS.splice(0, Infinity, '8.0.0');
  onTestFinished(() => {
    TESTED_VERSIONS.splice(0, Infinity, ...tested);
    vi.restoreAllMocks();
  });
}

test('a Pixi that was not tested is accepted after a self-test, which leaves no trace', async () => {
  pretendUntested();
  const read = vi.spyOn(GpuBackend.prototype, 'read');
  const engine = await testEngine();
  expect([read.mock.calls.length, engine.renderTargets, engine.frameNumber]).toEqual([1, [], 0]);
  expect(engine.createRenderTarget({ width: 1, height: 1, draw() {} }).label).toBe('target 1');
  (await Engine.create({ preference: 'canvas' })).destroy();
});

test('one that fails the self-test is refused, with its version and the fault, and a given renderer is left usable', async () => {
  pretendUntested();
  const refusal = (fault) => `Oriel doesn't work with pixi.js ${VERSION}: ${fault}. Install pixi.js@8.0.0`;
  vi.spyOn(GpuBackend.prototype, 'clip').mockImplementation(() => {});
  await expect(testEngine()).rejects.toThrow(refusal('a patch is not kept to its area'));

  vi.spyOn(Sprite.prototype, 'onViewUpdate').mockImplementation(() => {});
  const renderer = await autoDetectRenderer({ preference: backend, width: 1, height: 1 });
  onTestFinished(() => renderer.destroy());
  await expect(Engine.fromRenderer(renderer)).rejects.toThrow(refusal("a new texture doesn't call onChildViewUpdate"));
  expect(() => renderer.render(new Sprite())).not.toThrow();
});

test('attachments work from Pixi 8.23, and before that say which version they need', async () => {
  const engine = await testEngine();
  const create = () => engine.createRenderTarget({ width: 1, height: 1, label: 'a', depth: true, draw() {} });
  if (/^8\.2[12]\./.test(VERSION)) expect(create).toThrow(/"a": attachments.* 8\.23, and this is 8\.2[12]/);
  else expect(Object.keys(create().attachments)).toEqual(['color', 'depth']);
});
