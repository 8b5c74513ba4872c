import { showViewport, Viewport, ViewportContainer } from 'oriel/scene2d';
import { Container } from 'pixi.js';
import { beforeEach } from 'vitest';
import { sharedEngine } from '../core/sharedEngine';

/** A shared engine whose window shows a new, empty viewport in each test. Every frame is checked for staleness. */
export async function sharedStage() {
  const { engine } = await sharedEngine();
  let root;
  beforeEach(() => {
    engine.checking = true;
    showViewport(engine, (root = new Viewport()));
  });
  return {
    engine,
    root: () => root,
    /** Adds a container of 32×32 to the window. */
    show: (viewport, options = {}) =>
      root.world.addChild(new ViewportContainer({ engine, viewport, width: 32, height: 32, ...options })),
    /** Runs a frame, and gives the labels of the surfaces that it drew. */
    drawn(deltaMs = 16) {
      engine.frame(deltaMs);
      const surfaces = [...engine.renderTargets, engine.window];
      return surfaces.filter(({ lastDraw }) => lastDraw?.frame === engine.frameNumber).map(({ label }) => label);
    },
  };
}

export const worldOf = (...children) => new Container({ children });
