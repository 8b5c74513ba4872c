import { showViewport, Viewport, ViewportContainer } from 'oriel/scene2d';
import { Container } from 'pixi.js';
import { afterAll, afterEach, expect } from 'vitest';
import { cdp } from 'vitest/browser';
import { createEngine, expectNoGlError } from '../support/engine';

export const worldOf = (...children) => new Container({ children });

export const panelOf = (engine, world, options = {}) =>
  new ViewportContainer({ engine, viewport: new Viewport({ world }), width: 16, height: 16, ...options });

/** Makes some nodes the window's content, draws them, and returns their world. */
export function show(engine, ...nodes) {
  const world = worldOf(...nodes);
  showViewport(engine, new Viewport({ world }));
  engine.frame();
  return world;
}

/** One engine for a file. Each test finds it empty, and fails if it leaves any of `errors` untaken. */
export async function createRig(options = {}) {
  const engine = await createEngine(options);
  const errors: string[] = [];
  engine.on('error', ({ message }) => errors.push(message));
  afterEach(() => {
    for (const target of engine.renderTargets) target.destroy();
    show(engine);
    expectNoGlError(engine);
    expect(errors.splice(0), "the engine's errors").toEqual([]);
  });
  afterAll(() => engine.destroy());
  return { engine, errors };
}

let skippedMs = 0;
const now = performance.now.bind(performance);

/** The timers that are set for half a minute or more, which `passMinutes` sets off. */
export const slowTimers = new Map();
const { setTimeout: setRealTimeout, clearTimeout: clearRealTimeout } = globalThis;
globalThis.setTimeout = (task, ms, ...rest) => {
  const id = setRealTimeout((...args) => (slowTimers.delete(id), task(...args)), ms, ...rest);
  if (ms >= 30_000) slowTimers.set(id, task);
  return id;
};
globalThis.clearTimeout = (id) => (slowTimers.delete(id), clearRealTimeout(id));

/** Lets some minutes go by for the engine's housekeeping. */
export function passMinutes(minutes: number) {
  // The clock stays ahead, since the timers would not go off again if it went back.
  performance.now = () => now() + skippedMs;
  for (let half = 0; half < minutes * 2; half++) {
    skippedMs += 30_500;
    for (const [id, task] of Array.from(slowTimers)) {
      clearTimeout(id);
      task();
    }
  }
}

/** The names of the objects that garbage collection can't take. */
export async function survivors(references: Record<string, WeakRef<object>>) {
  // A weak reference holds on until the end of the task in which it was used.
  await new Promise((resume) => setTimeout(resume));
  await cdp().send('HeapProfiler.collectGarbage');
  return Object.keys(references).filter((name) => references[name].deref());
}

export const weakly = (objects: Record<string, object>) =>
  Object.fromEntries(Object.entries(objects).map(([name, object]) => [name, new WeakRef(object)]));
