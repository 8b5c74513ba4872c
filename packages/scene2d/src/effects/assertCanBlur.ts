import type { Engine } from '@oriel/core';
import type { Container } from 'pixi.js';
import { nameOf } from '../world/Journal';

/** Safari's Canvas 2D has no `filter`, and would leave the picture sharp without a word. */
export function assertCanBlur(node: Container, { renderer }: Engine): void {
  if (renderer.name !== 'canvas' || 'filter' in renderer.canvas.getContext('2d')!) return;
  throw new Error(
    `"${nameOf(node)}": this browser's Canvas 2D can't blur. Leave the blur out, or use WebGL2 or WebGPU.`,
  );
}
