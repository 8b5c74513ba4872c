import type { Engine } from 'oriel/core';
import type { Container, FederatedPointerEvent, PointData, RectangleLike } from 'pixi.js';

export const clamp = (value: number, least: number, most: number): number => Math.min(Math.max(value, least), most);

/** The nearest point that is at least `margin` inside an area. */
export const confine = (point: PointData, { x, y, width, height }: RectangleLike, margin = 0): PointData => ({
  x: clamp(point.x, x + margin, x + width - margin),
  y: clamp(point.y, y + margin, y + height - margin),
});

/** Gives the switch of an animation. An `update` listener keeps the engine awake, so there is none while it is off. */
export function animation(engine: Engine, step: (deltaMs: number) => void): (isOn: boolean) => void {
  return (isOn) => {
    engine.off('update', step);
    if (isOn) engine.on('update', step);
  };
}

/**
 * Lets the left button or a finger drag a node. `move` is given the place in its parent that it is dragged to, and the
 * place that it came from if the drag is cancelled.
 */
export function onDrag(node: Container, move: (to: PointData, event: FederatedPointerEvent) => void): void {
  let grip: (PointData & { pointerId: number; start: PointData }) | undefined;
  const letGo = ({ pointerId }: FederatedPointerEvent): void => {
    if (pointerId === grip?.pointerId) grip = undefined;
  };
  node.eventMode = 'static';
  node.cursor ??= 'grab';
  node.on('pointerdown', (event) => {
    if (event.button !== 0) return;
    // Either keeps camera controls from panning, but the first still lets a second finger make a pinch of it.
    if (event.pointerType === 'touch') event.preventDefault();
    else event.stopPropagation();
    if (grip && !event.isPrimary) return;
    const { x, y } = event.getLocalPosition(node.parent!);
    grip = { x: node.x - x, y: node.y - y, pointerId: event.pointerId, start: node.position.clone() };
  });
  node.on('globalpointermove', (event) => {
    // It may have been let go over another node.
    if (event.buttons === 0) letGo(event);
    if (event.pointerId !== grip?.pointerId) return;
    const { x, y } = event.getLocalPosition(node.parent!);
    move({ x: x + grip.x, y: y + grip.y }, event);
  });
  // A `pointerupoutside` follows, which lets go.
  node.on('pointercancel', (event) => event.pointerId === grip?.pointerId && move(grip.start, event));
  node.on('pointerup', letGo).on('pointerupoutside', letGo);
}
