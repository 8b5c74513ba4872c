import { Hooks, type Engine } from '@oriel/core';
import { FederatedEvent, type Container, type DOMContainer } from 'pixi.js';
import { isElement } from '../world/inputSets';
import type { EngineInput, PageOverlay } from '../input/EngineInput';
import { beginEvent, type PlacedWorld, type ViewportStep } from '../input/eventPath';
import { ShownElements } from '../view/View';
import { isHidden } from '../input/traverse';
import { takeOverAccessibility, takeOverElements, type AccessibleElements } from '../pixi/pageSystems';
import { Snapshot } from '../common/Snapshot';
import { findPlaces } from './findPlaces';
import { Overlay } from './Overlay';
import { placeElement } from './placeElement';
import { hitBoundsOf, placeOutline } from './placeOutline';

// The stacking that Pixi gives them.
const ELEMENTS_Z = 1000;
const OUTLINES_Z = 2;

/** Keeps an engine's `DOMContainer` elements, and those that stand for accessible nodes, in their places. */
export class PageElements implements PageOverlay {
  private readonly elements: Overlay;
  private readonly outlines: Overlay;
  private readonly accessibility: AccessibleElements | null;
  private accessible = new Map<Container, PlacedWorld>();
  /** The nodes whose elements depend on plain data, which changes without a word. */
  private watched: Container[] = [];
  private readonly snapshot = new Snapshot();

  private stopPolling: (() => void) | null = null;

  constructor(
    private readonly engine: Engine,
    private readonly input: EngineInput,
  ) {
    const hooks = new Hooks();
    this.elements = new Overlay(engine, ELEMENTS_Z);
    this.outlines = new Overlay(engine, OUTLINES_Z);
    const used = (node: Container, types: string[], nativeEvent: UIEvent): void => {
      const step = this.accessible.get(node)?.stepAt(node);
      if (!step) return;
      beginEvent(engine);
      if (nativeEvent.type === 'focus') input.focusOn(step);
      for (const type of types)
        input.router?.send(Object.assign(new FederatedEvent(null!), { nativeEvent }), step, type);
    };
    takeOverElements(engine.renderer, hooks);
    this.accessibility = takeOverAccessibility(engine.renderer, { activated: () => this.place(), used }, hooks);
    engine.once('destroy', () => {
      hooks.undo();
      this.accessible.clear();
      this.watched = [];
      this.elements.show([]);
      this.outlines.show([]);
    });
  }

  standsForNode(element: Element): boolean {
    return this.outlines.contains(element);
  }

  /** After each frame. */
  update(hasChanged: boolean): void {
    const isOutlining = !!this.accessibility?.isActive;
    if (!this.engine.parts.get(ShownElements).hasAny && !isOutlining && this.watched.length === 0) return;
    if (hasChanged || this.hasUnreportedEdits()) return this.place();
    this.elements.followCanvas();
    this.outlines.followCanvas();
  }

  private place(): void {
    const top = this.input.router?.top;
    beginEvent(this.engine);
    this.watched = [];
    this.placeElements(this.engine.parts.get(ShownElements).hasAny ? top : undefined);
    this.placeOutlines(this.accessibility?.isActive ? top : undefined);
    this.hasUnreportedEdits();
    if (this.watched.length > 0) {
      // Nothing reports that the canvas has moved in the page.
      this.stopPolling ??= this.engine.watch(() =>
        this.engine.poll('elements of the page follow the canvas', () => {}),
      );
    } else {
      this.stopPolling?.();
      this.stopPolling = null;
    }
  }

  private placeElements(top: ViewportStep | undefined): void {
    const hasElement = (node: Container): boolean => isElement(node) && !!(node as DOMContainer).element;
    const places = top ? [...findPlaces(top, { setName: 'inPage', skips: isHidden }, hasElement)] : [];
    const placements = (places as [DOMContainer, PlacedWorld][]).map(([node, placed]) => {
      this.watched.push(node);
      placeElement(node, placed);
      return { element: node.element, step: placed.stepAt(node) };
    });
    this.elements.show(placements);
  }

  private placeOutlines(top: ViewportStep | undefined): void {
    const { accessibility } = this;
    if (!accessibility) return;
    const skips = (node: Container): boolean => {
      this.watched.push(node);
      return !node.visible || !node.accessibleChildren;
    };
    const scope = { setName: 'inPage', skips, needsInput: true } as const;
    this.accessible = top ? findPlaces(top, scope, (node) => !!node.accessible) : new Map();
    accessibility.provide(this.accessible);
    const placements = [...this.accessible].map(([node, placed]) => {
      const element = accessibility.elementOf(node);
      placeOutline(element, node, placed);
      return { element, step: placed.stepAt(node) };
    });
    this.outlines.show(placements);
  }

  private hasUnreportedEdits(): boolean {
    const snapshot = this.snapshot.begin().add(this.accessibility?.isActive);
    for (const node of this.watched) {
      const { x, y, width, height } = hitBoundsOf(node) ?? {};
      const { anchor } = node as Container & Partial<Pick<DOMContainer, 'anchor'>>;
      snapshot.add(node.accessible).add(node.accessibleChildren).add(anchor?.x).add(anchor?.y);
      snapshot.add(x).add(y).add(width).add(height);
    }
    return snapshot.end();
  }
}
