import type { Engine, Pixels } from '@oriel/core';
import { borrowWorld, drawViewport, prepareViewport, Viewport } from '@oriel/scene2d';
import { Bounds, Matrix, type Container } from 'pixi.js';

export interface Frame {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface PreviewOptions {
  /** The side of the square, in pixels. */
  size: number;
  /** The area to show, in the world's space. Default: the bounds of its content. */
  frame?: Frame;
}

/**
 * Draws any tree, shown or not, into a square and reads it back. The tree is left as it was.
 * @example
 * const { data, width, height } = await renderPreview(engine, level, { size: 128 });
 */
export async function renderPreview(
  engine: Engine,
  world: Container,
  { size, frame }: PreviewOptions,
): Promise<Pixels> {
  const viewport = new Viewport({ world, canvasTransform: fit(frame ?? contentFrame(world), size) });
  return borrowWorld(world, engine, () => {
    const target = engine.createRenderTarget({
      label: 'preview',
      width: size,
      height: size,
      scale: 1,
      clearColor: 'transparent',
      prepare: () => prepareViewport(viewport, engine),
      draw: (_, pass) => drawViewport(viewport, pass),
    });
    try {
      target.ensureDrawn();
      return target.read();
    } finally {
      target.destroy();
    }
  });
}

function contentFrame(world: Container): Frame {
  const { minX, minY, maxX, maxY } = world.getLocalBounds();
  const bounds = new Bounds(minX, minY, maxX, maxY);
  world.updateLocalTransform();
  bounds.applyMatrix(world.localTransform);
  return bounds;
}

function fit({ x, y, width, height }: Frame, size: number): Matrix {
  const scale = size / (Math.max(width, height) || 1);
  return new Matrix(scale, 0, 0, scale, size / 2 - (x + width / 2) * scale, size / 2 - (y + height / 2) * scale);
}
