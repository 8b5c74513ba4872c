import type { Engine } from '@oriel/core';
import type { Container, PointData, Size } from 'pixi.js';
import { isShownIn } from '../common/ancestors';
import { emptyBox, isEmpty, mapBox, setBox, type Box } from '../common/box';
import { cornersOf } from '../common/polygons';
import { clipToViewport } from '../dom/clip';
import { inputOf } from '../input/EngineInput';
import { ancestry, beginEvent, ViewportStep, type PlacedWorld } from '../input/eventPath';
import { findHolder } from '../input/presentEvent';
import { viewportsUnder } from '../input/traverse';
import type { Viewport } from '../view/Viewport';

/** Where a host shows a node. */
export interface Anchor {
  /** In the host's view units. */
  box: Box;
  /** The container through which it is seen, since several may show its world. */
  container: Container | null;
  /** False while it is hidden, or wholly outside one of the views that lead to it. */
  isInSight: boolean;
}

export function viewportsIn(engine: Engine, viewport: Viewport, size: Size): ViewportStep[] {
  beginEvent(engine);
  return viewportsUnder(new ViewportStep(engine, viewport, null, size));
}

/** The viewport that has the focus, and those through which the keys reach it. */
export function focusPath(engine: Engine): Viewport[] {
  const { focused, focusedStep } = inputOf(engine);
  if (!focused) return [];
  if (focusedStep?.viewport !== focused) return [focused];
  return ancestry(focusedStep).flatMap((step) => (step instanceof ViewportStep ? step.viewport : []));
}

/**
 * Where a view of `host` shows a node, or a point in the node's space, through any containers. Null if nowhere.
 * @param before Where it was. Without that, of several views of its world the one that was clicked last is meant.
 */
export function findAnchor(
  engine: Engine,
  host: Viewport,
  size: Size,
  node: Container,
  at?: PointData,
  before?: Anchor,
): Anchor | null {
  if (node.destroyed) return null;
  const { focused } = inputOf(engine);
  const placedWorlds = viewportsIn(engine, host, size).flatMap((viewportStep) => viewportStep.placedWorlds);
  const isMeant = ({ viewport, viewportStep }: PlacedWorld): boolean =>
    before ? viewportStep.container === before.container : viewport === focused;
  const placed = findHolder(node, [...placedWorlds.filter(isMeant), ...(before ? [] : placedWorlds)]);
  if (!placed) return null;
  const toHost = placed.toWindow.clone().append(node.worldTransform);
  const bounds = node.getLocalBounds();
  const local = at
    ? setBox(emptyBox(), at.x, at.y, at.x, at.y)
    : isEmpty(bounds)
      ? setBox(emptyBox(), 0, 0, 0, 0)
      : bounds;
  const isInView = clipToViewport(cornersOf(local, toHost), placed.viewportStep).length > 0;
  return {
    box: mapBox(emptyBox(), local, toHost),
    container: placed.viewportStep.container,
    isInSight: isInView && isShownIn(node, placed.world),
  };
}
