import type { Engine } from '@oriel/core';
import type { Container, FederatedPointerEvent } from 'pixi.js';
import { inputOf } from '../input/EngineInput';
import type { KeyEvent } from '../view/KeyEvent';
import type { ViewportInput } from '../view/ViewportInput';
import type { EmbeddedWindow } from './EmbeddedWindow';
import type { OpenOptions } from './placement';
import { findAnchor } from './shownIn';

interface Opening {
  /** The node that it was opened beside. */
  opener?: Container;
  /** The popup that shows its anchor, if it is a submenu. */
  parent?: EmbeddedWindow;
}

/** An engine's open popups, whatever their hosts. Closes them on a press outside, or on Escape. */
export class Popups {
  /** In order of opening. */
  private readonly open = new Map<EmbeddedWindow, Opening>();
  private inputs = new Set<ViewportInput>();

  private readonly listening = new AbortController();

  constructor(private readonly engine: Engine) {
    engine.once('destroy', () => this.listening.abort());
  }

  add(popup: EmbeddedWindow, { anchor, at }: OpenOptions): void {
    const showsAnchor = (other: EmbeddedWindow): boolean =>
      !!findAnchor(this.engine, other, other.container.getSize(), anchor!);
    const parent = anchor && [...this.open.keys()].findLast(showsAnchor);
    this.open.set(popup, { opener: at ? undefined : anchor, parent });
    const options = { capture: true, signal: this.listening.signal };
    // A canvas may be in a pop-out window.
    for (const { canvas } of [this.engine, ...inputOf(this.engine).tops.map(({ display }) => display!)])
      canvas.ownerDocument?.addEventListener('pointerdown', this.pressOnPage, options);
    this.listen();
  }

  /** Also closes its submenus. */
  remove(popup: EmbeddedWindow): void {
    this.open.delete(popup);
    for (const [other, { parent }] of this.open) if (parent === popup) other.close();
    this.listen();
  }

  /** The hosts are listened to as well, since input that is pushed into one passes nothing above it. */
  private listen(): void {
    for (const input of this.inputs)
      input.off('pointerdowncapture', this.press, this).off('keydowncapture', this.key, this);
    const hosts = [...this.open.keys()].flatMap(({ host }) => host?.input ?? []);
    this.inputs = new Set(hosts.length > 0 ? [inputOf(this.engine), ...hosts] : []);
    for (const input of this.inputs)
      input.on('pointerdowncapture', this.press, this).on('keydowncapture', this.key, this);
  }

  private press(event: FederatedPointerEvent): void {
    const path = event.composedPath();
    // A press on the opener is left to it, or a button that toggles its popup would close and open it at once.
    this.closeDownTo((popup, opener) => path.includes(popup.frame) || path.includes(opener!));
  }

  /** An element over a popup, such as that of a `DOMContainer` in it, is not outside. */
  private readonly pressOnPage = (event: PointerEvent): void => {
    const input = inputOf(this.engine);
    const [target] = event.composedPath();
    if (this.open.size === 0 || target === this.engine.canvas || input.topIn(target)) return;
    this.closeDownTo(({ container }) => input.reaches(container, event));
  };

  private key(event: KeyEvent): void {
    if (event.key !== 'Escape' || event.repeat) return;
    event.stopPropagation();
    [...this.open.keys()].at(-1)?.requestClose();
  }

  private closeDownTo(isKept: (popup: EmbeddedWindow, opener?: Container) => boolean): void {
    for (const [popup, { opener }] of [...this.open].reverse())
      if (isKept(popup, opener) || !popup.requestClose()) return;
  }
}
