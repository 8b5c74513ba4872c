import type { Engine } from '@oriel/core';
import { inputOf } from '../input/EngineInput';
import { beginEvent, type ViewportStep } from '../input/eventPath';
import { isOfComposition } from '../input/isOfComposition';
import { viewportsUnder } from '../input/traverse';
import type { KeyEvent } from '../view/KeyEvent';
import type { EmbeddedWindow } from './EmbeddedWindow';
import { cycleFocus, elementsIn, placeAccessibleNodes } from './tabStops';

/** Escape, Tab and the page's focus, for an engine's open modal windows and popups. */
export class WindowKeys {
  /** In order of opening, each with the element that had the page's focus before it. */
  private readonly open = new Map<EmbeddedWindow, HTMLElement | null>();
  /** Ends the listening in pages, which lasts while any window is open. */
  private listening = new AbortController();
  /** The last of the page's key events that went through the engine's viewports. */
  private routed: KeyboardEvent | undefined;

  constructor(private readonly engine: Engine) {
    engine.once('destroy', () => this.listening.abort());
  }

  add(window: EmbeddedWindow): void {
    const page = (this.canvasOf(window) ?? this.engine.canvas).ownerDocument as Document | undefined;
    const active = (page?.activeElement ?? null) as HTMLElement | null;
    if (this.open.size === 0) this.listen('on');
    this.listenInPages();
    this.open.set(window, active);
    // Or typing would go on behind it.
    if (window.modal && active && !this.isCanvas(active)) active.blur();
  }

  /** Call while the window is still shown. The result gives the page's focus back, unless the user took it elsewhere. */
  remove(window: EmbeddedWindow): () => void {
    const { engine } = this;
    const before = this.open.get(window);
    const windows = [...this.open.keys()];
    const older = windows.slice(0, windows.indexOf(window));
    this.open.delete(window);
    if (this.open.size === 0) this.listen('off');
    if (!before || before === before.ownerDocument.body || engine.destroyed) return () => {};
    const page = before.ownerDocument;
    const own = elementsIn(engine, window);
    const restore = (): void => {
      // A dialog that it led to gives the focus back in its place.
      const successor = [...this.open.keys()].find((other) => other.modal && !older.includes(other));
      if (successor) this.open.set(successor, before);
      else if (this.isFocusLooseIn(page) || own.some((element) => element.contains(page.activeElement))) {
        placeAccessibleNodes(engine);
        before.focus({ preventScroll: true });
      }
    };
    return () => {
      restore();
      // An element that the window blocked can't take the focus until the next frame has freed it.
      if (page.activeElement !== before) engine.once('frame', restore);
    };
  }

  private isFocusLooseIn({ activeElement, body }: Document): boolean {
    const canvases = [this.engine.canvas, ...inputOf(this.engine).tops.map(({ display }) => display!.canvas)];
    return !activeElement || activeElement === body || canvases.some((canvas) => activeElement.contains(canvas));
  }

  private isCanvas(element: Element): boolean {
    return !!inputOf(this.engine).topIn(element);
  }

  /** The first canvas that shows a window, of those in a page if one is given. */
  private canvasOf({ container }: EmbeddedWindow, page?: Document): HTMLCanvasElement | undefined {
    beginEvent(this.engine);
    const shows = (top: ViewportStep): boolean =>
      (!page || top.display!.canvas.ownerDocument === page) &&
      viewportsUnder(top).some((step) => step.container === container);
    return inputOf(this.engine).tops.find(shows)?.display!.canvas;
  }

  private shownIn(page?: Document): EmbeddedWindow[] {
    return [...this.open.keys()].filter((window) => this.canvasOf(window, page));
  }

  private listen(verb: 'on' | 'off'): void {
    const input = inputOf(this.engine);
    input[verb]('keydowncapture', this.noteKey, this);
    input[verb]('keydown', this.escape, this);
    // A canvas may come, or move to a pop-out, while a window is open. Either takes a frame.
    this.engine[verb]('frame', this.listenInPages, this);
    this.listening.abort();
    this.listening = new AbortController();
  }

  /** On each page's window, so that an element and the engine's input both hear a key first. */
  private listenInPages(): void {
    const { signal } = this.listening;
    for (const { display } of inputOf(this.engine).tops)
      display!.canvas.ownerDocument?.defaultView?.addEventListener('keydown', this.keyInPage, { signal });
  }

  private noteKey({ nativeEvent }: KeyEvent): void {
    this.routed = nativeEvent;
  }

  private readonly keyInPage = (event: KeyboardEvent): void => {
    const page = (event.currentTarget as Window).document;
    const front = this.shownIn(page).at(-1);
    if (!front || event.defaultPrevented || isOfComposition(event)) return;
    // A dialog of the page's own is in front of the canvas.
    if ((event.target as Element).closest?.('dialog')?.contains(this.canvasOf(front, page)!) === false) return;
    // WebKit on Linux has no name for Shift+Tab.
    const key = event.key === 'Unidentified' ? event.code : event.key;
    if (key === 'Tab' && !event.ctrlKey && !event.altKey && !event.metaKey) this.tab(event, page);
    else if (event !== this.routed) this.escape(event, page);
  };

  /** For an Escape that the front window didn't hear, since the focus was in an element or outside it. */
  private escape(event: KeyEvent | KeyboardEvent, page?: Document): void {
    const front = event.key === 'Escape' && !event.repeat && this.shownIn(page).at(-1);
    if (!front || !(front.popup || front.closable)) return;
    event.preventDefault();
    front.requestClose();
  }

  private tab(event: KeyboardEvent, page: Document): void {
    const { engine } = this;
    const shown = this.shownIn(page);
    const at = shown.findLastIndex(({ modal }) => modal);
    if (at < 0) return;
    // With the popups that were opened from it.
    const windows = shown.slice(at);
    const elements = [...new Set(windows.flatMap((window) => elementsIn(engine, window)))];
    const active = page.activeElement;
    const isInside = this.isFocusLooseIn(page)
      ? windows.some(({ hasFocus }) => hasFocus)
      : elements.some((element) => element.contains(active));
    if (isInside) cycleFocus(event, elements, active);
  }
}
