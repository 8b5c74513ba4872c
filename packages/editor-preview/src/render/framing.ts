import { toColor, type Engine } from '@oriel/core';
import { Rectangle, type Color, type ColorSource, type Container, type Size } from 'pixi.js';
import { InkMeter } from './InkMeter';

/** A rectangle in the world's space: the area that a preview or an export shows. */
export interface Frame {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** The size of a preview, in pixels: the side of a square, or a width and a height. */
export type PreviewSize = number | Size;

export interface FramingOptions {
  /** The area to show, in the world's space. What lies outside it is left out. Default: all that is drawn. */
  frame?: Frame;
  /** A margin to keep free on each side, in pixels. It is part of the preview's size. Default: 0. */
  padding?: number;
  /** The colour behind the scene. Default: transparent. */
  background?: ColorSource;
  /**
   * Whether to smooth the edges of a scene that is drawn at its own size or larger. Default: true, unless the scene is
   * all pixel art.
   */
  antialias?: boolean;
}

export interface PreviewOptions extends FramingOptions {
  /** The size of the picture, in pixels. The scene is centred in it, as large as it fits. */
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
  if (frame) checkFrame('Preview', frame);
  if (background !== undefined) toBackground(background);
}

export function checkFrame(owner: string, frame: Frame): void {
  if (isFinite(frame) && frame.width > 0 && frame.height > 0) return;
  throw new RangeError(
    `${owner}: frame is ${frame.width}×${frame.height} at ${frame.x}, ${frame.y}. Give finite numbers, and a size above 0.`,
  );
}

/** A copy as plain data, in which equal options look the same. */
export function normalizeFraming(options: FramingOptions): FramingOptions {
  const { frame, background, padding = 0, antialias } = options;
  return {
    ...(frame && { frame: { x: frame.x, y: frame.y, width: frame.width, height: frame.height } }),
    ...(background !== undefined && { background: [...toBackground(background).toArray()] }),
    padding,
    antialias,
  };
}

export const toBackground = (color: ColorSource): Color => toColor('Preview', 'background', color);

/** The bounds of what a tree draws, with the root's own transform but none of its parents'. */
export function contentFrame(world: Container, engine: Engine): Frame {
  const bounds = new InkMeter(engine).measure(world);
  if (!bounds.isValid) return { x: 0, y: 0, width: 0, height: 0 };
  if (isFinite(bounds)) return bounds;
  throw new RangeError(`Preview: the bounds of "${world.label ?? 'the tree'}" are not finite. Give a frame.`);
}

/** Centres a frame in a picture, as large as it fits. `x` and `y` are at the top left, and `area` is the frame's pixels. */
export function fit(
  frame: Frame,
  { width, height }: Size,
  padding: number,
): { x: number; y: number; scale: number; area: Rectangle } {
  const room = Math.min((width - padding * 2) / frame.width, (height - padding * 2) / frame.height);
  const scale = Number.isFinite(room) ? room : 1;
  const left = (width - frame.width * scale) / 2;
  const top = (height - frame.height * scale) / 2;
  return {
    x: frame.x - left / scale,
    y: frame.y - top / scale,
    scale,
    area: new Rectangle(left, top, frame.width * scale, frame.height * scale).ceil(),
  };
}

const isFinite = ({ x, y, width, height }: Frame): boolean => [x, y, width, height].every(Number.isFinite);
