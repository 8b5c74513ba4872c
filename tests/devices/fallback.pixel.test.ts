import { Engine } from 'oriel/core';
import { LitViewport } from 'oriel/lighting';
import { showViewport } from 'oriel/scene2d';
import { expect, onTestFinished, test, vi } from 'vitest';
import { collect } from '../core/sharedEngine';
import { backend } from '../support/engine';
import { box, readPixel, RED } from '../support/pixels';

test('a browser with only WebGL 1 gets Canvas 2D, on a canvas that it was given too, and lit worlds unlit', async () => {
  const { getContext } = HTMLCanvasElement.prototype;
  vi.spyOn(HTMLCanvasElement.prototype, 'getContext').mockImplementation(function (kind, options) {
    return kind === 'webgl2' ? null : getContext.call(this, kind, options);
  });
  if (navigator.gpu) vi.spyOn(navigator.gpu, 'requestAdapter').mockResolvedValue(null);
  onTestFinished(() => void vi.restoreAllMocks());

  for (const canvas of [undefined, document.createElement('canvas')]) {
    const engine = await Engine.create({ width: 16, height: 16, scale: 1, preference: backend, canvas });
    onTestFinished(() => engine.destroy());
    const errors = collect(engine, 'error');
    showViewport(engine, new LitViewport({ world: box('red') }));
    engine.frame();
    expect([engine.renderer.name, await readPixel(engine.window, 1, 1)]).toEqual(['canvas', RED]);
    expect(errors.map(({ message }) => message)).toEqual([expect.stringMatching(/unlit.*need WebGL2 or WebGPU/)]);
  }
});
