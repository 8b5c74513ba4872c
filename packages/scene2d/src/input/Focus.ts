import { Signal, type Engine } from '@oriel/core';
import type { Container } from 'pixi.js';
import type { Viewport } from '../view/Viewport';
import type { KeyEvent } from '../view/KeyEvent';
import { ancestry, beginEvent, type Portal, type Step } from './eventPath';
import type { Router } from './Router';
import { portalsUnder } from './traverse';

/** Nodes that stand for a viewport, such as a window's frame: a press on one, or below it, gives that the focus. */
export const focusTargets = new WeakMap<Container, Viewport>();

/** Which viewport the keys go to. */
export class Focus {
  readonly changed = new Signal();
  private chosen: Viewport | null = null;
  /** Where it was clicked, since several containers may show it. */
  private clicked: Step[] = [];
  /** Where each key that is held went down. */
  private readonly held = new Map<string, Portal>();

  constructor(private readonly engine: Engine) {}

  get viewport(): Viewport | null {
    return this.chosen;
  }

  move(viewport: Viewport | null, through?: Step): void {
    const { chosen } = this;
    this.chosen = viewport;
    this.clicked = ancestry(through);
    if (viewport === chosen) return;
    this.changed.notify();
    chosen?.input.reportTo(this.engine).emit('blur');
    if (this.chosen === viewport) viewport?.input.reportTo(this.engine).emit('focus');
  }

  /** A key comes up where it went down, so that no viewport is left thinking that it is held. */
  send(event: KeyEvent, router: Router): void {
    beginEvent(this.engine);
    const id = event.code || event.key;
    const isContinued = event.type === 'keyup' || event.repeat;
    const portal = (isContinued && this.held.get(id)) || this.find(router.top);
    if (event.type === 'keyup') this.held.delete(id);
    else this.held.set(id, portal);
    router.send(event, portal);
  }

  /** While the chosen viewport isn't shown, or takes no input, the window's gets the keys. */
  private find(top: Portal): Portal {
    const portals = portalsUnder(top, true);
    const showing = portals.filter(({ viewport }) => viewport === this.chosen);
    const clicked = showing.find((portal) => this.clicked.includes(portal));
    // A stretched window may show the user's viewport through a container.
    return clicked ?? showing[0] ?? portals.find(({ main }) => main) ?? top;
  }
}
