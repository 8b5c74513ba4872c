import { showViewport, Viewport } from 'oriel/scene2d';
import { Container, Matrix } from 'pixi.js';
import { afterAll, afterEach, expect } from 'vitest';
import { createEngine, expectNoGlError } from '../support/engine';
import { difference } from '../support/pixels';

export const group = (...children) => new Container({ children });

/** An engine with smooth edges for one file, and short ways to draw with it. */
export async function createStage(options = {}) {
  const engine = await createEngine({ antialias: true, clearColor: 'black', ...options });
  const { width, height } = engine.window.size;
  const { memoryBudget } = engine;
  const errors = [];
  engine.on('error', (error) => errors.push(error.cause?.stack ?? error.message));
  afterEach(() => {
    engine.memoryBudget = memoryBudget;
    engine.resize(width, height, 1);
    show(group());
    expectNoGlError(engine);
    expect(errors.splice(0)).toEqual([]);
  });
  afterAll(() => engine.destroy());

  function show(world, canvasTransform = new Matrix()) {
    const viewport = new Viewport({ world, canvasTransform });
    showViewport(engine, viewport);
    engine.frame();
    return viewport;
  }

  const read = () => engine.window.read({ premultiplied: true });

  /** Plain Pixi's drawing, with this many pixels each way for each of the window's. */
  async function drawWithPixi(world, transform = new Matrix(), { samples = 1, antialias = true } = {}) {
    const { size, scale } = engine.window;
    const draw = (_, pass) => pass.render(world, { transform });
    const target = engine.createRenderTarget({ ...size, scale: scale * samples, antialias, draw });
    target.ensureDrawn();
    const picture = target.read({ premultiplied: true });
    target.destroy();
    return picture;
  }

  /** Runs frames until nothing but a filter's uniforms would keep the engine awake, and returns how many that took. */
  function settle() {
    let frames = 0;
    for (; engine.awakeBecause.some((reason) => !reason.endsWith('edited unseen')) && frames < 100; frames++)
      engine.frame();
    return frames;
  }

  /** How the window differs from a whole drawing of what it shows, if it does. */
  async function staleness() {
    const before = read();
    engine.window.invalidate();
    engine.frame();
    return difference(await before, await read());
  }

  return { engine, show, read, drawWithPixi, settle, staleness };
}

/** The sum of a picture's red channel. */
export const brightnessOf = ({ data }) => data.reduce((sum, value, at) => (at % 4 ? sum : sum + value), 0);

/** The mean of each square of pixels, and for each whether there is an edge in it or beside it. */
export function averageDown({ data, width, height }, samples) {
  const [across, down] = [width / samples, height / samples];
  const words = new Uint32Array(data.buffer);
  const sums = new Float32Array(across * down * 4);
  const isEdge = new Uint8Array(across * down);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const [at, pixel] = [y * width + x, Math.floor(y / samples) * across + Math.floor(x / samples)];
      for (let channel = 0; channel < 4; channel++) sums[pixel * 4 + channel] += data[at * 4 + channel] / samples ** 2;
      if (words[at] === words[at - (x && 1)] && words[at] === words[at - (y && width)]) continue;
      for (const row of [-across, 0, across])
        isEdge.fill(1, Math.max(0, pixel + row - 1), Math.max(0, pixel + row + 2));
    }
  }
  return { data: sums, width: across, height: down, isEdge };
}
