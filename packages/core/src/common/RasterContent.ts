import { DOMAdapter, type BoundsData, type Matrix, type PointData } from 'pixi.js';

/**
 * Something that Canvas 2D can paint at any scale: a text, an SVG file or an image.
 * @internal
 */
export interface RasterContent {
  /** Equal for all that look the same, so that they share their rasters. */
  readonly key: string;
  /** Around all of its ink, in its own units. */
  readonly box: BoundsData;
  /** The point that is put on the corner of a pixel. */
  readonly origin: PointData;
  /** In how many steps that point is placed within a pixel instead, across and down. Each step needs its own raster. */
  readonly phases?: PointData;
  /** In pixels for each unit. Below the first it is too small to read. It is never painted above the second. */
  readonly minScale: number;
  readonly maxScale: number;
  /** Whether it is magnified as blocks. */
  readonly isBlocky: boolean;
  /** Whether it gets the same pixels at any height in a canvas. Paths, gradients and shadows may round differently. */
  isStackable(toCanvas: Matrix): boolean;
  /** Paints at least what lies in `area`. A content that is stackable leaves no clip, alpha or shadow behind. */
  paint(context: CanvasRenderingContext2D, toCanvas: Matrix, area: BoundsData): void;
}

/**
 * A canvas in main memory. One on the GPU would paint the same thing differently from time to time.
 * @param isOffscreen For one that draws text, since a canvas element asks the page for its styles at each call.
 * @internal
 */
export function createContext2d(width: number, height: number, isOffscreen = false): CanvasRenderingContext2D {
  // Node has no `OffscreenCanvas`.
  const canvas =
    isOffscreen && globalThis.OffscreenCanvas
      ? new OffscreenCanvas(width, height)
      : DOMAdapter.get().createCanvas(width, height);
  return (canvas as HTMLCanvasElement).getContext('2d', { willReadFrequently: true })!;
}

/**
 * A text as a content.
 * @internal
 */
export interface TextContent extends RasterContent {
  /** Where its own space begins in the node's. */
  readonly corner: PointData;
}
