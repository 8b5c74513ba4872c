import { Engine, type EngineOptions } from 'oriel/core';
import { expect, inject, onTestFinished } from 'vitest';

/** The backend that this run of the pixel tests is for. */
export const backend = inject('backend');

/** An engine on this run's backend. It reports GPU errors on the console, which fails the test. */
export async function createEngine(options: EngineOptions = {}) {
  // With a budget, what a frame shows would depend on how busy the machine is.
  const defaults = { width: 64, height: 64, scale: 1, preference: backend, frameBudget: Infinity };
  const engine = await Engine.create({ ...defaults, ...options });
  expect(engine.renderer.name, 'the backend').toBe(options.preference ?? backend);
  engine.renderer.gpu?.device.addEventListener('uncapturederror', (event) => console.error(event.error.message));
  return engine;
}

export function expectNoGlError(engine: Engine) {
  if (!engine.destroyed && engine.renderer.gl) expect(engine.renderer.gl.getError(), 'the WebGL error').toBe(0);
}

/** An engine that is checked for GPU errors and destroyed when the test ends. */
export async function testEngine(options: EngineOptions = {}) {
  const engine = await createEngine(options);
  onTestFinished(() => {
    try {
      expectNoGlError(engine);
    } finally {
      engine.destroy();
    }
  });
  return engine;
}
