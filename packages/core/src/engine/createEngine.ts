import { Matrix, type Renderer } from 'pixi.js';
import { checkPixi, isTestedPixi } from '../pixi/checkPixi';
import { exposeInheritedState } from '../pixi/exposeInheritedState';
import { startHousekeeping } from '../pixi/housekeeping';
import { leaveTicker } from '../pixi/leaveTicker';
import { isDestroyed, onDestroy } from '../pixi/rendererLife';
import { reportExclusion } from '../pixi/reportExclusion';
import { createRenderer, type EngineOptions } from '../platform/createRenderer';
import { loadBackend } from '../platform/loadBackend';
import { loadText } from '../text/loadText';
import { fitsCanvas } from './canvasSize';
import type { Engine } from './Engine';
import { exposeInputFields } from '../pixi/exposeInputFields';

export async function createEngine(Class: typeof Engine, options: EngineOptions): Promise<Engine> {
  checkPixi();
  const create = async (): Promise<Engine> => {
    const renderer = await createRenderer(options);
    try {
      const engine = await start(Class, renderer, () => options);
      await testNewPixi(engine);
      engine.releaseRenderer = () => renderer.destroy({ removeView: !options.canvas });
      return engine;
    } catch (error) {
      renderer.destroy();
      throw error;
    }
  };
  return options.canvas ? (await import('../platform/claimCanvas')).claimCanvas(options.canvas, create) : create();
}

export async function createOnRenderer(Class: typeof Engine, renderer: Renderer): Promise<Engine> {
  checkPixi();
  const engine = await start(Class, renderer, () => {
    const { screen, resolution: scale, background, view } = renderer;
    const { width, height } = screen;
    return { width, height, scale, clearColor: [...background.color.toArray()], antialias: view.antialias };
  });
  engine.releaseRenderer = onDestroy(renderer, () => engine.destroy());
  await testNewPixi(engine);
  return engine;
}

/** @param readOptions Called once all is loaded, since the renderer may be resized meanwhile. */
async function start(Class: typeof Engine, renderer: Renderer, readOptions: () => EngineOptions): Promise<Engine> {
  const [createBackend, Support] = await Promise.all([loadBackend(renderer), loadText(renderer)]);
  if (isDestroyed(renderer)) throw new Error('Engine: the renderer was destroyed before the engine was ready.');
  const engine = new Class(createBackend(), readOptions());
  const { hooks } = engine;
  engine.text = Support && new Support(engine, hooks);
  leaveTicker(renderer, hooks);
  reportExclusion();
  exposeInheritedState();
  exposeInputFields();
  // V8 rebuilds every matrix that there is when the first gets fractions, which is best done before there is a scene.
  void new Matrix(0.5, 0.5, 0.5, 0.5, 0.5, 0.5);
  engine.noteActivity = startHousekeeping(engine.backend, hooks, () => {
    engine.emit('sweep');
    engine.text?.sweep();
    return engine.scheduler.memory.sweep();
  });
  // The program, or a Pixi plug-in, may resize the renderer itself.
  hooks.after(renderer.view, 'resize', () => fitsCanvas(engine) || engine.requestFrame());
  // That empties the canvas, even if it is then given its old size again.
  const { source } = renderer.view.texture;
  const onResize = (): void => engine.window.force('size');
  source.on('resize', onResize);
  hooks.onUndo(() => source.off('resize', onResize));
  return engine;
}

async function testNewPixi(engine: Engine): Promise<void> {
  try {
    if (!isTestedPixi()) await (await import('./selfTest')).selfTest(engine);
  } catch (error) {
    engine.destroy();
    throw error;
  }
}
