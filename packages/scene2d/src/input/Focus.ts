import { Signal, type Engine } from '@oriel/core';
import type { Container } from 'pixi.js';
import type { Viewport } from '../view/Viewport';
import type { KeyEvent } from '../view/KeyEvent';
import { ancestry, beginEvent, ViewportStep, type Step } from './eventPath';
import type { Router } from './Router';
import { viewportsUnder } from './traverse';

const FOCUS_TARGET = Symbol('oriel.focusTarget');

/** The viewport that a node stands for, as a window's frame does: a press on it, or below it, gives that the focus. */
export const focusTargetOf = (node: Container | undefined): Viewport | undefined =>
  node && Reflect.get(node, FOCUS_TARGET);

export const setFocusTarget = (node: Container, viewport: Viewport | undefined): void =>
  void Reflect.set(node, FOCUS_TARGET, viewport);

/** Which viewport the keys go to. */
export class Focus {
  readonly changed = new Signal();
  private chosen: Viewport | null = null;
  /** The viewport that was last told that it has the focus. */
  private told: Viewport | null = null;
  /** Where it was clicked, since several containers may show it. */
  private clicked: Step[] = [];
  /** Where each key that is held went down. */
  private readonly held = new Map<string, ViewportStep>();

  constructor(private readonly engine: Engine) {}

  get viewport(): Viewport | null {
    return this.chosen;
  }

  move(viewport: Viewport | null, through?: Step): void {
    this.chosen = viewport;
    this.clicked = ancestry(through);
    this.changed.notify();
    this.tell(viewport);
  }

  /** Sends `blur` and `focus`. Like the active element of a page, the chosen viewport stays so while the user is away. */
  tell(viewport: Viewport | null): void {
    const { told } = this;
    if (viewport === told) return;
    this.told = viewport;
    told?.input.reportTo(this.engine).emit('blur');
    if (this.told === viewport) viewport?.input.reportTo(this.engine).emit('focus');
  }

  /** A key comes up where it went down, so that no viewport is left thinking that it is held. */
  send(event: KeyEvent, router: Router, top: ViewportStep | undefined): void {
    beginEvent(this.engine);
    const id = event.code || event.key;
    const isContinued = event.type === 'keyup' || event.repeat;
    const viewportStep = (isContinued && this.held.get(id)) || (top && this.find(top));
    if (!viewportStep) return;
    if (event.type === 'keyup') this.held.delete(id);
    else this.held.set(id, viewportStep);
    router.send(event, viewportStep);
  }

  /** While the chosen viewport isn't shown, or takes no input, the canvas's own gets the keys. */
  find(top: ViewportStep): ViewportStep {
    const viewportSteps = viewportsUnder(top, true);
    const showing = viewportSteps.filter(({ viewport }) => viewport === this.chosen);
    // The list has each container once, which need not be by the way that it was clicked.
    const path = this.clicked.filter((step) => step instanceof ViewportStep);
    const isShown = (step: ViewportStep): boolean =>
      viewportSteps.some(({ container, source }) => container === step.container && source === step.source);
    const clicked = path.every(isShown) ? path.find(({ viewport }) => viewport === this.chosen) : undefined;
    // A stretched window may show the user's viewport through a container.
    return clicked ?? showing[0] ?? viewportSteps.find(({ main }) => main) ?? top;
  }
}
