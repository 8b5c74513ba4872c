import { Hooks, type Engine } from '@oriel/core';
import type { EventSystem, FederatedPointerEvent } from 'pixi.js';
import { displayToPage } from '../input/Display';
import { elementUnder } from '../input/elementUnder';
import type { EngineInput } from '../input/EngineInput';
import type { Aim } from '../input/Router';
import { hearCanvas, hearPage } from '../pixi/furtherListeners';

/** Has Pixi's event system read further canvases too, and says which canvas each of its events is for. */
export class FurtherInput {
  private readonly events: EventSystem;
  private readonly canvases = new Set<EventTarget>();
  /** Of the latest event, if that was for a further canvas. */
  private last?: Aim;

  constructor(
    private readonly engine: Engine,
    private readonly input: EngineInput,
  ) {
    const hooks = new Hooks();
    const events = (this.events = engine.renderer.events);
    if (!events) return;
    this.input.feed!.claim = (event) => (this.last = this.claim(event as FederatedPointerEvent));
    hooks.after(events, 'setCursor', () => {
      const canvas = this.last?.top.display!.canvas;
      if (this.canvases.has(canvas!)) canvas!.style.cursor = events.domElement.style?.cursor ?? '';
    });
    engine.once('destroy', () => {
      hooks.undo();
      this.last = undefined;
    });
  }

  listenOn(canvas: HTMLCanvasElement, signal: AbortSignal): void {
    const { events, input } = this;
    if (!events) return;
    const { cursor, touchAction } = canvas.style;
    this.canvases.add(canvas);
    canvas.style.touchAction = 'none';
    hearCanvas(events, canvas, signal);
    const onWheel = (event: WheelEvent): void => {
      for (const listener of input.placement.wheelListeners) listener(event);
    };
    canvas.addEventListener('wheel', onWheel, { signal, passive: false });
    canvas.addEventListener('pointercancel', (event) => this.input.feed!.cancel(event.pointerId), { signal });
    signal.addEventListener('abort', () => {
      this.canvases.delete(canvas);
      if (this.last?.top.display!.canvas === canvas) this.last = undefined;
      Object.assign(canvas.style, { cursor, touchAction });
    });
  }

  /** Pixi already listens in the page that it was loaded in. */
  listenIn(page: Document, signal: AbortSignal): void {
    if (this.events && page !== document) hearPage(this.events, page, signal);
  }

  private claim(event: FederatedPointerEvent): Aim | undefined {
    const aim = this.aimOf(event);
    if (!aim) return undefined;
    displayToPage(aim.top.display!).applyInverse(event.client, event.global);
    event.screen.copyFrom(event.global);
    event.offset.copyFrom(event.global);
    // To Pixi, any release off the engine's own canvas is outside.
    if (event.type === 'pointerupoutside' && !aim.isElsewhere) event.type = 'pointerup';
    return aim;
  }

  /** A finger's events all go to the element that it went down on, but it can drop a node on another canvas. */
  private targetOf(event: FederatedPointerEvent): Element | undefined {
    const { pointerType, type, client } = event;
    const found = [this.events.domElement, ...this.canvases].map((canvas) => elementUnder(event, canvas as Element));
    const target = found.find((each) => each === this.events.domElement || this.canvases.has(each!)) ?? found[0];
    if (pointerType !== 'touch' || !/move|up/.test(type) || !target?.isConnected) return target;
    return (target.getRootNode() as Document).elementFromPoint(client.x, client.y) ?? target;
  }

  private aimOf(event: FederatedPointerEvent): Aim | undefined {
    const { input, canvases, last } = this;
    const target = this.targetOf(event);
    // Pixi repeats the last move while there are dynamic nodes, on no element.
    if (!target) return last?.top.display!.viewport && last;
    if (target === this.events.domElement) return undefined;
    const top = canvases.has(target) ? input.topIn(target) : undefined;
    if (top) return { top };
    // Moves and releases elsewhere in a page still matter to its canvases.
    const inPage = input.tops.filter(
      ({ display }) => display!.canvas.isConnected && display!.canvas.ownerDocument === target.ownerDocument,
    );
    if (!last && inPage.some(({ display }) => display!.canvas === this.engine.canvas)) return undefined;
    const nearest = inPage.find((each) => each === last?.top) ?? inPage[0] ?? input.tops[0];
    return nearest && { top: nearest, isElsewhere: true };
  }
}
