import type { DOMContainer } from 'pixi.js';
import { isElement } from '../input/duties';
import { ancestry, Stop, type Portal } from '../input/route';
import { isHidden } from '../input/survey';
import { findPlaces } from './findPlaces';
import { toCss, type Placement } from './Overlay';

/** Styles the element of each `DOMContainer` that is shown, so that it lies where its node is seen. */
export function placeElements(top: Portal): Placement[] {
  const placements: Placement[] = [];
  for (const [node, plane] of findPlaces(top, { duty: 'inPage', skips: isHidden }, isElement)) {
    const { element, anchor } = node as DOMContainer;
    if (!element) continue;
    const stops = ancestry(plane.stopAt(node)).filter((step) => step instanceof Stop);
    const { toWindow } = plane;
    const transform = toCss(node.worldTransform.clone().prepend(toWindow));
    Object.assign(element.style, {
      position: 'absolute',
      pointerEvents: stops.every(({ portal }) => portal.container?.inputEnabled !== false) ? 'auto' : 'none',
      transformOrigin: '0 0',
      transform: `${transform} translate(${-anchor.x * 100}%,${-anchor.y * 100}%)`,
      opacity: stops.reduce((alpha, stop) => alpha * stop.node.alpha, 1),
    });
    placements.push({ element, portal: plane.portal });
  }
  return placements;
}
