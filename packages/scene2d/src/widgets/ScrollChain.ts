import { Matrix, type PointData } from 'pixi.js';
import { ancestry, NodeStep, ViewportStep } from '../input/eventPath';
import { focusTargetOf } from '../input/Focus';
import { perAxis } from './axes';
import type { Scroller } from './Scroller';
import { ScrollViewport } from './ScrollViewport';

interface Link {
  scroller: Scroller;
  /** From its units to those of the distances. */
  toOuter: Matrix;
}

const isSpent = ({ x, y }: PointData): boolean => Math.hypot(x, y) < 1e-6;

/** A scroll view, those around it, and the page. Each takes the part of a distance that the one before had no use for. */
export class ScrollChain {
  readonly scrollers: readonly Scroller[];
  private readonly links: Link[] = [];
  private canvas: Element | undefined;
  /** The page scrolls by whole pixels. */
  private owed: PointData = { x: 0, y: 0 };

  /** @param isInPageUnits For a finger, which the content must stay under however its view is scaled or turned. */
  constructor(start: ViewportStep, isInPageUnits: boolean) {
    this.canvas = start.display?.canvas;
    for (const step of ancestry(start)) {
      // What lies behind an embedded window is no part of it.
      if (step instanceof NodeStep && focusTargetOf(step.node)) {
        this.canvas = undefined;
        break;
      }
      if (!(step instanceof ViewportStep && step.source instanceof ScrollViewport)) continue;
      const { a, b, c, d } = isInPageUnits ? step.toWindow.clone().prepend(step.windowToPage) : Matrix.IDENTITY;
      this.links.push({ scroller: step.source.scroller, toOuter: new Matrix(a, b, c, d) });
    }
    this.scrollers = this.links.map(({ scroller }) => scroller);
  }

  stop(): void {
    for (const scroller of this.scrollers) scroller.stopMotion?.();
  }

  /** Returns the part of the distance that nothing could use. */
  scrollBy(distance: PointData): PointData {
    let left = distance;
    for (const { scroller, toOuter } of this.links) {
      if (!isSpent(left)) left = toOuter.apply(scroller.shift(toOuter.applyInverse(left)));
    }
    return isSpent(left) ? { x: 0, y: 0 } : this.scrollPage(left);
  }

  /** The canvas takes every touch, and a wheel that was partly used, so the browser does none of this. */
  private scrollPage(distance: PointData): PointData {
    const left = perAxis((axis) => distance[axis] + this.owed[axis]);
    for (let element = this.canvas; element; element = parentOf(element)) {
      const { scrollLeft, scrollTop, ownerDocument: page } = element;
      const x = scrolls(element, 'overflowX');
      const y = scrolls(element, 'overflowY');
      if (!page || (!x && !y)) continue;
      element.scrollBy({ left: x ? left.x : 0, top: y ? left.y : 0, behavior: 'instant' });
      left.x -= element.scrollLeft - scrollLeft;
      left.y -= element.scrollTop - scrollTop;
    }
    this.owed = perAxis((axis) => (Math.abs(left[axis]) < 1 ? left[axis] : 0));
    return perAxis((axis) => left[axis] - this.owed[axis]);
  }
}

const parentOf = (element: Element): Element | undefined =>
  element.assignedSlot ?? element.parentElement ?? (element.getRootNode?.() as ShadowRoot | undefined)?.host;

function scrolls(element: Element, overflow: 'overflowX' | 'overflowY'): boolean {
  const page = element.ownerDocument;
  const styleOf = (styled: Element): string => page.defaultView?.getComputedStyle(styled)[overflow] ?? '';
  if (!page) return false;
  if (element !== page.scrollingElement) return /auto|scroll/.test(styleOf(element));
  return ![page.documentElement, page.body].some((root) => /hidden|clip/.test(styleOf(root)));
}
