import type { PointData } from 'pixi.js';
import { clamp } from '../shared/motion';
import type { Orbit } from './Camera';

const PIXELS_PER_RADIAN = 200;

/** A drag turns the orbit, and the wheel or a pinch changes its distance. A cancelled gesture goes back. */
export function steerOrbit(canvas: HTMLCanvasElement, orbit: Orbit, onChange: () => void): void {
  const pointers = new Map<number, PointData>();
  let before = { ...orbit };

  const moveAway = (factor: number): void => void (orbit.distance = clamp(orbit.distance * factor, 2.5, 16));
  const gapBetween = (a: PointData, b: PointData): number => Math.max(Math.hypot(a.x - b.x, a.y - b.y), 1);

  canvas.addEventListener('pointerdown', ({ pointerId, clientX: x, clientY: y }) => {
    canvas.setPointerCapture(pointerId);
    if (pointers.size === 0) before = { ...orbit };
    pointers.set(pointerId, { x, y });
  });
  canvas.addEventListener('pointermove', ({ pointerId, clientX: x, clientY: y }) => {
    const last = pointers.get(pointerId);
    if (!last) return;
    const [, other] = [...pointers].find(([id]) => id !== pointerId) ?? [];
    pointers.set(pointerId, { x, y });
    if (other) moveAway(gapBetween(last, other) / gapBetween({ x, y }, other));
    else {
      orbit.yaw -= (x - last.x) / PIXELS_PER_RADIAN;
      orbit.pitch = clamp(orbit.pitch + (y - last.y) / PIXELS_PER_RADIAN, 0.05, 1.5);
    }
    onChange();
  });
  canvas.addEventListener('lostpointercapture', ({ pointerId }) => pointers.delete(pointerId));
  canvas.addEventListener('pointercancel', () => {
    Object.assign(orbit, before);
    onChange();
  });
  canvas.addEventListener('wheel', (event) => {
    event.preventDefault();
    moveAway(1.001 ** event.deltaY);
    onChange();
  });
}
