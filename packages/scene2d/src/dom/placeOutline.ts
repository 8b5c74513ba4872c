import { Matrix, type Container, type Rectangle } from 'pixi.js';
import type { PlacedWorld } from '../input/eventPath';
import { toCss } from './Overlay';

/** Undefined unless the node's hit area is one of Pixi's shapes. */
export const hitBoundsOf = ({ hitArea }: Container): Rectangle | undefined =>
  (hitArea as Partial<Pick<Rectangle, 'getBounds'>> | null)?.getBounds?.();

/** Lays an accessible node's element over its hit area or its bounds, as they are seen. */
export function placeOutline(element: HTMLElement, node: Container, { toWindow }: PlacedWorld): void {
  const { x, y, width, height } = hitBoundsOf(node) ?? node.getLocalBounds();
  const { a, b, c, d, tx, ty } = new Matrix(1, 0, 0, 1, x, y).prepend(node.worldTransform).prepend(toWindow);
  // The scale goes into the size, so that the browser's focus ring keeps its thickness.
  const across = Math.hypot(a, b) || 1;
  const down = Math.hypot(c, d) || 1;
  Object.assign(element.style, {
    left: 0,
    top: 0,
    margin: 0,
    padding: 0,
    width: `${width * across}px`,
    height: `${height * down}px`,
    transformOrigin: '0 0',
    transform: toCss(new Matrix(a / across, b / across, c / down, d / down, tx, ty)),
  });
}
