import type { Engine } from '@oriel/core';
import type { DOMContainer } from 'pixi.js';
import { beginEvent, ViewportStep } from '../input/eventPath';
import { isHidden, traverse } from '../input/traverse';
import { accessibleElementOf } from '../pixi/pageSystems';
import { isElement } from '../world/inputSets';
import type { EmbeddedWindow } from './EmbeddedWindow';

/** The elements of a window's `DOMContainer`s and of its accessible nodes, in the order of its tree. */
export function elementsIn(engine: Engine, window: EmbeddedWindow): HTMLElement[] {
  const elements: (HTMLElement | null | undefined)[] = [];
  beginEvent(engine);
  traverse([new ViewportStep(engine, window, null, window.container.getSize())], {
    setName: 'inPage',
    skips: isHidden,
    needsInput: true,
    node: (node) => elements.push(isElement(node) ? (node as DOMContainer).element : accessibleElementOf(node)),
  });
  return [...new Set(elements)].filter((element) => !!element?.isConnected) as HTMLElement[];
}

/** What Tab can stop at, in an element or below it. */
function stopsIn(element: Element): HTMLElement[] {
  const inner = [...(element.shadowRoot?.children ?? []), ...element.children].flatMap(stopsIn);
  const { tabIndex, contentEditable } = element as HTMLElement;
  const isStop =
    (tabIndex >= 0 || (/true|plain/.test(contentEditable) && !element.hasAttribute('tabindex'))) &&
    !element.matches(':disabled, [inert] *, [inert], a:not([href], [tabindex])') &&
    !isPassedOver(element as HTMLInputElement) &&
    !element.matches('details:not([open]) > :not(summary), details:not([open]) > :not(summary) *') &&
    element.getClientRects().length > 0 &&
    getComputedStyle(element).visibility === 'visible';
  return isStop ? [element as HTMLElement, ...inner] : inner;
}

/** A group of radio buttons is one stop: the button that is checked. */
function isPassedOver({ type, name, form, checked, ownerDocument }: HTMLInputElement): boolean {
  if (type !== 'radio' || checked) return false;
  const group = [...ownerDocument.getElementsByName(name)] as HTMLInputElement[];
  return group.some((other) => other.checked && other.form === form);
}

/** As in a page, a positive `tabIndex` goes first. */
const rankOf = ({ tabIndex }: HTMLElement): number => (tabIndex > 0 ? tabIndex : 2 ** 16);

/** Has a press of Tab go round some elements, and never leave them. */
export function cycleFocus(event: KeyboardEvent, elements: readonly HTMLElement[], active: Element | null): void {
  const { shiftKey: isBack } = event;
  const order = elements.toSorted((a, b) => rankOf(a) - rankOf(b));
  if (isBack) order.reverse();
  const at = order.findIndex((element) => element.contains(active));
  const focusNext = (): void => {
    const ahead = [...order.slice(at + 1), ...order.slice(0, at + 1)];
    ahead.flatMap((element) => (isBack ? stopsIn(element).reverse() : stopsIn(element)))[0]?.focus();
  };
  if (at < 0 || (active as HTMLElement).tabIndex > 0) {
    event.preventDefault();
    return focusNext();
  }
  // Only the browser knows the stops inside an element, such as the parts of a date. This catches it at the end.
  const fence = Object.assign(active!.ownerDocument.createElement('span'), { tabIndex: 0, onfocus: focusNext });
  order[at][isBack ? 'before' : 'after'](fence);
  active!.ownerDocument.addEventListener('focusin', () => fence.remove(), { once: true });
  setTimeout(() => fence.remove());
}
