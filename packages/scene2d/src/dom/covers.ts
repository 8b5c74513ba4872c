import type { Container, PointData } from 'pixi.js';
import { focusTargets } from '../input/Focus';
import type { Plane, Stop } from '../input/eventPath';
import type { EmbeddedWindow } from '../windows/EmbeddedWindow';
import { clipToPortal, cornersOf } from './clip';

export interface Covers {
  /** The outlines of the embedded windows that are drawn over a node, in the window's units. */
  outlines: PointData[][];
  /** Whether a modal window, or a container with its input off, keeps input from it. */
  isBlocked: boolean;
}

/** What stands between a node and the viewer, in its own viewport and in each around it. */
export function coversOf(start: Stop): Covers {
  const covers: Covers = { outlines: [], isBlocked: false };
  const add = (nodes: Container[], plane: Plane): void => {
    for (const node of nodes) {
      const window = focusTargets.get(node) as EmbeddedWindow | undefined;
      if (!window || !node.visible) continue;
      const { toWindow, portal } = plane;
      // The other node that stands for a window is the backdrop of a modal one.
      if (window.frame !== node) covers.isBlocked = true;
      else covers.outlines.push(clipToPortal(cornersOf(node.getBounds(), toWindow), portal));
    }
  };
  for (let stop: Stop | null = start; stop; stop = stop.portal.host) {
    const { plane, portal } = stop;
    const { children } = plane.world;
    let branch: Container | null = stop.node;
    while (branch && !focusTargets.has(branch) && branch !== plane.world) branch = branch.parent;
    if (branch?.parent === plane.world) add(children.slice(children.indexOf(branch) + 1), plane);
    const inFront = portal.planes.slice(portal.planes.indexOf(plane) + 1);
    // Only a tree of windows is looked through, since a world may have any number of children.
    for (const above of inFront) if (focusTargets.has(above.world.children[0])) add(above.world.children, above);
    if (portal.container?.inputEnabled === false) covers.isBlocked = true;
  }
  return covers;
}
