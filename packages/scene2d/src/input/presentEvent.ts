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
import { ancestry, planeOf, Stop, type Plane, type Portal, type Step } from './eventPath';
import { portalsUnder } from './traverse';

declare module 'pixi.js' {
  // oxlint-disable-next-line no-unused-vars -- a merged declaration must repeat the type parameter
  interface FederatedEvent<N> {
    /** The viewport through which the event reached this listener. `global` is in the space of the listener's world. */
    viewport: Viewport;
    /** The container that shows that viewport, or null for the window's. */
    container: ViewportContainer | null;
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
 * Copies an event that travels along steps into the one that the listeners of one plane get: its path holds nodes,
 * and its points are in that plane's space.
 */
export function presentEvent(
  routed: FederatedEvent,
  plane: Plane | undefined,
  top: Portal,
  manager: EventBoundary,
): FederatedEvent {
  const steps = routed.composedPath() as unknown as Step[];
  const path = steps.filter((step) => step instanceof Stop).map(({ node }) => node);
  const Type = routed.constructor as typeof FederatedEvent;
  const event = Object.assign(new Type(manager), routed, { manager, path, target: path.at(-1) ?? null });
  event.viewport = plane?.viewport ?? top.viewport;
  event.container = plane?.portal.container ?? null;
  // Pixi would work it out again, and stop at the top of the target's own tree.
  event.composedPath = () => event.path ?? FederatedEvent.prototype.composedPath.call(event);
  if (!plane || !(event instanceof FederatedMouseEvent)) return event;

  const point = event.global;
  event.global = plane.toWindow.applyInverse(point);
  event.screen = plane.portal.view.toWindow.applyInverse(point);
  event.getLocalPosition = <P extends PointData = Point>(node: Container, out?: P, global?: PointData): P => {
    const holder = findHolder(node, [plane, ...steps.toReversed().map(planeOf)]) ?? findShown(node, top) ?? plane;
    let from = global ?? event.global;
    if (holder !== plane) from = holder.toWindow.applyInverse(global ? plane.toWindow.apply(global) : point);
    return node.worldTransform.applyInverse(from, out);
  };
  return event;
}

/** The first of some planes whose tree holds a node. */
export function findHolder(node: Container, planes: readonly (Plane | undefined)[]): Plane | undefined {
  return planes.find((plane) => plane && ancestry(plane.stopAt(node)).includes(plane.portal));
}

export const findShown = (node: Container, top: Portal | null): Plane | undefined =>
  findHolder(
    node,
    portalsUnder(top).flatMap(({ planes }) => planes),
  );
