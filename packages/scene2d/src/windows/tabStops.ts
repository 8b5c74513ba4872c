import type { Engine } from '@oriel/core';
import type { Container, DOMContainer } from 'pixi.js';
import type { AccessibleNodes } from '../dom/AccessibleNodes';
import { pageCode, PageCodeRequest } from '../dom/pageCode';
import type { PageElements } from '../dom/PageElements';
import { inputOf } from '../input/EngineInput';
import { beginEvent, ViewportStep } from '../input/eventPath';
import { tabRankOf } from '../input/tabRankOf';
import { isHidden, traverse } from '../input/traverse';
import { ShownElements } from '../view/View';
import { isElement } from '../world/inputSets';
import type { EmbeddedWindow } from './EmbeddedWindow';

/**
 * Brings the elements of an engine's accessible nodes up to date, if it has any.
 * @param wanted A node that needs one wherever it is.
 */
export function placeAccessibleNodes(engine: Engine, wanted?: Container): AccessibleNodes | undefined {
  if (!wanted?.accessible && !engine.parts.get(ShownElements).hasAccessibleNodes) return undefined;
  const nodes = (inputOf(engine).elements as PageElements | undefined)?.accessibleNodes;
  nodes?.place(wanted);
  return nodes;
}

/** Gives a node the page's focus, if it is accessible. The first time, that may have to wait for a download. */
export function focusAccessibleNode(engine: Engine, node: Container, isStillWanted: () => boolean): void {
  const focus = (): unknown =>
    isStillWanted() && placeAccessibleNodes(engine, node)?.elementOf(node)?.focus({ preventScroll: true });
  if (pageCode.loaded) focus();
  else if (node.accessible) void engine.parts.get(PageCodeRequest).ended.then(() => engine.destroyed || focus());
}

/** The elements of a window's `DOMContainer`s and of its accessible nodes, in the order of its tree. */
export function elementsIn(engine: Engine, window: EmbeddedWindow): HTMLElement[] {
  const accessible = placeAccessibleNodes(engine);
  const elements: (HTMLElement | null | undefined)[] = [];
  beginEvent(engine);
  traverse([new ViewportStep(engine, window, null, window.container.getSize())], {
    setNames: ['inPage', 'accessible'],
    skips: isHidden,
    needsInput: true,
    node: (node) => elements.push(isElement(node) ? (node as DOMContainer).element : accessible?.elementOf(node)),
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

/** Has a press of Tab go round some elements, and never leave them. */
export function cycleFocus(event: KeyboardEvent, elements: readonly HTMLElement[], active: Element | null): void {
  const { shiftKey: isBack } = event;
  const order = elements.toSorted((a, b) => tabRankOf(a) - tabRankOf(b));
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
