import type { CanvasSource } from 'pixi.js';
import type { Engine } from './Engine';

/** Gives the canvas the window's size. */
export function fitCanvas({ window: { pixelSize, scale }, renderer }: Engine): void {
  renderer.resize(pixelSize.width / scale, pixelSize.height / scale, scale);
  // Pixi skips the element's CSS size when the pixel size stays the same, as it does under browser zoom.
  (renderer.view.texture.source as CanvasSource).resizeCanvas();
}

/** The reverse, since the program, or a Pixi plug-in, may resize the renderer itself. */
export function followRenderer(engine: Engine): void {
  if (engine.destroyed) return;
  const { width, height, resolution, pixelWidth, pixelHeight } = engine.renderer.view.texture.source;
  const { pixelSize, scale } = engine.window;
  if (pixelWidth === pixelSize.width && pixelHeight === pixelSize.height && resolution === scale) return;
  engine.resize(width, height, resolution === scale ? undefined : resolution);
}
