import { FederatedEvent } from 'pixi.js';
import { boxOf, emptyBox, mapBox, padBox } from '../common/box';
import { nearestShowing } from '../common/nearestShowing';
import { beginEvent, type NodeStep } from '../input/eventPath';
import { outlineOf } from './accessibleElement';

/** Room for the focus ring, in the view's units. */
const MARGIN = 4;

/** Has each camera and scroll view around a node move as little as it takes to show it, from the inside out. */
export function bringIntoView({ node, placed }: NodeStep): void {
  for (let step: NodeStep | null = placed.stepAt(node); step; step = step.viewportStep.host) {
    const { engine, listener, viewport } = step.viewportStep;
    // The camera before this one may have moved.
    beginEvent(engine);
    const isScrolled = listener.emit('elementfocus', Object.assign(new FederatedEvent(null!), { target: node }));
    if (isScrolled || !viewport.camera || step.placed !== step.viewportStep.main) continue;
    const { toWindow, size } = step.viewportStep.view;
    const toView = toWindow.clone().invert().append(placed.toWindow).append(node.worldTransform);
    const { minX, minY, maxX, maxY } = mapBox(emptyBox(), boxOf(outlineOf(node)), toView);
    if (minX >= 0 && minY >= 0 && maxX <= size.width && maxY <= size.height) continue;
    const wanted = padBox({ minX, minY, maxX, maxY }, MARGIN);
    const x = nearestShowing(0, wanted.minX, wanted.maxX, size.width);
    const y = nearestShowing(0, wanted.minY, wanted.maxY, size.height);
    if (Number.isFinite(x + y)) viewport.camera.panBy(-x, -y, size);
  }
}
