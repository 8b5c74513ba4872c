import { Engine, Hooks } from '@oriel/core';
import { Container, type Application, type RenderOptions } from 'pixi.js';
import { setEventRoot } from '../pixi/eventSystem';
import { keepCanvasReadable } from './keepCanvasReadable';
import { showViewport } from './showViewport';
import { Viewport } from '../view/Viewport';

const engines = new WeakMap<Application, Promise<Engine>>();

/**
 * Creates an engine that takes over the drawing of a Pixi application's stage. The application's ticker still drives
 * the frames, and `app.render()` runs one frame, even if a plug-in has replaced that method. Destroying the engine
 * hands the drawing back to Pixi.
 * @example
 * const app = new Application();
 * await app.init({ resizeTo: window });
 * const engine = await adoptApplication(app);
 */
export async function adoptApplication(app: Application): Promise<Engine> {
  if (!app.renderer) throw new Error('adoptApplication: the application has no renderer. Await app.init() first.');
  let adoption = engines.get(app);
  if (!adoption) {
    engines.set(app, (adoption = Engine.fromRenderer(app.renderer).then((engine) => drawStageWith(engine, app))));
    adoption.catch(() => engines.delete(app));
  }
  return adoption;
}

/** Whatever plug-ins make of `app.render`, it ends in a render of the stage to the canvas. That becomes a frame. */
function drawStageWith(engine: Engine, app: Application): Engine {
  const { renderer } = app;
  const viewport = new Viewport({ world: app.stage });
  showViewport(engine, viewport);

  let background = renderer.background.color.toHexa();
  const runFrame = (): void => {
    const color = renderer.background.color.toHexa();
    if (color !== background) engine.window.clearColor = background = color;
    viewport.world = app.stage;
    setEventRoot(renderer, app.stage);
    engine.frame();
    refillCanvas();
  };

  const hooks = new Hooks();
  const refillCanvas = keepCanvasReadable(engine, app.ticker, hooks);
  hooks.around(renderer, 'render', (proceed, args: unknown[]) => {
    const [first, second] = args as [Container | RenderOptions, { renderTexture?: unknown }?];
    const {
      container,
      target = second?.renderTexture,
      transform,
    } = (first instanceof Container ? { container: first } : first) as RenderOptions;
    const isStageToCanvas = container === app.stage && !transform && (!target || target === renderer.view.renderTarget);
    if (!isStageToCanvas || engine.destroyed || engine.isDrawing) proceed();
    // A resize from an `update` listener renders too, and the frame that is running will show it.
    else if (!engine.isInFrame) runFrame();
  });
  engine.on('resize', () => app.ticker?.started && engine.drawBeforePaint());
  engine.once('destroy', () => {
    engines.delete(app);
    hooks.undo();
  });
  return engine;
}
