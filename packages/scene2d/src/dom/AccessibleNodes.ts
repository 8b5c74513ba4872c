import type { Engine } from '@oriel/core';
import { FederatedEvent, type Container } from 'pixi.js';
import type { EngineInput } from '../input/EngineInput';
import { beginEvent, type NodeStep, type PlacedWorld } from '../input/eventPath';
import { uidOf } from '../pixi/nodeState';
import { uncoverFields } from '../pixi/uncoverFields';
import { createAccessibleElement, describe, nameOf, placeOver, setAttributes, tagOf } from './accessibleElement';
import { bringIntoView } from './bringIntoView';
import { accessibleParentOf, chooseAccessible, type Places } from './chooseAccessible';
import { findPlaces } from './findPlaces';
import type { Placement } from './Overlay';
import { hasFocus, Overlays } from './Overlays';

/** The stacking that Pixi gives them. */
const Z_INDEX = 2;
/** The elements catch up once the scene has been still for this long, and at the latest after the second figure. */
const [STILL_MS, LATEST_MS] = [100, 1000];

/**
 * Gives an engine's accessible nodes their elements, for Tab and for screen readers. Nobody sees those, so only the one with
 * the focus follows each frame. The rest catch up when the scene is still, or when Tab is about to need them.
 */
export class AccessibleNodes {
  private readonly overlays: Overlays;
  private readonly listening = new AbortController();
  private shown = new Map<Container, Placement>();
  /** When the first change came that the elements don't have yet. */
  private staleSince: number | null = null;
  private timer?: ReturnType<typeof setTimeout>;
  private isPlacing = false;
  /** The element that had the focus when the user left for another window. */
  private left: WeakRef<EventTarget> | null = null;

  constructor(
    private readonly engine: Engine,
    private readonly input: EngineInput,
  ) {
    this.overlays = new Overlays(input, Z_INDEX, true);
    this.update(true);
    engine.once('destroy', () => {
      clearTimeout(this.timer);
      this.listening.abort();
      this.shown.clear();
      this.overlays.show([]);
    });
  }

  /** After each frame. */
  update(hasChanged: boolean): void {
    const { focused } = this;
    if (hasChanged) this.placeLater();
    if (!focused || focused.step.node.destroyed) return;
    beginEvent(this.engine);
    placeOver(focused.element, focused.step);
    this.overlays.followCanvases();
  }

  elementOf(node: Container): HTMLElement | undefined {
    return this.shown.get(node)?.element;
  }

  /**
   * Brings the elements up to date with the trees as they are now.
   * @param wanted A node that is about to get the focus, and so needs an element wherever it is.
   */
  place(wanted?: Container): void {
    const { engine, input, focused } = this;
    clearTimeout(this.timer);
    this.staleSince = null;
    // Moving an element may move the focus, whose listeners lead here.
    if (this.isPlacing || engine.destroyed) return;
    this.isPlacing = true;
    try {
      beginEvent(engine);
      const keptIn = (node: Container): PlacedWorld | undefined =>
        node === focused?.step.node ? focused.step.placed : undefined;
      const scope = { setNames: ['inPage', 'accessible'], skips, needsInput: true } as const;
      const places = findPlaces(input.tops, scope, (node) => !!node.accessible, keptIn);
      const steps = chooseAccessible(places, wanted ?? focused?.step.node);
      const placements = steps.map((step) => ({ step, element: this.provideElement(step) }));
      this.shown = new Map(placements.map((placement) => [placement.step.node, placement]));
      // The keys go on coming to the scene when the node that had them has gone.
      if (focused && this.elementOf(focused.step.node) !== focused.element)
        focused.step.viewportStep.display!.canvas.focus({ preventScroll: true });
      this.overlays.show(placements);
      this.nest(places);
    } finally {
      this.isPlacing = false;
    }
  }

  private get focused(): Placement | undefined {
    for (const placement of this.shown.values()) if (hasFocus(placement.element)) return placement;
  }

  private placeLater(): void {
    const now = performance.now();
    const options = { signal: this.listening.signal, capture: true };
    this.staleSince ??= now;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.place(), Math.min(STILL_MS, this.staleSince + LATEST_MS - now));
    for (const { display } of this.input.tops)
      display!.canvas.ownerDocument?.addEventListener('keydown', this.prepareForTab, options);
  }

  /** WebKit on Linux has no `key` for Shift+Tab. */
  private readonly prepareForTab = ({ key, code }: KeyboardEvent): void => {
    if ((key === 'Tab' || code === 'Tab') && this.staleSince !== null) this.place();
  };

  private provideElement(step: NodeStep): HTMLElement {
    const { node } = step;
    let element = this.elementOf(node);
    if (element?.localName !== tagOf(node)) {
      element = createAccessibleElement(step.viewportStep.display!.canvas.ownerDocument, node);
      element.addEventListener('click', (event) => this.send(node, event, 'click', 'pointertap', 'tap'));
      element.addEventListener('focus', (event) => this.takeFocus(node, event));
      element.addEventListener('blur', (event) => this.loseFocus(node, event));
    }
    describe(element, node);
    placeOver(element, step);
    return element;
  }

  /** The elements lie side by side, each with its own clip. `aria-owns` nests them for screen readers. */
  private nest(places: Places): void {
    const owned = new Map<Container, string[]>();
    const idOf = (node: Container): string => `oriel-${uidOf(this.engine.renderer)}-${uidOf(node)}`;
    for (const node of this.shown.keys()) owned.set(node, []);
    for (const [node, { step }] of this.shown) {
      const parent = accessibleParentOf(step, places);
      if (parent) owned.get(parent.node)!.push(idOf(node));
    }
    for (const [node, { element }] of this.shown) {
      const owns = owned.get(node)!.join(' ');
      // A screen reader doesn't look into a button. So the frame around one becomes a group, of it and what it holds.
      const isGroup = !!owns && tagOf(node) === 'button';
      const group = isGroup ? { id: idOf(node), owns, role: 'group', name: nameOf(node) } : null;
      setAttributes(element, { id: isGroup ? null : idOf(node), 'aria-owns': isGroup ? null : owns });
      setAttributes(element.parentElement!, {
        id: group?.id,
        role: group?.role,
        'aria-label': group?.name,
        'aria-owns': group?.owns,
      });
    }
  }

  private takeFocus(node: Container, event: FocusEvent): void {
    const step = this.shown.get(node)?.step;
    if (!step || node.destroyed) return;
    beginEvent(this.engine);
    this.input.focusOn(step);
    // A user who comes back from another window finds the view as they left it.
    if (event.target !== this.left?.deref()) bringIntoView(step);
    this.place(node);
    this.send(node, event, 'mouseover');
  }

  private loseFocus(node: Container, event: FocusEvent): void {
    const element = event.target as HTMLElement;
    this.left = hasFocus(element) ? new WeakRef(element) : null;
    this.send(node, event, 'mouseout');
  }

  private send(node: Container, nativeEvent: Event, ...types: string[]): void {
    const step = this.shown.get(node)?.step;
    if (!step || node.destroyed) return;
    beginEvent(this.engine);
    for (const type of types)
      this.input.router.send(Object.assign(new FederatedEvent(null!), { nativeEvent }), step, type);
  }
}

function skips(node: Container): boolean {
  uncoverFields(node, ['accessibleChildren']);
  return !node.visible || node.accessibleChildren === false;
}
