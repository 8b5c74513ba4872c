import type { DOMContainer } from 'pixi.js';
import { ancestry, Stop, type Plane } from '../input/eventPath';
import { toCss } from './Overlay';

/** Styles a `DOMContainer`'s element so that it lies where its node is seen. */
export function placeElement(node: DOMContainer, plane: Plane): void {
  const { element, anchor } = node;
  const { toWindow } = plane;
  const stops = ancestry(plane.stopAt(node)).filter((step) => step instanceof Stop);
  const transform = toCss(node.worldTransform.clone().prepend(toWindow));
  Object.assign(element.style, {
    position: 'absolute',
    pointerEvents: 'auto',
    transformOrigin: '0 0',
    transform: `${transform} translate(${-anchor.x * 100}%,${-anchor.y * 100}%)`,
    opacity: stops.reduce((alpha, stop) => alpha * stop.node.alpha, 1),
  });
}
