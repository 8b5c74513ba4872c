import type { Container } from 'pixi.js';
import type { Plane, Portal } from '../input/eventPath';
import { survey, type Survey } from '../input/traverse';
import { clipToPortal, cornersOf } from './clip';

/**
 * The plane in which to show the element of each wanted node. An element can be in one place only, so of several
 * views of a world it gets the first in which the node is in sight.
 */
export function findPlaces(top: Portal, scope: Survey, isWanted: (node: Container) => boolean): Map<Container, Plane> {
  const places = new Map<Container, Plane>();
  survey(top, {
    ...scope,
    node(node, plane, isSeen) {
      if (!isSeen || !isWanted(node)) return;
      const known = places.get(node);
      if (!known || (!isInSight(node, known) && isInSight(node, plane))) places.set(node, plane);
    },
  });
  return places;
}

function isInSight(node: Container, { toWindow, portal }: Plane): boolean {
  return clipToPortal(cornersOf(node.getBounds(), toWindow), portal).length > 0;
}
