import { checkEngine, Hooks, type Engine, type Signal } from '@oriel/core';
import { Container, type FederatedMouseEvent, type Matrix, type Point, type PointData, type Size } from 'pixi.js';
import { checkViewport, type Viewport } from '../view/Viewport';
import { PagePlacement } from '../container/containerEvents';
import { createEvent, type KeyInput, type PointerInput } from './createEvent';
import { Focus, focusTargets } from './Focus';
import { claimKeys, listenForKeys } from './keyboard';
import { KeyEvent } from '../view/KeyEvent';
import { windowToPage } from './page';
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
  standsForNode(element: Element): boolean;
  /** After each frame. */
  update(hasChanged: boolean): void;
}

/**
 * An engine's input: focus, hit tests and the conversion of points. Its listeners sit above every viewport, so its
 * `capture` listeners hear each event first.
 * @example
 * inputOf(engine).on('pointerdowncapture', (event) => event.composedPath().includes(items) || closeMenu());
 * inputOf(engine).focus(panel.viewport);
 */
export function inputOf(engine: Engine): EngineInput {
  return checkEngine('inputOf', engine).parts.get(EngineInput);
}

export class EngineInput extends ViewportInput {
  private readonly origin = new RootStep(this);
  private readonly keys: Focus;
  private readonly pushed = new WeakMap<Viewport, Router>();
  private windowViewport?: () => Viewport | undefined;
  private feed?: PointerFeed;
  private elements?: PageOverlay;
  private windowRouter: Router | null = null;
  private seenTurn = -1;

  /** @internal */
  constructor(private readonly engine: Engine) {
    super();
    this.keys = new Focus(engine);
    this.reportTo(engine);
    engine.parts.get(PagePlacement).source = this;
  }

  /** @internal Starts taking the page's input, for whichever viewport the window shows. */
  attach(windowViewport: () => Viewport | undefined, createOverlay: (input: EngineInput) => PageOverlay): void {
    const { engine } = this;
    if (this.windowViewport || engine.destroyed) return;
    this.windowViewport = windowViewport;
    const listening = new AbortController();
    const { signal } = listening;
    const hooks = new Hooks();
    // A worker's renderer, or Node's, has no event system.
    const { events } = engine.renderer;
    if (events) this.feed = new PointerFeed(events, () => this.router, hooks, signal);
    if (engine.canvas.ownerDocument) {
      const elements = (this.elements = createOverlay(this));
      listenForKeys(
        engine,
        (element) => elements.standsForNode(element),
        (event) => this.sendKey(event),
        signal,
      );
    }
    engine.on('frame', () => this.followScene());
    engine.once('destroy', () => {
      listening.abort();
      hooks.undo();
      this.windowRouter = null;
      this.removeAllListeners();
    });
  }

  /** The viewport that was last clicked or given focus. */
  get focused(): Viewport | null {
    return this.keys.viewport;
  }

  /** @internal Where the keys go. */
  get focusedStep(): ViewportStep | null {
    beginEvent(this.engine);
    const top = this.router?.top;
    return top ? this.keys.find(top) : null;
  }

  /** @internal */
  get focusChanged(): Signal {
    return this.keys.changed;
  }

  /** Sends the keys to a viewport, or with null to the window's. */
  focus(viewport: Viewport | null): void {
    if (viewport !== null) checkViewport('focus', viewport);
    claimKeys(this.engine);
    this.keys.move(viewport);
  }

  /** The interactive node, at any depth, that a click at a point in the window's units would go to. */
  hitTest(point: PointData): Container | null {
    return this.router?.nodeAt(point) ?? null;
  }

  /**
   * Sends an event into a viewport by hand: one that is shown on a mesh, say, or not at all.
   * @param size The size of its view, which a camera centres on. Default: the last one given, or the window's.
   */
  push(viewport: Viewport, input: PointerInput | KeyInput, size?: Size): void {
    checkViewport('push', viewport);
    if (this.engine.destroyed) throw new Error('Input: push() was called after destroy(). Create a new engine.');
    const event = createEvent(input);
    beginEvent(this.engine);
    const windowRouter = !size && this.router?.top.viewport === viewport ? this.router : null;
    const router = windowRouter ?? this.routerFor(viewport, size);
    if (event instanceof KeyEvent) return windowRouter ? this.keys.send(event, router) : router.send(event, router.top);
    const { global } = event as FederatedMouseEvent;
    router.top.view.toWindow.apply(global, global);
    router.mapEvent(event);
  }

  /**
   * Converts a point in the page's client coordinates to a world's space.
   * @param view A viewport or a container, for its world; or any other node, for the world that it is in.
   */
  pageToWorld(view: Viewport | Container, point: PointData): Point {
    return this.shownTransform(view).applyInverse(point);
  }

  /** The reverse of `pageToWorld`. */
  worldToPage(view: Viewport | Container, point: PointData): Point {
    return this.shownTransform(view).apply(point);
  }

  /** @internal From a world's space to the page's. Undefined if the window doesn't show it. */
  transformOf(view: Viewport | Container): Matrix | undefined {
    beginEvent(this.engine);
    const top = this.router?.top ?? null;
    const isNode = view instanceof Container && !isViewportContainer(view);
    const placed = isNode
      ? findShown(view, top)
      : viewportsUnder(top).find((each) => each.container === view || each.viewport === view)?.main;
    return placed?.toWindow.clone().prepend(windowToPage(this.engine));
  }

  /** @internal Whether a pointer at a point in the page would reach into a container. */
  reaches(container: Container, point: PointData): boolean {
    beginEvent(this.engine);
    const step = this.router?.stepAt(windowToPage(this.engine).applyInverse(point));
    return ancestry(step).some((each) => each.viewportStep?.container === container);
  }

  /** @internal */
  get router(): Router | null {
    const { engine } = this;
    const viewport = engine.destroyed ? undefined : this.windowViewport?.();
    if (!viewport) return null;
    if (!this.windowRouter) {
      this.windowRouter = new Router(
        new ViewportStep(engine, viewport, this.origin),
        engine.renderer.events?.rootBoundary,
      );
      this.windowRouter.onPress = (step) => this.focusOn(step);
    }
    // One router for all, so that a hover or a drag outlasts a change of viewport or of stretch.
    this.windowRouter.top.source = viewport;
    return this.windowRouter;
  }

  private routerFor(viewport: Viewport, size?: Size): Router {
    const router = this.pushed.get(viewport) ?? new Router(new ViewportStep(this.engine, viewport, null));
    this.pushed.set(viewport, router);
    router.top.outerSize = size ?? router.top.outerSize;
    return router;
  }

  private shownTransform(view: Viewport | Container): Matrix {
    const transform = this.transformOf(view);
    if (transform) return transform;
    const name = view instanceof Container ? `"${view.label ?? 'the node'}"` : 'the viewport';
    throw new Error(
      `Input: ${name} has no place in the page. Show it in the window, or in a visible container, first.`,
    );
  }

  /** @internal */
  focusOn(step: Step): void {
    const isHost = step instanceof NodeStep && isViewportContainer(step.node) && step.node.inputEnabled;
    const through = (isHost && step.inner) || step;
    claimKeys(this.engine);
    const around = ancestry(through).filter(
      (each) => each instanceof NodeStep && each.viewportStep === through.viewportStep,
    );
    const standsFor = around.map((each) => focusTargets.get((each as NodeStep).node)).find(Boolean);
    this.keys.move(standsFor ?? placedWorldOf(through)?.viewport ?? null, through);
  }

  private sendKey(nativeEvent: KeyboardEvent): void {
    const event = Object.assign(createEvent(nativeEvent as KeyInput) as KeyEvent, { nativeEvent });
    if (this.router) this.keys.send(event, this.router);
  }

  /** After each frame. If nothing has changed, it costs next to nothing. */
  private followScene(): void {
    // Each change in what is shown, even one that draws nothing, gives the window a turn.
    const { turnCount } = this.engine.window;
    const hasChanged = turnCount !== this.seenTurn;
    this.seenTurn = turnCount;
    try {
      this.elements?.update(hasChanged);
      if (hasChanged) this.feed?.updateHover();
    } catch (error) {
      this.engine.report('An input listener', error);
    }
  }
}
