import type { GraphicsContext, GraphicsPath } from 'pixi.js';

/**
 * Trims what a finished context takes, since a scene may have a quarter of a million: an array that was pushed to
 * keeps room for 17 items.
 */
export function compactContext(context: GraphicsContext): GraphicsContext {
  context.instructions = context.instructions.slice();
  for (const { action, data } of context.instructions) if (action !== 'texture') compactPath(data.path);
  context._gpuData = {};
  return context.beginPath();
}

function compactPath(path: GraphicsPath): void {
  const { shapePath } = path;
  path.instructions = path.instructions.slice();
  shapePath.shapePrimitives = shapePath.shapePrimitives.slice();
}
