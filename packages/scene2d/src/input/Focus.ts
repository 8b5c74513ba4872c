import { Signal, type Engine } from '@oriel/core';
import type { Container } from 'pixi.js';
import type { Viewport } from '../view/Viewport';
import type { KeyEvent } from '../view/KeyEvent';
import { ancestry, beginEvent, ViewportStep, type Step } from './eventPath';
import type { Router } from './Router';
import { viewportsUnder } from './traverse';

/** Nodes that stand for a viewport, such as a window's frame: a press on one, or below it, gives that the focus. */
export const focusTargets = new WeakMap<Container, Viewport>();

/** Which viewport the keys go to. */
export class Focus {
  readonly changed = new Signal();
  private chosen: Viewport | null = null;
  /** Where it was clicked, since several containers may show it. */
  private clicked: Step[] = [];
  /** Where each key that is held went down. */
  private readonly held = new Map<string, ViewportStep>();

  constructor(private readonly engine: Engine) {}

  get viewport(): Viewport | null {
    return this.chosen;
  }

  move(viewport: Viewport | null, through?: Step): void {
    const { chosen } = this;
    this.chosen = viewport;
    this.clicked = ancestry(through);
    this.changed.notify();
    if (viewport === chosen) return;
    chosen?.input.reportTo(this.engine).emit('blur');
    if (this.chosen === viewport) viewport?.input.reportTo(this.engine).emit('focus');
  }

  /** A key comes up where it went down, so that no viewport is left thinking that it is held. */
  send(event: KeyEvent, router: Router): void {
    beginEvent(this.engine);
    const id = event.code || event.key;
    const isContinued = event.type === 'keyup' || event.repeat;
    const viewportStep = (isContinued && this.held.get(id)) || this.find(router.top);
    if (event.type === 'keyup') this.held.delete(id);
    else this.held.set(id, viewportStep);
    router.send(event, viewportStep);
  }

  /** While the chosen viewport isn't shown, or takes no input, the window's gets the keys. */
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
