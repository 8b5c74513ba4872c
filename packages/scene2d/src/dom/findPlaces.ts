import type { Container } from 'pixi.js';
import type { PlacedWorld, ViewportStep } from '../input/eventPath';
import { traverse, type Traversal } from '../input/traverse';
import { cornersOf } from '../common/polygons';
import { clipToViewport } from './clip';

/**
 * The placed world in which to show the element of each wanted node. An element can be in one place only, so of several
 * views of a world it gets the first in which the node is in sight.
 * @param keptIn Where a node has to stay, for as long as it is shown there.
 */
export function findPlaces(
  tops: readonly ViewportStep[],
  scope: Traversal,
  isWanted: (node: Container) => boolean,
  keptIn: (node: Container) => PlacedWorld | undefined,
): Map<Container, PlacedWorld> {
  const places = new Map<Container, PlacedWorld>();
  traverse(tops, {
    ...scope,
    node(node, placed, isSeen) {
      if (!isSeen || !isWanted(node)) return;
      const known = places.get(node);
      const kept = keptIn(node);
      if (!known || placed === kept || (known !== kept && !isInSight(node, known) && isInSight(node, placed)))
        places.set(node, placed);
    },
  });
  return places;
}

function isInSight(node: Container, { toWindow, viewportStep }: PlacedWorld): boolean {
  const corners = cornersOf(node.getBounds(), toWindow);
  return viewportStep.display!.isInSight && clipToViewport(corners, viewportStep).length > 0;
}
