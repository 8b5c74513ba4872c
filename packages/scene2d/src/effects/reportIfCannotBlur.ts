import type { Engine } from '@oriel/core';
import type { Container } from 'pixi.js';
import { nameOf } from '../world/Journal';

/** Safari's Canvas 2D has no `filter`, and would leave the picture sharp without a word. */
export function reportIfCannotBlur(node: Container, engine: Engine): void {
  const { renderer, scheduler, frameSurface } = engine;
  if (renderer.name !== 'canvas' || 'filter' in renderer.canvas.getContext('2d')!) return;
  const message = `"${nameOf(node)}": this browser's Canvas 2D can't blur. Leave the blur out, or use WebGL2 or WebGPU.`;
  // A wrong preview might be stored. A view goes on, so that one node doesn't cost the others their picture.
  if (scheduler.scratch) throw new Error(message);
  engine.reportProblem(message, frameSurface);
}
