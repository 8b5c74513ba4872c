import type { Engine } from './Engine';
import { Surface, type SurfaceOptions } from './Surface';

/**
 * The surface that the engine's canvas shows: `engine.window`. Like a render target, it keeps its picture in a texture,
 * so that on every backend it can be repainted in part and read back.
 * @example
 * engine.window.prepare = () => model.changed;
 * engine.window.draw = (engine, pass) => pass.render(stage);
 */
export class WindowSurface extends Surface {
  /** @internal */
  constructor(engine: Engine, options: Omit<SurfaceOptions, 'label'>) {
    super(engine, 'The window', { ...options, label: 'window' });
    this.isOnCanvas = true;
  }

  /** @internal */
  protected override onStale(): void {
    this.engine.wake();
  }
}
