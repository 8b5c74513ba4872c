import type { Container } from 'pixi.js';
import type { Duty } from '../world/NodeSet';
import { DEFAULT_LAYERS, getVisibilityLayers } from '../world/visibilityLayers';
import { isViewportContainer, type Plane, type Portal } from './eventPath';
import { Shortlist } from './Candidates';

export interface Survey {
  /** Visits only the nodes on this roster and their ancestors. Default: every node. */
  duty?: Duty;
  /** Whether to leave out a node and all below it. */
  skips(node: Container): boolean;
  /** Whether to go on to a node's children. Default: yes. */
  descends?(node: Container): boolean;
  /** Whether to leave out what containers with their input off show. */
  needsInput?: boolean;
  /** `isSeen` is false where the view's cull mask leaves the node out. */
  node?(node: Container, plane: Plane, isSeen: boolean): void;
  portal?(portal: Portal): void;
}

/** Walks all that can be reached from a portal, parents first. Each container is entered once, however it is seen. */
export function survey(start: Portal, { duty, skips, descends, needsInput, ...visit }: Survey): void {
  const entered = new Set<Container>();

  function walkPortal(portal: Portal): void {
    visit.portal?.(portal);
    for (const plane of portal.planes) walk(plane.world, plane, null, DEFAULT_LAYERS);
  }

  function walk(node: Container, plane: Plane, outerList: Shortlist | null, outerLayers: number): void {
    if (skips(node)) return;
    const layers = getVisibilityLayers(node) || outerLayers;
    const isSeen = (layers & (plane.canvas.cullMask ?? -1)) !== 0;
    visit.node?.(node, plane, isSeen);
    if (descends && !descends(node)) return;
    if (isSeen && isViewportContainer(node) && (node.inputEnabled || !needsInput) && !entered.has(node)) {
      entered.add(node);
      const { inner } = plane.stopAt(node);
      if (inner) walkPortal(inner);
    }
    const list = (duty && Shortlist.onRoster(node, duty)) ?? outerList;
    for (const child of list?.childrenOf(node) ?? node.children) walk(child, plane, list, layers);
  }

  walkPortal(start);
}

export const isHidden = (node: Container): boolean => !node.visible || !node.renderable;

/** Every viewport that is shown, from the outside in. */
export function portalsUnder(start: Portal | null, needsInput = false): Portal[] {
  const portals: Portal[] = [];
  if (start) survey(start, { duty: 'inPage', skips: isHidden, needsInput, portal: (each) => portals.push(each) });
  return portals;
}
