import { Hooks, remember, type Engine } from '@oriel/core';
import { FederatedEvent, type Container, type DOMContainer } from 'pixi.js';
import { isElement } from '../world/inputSets';
import type { Display } from '../input/Display';
import type { EngineInput, PageOverlay } from '../input/EngineInput';
import { beginEvent, type NodeStep, type PlacedWorld, type ViewportStep } from '../input/eventPath';
import { ShownElements } from '../view/View';
import { isHidden } from '../input/traverse';
import { takeOverAccessibility, takeOverElements, type AccessibleElements } from '../pixi/pageSystems';
import { Snapshot } from '../common/Snapshot';
import { findPlaces } from './findPlaces';
import { forwardGestures } from './forwardGestures';
import { Overlay, type Placement } from './Overlay';
import { placeElement } from './placeElement';
import { hitBoundsOf, placeOutline } from './placeOutline';

// The stacking that Pixi gives them.
const ELEMENTS_Z = 1000;
const OUTLINES_Z = 2;

interface Overlays {
  elements: Overlay;
  outlines: Overlay;
  listening: AbortController;
}

/** Keeps an engine's `DOMContainer` elements, and those that stand for accessible nodes, in their places. */
export class PageElements implements PageOverlay {
  /** Over each canvas that has shown an element. */
  private readonly overlays = new Map<Display, Overlays>();
  private readonly accessibility: AccessibleElements | null;
  private elements = new Map<Container, PlacedWorld>();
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
    const used = (node: Container, types: string[], nativeEvent: UIEvent): void => {
      const step = this.accessible.get(node)?.stepAt(node);
      if (!step) return;
      beginEvent(engine);
      if (nativeEvent.type === 'focus') input.focusOn(step);
      for (const type of types)
        input.router.send(Object.assign(new FederatedEvent(null!), { nativeEvent }), step, type);
    };
    takeOverElements(engine.renderer, hooks);
    this.accessibility = takeOverAccessibility(engine.renderer, { activated: () => this.place(), used }, hooks);
    engine.once('destroy', () => {
      hooks.undo();
      this.accessible.clear();
      this.elements.clear();
      this.watched = [];
      this.dropOverlays([]);
    });
  }

  /** After each frame. */
  update(hasChanged: boolean): void {
    const isOutlining = !!this.accessibility?.isActive;
    if (!this.engine.parts.get(ShownElements).hasAny && !isOutlining && this.watched.length === 0) return;
    if (hasChanged || this.hasUnreportedEdits()) return this.place();
    for (const { elements, outlines } of this.overlays.values()) {
      elements.followCanvas();
      outlines.followCanvas();
    }
  }

  private place(): void {
    const { tops } = this.input;
    beginEvent(this.engine);
    this.watched = [];
    this.dropOverlays(tops.map(({ display }) => display));
    this.placeElements(this.engine.parts.get(ShownElements).hasAny ? tops : []);
    this.placeOutlines(this.accessibility?.isActive ? tops : []);
    this.hasUnreportedEdits();
    const isSeen = [...this.overlays.keys()].some(({ isInSight }) => isInSight) || this.accessibility?.isActive;
    if (this.watched.length > 0 && isSeen) {
      // Nothing reports that the canvas has moved in the page.
      this.stopPolling ??= this.engine.watch(() =>
        this.engine.poll('elements of the page follow the canvas', () => {}),
      );
    } else {
      this.stopPolling?.();
      this.stopPolling = null;
    }
  }

  private placeElements(tops: ViewportStep[]): void {
    const hasElement = (node: Container): boolean => isElement(node) && !!(node as DOMContainer).element;
    const keptIn = (node: Container): PlacedWorld | undefined =>
      hasFocus((node as DOMContainer).element) ? this.elements.get(node) : undefined;
    this.elements = findPlaces(tops, { setName: 'inPage', skips: isHidden }, hasElement, keptIn);
    const placements = ([...this.elements] as [DOMContainer, PlacedWorld][]).map(([node, placed]) => {
      this.watched.push(node);
      placeElement(node, placed);
      return { element: node.element, step: placed.stepAt(node) };
    });
    this.show('elements', placements);
  }

  private placeOutlines(tops: ViewportStep[]): void {
    const { accessibility } = this;
    if (!accessibility) return;
    const skips = (node: Container): boolean => {
      this.watched.push(node);
      return !node.visible || !node.accessibleChildren;
    };
    const scope = { setName: 'inPage', skips, needsInput: true } as const;
    const keptIn = (node: Container): PlacedWorld | undefined =>
      hasFocus(accessibility.elementOf(node)) ? this.accessible.get(node) : undefined;
    this.accessible = findPlaces(tops, scope, (node) => !!node.accessible, keptIn);
    accessibility.provide(this.accessible);
    const placements = [...this.accessible].map(([node, placed]) => {
      const element = accessibility.elementOf(node);
      placeOutline(element, node, placed);
      return { element, step: placed.stepAt(node) };
    });
    this.show('outlines', placements);
  }

  private show(kind: 'elements' | 'outlines', placements: Placement[]): void {
    const displayOf = ({ step }: Placement): Display => step.viewportStep.display!;
    for (const display of placements.map(displayOf))
      remember(this.overlays, display, () => this.createOverlays(display));
    for (const [display, overlays] of this.overlays)
      overlays[kind].show(placements.filter((placement) => displayOf(placement) === display));
  }

  private createOverlays(display: Display): Overlays {
    const { keyboard, router } = this.input;
    const listening = new AbortController();
    const [elements, outlines] = [ELEMENTS_Z, OUTLINES_Z].map((zIndex) => {
      const overlay = new Overlay(display, zIndex);
      const stepOf = (path: EventTarget[]): NodeStep | undefined =>
        overlay.placements.find(({ element }) => path.includes(element))?.step;
      keyboard.listenOn(overlay.sheet, display, listening.signal, zIndex === OUTLINES_Z);
      forwardGestures(overlay.sheet, router, stepOf, listening.signal);
      return overlay;
    });
    return { elements, outlines, listening };
  }

  private dropOverlays(kept: (Display | undefined)[]): void {
    for (const [display, { elements, outlines, listening }] of this.overlays) {
      if (kept.includes(display)) continue;
      elements.show([]);
      outlines.show([]);
      listening.abort();
      this.overlays.delete(display);
    }
  }

  private hasUnreportedEdits(): boolean {
    const snapshot = this.snapshot.begin().add(this.accessibility?.isActive);
    for (const { display } of this.input.tops) snapshot.add(display!.isInSight);
    for (const node of this.watched) {
      const { x, y, width, height } = hitBoundsOf(node) ?? {};
      const { anchor } = node as Container & Partial<Pick<DOMContainer, 'anchor'>>;
      snapshot.add(node.accessible).add(node.accessibleChildren).add(anchor?.x).add(anchor?.y);
      snapshot.add(x).add(y).add(width).add(height);
    }
    return snapshot.end();
  }
}

/** Unlike `:focus-within`, it stays true while the user is in another window. */
const hasFocus = (element: HTMLElement | null): boolean =>
  !!element?.contains((element.getRootNode() as Document).activeElement ?? null);
