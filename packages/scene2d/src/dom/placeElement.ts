import type { DOMContainer } from 'pixi.js';
import { ancestry, NodeStep, type PlacedWorld } from '../input/eventPath';
import { toCss } from './Overlay';

/** Styles a `DOMContainer`'s element so that it lies where its node is seen. */
export function placeElement(node: DOMContainer, placed: PlacedWorld): void {
  const { element, anchor } = node;
  const { toWindow } = placed;
  const steps = ancestry(placed.stepAt(node)).filter((step) => step instanceof NodeStep);
  const transform = toCss(node.worldTransform.clone().prepend(toWindow));
  Object.assign(element.style, {
    position: 'absolute',
    // Left open, it would start at the right in a page that is written from right to left.
    left: 0,
    top: 0,
    pointerEvents: 'auto',
    transformOrigin: '0 0',
    transform: `${transform} translate(${-anchor.x * 100}%,${-anchor.y * 100}%)`,
    opacity: steps.reduce((alpha, step) => alpha * step.node.alpha, 1),
  });
}
