import { drawViewport, prepareViewport, showViewport, Viewport, ViewportContainer } from 'oriel/scene2d';
import { Container } from 'pixi.js';
import { expect } from 'vitest';
import { sharedEngine } from '../core/sharedEngine';
import { difference, readPixel } from '../support/pixels';

export const group = (...children) => new Container({ children });

/** The shared engine, with short ways to put trees on it. */
export async function sceneEngine() {
  const { engine } = await sharedEngine();
  const show = (world) => {
    const viewport = new Viewport({ world });
    showViewport(engine, viewport);
    engine.frame();
    return viewport;
  };
  const contain = (world, options = {}) =>
    new ViewportContainer({ engine, viewport: new Viewport({ world }), width: 32, height: 32, ...options });
  const targetFor = (viewport, options = {}) =>
    engine.createRenderTarget({
      width: 32,
      height: 32,
      prepare: () => prepareViewport(viewport, engine),
      draw: (_, pass) => drawViewport(viewport, pass),
      ...options,
    });

  /** Runs a frame, and gives the labels of the surfaces that it drew. */
  const drawnByFrame = () => {
    engine.frame();
    const surfaces = [...engine.renderTargets, engine.window];
    return surfaces.filter(({ lastDraw }) => lastDraw?.frame === engine.frameNumber).map(({ label }) => label);
  };

  /** Checks the window against plain Pixi's drawing of `twin`, and that the next frame rests. */
  const expectPicture = async (twin) => {
    const { size, scale } = engine.window;
    const target = engine.createRenderTarget({ ...size, scale, draw: (_, pass) => pass.render(twin) });
    target.ensureDrawn();
    const [actual, expected] = await Promise.all([engine.window.read(), target.read()]);
    target.destroy();
    expect(difference(actual, expected)).toBeNull();
    expect(drawnByFrame()).toEqual([]);
  };

  /** Runs frames, with pauses for the browser's own work, until the window is drawn again. */
  const untilRedrawn = async () => {
    const { version } = engine.window;
    await expect
      .poll(() => (engine.frame(), engine.window.version), { interval: 10, timeout: 20_000 })
      .toBeGreaterThan(version);
  };
  const windowPixel = (x, y) => readPixel(engine.window, x, y);

  return { engine, windowPixel, show, contain, targetFor, drawnByFrame, expectPicture, untilRedrawn };
}
