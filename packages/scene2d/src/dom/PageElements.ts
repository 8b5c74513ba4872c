import type { Engine } from '@oriel/core';
import { FederatedEvent, type Container } from 'pixi.js';
import { hasSeenElement } from '../input/duties';
import { beginMoment, type Plane, type Step } from '../input/route';
import type { Router } from '../input/Router';
import { takeOverAccessibility, takeOverElements, type AccessibleElements } from '../pixi/pageSystems';
import { findPlaces } from './findPlaces';
import { Overlay } from './Overlay';
import { placeElements } from './placeElements';
import { placeOutline } from './placeOutline';

// The stacking that Pixi gives them.
const ELEMENTS_Z = 1000;
const OUTLINES_Z = 2;

const ACCESSIBLE = { skips: (node: Container) => !node.visible || !node.accessibleChildren, needsInput: true };

/** Keeps an engine's `DOMContainer` elements, and those that stand for accessible nodes, in their places. */
export class PageElements {
  private readonly elements: Overlay;
  private readonly outlines: Overlay;
  private readonly accessibility: AccessibleElements | null;
  private accessible = new Map<Container, Plane>();

  /** @param onFocus Called when Tab reaches a node. */
  constructor(
    engine: Engine,
    private readonly currentRouter: () => Router | null,
    onFocus: (step: Step) => void,
    signal: AbortSignal,
  ) {
    this.elements = new Overlay(engine, ELEMENTS_Z);
    this.outlines = new Overlay(engine, OUTLINES_Z);
    const used = (node: Container, types: string[], nativeEvent: UIEvent): void => {
      const stop = this.accessible.get(node)?.stopAt(node);
      if (!stop) return;
      beginMoment();
      if (nativeEvent.type === 'focus') onFocus(stop);
      for (const type of types)
        currentRouter()?.send(Object.assign(new FederatedEvent(null!), { nativeEvent }), stop, type);
    };
    takeOverElements(engine.renderer, signal);
    this.accessibility = takeOverAccessibility(engine.renderer, { activated: () => this.place(), used }, signal);
    signal.addEventListener('abort', () => {
      this.accessible.clear();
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
    if ((hasChanged && (hasSeenElement || isOutlining)) || (!isOutlining && this.accessible.size > 0))
      return this.place();
    this.elements.followCanvas();
    this.outlines.followCanvas();
  }

  private place(): void {
    const { accessibility } = this;
    const top = this.currentRouter()?.top;
    beginMoment();
    this.elements.show(top && hasSeenElement ? placeElements(top) : []);
    if (!accessibility) return;
    this.accessible =
      top && accessibility.isActive ? findPlaces(top, ACCESSIBLE, (node) => !!node.accessible) : new Map();
    accessibility.provide(this.accessible);
    const placements = [...this.accessible].map(([node, plane]) => {
      const element = accessibility.elementOf(node);
      placeOutline(element, node, plane);
      return { element, portal: plane.portal };
    });
    this.outlines.show(placements);
  }
}
