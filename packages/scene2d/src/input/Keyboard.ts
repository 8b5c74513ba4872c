import type { Display } from './Display';

export interface KeyListener {
  key(event: KeyboardEvent, display: Display): void;
  /** The page's focus has come to a display's canvas or to one of its elements, or with null has left them all. */
  focusMoved(display: Display | null): void;
}

const MODIFIERS = /^(Shift|Control|Alt)/;
const FIELDS = 'input, textarea, select, :read-write';

/** Hears the keys that the page's own focus gives to an engine's canvases. */
export class Keyboard {
  /** Each canvas, and each sheet of elements over one. */
  private readonly elements = new Set<Element>();
  private readonly held = new Map<string, [KeyboardEvent, Display]>();

  constructor(
    private readonly listener: KeyListener,
    private readonly signal: AbortSignal,
  ) {}

  /** @param takesKeys False where the element's descendants have their own use for keys. */
  listenOn(element: HTMLElement, display: Display, signal: AbortSignal, takesKeys = true): void {
    const { elements, listener } = this;
    const onLeave = ({ relatedTarget }: FocusEvent): unknown => this.owns(relatedTarget) || listener.focusMoved(null);
    elements.add(element);
    signal.addEventListener('abort', () => elements.delete(element));
    element.addEventListener('focusin', () => listener.focusMoved(display), { signal });
    element.addEventListener('focusout', onLeave, { signal });
    if (takesKeys) element.addEventListener('keydown', (event) => this.press(event, display), { signal });
  }

  /** Keys that no element has go to the display until the first click in the page, and after each click on it. */
  takeLooseKeys(display: Display, signal: AbortSignal): void {
    const { canvas } = display;
    const page = canvas.ownerDocument;
    let isWanted = true;
    const onPress = (event: Event): void => {
      const path = event.composedPath();
      isWanted = path.includes(canvas) || (this.owns(path[0]) && !(path[0] as HTMLCanvasElement).getContext);
    };
    const onKey = (event: KeyboardEvent): void => {
      const target = event.composedPath()[0] as Element;
      const isLoose = target !== canvas && (target.contains?.(canvas) || target.contains?.(page.body));
      if (isWanted && isLoose && canvas.isConnected) this.press(event, display);
    };
    page.addEventListener('pointerdown', onPress, { signal, capture: true });
    page.addEventListener('keydown', onKey, { signal });
  }

  private owns(target: EventTarget | null): boolean {
    return [...this.elements].some((element) => 'nodeType' in Object(target) && element.contains(target as Node));
  }

  private press(event: KeyboardEvent, display: Display): void {
    const { signal } = this;
    const page = display.canvas.ownerDocument;
    // A key may come up after the focus has gone elsewhere, and one that is let go in another window never does.
    page.addEventListener('keyup', this.release, { signal, capture: true });
    page.defaultView?.addEventListener('blur', this.releaseAll, { signal });
    // macOS reports no key that comes up while Cmd is down.
    if (event.metaKey && !event.repeat) this.releaseUnreported(event.code);
    this.held.set(event.code, [event, display]);
    this.listener.key(event, display);
  }

  private readonly release = (event: KeyboardEvent): void => {
    const { held } = this;
    if (event.key === 'Meta') {
      for (const [code, [{ key }]] of held) if (key !== 'Meta' && !MODIFIERS.test(key)) this.releaseUnreported(code);
    }
    const display = held.get(event.code)?.[1];
    held.delete(event.code);
    if (display) this.listener.key(event, display);
  };

  private readonly releaseAll = (): void => this.held.forEach((_, code) => this.releaseUnreported(code));

  private releaseUnreported(code: string): void {
    const key = this.held.get(code)?.[0].key;
    if (key !== undefined) this.release(new KeyboardEvent('keyup', { key, code }));
  }
}

/** Gives a canvas the page's focus, unless the user may be typing into a field. */
export function takePageFocus(canvas: HTMLCanvasElement): void {
  let active = canvas.ownerDocument?.activeElement;
  while (active?.shadowRoot?.activeElement) active = active.shadowRoot.activeElement;
  if (active && !active.matches(FIELDS)) canvas.focus({ preventScroll: true });
}

/** Lets a click give a canvas the focus. One with a `tabindex` of its own is left as it is. */
export function makeFocusable(canvas: HTMLCanvasElement, tabIndex: number, signal: AbortSignal): void {
  // A finger that moves makes no click.
  const onPress = ({ pointerType }: PointerEvent): unknown =>
    pointerType === 'touch' && canvas.focus({ preventScroll: true });
  canvas.addEventListener('pointerdown', onPress, { signal });
  if (canvas.hasAttribute('tabindex')) return;
  const { style } = canvas;
  const { outline } = style;
  canvas.tabIndex = tabIndex;
  // After a click, the browser would draw its ring at the first key. Only Tab should bring that.
  const onFocus = (): void => {
    style.outline = tabIndex < 0 || !canvas.matches(':focus-visible') ? 'none' : outline;
  };
  canvas.addEventListener('focus', onFocus, { signal });
  signal.addEventListener('abort', () => {
    canvas.removeAttribute('tabindex');
    style.outline = outline;
  });
}
