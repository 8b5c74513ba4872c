import type { Engine } from 'oriel/core';
import type { SceneDocument } from 'oriel/editor-preview';
import { inputOf } from 'oriel/scene2d';
import { EventEmitter, type FederatedPointerEvent, type Point } from 'pixi.js';
import type { Session } from '../model/Session';
import { attempt } from '../ui/status';

/** A press that moves less than this many pixels is a click. */
const DRAG_THRESHOLD = 3;

export interface Gesture {
  /** The points are in the world, as the view in which it began shows that. */
  move(from: Point, to: Point, event: FederatedPointerEvent): void;
  finish?(): void;
  /** Takes back what `move` did. */
  cancel(): void;
  /** In place of the others, if the pointer never moved. */
  click?(): void;
}

interface Press {
  gesture: Gesture;
  pointerId: number;
  from: Point;
  client: Point;
  hasMoved: boolean;
  document: SceneDocument;
}

/** Follows one press at a time, from wherever it began to its release, or until it is called off. */
export class Gestures extends EventEmitter<{ end: [] }> {
  private press: Press | null = null;

  constructor(
    engine: Engine,
    private readonly session: Session,
  ) {
    super();
    session.world.on('globalpointermove', this.move, this);
    inputOf(engine)
      .on('pointerupcapture', this.release, this)
      .on('pointerupoutside', this.release, this)
      .on('pointercancel', ({ pointerId }) => pointerId === this.press?.pointerId && this.cancel());
    session.on('change', () => session.file.document === this.press?.document || this.cancel());
    // In a panel the keys can select another node, which would then get the rest of the drag.
    addEventListener('focusin', ({ target }) => target === engine.canvas || this.cancel());
  }

  get isActive(): boolean {
    return this.press !== null;
  }

  /** Takes a press from the view's camera controls. They may still take a finger back, to pinch. */
  begin(event: FederatedPointerEvent, gesture: Gesture): void {
    const { pointerId, client } = event;
    const { world, file } = this.session;
    this.cancel();
    if (event.pointerType === 'touch') event.preventDefault();
    else event.stopImmediatePropagation();
    const from = event.getLocalPosition(world);
    this.press = { gesture, pointerId, from, client: client.clone(), hasMoved: false, document: file.document };
  }

  /** Returns whether there was a gesture. */
  cancel(): boolean {
    return this.end(({ gesture }) => gesture.cancel());
  }

  private move(event: FederatedPointerEvent): void {
    const { press } = this;
    if (press?.pointerId !== event.pointerId) return;
    press.hasMoved ||= Math.hypot(event.client.x - press.client.x, event.client.y - press.client.y) >= DRAG_THRESHOLD;
    if (press.hasMoved) press.gesture.move(press.from, event.global, event);
  }

  private release({ pointerId }: FederatedPointerEvent): void {
    if (pointerId !== this.press?.pointerId) return;
    this.end(({ gesture, hasMoved }) => (hasMoved ? gesture.finish?.() : gesture.click?.()));
  }

  private end(conclude: (press: Press) => void): boolean {
    const { press } = this;
    if (!press) return false;
    this.press = null;
    void attempt(() => conclude(press));
    this.emit('end');
    return true;
  }
}
