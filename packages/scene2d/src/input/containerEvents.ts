import type { EventSystem, FederatedPointerEvent, PointData } from 'pixi.js';
import type { ViewportContainer } from '../container/ViewportContainer';
import { inputOf } from './EngineInput';

const systems = new WeakMap<ViewportContainer, EventSystem>();

/** The renderer's event system as it looks from inside a container: its points are in that container's world. */
export function eventsOf(container: ViewportContainer): EventSystem {
  let system = systems.get(container);
  if (!system) systems.set(container, (system = createEvents(container)));
  return system;
}

function createEvents(container: ViewportContainer): EventSystem {
  const { events } = container.engine.renderer;
  if (!events) throw new Error('ViewportContainer: events needs a page. Use inputOf(engine).push() without one.');
  const input = inputOf(container.engine);
  const own = {
    domElement: withOwnWheel(events.domElement, ({ clientX: x, clientY: y }) => input.reaches(container, { x, y })),
    mapPositionToPoint(point: PointData, x: number, y: number): void {
      // A container that isn't shown has no point under the pointer.
      const { x: worldX = NaN, y: worldY = NaN } = input.transformOf(container)?.applyInverse({ x, y }) ?? {};
      point.x = worldX;
      point.y = worldY;
    },
    get pointer(): FederatedPointerEvent {
      const { pointer } = events;
      const global = pointer.global.clone();
      own.mapPositionToPoint(global, pointer.clientX, pointer.clientY);
      return Object.assign(Object.create(pointer), { global });
    },
  };
  return overlay(events, own);
}

/** The canvas, but its wheel listeners hear only the events that `accepts` lets through. */
function withOwnWheel(element: HTMLElement, accepts: (event: WheelEvent) => boolean): HTMLElement {
  const filters = new WeakMap<EventListener, EventListener>();
  const filtered = (type: string, listener: EventListener): EventListener => {
    if (type !== 'wheel') return listener;
    if (!filters.has(listener)) filters.set(listener, (event) => accepts(event as WheelEvent) && listener(event));
    return filters.get(listener)!;
  };
  return overlay(element, {
    addEventListener: (type: string, listener: EventListener, options?: AddEventListenerOptions) =>
      element.addEventListener(type, filtered(type, listener), options),
    removeEventListener: (type: string, listener: EventListener, options?: EventListenerOptions) =>
      element.removeEventListener(type, filtered(type, listener), options),
  });
}

/** `base` with some members replaced. All else, writes included, goes to `base` itself. */
function overlay<T extends object>(base: T, own: object): T {
  return new Proxy(base, {
    get(_, name) {
      const value = Reflect.get(Object.hasOwn(own, name) ? own : base, name);
      return typeof value === 'function' && name !== 'constructor' ? value.bind(base) : value;
    },
    set: (_, name, value) => Reflect.set(base, name, value),
  });
}
