import type { Pass } from '@oriel/core';
import type { CustomDrawList } from '../pixi/CustomDrawList';
import type { Canvas } from './Canvas';
import { drawView } from './drawView';
import { SurfaceViews } from './SurfaceViews';

/**
 * Call it from a `draw` callback to draw Pixi trees in order. Only the nodes that touch the pass's areas are visited.
 * @param list Draws the nodes with a custom batcher. Default: the usual drawing.
 * @example
 * const canvases = [{ world: hills }, { world: level }];
 * target.prepare = (engine) => prepareCanvases(canvases, engine);
 * target.draw = (_, pass) => drawCanvases(canvases, pass);
 */
export function drawCanvases(canvases: readonly Canvas[], pass: Pass, list?: CustomDrawList): void {
  const views = pass.engine.frameSurface.parts.get(SurfaceViews);
  for (const canvas of canvases) drawView(views.toDraw(canvas.world, pass), canvas, pass, { list });
}
