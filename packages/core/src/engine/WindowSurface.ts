import type { Engine } from './Engine';
import { Surface, type SurfaceOptions } from './Surface';

/**
 * The engine's canvas as a surface. Its picture is kept in a texture, like a target's, so that it can be patched
 * and read on every backend.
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
