import type { Surface } from '@oriel/core';
import { Matrix } from 'pixi.js';
import type { Viewport } from '../view/Viewport';
import { boxInPage, pictureIn } from './pageGeometry';

/** The attribute of a sheet that lies over a canvas, and holds the elements of its nodes. */
export const OVERLAY = 'data-oriel';

/** A canvas of the page, and the surface that it shows: the engine's window, or the target of a further canvas. */
export interface Display {
  readonly surface: Surface;
  readonly canvas: HTMLCanvasElement;
  /** False for a further canvas that is scrolled away, or in no page. */
  readonly isInSight: boolean;
  /** What the surface draws, with any stretch included. Undefined once the program has given it another `draw`. */
  readonly viewport: Viewport | undefined;
}

/** From a display's units to its page's client coordinates. For a canvas in no page, they are the same. */
export function displayToPage({ canvas, surface: { pixelSize, scale } }: Display): Matrix {
  const box = canvas.isConnected && boxInPage(canvas);
  return box ? box.toPage.append(pictureIn(box, pixelSize).append(new Matrix(scale, 0, 0, scale))) : new Matrix();
}
