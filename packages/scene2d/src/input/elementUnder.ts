import type { FederatedPointerEvent } from 'pixi.js';

/**
 * The element that one of the page's pointer events is over. Undefined for one that Pixi repeats, which is on none.
 * @param canvas Its shadow root is looked into, even if that is closed.
 */
export function elementUnder({ nativeEvent, client }: FederatedPointerEvent, canvas: Element): Element | undefined {
  const target = (nativeEvent as Event | undefined)?.composedPath?.()[0] as Element | undefined;
  const root = canvas.getRootNode?.() as ShadowRoot | undefined;
  // Outside a closed root, an event seems to be on its host, or on that of a closed root around it.
  for (let host = root?.host; host; host = (host.getRootNode() as ShadowRoot).host)
    if (host === target) return root!.elementFromPoint(client.x, client.y) ?? target;
  return target?.ownerDocument ? target : undefined;
}
