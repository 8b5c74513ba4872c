import type { RenderTarget, Surface } from '@oriel/core';
import type { Container, Matrix } from 'pixi.js';

export const SHOW = Symbol('oriel.show');
export const STAND_IN = Symbol('oriel.standIn');

/** How one view sees a node. */
export interface Sighting {
  viewer: Surface;
  /** Stands for the view, since a surface can have several. */
  view: object;
  /** From the node's space to the viewer's pixels. */
  toPixels: Matrix;
}

/** A node with a render target of its own, which it makes and sizes when a view is about to show it. */
export interface TargetHost extends Container {
  /** With `counts` false, it takes back an earlier call. */
  [SHOW](sighting: Sighting, counts: boolean): RenderTarget | null;
  /** Puts its target aside, so that it makes another when it is next shown. The result puts the first one back. */
  [STAND_IN](antialias: boolean, shrink: number): () => void;
}

export const isTargetHost = (node: Container): node is TargetHost => (node as TargetHost)[SHOW] !== undefined;
