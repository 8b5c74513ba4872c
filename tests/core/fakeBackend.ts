import { Engine, type EngineOptions } from 'oriel/core';
import { onTestFinished } from 'vitest';

/** A backend that draws nothing and lists what it is asked to do. */
function fakeBackend() {
  const source = { width: 1, height: 1, resolution: 1, pixelWidth: 1, pixelHeight: 1, resizeCanvas() {} };
  const calls: [name: string, ...args: unknown[]][] = [];
  const record =
    (name: string) =>
    (...args) =>
      void calls.push([name, ...args]);
  const resize = (width, height, resolution) =>
    Object.assign(source, {
      width,
      height,
      resolution,
      pixelWidth: Math.round(width * resolution),
      pixelHeight: Math.round(height * resolution),
    });
  return {
    calls,
    renderer: {
      name: 'fake',
      canvas: document.createElement('canvas'),
      view: { texture: { source } },
      resize,
      scheduler: { repeat() {}, cancel() {} },
    },
    format: 'bgra8unorm',
    maxTextureSize: 4096,
    canPatch: true,
    isLost: false,
    counters: { drawCalls: 0, bytesUploaded: 0 },
    listener: null,
    checkLost() {
      return this.isLost;
    },
    unload: record('unload'),
    open(storage, drawing) {
      record('open')(storage);
      drawing();
    },
    execute(commands, clearColor) {
      record('execute')(clearColor);
      commands();
    },
    render: record('render'),
    clip() {},
    fill: record('fill'),
    copy: record('copy'),
    present: record('present'),
    read: async (_, { width, height }) => new Uint8ClampedArray(width * height * 4),
    measureTextures: () => ({ count: 0, bytes: 0 }),
    destroy: record('destroy'),
  };
}

/** An engine without a GPU. `log` lists the labels of the surfaces that were drawn, and `frame()` returns those of one frame. */
export function fakeEngine(options: EngineOptions = {}) {
  const backend = fakeBackend();
  const engine = new Engine(backend, { width: 100, height: 100, scale: 1, ...options });
  onTestFinished(() => engine.destroy());
  const log: string[] = [];
  const errors: Error[] = [];
  engine.on('error', (error) => errors.push(error));
  const target = (label: string, { draw, ...rest } = {}) =>
    engine.createRenderTarget({
      width: 100,
      height: 100,
      label,
      draw(...args) {
        log.push(label);
        draw?.(...args);
      },
      ...rest,
    });
  const frame = () => {
    log.length = 0;
    engine.frame();
    return [...log];
  };
  return { engine, backend, log, errors, target, frame };
}
