import { drawCanvases, drawViewport, prepareViewport, showViewport, Viewport, ViewportContainer } from 'oriel/scene2d';
import { Container } from 'pixi.js';
import { expect } from 'vitest';
import { sharedEngine } from '../core/sharedEngine';
import { beyondRounding, difference, readPixel } from '../support/pixels';

export const group = (...children) => new Container({ children });

const hasFilters = (node) => node.filters?.length > 0 || node.children.some(hasFilters);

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

  const readDrawing = (draw) => {
    const target = engine.createRenderTarget({ ...engine.window.size, scale: engine.window.scale, draw });
    target.ensureDrawn();
    const picture = target.read();
    target.destroy();
    return picture;
  };

  /**
   * Checks the window against plain Pixi's drawing of `twin`, and that the next frame rests. A filter's result is rounded
   * once more than Pixi's is, so there the exact comparison is with Oriel's own fresh drawing.
   */
  const expectPicture = async (twin) => {
    const [actual, plain] = await Promise.all([engine.window.read(), readDrawing((_, pass) => pass.render(twin))]);
    if (hasFilters(twin) && difference(actual, plain)) {
      expect(beyondRounding(actual, plain)).toBeNull();
      expect(difference(actual, await readDrawing((_, pass) => drawCanvases([{ world: twin }], pass)))).toBeNull();
    } else expect(difference(actual, plain)).toBeNull();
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
