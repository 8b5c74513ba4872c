import type { Container } from 'pixi.js';

/** One shadow, with every value filled in. */
export interface FullShadow {
  x: number;
  y: number;
  blur: number;
  spread: number;
  /** As red, green and blue. */
  color: number;
  alpha: number;
  inset: boolean;
}

/** What `setEffects` has given a node. It is never edited. */
export interface NodeEffects {
  /** From the top one down, as in CSS. */
  shadows: readonly FullShadow[];
  opacity: number;
  blur: number;
  backdropBlur: number;
  /** How far from the node's ink they can change a pixel, in its units. */
  reach: number;
  /** The code that draws them. It comes with them, so that a program which has none doesn't download it. */
  drawer: unknown;
}

/** In deviations. A blur is cut off at 3, and a wide one is worked out on coarse texels, which reach further. */
export const BLUR_REACH = 4.5;

export const NODE_EFFECTS = Symbol('oriel.effects');

export type NodeWithEffects = Container & { [NODE_EFFECTS]?: NodeEffects };

export const effectsOf = (node: NodeWithEffects): NodeEffects | undefined => node[NODE_EFFECTS];
