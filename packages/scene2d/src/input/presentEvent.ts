import {
  FederatedEvent,
  FederatedMouseEvent,
  Point,
  type Container,
  type EventBoundary,
  type PointData,
} from 'pixi.js';
import type { ViewportContainer } from '../container/ViewportContainer';
import type { Viewport } from '../view/Viewport';
import type { KeyEvent } from '../view/KeyEvent';
import { ancestry, placedWorldOf, NodeStep, type PlacedWorld, type ViewportStep, type Step } from './eventPath';
import type { PointerTaker } from './takeOver';
import { viewportsUnder } from './traverse';

declare module 'pixi.js' {
  // oxlint-disable-next-line no-unused-vars -- a merged declaration must repeat the type parameter
  interface FederatedEvent<N> {
    /** The viewport through which the event reached this listener. `global` is in the space of the listener's world. */
    viewport: Viewport;
    /** The container that shows that viewport, or null where a canvas shows it. */
    container: ViewportContainer | null;
    /** @internal That viewport, as it is seen. */
    viewportStep: ViewportStep;
    /** @internal What sent it. */
    router: { takeOver(pointerId: number, taker: PointerTaker): boolean };
  }
}

declare global {
  namespace PixiMixins {
    interface ContainerEvents {
      keydown: [event: KeyEvent];
      keyup: [event: KeyEvent];
    }
  }
}

/**
 * Copies an event that travels along steps into the one that the listeners of one placed world get: its path holds nodes,
 * and its points are in that placed world's space.
 * @param top The step in whose units the event's point is.
 * @param tops All that may show a node.
 */
export function presentEvent(
  routed: FederatedEvent,
  placed: PlacedWorld | undefined,
  top: ViewportStep,
  tops: () => readonly ViewportStep[],
  manager: EventBoundary,
): FederatedEvent {
  const steps = routed.composedPath() as unknown as Step[];
  const path = steps.filter((step) => step instanceof NodeStep).map(({ node }) => node);
  const Type = routed.constructor as typeof FederatedEvent;
  const event = Object.assign(new Type(manager), routed, {
    manager,
    router: routed.manager,
    path,
    target: path.at(-1) ?? null,
  });
  event.viewport = placed?.viewport ?? top.viewport;
  event.viewportStep = placed?.viewportStep ?? top;
  event.container = placed?.viewportStep.container ?? null;
  // Pixi would work it out again, and stop at the top of the target's own tree.
  event.composedPath = () => event.path ?? FederatedEvent.prototype.composedPath.call(event);
  if (!placed || !(event instanceof FederatedMouseEvent)) return event;

  const { viewportStep } = placed;
  const point = viewportStep.pointFrom(top, event.global);
  event.global = placed.toWindow.applyInverse(point);
  event.screen = viewportStep.view.toWindow.applyInverse(point);
  event.getLocalPosition = <P extends PointData = Point>(node: Container, out?: P, global?: PointData): P => {
    const holder =
      findHolder(node, [placed, ...steps.toReversed().map(placedWorldOf)]) ?? findShown(node, tops()) ?? placed;
    let from = global ?? event.global;
    if (holder !== placed) {
      const inWindow = global ? placed.toWindow.apply(global) : point;
      from = holder.toWindow.applyInverse(holder.viewportStep.pointFrom(viewportStep, inWindow));
    }
    return node.worldTransform.applyInverse(from, out);
  };
  return event;
}

/** The first of some placed worlds whose tree holds a node. */
export function findHolder(
  node: Container,
  placedWorlds: readonly (PlacedWorld | undefined)[],
): PlacedWorld | undefined {
  return placedWorlds.find((placed) => placed && ancestry(placed.stepAt(node)).includes(placed.viewportStep));
}

export const findShown = (node: Container, tops: readonly ViewportStep[]): PlacedWorld | undefined =>
  findHolder(
    node,
    tops.flatMap((top) => viewportsUnder(top)).flatMap(({ placedWorlds }) => placedWorlds),
  );
