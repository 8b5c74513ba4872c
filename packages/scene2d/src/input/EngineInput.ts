import { checkEngine, Hooks, type Engine, type Signal } from '@oriel/core';
import { Container, type FederatedMouseEvent, type Matrix, type Point, type PointData, type Size } from 'pixi.js';
import { checkViewport, type Viewport } from '../view/Viewport';
import { PagePlacement } from '../container/containerEvents';
import { createEvent, type KeyInput, type PointerInput } from './createEvent';
import { Focus, focusTargetOf } from './Focus';
import { Keyboard, makeFocusable, takePageFocus } from './Keyboard';
import { Gesture } from '../view/Gesture';
import { KeyEvent } from '../view/KeyEvent';
import type { Display } from './Display';
import { PointerFeed } from './PointerFeed';
import { findShown } from './presentEvent';
import {
  ancestry,
  beginEvent,
  isViewportContainer,
  RootStep,
  placedWorldOf,
  ViewportStep,
  NodeStep,
  type Step,
} from './eventPath';
import { Router } from './Router';
import { viewportsUnder } from './traverse';
import { ViewportInput } from '../view/ViewportInput';

/** @internal What keeps elements of the page in step with the scene. */
export interface PageOverlay {
  /** After each frame. */
  update(hasChanged: boolean): void;
}

/**
 * Returns an engine's input, which handles focus, hit tests and the conversion of points. It sits above every viewport
 * in an event's path, so its `capture` listeners hear each event first.
 * @example
 * inputOf(engine).on('pointerdowncapture', (event) => event.composedPath().includes(items) || closeMenu());
 * inputOf(engine).focus(panel.viewport);
 */
export function inputOf(engine: Engine): EngineInput {
  return checkEngine('inputOf', engine).parts.get(EngineInput);
}

/** The input of a whole engine: focus, hit tests and the conversion of points. Get it with `inputOf`. */
export class EngineInput extends ViewportInput {
  /** @internal */
  readonly router: Router;
  /** @internal */
  readonly keyboard: Keyboard;
  /** @internal */
  readonly placement: PagePlacement;
  /** @internal Absent until a canvas shows a viewport, and in a worker or Node, whose renderer has no event system. */
  feed?: PointerFeed;
  /** @internal Absent until a canvas of a page shows a viewport. */
  elements?: PageOverlay;
  private readonly origin = new RootStep(this);
  private readonly keys: Focus;
  private readonly pushed = new WeakMap<Viewport, { router: Router; top: ViewportStep }>();
  /** A display keeps its step, so that a hover or a drag outlasts a change of viewport or of stretch. */
  private readonly displays = new Map<Display, { top: ViewportStep; focused?: Viewport | null }>();
  private readonly listening = new AbortController();
  private focusedDisplay?: Display;
  private seenTurns = -1;
  private isStarted = false;

  /** @internal */
  constructor(private readonly engine: Engine) {
    super();
    this.keys = new Focus(engine);
    this.router = new Router(this.origin, () => this.tops, engine.renderer.events?.rootBoundary);
    this.router.onPress = (step) => this.focusOn(step);
    this.keyboard = new Keyboard(
      { key: (event, display) => this.sendKey(event, display), focusMoved: (display) => this.followFocus(display) },
      this.listening.signal,
    );
    this.reportTo(engine);
    this.placement = Object.assign(engine.parts.get(PagePlacement), { source: this });
  }

  /** @internal Takes the page's input for a display, until `signal` aborts. */
  attach(display: Display, signal: AbortSignal, createOverlay: (input: EngineInput) => PageOverlay): void {
    const { engine, displays, keyboard } = this;
    const { canvas } = display;
    const isWindow = display.surface === engine.window;
    const top = Object.assign(new ViewportStep(engine, display.viewport!, this.origin), { ownDisplay: display });
    displays.set(display, { top });
    signal.addEventListener('abort', () => this.detach(display));
    this.start();
    if (!canvas.ownerDocument) return;
    this.elements ??= createOverlay(this);
    // The engine's own canvas leaves the page's Tab order as it is.
    makeFocusable(canvas, isWindow ? -1 : 0, signal);
    keyboard.listenOn(canvas, display, signal);
    if (isWindow) keyboard.takeLooseKeys(display, signal);
  }

  /** @internal The outermost step of each canvas that shows a viewport. */
  get tops(): ViewportStep[] {
    return [...this.displays.keys()].flatMap((display) => this.topOf(display) ?? []);
  }

  /** @internal */
  topIn(canvas: EventTarget | undefined): ViewportStep | undefined {
    return this.topOf([...this.displays.keys()].find((display) => display.canvas === canvas));
  }

  /** The viewport that was last clicked or given focus, or null. */
  get focused(): Viewport | null {
    return this.keys.viewport;
  }

  /** @internal Where the keys go. */
  get focusedStep(): ViewportStep | null {
    beginEvent(this.engine);
    const top = this.topOf(this.focusedDisplay) ?? this.topIn(this.engine.canvas);
    return top ? this.keys.find(top) : null;
  }

  /** @internal */
  get focusChanged(): Signal {
    return this.keys.changed;
  }

  /**
   * Sends key events to a viewport from now on. Null sends them to the viewport that the window shows. The canvas that
   * shows the viewport also takes the page's focus, unless an input field has it.
   */
  focus(viewport: Viewport | null): void {
    if (viewport !== null) checkViewport('focus', viewport);
    const { tops, engine } = this;
    beginEvent(engine);
    const shows = (top: ViewportStep): boolean => viewportsUnder(top).some((step) => step.viewport === viewport);
    const showing = viewport && tops.length > 1 ? tops.filter(shows) : tops.length > 1 ? [] : tops;
    const top = showing.find(({ display }) => display === this.focusedDisplay) ?? showing[0];
    const display = (top ?? (viewport ? undefined : this.topIn(engine.canvas)))?.display;
    this.moveFocus(display, viewport);
    if (display) takePageFocus(display.canvas);
  }

  /**
   * Returns the interactive node that a click at a point would go to, however deeply it is nested in viewports.
   * @param point In the canvas's units.
   * @param canvas Default: the engine's own canvas.
   */
  hitTest(point: PointData, canvas: HTMLCanvasElement = this.engine.canvas): Container | null {
    const top = this.topIn(canvas);
    return top ? this.router.nodeAt(top, point) : null;
  }

  /**
   * Sends an event into a viewport by hand. Use it for a viewport that the page's input doesn't reach: one that is
   * shown on a mesh, say, or not shown at all.
   * @param size The size of the viewport's view, which its camera needs. Default: the last size given, or else the
   * window's size.
   */
  push(viewport: Viewport, input: PointerInput | KeyInput, size?: Size): void {
    checkViewport('push', viewport);
    if (this.engine.destroyed) throw new Error('Input: push() was called after destroy(). Create a new engine.');
    const event = createEvent(input);
    beginEvent(this.engine);
    const shown = size ? undefined : this.tops.find((top) => top.viewport === viewport);
    const { router, top } = shown ? { router: this.router, top: shown } : this.routerFor(viewport, size);
    if (event instanceof KeyEvent) return shown ? this.keys.send(event, router, top) : router.send(event, top);
    const { global } = event as FederatedMouseEvent;
    top.view.toWindow.apply(global, global);
    router.route(event, { top });
  }

  /**
   * Converts a point from the page's client coordinates to a world's space. Throws if no canvas shows that world.
   * @param view Picks the world. A viewport or a `ViewportContainer` stands for the world that it shows, and any other
   * node for the world that it is in.
   */
  pageToWorld(view: Viewport | Container, point: PointData): Point {
    return this.shownTransform(view).applyInverse(point);
  }

  /** Converts a point from a world's space to the page's client coordinates. `view` is as for `pageToWorld`. */
  worldToPage(view: Viewport | Container, point: PointData): Point {
    return this.shownTransform(view).apply(point);
  }

  /** @internal From a world's space to the page's. Undefined if no canvas shows it. */
  transformOf(view: Viewport | Container): Matrix | undefined {
    beginEvent(this.engine);
    const isDetached = ({ display }: ViewportStep): number => Number(!display!.canvas.isConnected);
    const tops = this.tops.sort((a, b) => isDetached(a) - isDetached(b));
    const isNode = view instanceof Container && !isViewportContainer(view);
    const placed = isNode
      ? findShown(view, tops)
      : tops.flatMap((top) => viewportsUnder(top)).find((each) => each.container === view || each.viewport === view)
          ?.main;
    return placed?.toWindow.clone().prepend(placed.viewportStep.windowToPage);
  }

  /** @internal Whether the pointer of one of the page's events would reach into a container. */
  reaches(container: Container, event: MouseEvent): boolean {
    beginEvent(this.engine);
    const own = this.topIn(event.composedPath()[0]);
    return (own ? [own] : this.tops).some((top) => {
      if (event.view && event.view.document !== top.display!.canvas.ownerDocument) return false;
      const step = this.router.stepAt(top, top.windowToPage.applyInverse({ x: event.clientX, y: event.clientY }));
      return ancestry(step).some((each) => each.viewportStep?.container === container);
    });
  }

  private start(): void {
    const { engine, listening } = this;
    if (this.isStarted) return;
    this.isStarted = true;
    const hooks = new Hooks();
    const { events } = engine.renderer;
    const windowTop = (): ViewportStep | undefined => this.topIn(engine.canvas);
    if (events)
      this.feed = new PointerFeed(events, this.router, windowTop, engine.parts.get(Gesture), hooks, listening.signal);
    engine.on('frame', () => this.followScene());
    engine.once('destroy', () => {
      listening.abort();
      hooks.undo();
      this.router.forget();
      this.feed = undefined;
      this.removeAllListeners();
    });
  }

  private detach(display: Display): void {
    const { top } = this.displays.get(display)!;
    this.displays.delete(display);
    if (this.engine.destroyed) return;
    // An event may still be on its way through it, and a stretch goes with its display.
    top.source = (top.source as Viewport & { content?: Viewport }).content ?? top.source;
    this.feed?.leave(top);
    if (this.focusedDisplay === display) {
      this.focusedDisplay = undefined;
      this.keys.move(null);
    }
    this.seenTurns = -1;
    this.elements?.update(true);
  }

  private topOf(display: Display | undefined): ViewportStep | undefined {
    const top = display && this.displays.get(display)?.top;
    const source = top && display.viewport;
    return source && Object.assign(top, { source });
  }

  private routerFor(viewport: Viewport, size?: Size): { router: Router; top: ViewportStep } {
    let own = this.pushed.get(viewport);
    if (!own) {
      const top = new ViewportStep(this.engine, viewport, null);
      this.pushed.set(viewport, (own = { top, router: new Router(top, () => [top]) }));
    }
    own.top.outerSize = size ?? own.top.outerSize;
    return own;
  }

  private shownTransform(view: Viewport | Container): Matrix {
    const transform = this.transformOf(view);
    if (transform) return transform;
    const name = view instanceof Container ? `"${view.label ?? 'the node'}"` : 'the viewport';
    throw new Error(`Input: ${name} has no place in the page. Show it on a canvas, or in a visible container, first.`);
  }

  /** @internal */
  focusOn(step: Step): void {
    const isHost = step instanceof NodeStep && isViewportContainer(step.node) && step.node.inputEnabled;
    const through = (isHost && step.inner) || step;
    const around = ancestry(through).filter(
      (each) => each instanceof NodeStep && each.viewportStep === through.viewportStep,
    );
    const standsFor = around.map((each) => focusTargetOf((each as NodeStep).node)).find(Boolean);
    this.moveFocus(through.viewportStep?.display, standsFor ?? placedWorldOf(through)?.viewport ?? null, through);
  }

  private moveFocus(display: Display | undefined, viewport: Viewport | null, through?: Step): void {
    const state = display && this.displays.get(display);
    if (state) {
      state.focused = viewport;
      this.focusedDisplay = display;
    }
    this.keys.move(viewport, through);
  }

  /** A canvas that the page's focus comes back to gives it to the viewport that had it there. */
  private followFocus(display: Display | null): void {
    const top = display && this.topOf(display);
    if (!top || display === this.focusedDisplay) return this.keys.tell(top ? this.focused : null);
    beginEvent(this.engine);
    this.moveFocus(display, this.displays.get(display)!.focused ?? top.viewport);
  }

  private sendKey(nativeEvent: KeyboardEvent, display: Display): void {
    const event = Object.assign(createEvent(nativeEvent as KeyInput) as KeyEvent, { nativeEvent });
    const top = this.topOf(display);
    if (top || event.type === 'keyup') this.keys.send(event, this.router, top);
  }

  /** After each frame. If nothing has changed, it costs next to nothing. */
  private followScene(): void {
    // Each change in what is shown, even one that draws nothing, gives its surface a turn.
    let turns = 0;
    for (const { surface } of this.displays.keys()) turns += surface.turnCount;
    const hasChanged = turns !== this.seenTurns;
    this.seenTurns = turns;
    try {
      this.elements?.update(hasChanged);
      if (hasChanged) this.feed?.updateHover();
    } catch (error) {
      this.engine.report('An input listener', error);
    }
  }
}
