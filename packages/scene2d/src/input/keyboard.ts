import type { Engine } from '@oriel/core';

/** The engines that listen for keys. The last is the one that was clicked or given focus last, and gets them. */
const engines = new Set<Engine>();

export function claimKeys(engine: Engine): void {
  if (engines.delete(engine)) engines.add(engine);
}

/**
 * Hears the page's keys, other than those typed into its own controls. The canvas isn't made focusable, which would
 * change the page's Tab order.
 * @param isOwn Whether an element stands for a node, so that its keys are the engine's.
 */
export function listenForKeys(
  engine: Engine,
  isOwn: (element: Element) => boolean,
  send: (event: KeyboardEvent) => void,
  signal: AbortSignal,
): void {
  const page = engine.canvas.ownerDocument;
  const held = new Map<string, KeyboardEvent>();
  const onDown = (event: KeyboardEvent): void => {
    const target = event.composedPath()[0] as Element;
    const isLoose =
      target.contains?.(page.body) && [...engines].findLast(({ canvas }) => canvas.isConnected) === engine;
    if (!isLoose && target !== engine.canvas && !isOwn(target)) return;
    held.set(event.code, event);
    send(event);
  };
  const onUp = (event: KeyboardEvent): void => void (held.delete(event.code) && send(event));
  // A key that is let go in another window is never reported.
  const onBlur = (): void => held.forEach(({ key, code }) => onUp(new KeyboardEvent('keyup', { key, code })));
  page.addEventListener('keydown', onDown, { signal });
  page.addEventListener('keyup', onUp, { signal, capture: true });
  page.defaultView?.addEventListener('blur', onBlur, { signal });
  engines.add(engine);
  signal.addEventListener('abort', () => engines.delete(engine));
}
