import type { Engine } from '@oriel/core';
import { inputOf } from '../input/EngineInput';
import type { KeyEvent } from '../view/KeyEvent';
import type { EmbeddedWindow } from './EmbeddedWindow';
import { cycleFocus, elementsIn } from './tabStops';

/** Escape, Tab and the page's focus, for an engine's open modal windows and popups. */
export class WindowKeys {
  /** In order of opening, each with the element that had the page's focus before it. */
  private readonly open = new Map<EmbeddedWindow, HTMLElement | null>();
  private readonly page: Document | undefined;
  /** The last of the page's key events that went through the engine's viewports. */
  private routed: KeyboardEvent | undefined;

  constructor(private readonly engine: Engine) {
    const view = (this.page = engine.canvas.ownerDocument as Document | undefined)?.defaultView;
    // On the page's window, so that an element, the engine's input and Pixi's accessibility all hear a key first.
    const onKey = (event: KeyboardEvent): void => this.keyInPage(event);
    view?.addEventListener('keydown', onKey);
    engine.once('destroy', () => view?.removeEventListener('keydown', onKey));
  }

  add(window: EmbeddedWindow): void {
    const { page } = this;
    const active = (page?.activeElement ?? null) as HTMLElement | null;
    if (this.open.size === 0) this.listen('on');
    this.open.set(window, active);
    // Or typing would go on behind it.
    if (window.modal && active && !this.isCanvas(active)) active.blur();
  }

  /** Call while the window is still shown. The result gives the page's focus back, unless the user took it elsewhere. */
  remove(window: EmbeddedWindow): () => void {
    const { page, engine } = this;
    const before = this.open.get(window);
    const windows = [...this.open.keys()];
    const older = windows.slice(0, windows.indexOf(window));
    this.open.delete(window);
    if (this.open.size === 0) this.listen('off');
    if (!before || before === page!.body || engine.destroyed) return () => {};
    const own = elementsIn(engine, window);
    const restore = (): void => {
      // A dialog that it led to gives the focus back in its place.
      const successor = [...this.open.keys()].find((other) => other.modal && !older.includes(other));
      if (successor) this.open.set(successor, before);
      else if (this.isFocusLoose || own.some((element) => element.contains(page!.activeElement))) {
        before.focus({ preventScroll: true });
      }
    };
    return () => {
      restore();
      // An element that the window blocked can't take the focus until the next frame has freed it.
      if (page!.activeElement !== before) engine.once('frame', restore);
    };
  }

  private get isFocusLoose(): boolean {
    const { activeElement, body } = this.page!;
    return (
      !activeElement ||
      activeElement === body ||
      activeElement.contains(this.engine.canvas) ||
      this.isCanvas(activeElement)
    );
  }

  private isCanvas(element: Element): boolean {
    return !!inputOf(this.engine).topIn(element);
  }

  private get shown(): EmbeddedWindow[] {
    return [...this.open.keys()].filter(({ container }) => inputOf(this.engine).transformOf(container));
  }

  private listen(verb: 'on' | 'off'): void {
    const input = inputOf(this.engine);
    input[verb]('keydowncapture', this.noteKey, this);
    input[verb]('keydown', this.escape, this);
  }

  private noteKey({ nativeEvent }: KeyEvent): void {
    this.routed = nativeEvent;
  }

  private keyInPage(event: KeyboardEvent): void {
    if (this.open.size === 0 || event.defaultPrevented || event.isComposing) return;
    // A dialog of the page's own is in front of the canvas.
    if ((event.target as Element).closest?.('dialog')?.contains(this.engine.canvas) === false) return;
    // WebKit on Linux has no name for Shift+Tab.
    const key = event.key === 'Unidentified' ? event.code : event.key;
    if (key === 'Tab' && !event.ctrlKey && !event.altKey && !event.metaKey) this.tab(event);
    else if (event !== this.routed) this.escape(event);
  }

  /** For an Escape that the front window didn't hear, since the focus was in an element or outside it. */
  private escape(event: KeyEvent | KeyboardEvent): void {
    const front = event.key === 'Escape' && !event.repeat && this.shown.at(-1);
    if (!front || !(front.popup || front.closable)) return;
    event.preventDefault();
    front.requestClose();
  }

  private tab(event: KeyboardEvent): void {
    const { shown, engine, page } = this;
    const at = shown.findLastIndex(({ modal }) => modal);
    if (at < 0) return;
    // With the popups that were opened from it.
    const windows = shown.slice(at);
    const elements = [...new Set(windows.flatMap((window) => elementsIn(engine, window)))];
    const active = page!.activeElement;
    const isInside = this.isFocusLoose
      ? windows.some(({ hasFocus }) => hasFocus)
      : elements.some((element) => element.contains(active));
    if (isInside) cycleFocus(event, elements, active);
  }
}
