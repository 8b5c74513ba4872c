// The invisible element that stands for an accessible node in the page.

import { DESCRIBING_FIELDS } from '@oriel/core';
import { Matrix, type Container, type Rectangle } from 'pixi.js';
import type { NodeStep } from '../input/eventPath';
import { uncoverFields } from '../pixi/uncoverFields';
import { toCss } from './Overlay';

/** It lets the pointer through, so that the node under it still hears that. */
const STYLE = `position:absolute;left:0;top:0;margin:0;padding:0;border:0;box-sizing:border-box;overflow:hidden;
  transform-origin:0 0;appearance:none;background:none;color:transparent;forced-color-adjust:none;pointer-events:none`;

/** Without Pixi's accessibility extension, a node's fields have no defaults. */
export const tagOf = (node: Container): string => node.accessibleType ?? 'button';

export function createAccessibleElement(page: Document, node: Container): HTMLElement {
  const element = page.createElement(tagOf(node));
  element.style.cssText = STYLE;
  // Otherwise it would submit a form that the canvas is in.
  if (tagOf(node) === 'button') element.setAttribute('type', 'button');
  uncoverFields(node, DESCRIBING_FIELDS);
  return element;
}

/** Writes only what differs, since a screen reader may announce any change. An empty value removes the attribute. */
export function setAttributes(element: Element, values: Record<string, string | null | undefined>): void {
  for (const [name, value] of Object.entries(values)) {
    if (!value) element.removeAttribute(name);
    else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
}

export const nameOf = (node: Container): string | null =>
  node.accessibleHint || node.accessibleText || node.accessibleTitle || node.label;

export function describe(element: HTMLElement, node: Container): void {
  const { accessibleTitle, accessibleHint, accessibleText, tabIndex = 0 } = node;
  const title = accessibleTitle || (accessibleHint || accessibleText ? null : node.label);
  setAttributes(element, { title, 'aria-label': accessibleHint, tabindex: `${tabIndex}` });
  if (element.textContent !== (accessibleText ?? '')) element.textContent = accessibleText ?? '';
}

/** Around a node's hit area if that is one of Pixi's shapes, or else around what it draws. In its own space. */
export const outlineOf = (node: Container): Rectangle =>
  (node.hitArea as Partial<Pick<Rectangle, 'getBounds'>> | null)?.getBounds?.() ?? node.getLocalBounds().rectangle;

/** Lays the element over its node's outline, as that is seen. */
export function placeOver(element: HTMLElement, { node, placed: { toWindow } }: NodeStep): void {
  const { x, y, width, height } = outlineOf(node);
  const { a, b, c, d, tx, ty } = new Matrix(1, 0, 0, 1, x, y).prepend(node.worldTransform).prepend(toWindow);
  // The scale goes into the size, so that the browser's focus ring keeps its thickness.
  const across = Math.hypot(a, b) || 1;
  const down = Math.hypot(c, d) || 1;
  Object.assign(element.style, {
    width: `${width * across}px`,
    height: `${height * down}px`,
    transform: toCss(new Matrix(a / across, b / across, c / down, d / down, tx, ty)),
  });
}
