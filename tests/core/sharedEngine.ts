import { afterAll, afterEach } from 'vitest';
import { createEngine, expectNoGlError } from '../support/engine';

/** One engine for all the tests of a file, since making one compiles shaders. Each test finds it empty. */
export async function sharedEngine() {
  const engine = await createEngine();
  afterEach(async () => {
    await engine.checked();
    for (const target of engine.renderTargets) target.destroy();
    Object.assign(engine.window, { prepare: undefined, draw: undefined, clearColor: 'black' });
    Object.assign(engine, { checking: false, showRepaints: false });
    engine.off('error').off('mismatch').off('update');
    engine.resize(64, 64, 1);
    engine.frame();
    expectNoGlError(engine);
  });
  afterAll(() => engine.destroy());

  /** A target of 32×32 that is cleared to nothing and draws `tree`. */
  const targetOf = (tree, options = {}) =>
    engine.createRenderTarget({
      width: 32,
      height: 32,
      clearColor: 'transparent',
      draw: (_, pass) => pass.render(tree),
      ...options,
    });
  return { engine, targetOf };
}

/** The events of one name from now on. */
export function collect(emitter, name: string) {
  const seen = [];
  emitter.on(name, (value) => seen.push(value));
  return seen;
}
