import {
  EventBoundary,
  FederatedPointerEvent,
  type Container,
  type FederatedEvent,
  type Graphics,
  type Point,
  type PointData,
} from 'pixi.js';
import { notifyListeners } from '../pixi/eventSystem';
import { ClickCounter } from './ClickCounter';
import { globalListeners } from './globalMoves';
import { HitTest, isInteractive, type NodeTests } from './HitTest';
import { presentEvent } from './presentEvent';
import { ancestry, beginEvent, placedWorldOf, ViewportStep, NodeStep, type PlacedWorld, type Step } from './eventPath';
import type { PointerTaker } from './takeOver';

// Pixi's boundary asks of a node only its `parent` and `cursor`, so steps can stand in for nodes.
const asNode = (step: Step | null): Container => step as unknown as Container;
const asStep = (node: Container): Step => node as unknown as Step;

/** Where an event happens. */
export interface Aim {
  /** The outermost step, in whose units the event's `global` is. */
  top: ViewportStep;
  /** Whether the pointer is over something else in the page, and so hits nothing. */
  isElsewhere?: boolean;
}

/** A pointer that is down. */
interface Press {
  /** From the step that it went down on outwards. */
  path: Step[];
  down: FederatedPointerEvent;
  /** The pointer's latest event, and where that happened. */
  latest: FederatedPointerEvent;
  aim: Aim;
}

/**
 * Pixi's own rules for presses, clicks and hovering, run over the one tree that some viewports and all those nested
 * in them form.
 */
export class Router extends EventBoundary {
  /** Called with what a pointer went down on, before any listener. */
  onPress?: (target: Step) => void;
  private readonly presses = new Map<number, Press>();
  private readonly clicks = new ClickCounter();
  /** The pointers whose events go to one listener alone, until they are released. */
  private readonly takers = new Map<number, PointerTaker>();
  private readonly tests: NodeTests = {
    isOutside: (node: Container, point: Point) => this.hitPruneFn(node, point),
    contains: (node: Container, point: Point) =>
      // Pixi would throw for a shape whose context has been destroyed.
      !(node as Graphics).context?.destroyed && this.hitTestFn(node, point),
  };
  /** Of the event that is on its way. */
  private aim!: Aim;
  private hit: Step | null = null;
  private isMove = false;
  private pointerType?: string;
  private isHoverOnly = false;
  private shown?: { routed: FederatedEvent; target: Container; placed?: PlacedWorld; event: FederatedEvent };

  /** @param outward The boundary that listeners see as the events' `manager`, and whose settings apply. */
  constructor(
    root: Step,
    private readonly tops: () => readonly ViewportStep[],
    private readonly outward: EventBoundary = new EventBoundary(),
  ) {
    super(asNode(root));
    this.addEventMapping('pointercancel', (from) => this.mapPointerCancel(from as FederatedPointerEvent));
  }

  handles(type: string): boolean {
    return Object.hasOwn(this.mappingTable, type);
  }

  /** The step that a point hits: a node, a viewport that takes the pointer, or nothing outside the view. */
  stepAt(top: ViewportStep, point: PointData, isMove = false, pointerType = 'mouse'): Step | null {
    const { width, height } = top.size;
    const isInView = point.x >= 0 && point.y >= 0 && point.x <= width && point.y <= height;
    return new HitTest(point, this.tests, isMove, pointerType).run(top) ?? (isInView ? top : null);
  }

  nodeAt(top: ViewportStep, point: PointData): Container | null {
    beginEvent(top.engine);
    const step = this.stepAt(top, point);
    return step instanceof NodeStep ? step.node : null;
  }

  override hitTest(x: number, y: number): Container {
    const { top, isElsewhere } = this.aim;
    return asNode((this.hit = isElsewhere ? null : this.stepAt(top, { x, y }, this.isMove, this.pointerType)));
  }

  /** Sends a pointer's event to what it hits. */
  route(from: FederatedEvent, aim: Aim): void {
    const { type, pointerId, pointerType, buttons } = from as FederatedPointerEvent;
    const { top } = aim;
    top.source = top.display?.viewport ?? top.source;
    beginEvent(top.engine);
    const pointerEvent = from as FederatedPointerEvent;
    const taker = this.takers.get(pointerId);
    if (taker && /up|cancel|down/.test(type)) this.takers.delete(pointerId);
    if (taker && type !== 'pointerdown') return taker(pointerEvent, top.windowToPage.apply(pointerEvent.global));
    const press = type === 'pointermove' && this.presses.get(pointerId);
    // Pixi reuses its event, so a copy is kept.
    if (press) Object.assign(press, { aim, latest: this.createPointerEvent(pointerEvent, type, asNode(top)) });
    this.pointerType = pointerType;
    this.moveOnAll = this.outward.moveOnAll;
    this.enableGlobalMoveEvents = this.outward.enableGlobalMoveEvents;
    this.isMove = type === 'pointermove' && this.enableGlobalMoveEvents;
    try {
      this.aimedAt(aim, () => this.mapEvent(from));
      this.cancelTakenPresses();
    } finally {
      if (type.startsWith('pointerup') && !buttons) this.presses.delete(pointerId);
      // Each touch has a new id.
      if (type === 'pointerout' && pointerType === 'touch' && !this.presses.has(pointerId))
        delete this.mappingState.trackingData[pointerId];
    }
  }

  /**
   * For a listener to call. Once the current event has been delivered, it cancels the press of any pointer that is down,
   * as a browser does when a touch becomes a scroll. All further events of that press go to `taker` alone.
   * @returns False if the pointer has been taken already.
   */
  takeOver(pointerId: number, taker: PointerTaker): boolean {
    if (this.takers.has(pointerId)) return false;
    this.takers.set(pointerId, taker);
    return true;
  }

  /** Sends the over, out, enter and leave events for a pointer that rests while the scene moves. */
  updateHover(last: FederatedPointerEvent, aim: Aim): void {
    this.isHoverOnly = true;
    try {
      this.route(last, aim);
    } finally {
      this.isHoverOnly = false;
    }
  }

  /** Sends an event down to a step and back up. */
  send(event: FederatedEvent, target: Step, type = event.type): void {
    Object.assign(event, { manager: this, target, type });
    this.aimedAt({ top: target.viewportStep!.top }, () => this.dispatchEvent(event, type));
  }

  /** Lets go of the trees that pointers were last in. */
  forget(): void {
    this.presses.clear();
    this.takers.clear();
    this.hit = null;
    this.mappingState.trackingData = {};
  }

  override dispatchEvent(routed: FederatedEvent, type = routed.type): void {
    if (this.isHoverOnly && type.endsWith('move')) return;
    if (type === 'pointerdown' && routed.target) {
      const latest = routed as FederatedPointerEvent;
      const path = ancestry(asStep(routed.target));
      this.presses.set(latest.pointerId, { path, down: latest, latest, aim: this.aim });
      this.onPress?.(asStep(routed.target));
    }
    const clicked = routed.type === 'click' && this.presses.get((routed as FederatedPointerEvent).pointerId);
    if (clicked) routed.detail = this.clicks.countOf(routed as FederatedPointerEvent, clicked.down);
    super.dispatchEvent(routed, type);
    if (this.outward.dispatch.listenerCount(type) > 0) this.outward.dispatch.emit(type, this.present(routed, this.top));
  }

  override all(routed: FederatedEvent, types: string | string[]): void {
    if (this.isHoverOnly) return;
    const { pointerId } = routed as FederatedPointerEvent;
    const preferred = [...(this.presses.get(pointerId)?.path ?? []), ...ancestry(this.hit)];
    const { top } = this;
    // A point means nothing to a canvas in another page, or in none.
    const page = top.display?.canvas.ownerDocument;
    const tops = this.tops().filter(
      (each) => each === top || (each.display!.canvas.isConnected && each.display!.canvas.ownerDocument === page),
    );
    const steps = globalListeners(tops, preferred, this.moveOnAll);
    if (top.parent) steps.push(top.parent);
    super.all(routed, types, steps.reverse().map(asNode));
  }

  protected override notifyTarget(routed: FederatedEvent, type = routed.type): void {
    const step = asStep(routed.currentTarget);
    if (step instanceof NodeStep ? !isInteractive(step.node) : step.listener.eventNames().length === 0) return;
    if (type.endsWith('enter') && this.wasInside(step, routed as FederatedPointerEvent)) return;
    const event = this.present(routed, step);
    const { eventPhase, propagationStopped, propagationImmediatelyStopped, defaultPrevented } = routed;
    Object.assign(event, { eventPhase, propagationStopped, propagationImmediatelyStopped, defaultPrevented });
    event.currentTarget = step.listener as Container;
    if (step instanceof NodeStep) notifyListeners(this, event, type);
    else step.listener.reportTo(this.top.engine).dispatch(event, type);
    routed.propagationStopped = event.propagationStopped;
    routed.propagationImmediatelyStopped = event.propagationImmediatelyStopped;
    routed.defaultPrevented = event.defaultPrevented;
  }

  /** Listeners may keep their events, whose points these share, so none is used twice. */
  protected override freeEvent(): void {}

  private get top(): ViewportStep {
    return this.aim.top;
  }

  /** A listener may send an event of its own, to another canvas. */
  private aimedAt(aim: Aim, dispatch: () => void): void {
    const outer = this.aim;
    this.aim = aim;
    try {
      dispatch();
    } finally {
      this.aim = outer;
      this.shown = undefined;
    }
  }

  private present(routed: FederatedEvent, step: Step): FederatedEvent {
    const { target } = routed;
    const placed = placedWorldOf(step) ?? this.top.main;
    if (step instanceof ViewportStep && step === asStep(target)) {
      return Object.assign(presentEvent(routed, placed, this.top, this.tops, this.outward), { target: null });
    }
    const { shown } = this;
    if (shown?.routed === routed && shown.target === target && shown.placed === placed) return shown.event;
    const event = presentEvent(routed, placed, this.top, this.tops, this.outward);
    this.shown = { routed, target, placed, event };
    return event;
  }

  /** Pixi repeats `pointerenter` for ancestors as the pointer goes from child to child. That stops at a viewport. */
  private wasInside(step: Step, { pointerId }: FederatedPointerEvent): boolean {
    if (step instanceof NodeStep && step.viewportStep === this.hit?.viewportStep) return false;
    return !!this.trackingData(pointerId).overTargets?.includes(asNode(step));
  }

  private cancelTakenPresses(): void {
    for (const pointerId of this.takers.keys()) {
      const press = this.presses.get(pointerId);
      if (!press) continue;
      const { latest, down, aim } = press;
      const { cursor } = this;
      this.aimedAt(aim, () => {
        const event = Object.assign(this.createPointerEvent(latest, 'pointercancel', latest.target), {
          button: down.button,
        });
        this.mapPointerCancel(event);
        this.mapPointerOut(event);
      });
      // A mouse keeps the cursor that it began the gesture with.
      this.cursor = cursor;
    }
  }

  /** Pixi ignores a touch that the browser takes away, which would leave a drag running. */
  private mapPointerCancel(from: FederatedPointerEvent): void {
    const press = this.presses.get(from.pointerId);
    if (!press) return;
    const pressed = this.findMountedTarget(press.path.toReversed().map(asNode));
    this.presses.delete(from.pointerId);
    this.dispatchEvent(this.createPointerEvent(from, 'pointercancel', pressed));
    this.mapPointerUpOutside(Object.assign(new FederatedPointerEvent(this), from, { type: 'pointerupoutside' }));
  }
}
