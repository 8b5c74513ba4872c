import type { Engine } from '@oriel/core';
import { checkViewport, drawViewport, prepareViewport, type Viewport } from './Viewport';

const shown = new WeakMap<Engine, Viewport>();

/**
 * Makes a viewport the content of the engine's window, in place of whatever was there.
 * @example
 * showViewport(engine, new Viewport({ world: ui }));
 */
export function showViewport(engine: Engine, viewport: Viewport): void {
  checkViewport('showViewport', viewport);
  shown.set(engine, viewport);
  engine.window.prepare = () => prepareViewport(viewport, engine);
  engine.window.draw = (_, pass) => drawViewport(viewport, pass);
}

/** What the window draws. Its canvases are in the window's units, with any stretch included. */
export function windowViewportOf(engine: Engine): Viewport | undefined {
  return shown.get(engine);
}
