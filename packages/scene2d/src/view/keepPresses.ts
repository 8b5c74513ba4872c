import type { Container, FederatedEvent } from 'pixi.js';

const PRESSES = ['pointerdown', 'mousedown', 'rightdown', 'touchstart', 'wheel'] as const;
const CLICKS = ['pointertap', 'click', 'rightclick', 'tap'] as const;

/** Stops presses and clicks at a node that is in front of a viewport but no part of it. Releases go on, to end drags. */
export function keepPresses<T extends Container>(node: T): T {
  node.eventMode = 'static';
  for (const type of [...PRESSES, ...CLICKS]) node.on(type, (event: FederatedEvent) => event.stopPropagation());
  return node;
}
