import type { Container, PointData } from 'pixi.js';
import { focusTargetOf } from '../input/Focus';
import type { PlacedWorld, NodeStep } from '../input/eventPath';
import { cornersOf } from '../common/polygons';
import { clipToViewport } from './clip';

export interface Covers {
  /** The outlines of the embedded windows that are drawn over a node, in the window's units. */
  outlines: PointData[][];
  /** Whether a modal window, or a container with its input off, keeps input from it. */
  isBlocked: boolean;
}

/** What stands between a node and the viewer, in its own viewport and in each around it. */
export function coversOf(start: NodeStep): Covers {
  const covers: Covers = { outlines: [], isBlocked: false };
  const add = (nodes: Container[], placed: PlacedWorld): void => {
    for (const node of nodes) {
      const window = focusTargetOf(node) as { frame?: Container } | undefined;
      if (!window || !node.visible) continue;
      const { toWindow, viewportStep } = placed;
      // The other node that stands for a window is the backdrop of a modal one.
      if (window.frame !== node) covers.isBlocked = true;
      else covers.outlines.push(clipToViewport(cornersOf(node.getBounds(), toWindow), viewportStep));
    }
  };
  for (let step: NodeStep | null = start; step; step = step.viewportStep.host) {
    const { placed, viewportStep } = step;
    const { children } = placed.world;
    let branch: Container | null = step.node;
    while (branch && !focusTargetOf(branch) && branch !== placed.world) branch = branch.parent;
    if (branch?.parent === placed.world) add(children.slice(children.indexOf(branch) + 1), placed);
    const inFront = viewportStep.placedWorlds.slice(viewportStep.placedWorlds.indexOf(placed) + 1);
    // Only a tree of windows is looked through, since a world may have any number of children.
    for (const above of inFront) if (focusTargetOf(above.world.children[0])) add(above.world.children, above);
    if (viewportStep.container?.inputEnabled === false) covers.isBlocked = true;
  }
  return covers;
}
