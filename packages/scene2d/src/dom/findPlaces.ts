import type { Container } from 'pixi.js';
import type { PlacedWorld, ViewportStep } from '../input/eventPath';
import { traverse, type Traversal } from '../input/traverse';
import { clipToViewport, cornersOf } from './clip';

/**
 * The placed world in which to show the element of each wanted node. An element can be in one place only, so of several
 * views of a world it gets the first in which the node is in sight.
 */
export function findPlaces(
  top: ViewportStep,
  scope: Traversal,
  isWanted: (node: Container) => boolean,
): Map<Container, PlacedWorld> {
  const places = new Map<Container, PlacedWorld>();
  traverse(top, {
    ...scope,
    node(node, placed, isSeen) {
      if (!isSeen || !isWanted(node)) return;
      const known = places.get(node);
      if (!known || (!isInSight(node, known) && isInSight(node, placed))) places.set(node, placed);
    },
  });
  return places;
}

function isInSight(node: Container, { toWindow, viewportStep }: PlacedWorld): boolean {
  return clipToViewport(cornersOf(node.getBounds(), toWindow), viewportStep).length > 0;
}
