import { Hooks, type Engine } from '@oriel/core';
import type { Container, DOMContainer } from 'pixi.js';
import type { EngineInput, PageOverlay } from '../input/EngineInput';
import { beginEvent, type PlacedWorld } from '../input/eventPath';
import { isHidden } from '../input/traverse';
import { takeOverAccessibility, takeOverElements } from '../pixi/pageSystems';
import { ShownElements } from '../view/View';
import { isElement } from '../world/inputSets';
import type { AccessibleNodes } from './AccessibleNodes';
import { findPlaces } from './findPlaces';
import { hasFocus, Overlays } from './Overlays';
import { pageCode, PageCodeRequest } from './pageCode';
import { placeElement } from './placeElement';

/** The stacking that Pixi gives them. */
const ELEMENTS_Z = 1000;

/** Keeps an engine's `DOMContainer` elements, and those that stand for accessible nodes, in their places. */
export class PageElements implements PageOverlay {
  private readonly overlays: Overlays;
  private places = new Map<Container, PlacedWorld>();
  /** Which canvases were in sight when the elements were placed. */
  private sights = '';
  private accessible?: AccessibleNodes;

  constructor(
    private readonly engine: Engine,
    private readonly input: EngineInput,
  ) {
    const hooks = new Hooks();
    this.overlays = new Overlays(input, ELEMENTS_Z, false);
    takeOverElements(engine.renderer, hooks);
    takeOverAccessibility(engine.renderer, hooks);
    engine.once('destroy', () => {
      hooks.undo();
      this.places.clear();
      this.overlays.show([]);
    });
  }

  /** Absent until the code for it has arrived, which asking for it sees to. */
  get accessibleNodes(): AccessibleNodes | undefined {
    const { engine, input } = this;
    if (!pageCode.loaded) return void engine.parts.get(PageCodeRequest);
    return (this.accessible ??= new pageCode.loaded.AccessibleNodes(engine, input));
  }

  /** After each frame. */
  update(hasChanged: boolean): void {
    const { hasDomContainers, hasAccessibleNodes } = this.engine.parts.get(ShownElements);
    if (!hasDomContainers && !hasAccessibleNodes) return;
    const before = this.sights;
    this.sights = this.input.tops.map(({ display }) => display!.isInSight).join();
    const isNew = hasChanged || this.sights !== before;
    if (hasAccessibleNodes) this.accessibleNodes?.update(isNew);
    if (hasDomContainers && isNew) this.place();
    else this.overlays.followCanvases();
  }

  private place(): void {
    const hasElement = (node: Container): boolean => isElement(node) && !!(node as DOMContainer).element;
    const keptIn = (node: Container): PlacedWorld | undefined =>
      hasFocus((node as DOMContainer).element) ? this.places.get(node) : undefined;
    beginEvent(this.engine);
    this.places = findPlaces(this.input.tops, { setNames: ['inPage'], skips: isHidden }, hasElement, keptIn);
    const placements = ([...this.places] as [DOMContainer, PlacedWorld][]).map(([node, placed]) => {
      placeElement(node, placed);
      return { element: node.element, step: placed.stepAt(node) };
    });
    this.overlays.show(placements);
  }
}
