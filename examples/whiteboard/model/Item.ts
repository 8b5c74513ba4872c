import type { Container, Rectangle } from 'pixi.js';

/** Puts something back as it was. */
export type Restore = () => void;

/** A card, a connector or a pen stroke. */
export interface Item extends Container {
  /** Around it, on the board. */
  readonly box: Rectangle;
  /** SVG path data for the line that shows it as selected, on the board. */
  readonly outline: string;
  snapshot(): Restore;
}

export const outlineOfBox = ({ x, y, width, height }: Rectangle): string => `M${x} ${y}h${width}v${height}h${-width}z`;
