import type { Container } from 'pixi.js';
import { isLeftOut } from '../world/detailRanges';
import type { NodeSetName } from '../world/NodeSet';
import { DEFAULT_LAYERS, getVisibilityLayers } from '../world/visibilityLayers';
import { isViewportContainer, type PlacedWorld, type ViewportStep } from './eventPath';
import { Candidates } from './Candidates';

export interface Traversal {
  /** Visits only the nodes in these sets and their ancestors. Default: every node. */
  setNames?: readonly NodeSetName[];
  /** Whether to leave out a node and all below it. */
  skips(node: Container): boolean;
  /** Whether to go on to a node's children. Default: yes. */
  descends?(node: Container): boolean;
  /** Whether to leave out what containers with their input off show. */
  needsInput?: boolean;
  /** `isSeen` is false where the view's cull mask, or a detail range, leaves the node out. */
  node?(node: Container, placed: PlacedWorld, isSeen: boolean): void;
  viewportStep?(viewportStep: ViewportStep): void;
}

/** Walks all that can be reached from some viewport steps, parents first. Each container is entered once, however it is seen. */
export function traverse(
  starts: readonly ViewportStep[],
  { setNames, skips, descends, needsInput, ...visit }: Traversal,
): void {
  const entered = new Set<Container>();

  function walkViewport(viewportStep: ViewportStep): void {
    visit.viewportStep?.(viewportStep);
    for (const placed of viewportStep.placedWorlds) walk(placed.world, placed, null, DEFAULT_LAYERS);
  }

  function walk(node: Container, placed: PlacedWorld, outerList: Candidates | null, outerLayers: number): void {
    if (skips(node)) return;
    const layers = getVisibilityLayers(node) || outerLayers;
    const isSeen = (layers & (placed.canvas.cullMask ?? -1)) !== 0 && !isLeftOut(node, placed.canvas);
    visit.node?.(node, placed, isSeen);
    if (descends && !descends(node)) return;
    if (isSeen && isViewportContainer(node) && (node.inputEnabled || !needsInput) && !entered.has(node)) {
      entered.add(node);
      const { inner } = placed.stepAt(node);
      if (inner) walkViewport(inner);
    }
    const list = (setNames && Candidates.inNodeSets(node, setNames)) ?? outerList;
    for (const child of list?.childrenOf(node) ?? node.children) walk(child, placed, list, layers);
  }

  starts.forEach(walkViewport);
}

export const isHidden = (node: Container): boolean => !node.visible || !node.renderable;

/** Every viewport that is shown, from the outside in. */
export function viewportsUnder(start: ViewportStep | null, needsInput = false): ViewportStep[] {
  const viewportSteps: ViewportStep[] = [];
  if (start)
    traverse([start], {
      setNames: ['inPage'],
      skips: isHidden,
      needsInput,
      viewportStep: (each) => viewportSteps.push(each),
    });
  return viewportSteps;
}
