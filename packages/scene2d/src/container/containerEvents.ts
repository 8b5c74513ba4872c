import type { Engine } from '@oriel/core';
import type { Container, EventSystem, FederatedPointerEvent, Matrix, PointData } from 'pixi.js';

/** Where an engine's containers lie in the page. Input tells that, once it is on. */
export class PagePlacement {
  source?: {
    transformOf(container: Container): Matrix | undefined;
    reaches(container: Container, event: MouseEvent): boolean;
  };
  /** Those that packages have put on the engine's canvas, for further canvases to call. */
  readonly wheelListeners = new Set<EventListener>();
}

/** The renderer's event system as it looks from inside a container: its points are in that container's world. */
export function createEvents(container: Container, engine: Engine): EventSystem {
  const { events } = engine.renderer;
  if (!events) throw new Error('ViewportContainer: events needs a page. Use inputOf(engine).push() without one.');
  const page = engine.parts.get(PagePlacement);
  const own = {
    domElement: withOwnWheel(
      events.domElement,
      page.wheelListeners,
      (event) => !!page.source?.reaches(container, event),
    ),
    mapPositionToPoint(point: PointData, x: number, y: number): void {
      // A container that isn't shown has no point under the pointer.
      const { x: worldX = NaN, y: worldY = NaN } = page.source?.transformOf(container)?.applyInverse({ x, y }) ?? {};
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
function withOwnWheel(
  element: HTMLElement,
  all: Set<EventListener>,
  accepts: (event: WheelEvent) => boolean,
): HTMLElement {
  const filters = new WeakMap<EventListener, EventListener>();
  const filtered = (type: string, listener: EventListener): EventListener => {
    if (type !== 'wheel') return listener;
    if (!filters.has(listener)) filters.set(listener, (event) => accepts(event as WheelEvent) && listener(event));
    return filters.get(listener)!;
  };
  return overlay(element, {
    addEventListener: (type: string, listener: EventListener, options?: AddEventListenerOptions) => {
      if (type === 'wheel') all.add(filtered(type, listener));
      element.addEventListener(type, filtered(type, listener), options);
    },
    removeEventListener: (type: string, listener: EventListener, options?: EventListenerOptions) => {
      all.delete(filtered(type, listener));
      element.removeEventListener(type, filtered(type, listener), options);
    },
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
