import { toColor, type Engine } from '@oriel/core';
import { Bounds, Color, Matrix, Rectangle, type ColorSource, type Container, type Size } from 'pixi.js';

export interface Frame {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** In pixels: the side of a square, or a width and a height. */
export type PreviewSize = number | Size;

export interface FramingOptions {
  /** The area to show, in the world's space. What lies outside it is left out. Default: the bounds of the content. */
  frame?: Frame;
  /** Pixels to keep free on each side. Default: 0. */
  padding?: number;
  /** Default: transparent. */
  background?: ColorSource;
  /** Multisamples the edges of a scene that isn't shrunk. Default: the engine's setting. */
  antialias?: boolean;
}

export interface PreviewOptions extends FramingOptions {
  size: PreviewSize;
}

export const toSize = (size: PreviewSize): Size =>
  typeof size === 'object' && size ? { width: size.width, height: size.height } : { width: size, height: size };

export function checkOptions({ size, frame, padding = 0, background }: PreviewOptions, maxSide: number): void {
  const { width, height } = toSize(size);
  if (![width, height].every((side) => Number.isInteger(side) && side >= 1 && side <= maxSide)) {
    const given = typeof size === 'object' ? JSON.stringify(size) : size;
    throw new RangeError(`Preview: size is ${given}. Give whole pixels, from 1 to ${maxSide}.`);
  }
  if (!(padding >= 0 && padding * 2 < Math.min(width, height))) {
    throw new RangeError(`Preview: padding is ${padding}. Give 0 or more, and under half of ${width}×${height}.`);
  }
  if (frame && !(isFinite(frame) && frame.width > 0 && frame.height > 0)) {
    throw new RangeError(
      `Preview: frame is ${frame.width}×${frame.height} at ${frame.x}, ${frame.y}. Give finite numbers, and a size above 0.`,
    );
  }
  if (background !== undefined) toBackground(background);
}

/** A copy as plain data, in which equal options look the same. */
export function normalizeFraming(options: FramingOptions, engine: Engine): FramingOptions {
  const { frame, background, padding = 0, antialias = engine.window.texture.source.antialias } = options;
  return {
    ...(frame && { frame: { x: frame.x, y: frame.y, width: frame.width, height: frame.height } }),
    ...(background !== undefined && { background: [...toBackground(background).toArray()] }),
    padding,
    antialias,
  };
}

export const toBackground = (color: ColorSource): Color => toColor('Preview', 'background', color);

/** The bounds of what a tree draws, with the root's own transform but none of its parents'. */
export function contentFrame(world: Container): Frame {
  const { minX, minY, maxX, maxY } = world.getLocalBounds();
  const bounds = new Bounds(minX, minY, maxX, maxY);
  world.updateLocalTransform();
  bounds.applyMatrix(world.localTransform);
  if (isFinite(bounds)) return bounds;
  throw new RangeError(`Preview: the bounds of "${world.label ?? 'the tree'}" are not finite. Give a frame.`);
}

/** Centres a frame in a picture, as large as it fits. `area` is the pixels that it touches there. */
export function fit(frame: Frame, { width, height }: Size, padding: number): { transform: Matrix; area: Rectangle } {
  const room = Math.min((width - padding * 2) / frame.width, (height - padding * 2) / frame.height);
  const scale = Number.isFinite(room) ? room : 1;
  const left = (width - frame.width * scale) / 2;
  const top = (height - frame.height * scale) / 2;
  return {
    transform: new Matrix(scale, 0, 0, scale, left - frame.x * scale, top - frame.y * scale),
    area: new Rectangle(left, top, frame.width * scale, frame.height * scale).ceil(),
  };
}

const isFinite = ({ x, y, width, height }: Frame): boolean => [x, y, width, height].every(Number.isFinite);
