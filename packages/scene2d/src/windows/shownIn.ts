import type { Engine } from '@oriel/core';
import type { Container, PointData, Size } from 'pixi.js';
import { inputOf } from '../input/EngineInput';
import { findHolder } from '../input/presentEvent';
import { beginEvent, ViewportStep } from '../input/eventPath';
import { viewportsUnder } from '../input/traverse';
import { emptyBox, isEmpty, mapBox, setBox, type Box } from '../common/box';
import type { Viewport } from '../view/Viewport';

function viewportsIn(engine: Engine, viewport: Viewport, size: Size): ViewportStep[] {
  beginEvent(engine);
  return viewportsUnder(new ViewportStep(engine, viewport, null, size));
}

/** Whether `inner` is `outer`, or a viewport that it shows at any depth. */
export function isWithin(engine: Engine, inner: Viewport | null, outer: Viewport, size: Size): boolean {
  return !!inner && (inner === outer || viewportsIn(engine, outer, size).some(({ viewport }) => viewport === inner));
}

/** Where a view of `host` shows a node, or a point in the node's space, through any containers. Null if nowhere. */
export function findAnchor(engine: Engine, host: Viewport, size: Size, node: Container, at?: PointData): Box | null {
  const { focused } = inputOf(engine);
  const placedWorlds = viewportsIn(engine, host, size).flatMap((viewportStep) => viewportStep.placedWorlds);
  // Of several views of its world, the one that was clicked last is the one meant.
  const placed = findHolder(node, [...placedWorlds.filter(({ viewport }) => viewport === focused), ...placedWorlds]);
  if (!placed) return null;
  const toHost = placed.toWindow.clone().append(node.worldTransform);
  const box = at ? setBox(emptyBox(), at.x, at.y, at.x, at.y) : node.getLocalBounds();
  return mapBox(emptyBox(), isEmpty(box) ? setBox(emptyBox(), 0, 0, 0, 0) : box, toHost);
}
