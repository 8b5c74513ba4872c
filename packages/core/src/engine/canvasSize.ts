import type { CanvasSource, Size } from 'pixi.js';
import { displayScale, type DisplayFollower } from '../platform/DisplayFollower';
import type { Engine } from './Engine';
import { scaleWithin } from './pixelSize';

/** Gives the canvas the window's size. */
export function fitCanvas({ window: { pixelSize, scale }, renderer }: Engine): void {
  renderer.resize(pixelSize.width / scale, pixelSize.height / scale, scale);
  // Pixi skips the element's CSS size when the pixel size stays the same, as it does under browser zoom.
  (renderer.view.texture.source as CanvasSource).resizeCanvas();
}

/** The device's pixel ratio as far as a texture has room for it, so that a large window gets softer; or a given scale. */
export const scaleFor = (engine: Engine, { followsScale }: DisplayFollower, size: Size): number =>
  followsScale ? scaleWithin(size, displayScale(), engine.maxTextureSize) : engine.window.scale;

/** A resize empties the canvas, so it is made at the start of a frame, which redraws before the page is painted. */
export function followDisplay(engine: Engine, display: DisplayFollower): void {
  const newSize = display.takeSize();
  const size = newSize ?? engine.window.size;
  if (!newSize && scaleFor(engine, display, size) === engine.window.scale) return;
  engine.resize(size.width, size.height);
}

/** Gives the window the canvas's size, since the program, or a Pixi plug-in, may resize the renderer itself. */
export function followRenderer(engine: Engine): void {
  if (engine.destroyed || fitsCanvas(engine)) return;
  const { width, height, resolution } = engine.renderer.view.texture.source;
  engine.resize(width, height, resolution === engine.window.scale ? undefined : resolution);
}

export function fitsCanvas({ renderer, window: { pixelSize, scale } }: Engine): boolean {
  const { resolution, pixelWidth, pixelHeight } = renderer.view.texture.source;
  return pixelWidth === pixelSize.width && pixelHeight === pixelSize.height && resolution === scale;
}
