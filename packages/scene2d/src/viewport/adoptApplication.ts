import { Engine } from '@oriel/core';
import { UPDATE_PRIORITY, type Application } from 'pixi.js';
import { setEventRoot } from '../pixi/eventRoot';
import { showViewport } from './showViewport';
import { Viewport } from './Viewport';

const engines = new WeakMap<Application, Engine>();

/**
 * Takes over the drawing of a Pixi application's stage. Its ticker still drives the frames, and `app.render()` runs
 * one. Destroying the engine hands the drawing back.
 * @example
 * const app = new Application();
 * await app.init({ resizeTo: window });
 * const engine = await adoptApplication(app);
 */
export async function adoptApplication(app: Application): Promise<Engine> {
  if (!app.renderer) throw new Error('adoptApplication: the application has no renderer. Await app.init() first.');
  const known = engines.get(app);
  if (known) return known;

  const { renderer } = app;
  const engine = Engine.fromRenderer(renderer);
  const viewport = new Viewport({ world: app.stage });
  showViewport(engine, viewport);

  let background = renderer.background.color.toHexa();
  const ownRender = app.render;
  replaceRender(app, () => {
    const color = renderer.background.color.toHexa();
    if (color !== background) engine.window.clearColor = background = color;
    viewport.world = app.stage;
    setEventRoot(renderer, app.stage);
    engine.frame();
  });
  engines.set(app, engine);
  engine.once('destroy', () => {
    engines.delete(app);
    replaceRender(app, ownRender);
  });
  return engine;
}

/** The ticker holds on to the function itself, so it has to be told. */
function replaceRender(app: Application, render: () => void): void {
  const listeners = app.ticker?.count;
  app.ticker?.remove(app.render, app);
  app.render = render;
  if (app.ticker && app.ticker.count < listeners) app.ticker.add(render, app, UPDATE_PRIORITY.LOW);
}
