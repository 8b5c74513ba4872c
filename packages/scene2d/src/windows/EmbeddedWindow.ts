import { checkEngine, checkNumber, describeValue, Emitter, type Engine, type RenderTarget } from '@oriel/core';
import type { EventEmitter } from 'eventemitter3';
import { Container } from 'pixi.js';
import type { Box } from '../common/box';
import { checkSize } from '../common/checks';
import { completeTheme } from '../common/completeTheme';
import { ViewportContainer } from '../container/ViewportContainer';
import { inputOf } from '../input/EngineInput';
import { setFocusTarget } from '../input/Focus';
import { checkViewport, Viewport, type ViewportOptions } from '../view/Viewport';
import { dragByGrip } from './dragByGrip';
import { place, placementFrom, type OpenOptions, type Placement } from './placement';
import { Popups } from './Popups';
import { findAnchor, focusPath, viewportsIn, type Anchor } from './shownIn';
import { completeLimits, confine, defaultLimits, type SizeLimits } from './sizeLimits';
import { focusAccessibleNode } from './tabStops';
import { WINDOW_THEME, type WindowTheme } from './theme';
import { WindowFrame, type FrameLook } from './WindowFrame';
import { WindowKeys } from './WindowKeys';
import { stackOf, WindowStack } from './WindowStack';

declare global {
  namespace OrielMixins {
    interface ViewportTypes {
      window: EmbeddedWindow;
    }
  }
}

export interface EmbeddedWindowOptions extends ViewportOptions, Partial<SizeLimits> {
  engine: Engine;
  /** The width of the window's content, in units, without the border. */
  width: number;
  /** The height of the window's content, in units, without the border and the title bar. */
  height: number;
  /**
   * The position of the window's left edge, in the host's view units. Default: the window is centred, or at 0 if only
   * `y` is given.
   */
  x?: number;
  /**
   * The position of the window's top edge, in the host's view units. Default: the window is centred, or at 0 if only
   * `x` is given.
   */
  y?: number;
  /** The text of the title bar. Default: none. */
  title?: string;
  /** Whether the window blocks input to its host, and to the host's other windows, while it is open. Default: false. */
  modal?: boolean;
  /**
   * Whether the window is a popup, which has no title bar, and closes on a press outside it or on Escape.
   * Default: false.
   */
  popup?: boolean;
  /** Whether the window has a close button and, if it is modal, closes on Escape. Default: true. */
  closable?: boolean;
  /** Whether the user can move the window by dragging. Default: true. */
  movable?: boolean;
  /** Whether the user can resize the window by dragging its edges. Default: true, except for a popup. */
  resizable?: boolean;
  /** Whether part of the title bar, or all of a popup, is kept inside the host's view. Default: true. */
  keepInView?: boolean;
  /** How the window looks. Settings that are left out get their defaults. */
  theme?: Partial<WindowTheme>;
}

/** The events of an `EmbeddedWindow`, with the arguments that their listeners get. */
export interface WindowEvents {
  /** The window has opened in a host. */
  open: [];
  /** The user wants to close the window, or `requestClose()` was called. `preventDefault()` keeps the window open. */
  closerequest: [request: { preventDefault(): void }];
  /** The window has closed. */
  close: [];
  /** The window's `x` or `y` has changed. */
  move: [];
  /** The size of the window's content has changed. */
  resize: [];
}

/**
 * A viewport with a render target of its own, shown in a frame in front of another viewport, which is its host.
 * @example
 * const inspector = new EmbeddedWindow({ engine, world: form, title: 'Inspector', width: 240, height: 320 });
 * inspector.open(editor);
 * new EmbeddedWindow({ engine, world: items, popup: true, width: 120, height: 90 }).open(editor, { anchor: button });
 */
export class EmbeddedWindow extends Viewport {
  readonly engine: Engine;
  /** Whether the window blocks input to its host, and to the host's other windows, while it is open. Default: false. */
  readonly modal: boolean;
  /**
   * Whether the window is a popup, which has no title bar, and closes on a press outside it or on Escape.
   * Default: false.
   */
  readonly popup: boolean;
  /** Whether part of the title bar, or all of a popup, is kept inside the host's view. Default: true. */
  readonly keepInView: boolean;
  /** Whether the user can move the window by dragging. Default: true. */
  movable: boolean;
  /**
   * The container that shows the window's content. The window owns it, and sets its size, position and clear colour.
   */
  readonly container: ViewportContainer;
  /** @internal */
  readonly frame: WindowFrame;
  /** @internal What had the focus when it opened. */
  focusedBefore: Viewport | null = null;
  /** @internal The viewports through which the keys reached that. */
  pathBefore: Viewport[] = [];
  private readonly emitter = new Emitter<WindowEvents>((culprit, error) =>
    this.engine.report(`${this.name}: ${culprit.toLowerCase()}`, error),
  );
  private readonly look: FrameLook;
  private readonly dragEnders: (() => void)[];
  private limits: SizeLimits;
  private placement: Placement = null;
  /** The widest that its host has been since it got a placement. */
  private room = { placement: null as Placement, width: 0 };
  /** What a popup follows, and where that was last found. */
  private followed: (OpenOptions & { anchor: Container; found: Anchor }) | null = null;
  private currentHost: Viewport | null = null;

  constructor(options: EmbeddedWindowOptions) {
    const { engine, width, height, x, y, title = '', modal = false, popup = false, theme = {} } = options;
    const { closable = true, movable = true, resizable = !popup, keepInView = true } = options;
    const name = nameOf(title);
    checkEngine(name, engine);
    super(options);
    this.engine = engine;
    this.modal = modal;
    this.popup = popup;
    this.movable = movable;
    this.keepInView = keepInView;
    this.look = {
      title: String(title),
      theme: completeTheme(name, theme, WINDOW_THEME),
      closable,
      resizable,
      isFocused: false,
    };
    const size = checkSize(name, width, height);
    this.limits = completeLimits(name, options, defaultLimits(size, popup, options));
    this.container = new ViewportContainer({
      engine,
      viewport: this,
      ...confine(size, this.limits),
      label: title || 'EmbeddedWindow',
    });
    this.frame = new WindowFrame(this.container);
    this.container.onFitted = () => this.frame.redraw(this.look, !popup);
    this.redraw();
    this.dragEnders = this.frame.grips.map((grip) => dragByGrip(this, grip));
    this.frame.closeButton.on('pointertap', ({ button }) => button === 0 && this.requestClose());
    this.frame.on('pointerdowncapture', () => this.raise());
    this.frame.on('keydown', (event) => {
      if (!modal || event.key !== 'Escape' || event.repeat || !this.closable) return;
      event.stopPropagation();
      this.requestClose();
    });
    setFocusTarget(this.frame, this);
    if (x !== undefined || y !== undefined) this.moveTo(x ?? 0, y ?? 0);
  }

  /** The viewport that the window is open in, or null while it is closed. */
  get host(): Viewport | null {
    return this.currentHost;
  }

  get isOpen(): boolean {
    return this.currentHost !== null;
  }

  get destroyed(): boolean {
    return this.frame.destroyed;
  }

  /** The render target that holds the picture of the window's content. */
  get target(): RenderTarget {
    return this.container.target;
  }

  /** Whether key events go to this window, or to a viewport inside it. */
  get hasFocus(): boolean {
    return this.isOpen && this.isOn(focusPath(this.engine));
  }

  /** The position of the frame's left edge, in the host's view units. */
  get x(): number {
    return this.frame.x;
  }

  set x(x: number) {
    this.moveTo(x, this.y);
  }

  /** The position of the frame's top edge, in the host's view units. */
  get y(): number {
    return this.frame.y;
  }

  set y(y: number) {
    this.moveTo(this.x, y);
  }

  /** The width of the window's content, in units, without the border. */
  get width(): number {
    return this.container.width;
  }

  set width(width: number) {
    this.resize(width, this.height);
  }

  /** The height of the window's content, in units, without the border and the title bar. */
  get height(): number {
    return this.container.height;
  }

  set height(height: number) {
    this.resize(this.width, height);
  }

  get title(): string {
    return this.look.title;
  }

  set title(title: string) {
    this.restyle({ title: String(title) });
  }

  /** How the window looks. When a theme is assigned, the settings that it leaves out go back to their defaults. */
  get theme(): Readonly<WindowTheme> {
    return this.look.theme;
  }

  set theme(theme: Partial<WindowTheme>) {
    this.restyle({ theme: completeTheme(this.name, theme, WINDOW_THEME) });
    this.stack?.updateBackdrop();
  }

  /** Whether the window has a close button and, if it is modal, closes on Escape. Default: true. */
  get closable(): boolean {
    return this.look.closable;
  }

  set closable(closable: boolean) {
    this.restyle({ closable });
  }

  /** Whether the user can resize the window by dragging its edges. Default: true, except for a popup. */
  get resizable(): boolean {
    return this.look.resizable;
  }

  set resizable(resizable: boolean) {
    this.restyle({ resizable });
  }

  /** Adds a listener for one of the window's own events. For pointer and key events, use `input`. */
  on<Type extends keyof WindowEvents>(type: Type, listener: EventEmitter.EventListener<WindowEvents, Type>): this {
    this.emitter.on(type, listener);
    return this;
  }

  /** Removes a listener that was added with `on`. */
  off<Type extends keyof WindowEvents>(type: Type, listener: EventEmitter.EventListener<WindowEvents, Type>): this {
    this.emitter.off(type, listener);
    return this;
  }

  /**
   * Shows the window in front of `host`, and gives it the focus. If the window is open in another host, it closes there
   * first.
   */
  open(host: Viewport, options: OpenOptions = {}): this {
    this.assertAlive();
    this.checkHost(host);
    const size = host.windows.length > 0 ? stackOf(host)!.size : (host.lastSize ?? this.engine.window.size);
    const { anchor, at, side } = options;
    let found = null as Anchor | null;
    const find = (node: Container): Box | undefined => (found = findAnchor(this.engine, host, size, node, at))?.box;
    const placement = placementFrom(this.name, options, find);
    const isNew = host !== this.currentHost;
    if (isNew) {
      this.close();
      this.currentHost = host;
      this.focusedBefore = inputOf(this.engine).focused;
      this.pathBefore = focusPath(this.engine);
      if (this.modal || this.popup) this.engine.parts.get(WindowKeys).add(this);
      host.windowLayer ??= new WindowStack(size);
      stackOf(host)!.size = size;
      host.changed.notify();
    }
    if (this.popup) this.engine.parts.get(Popups).add(this, options);
    this.followed = this.popup && found ? { anchor: anchor!, at: at && { x: at.x, y: at.y }, side, found } : null;
    this.placement = placement ?? this.placement;
    this.updatePosition();
    this.focus();
    if (isNew) this.emitter.emit('open');
    return this;
  }

  /** Hides the window, without a `closerequest` event. It keeps its picture, size and position for the next `open`. */
  close(): void {
    const { host, stack, engine, focusedBefore } = this;
    if (!host || !stack) return;
    const hadFocus = this.hasFocus;
    const restoreFocus = (this.modal || this.popup) && engine.parts.get(WindowKeys).remove(this);
    this.currentHost = this.focusedBefore = this.followed = null;
    this.pathBefore = [];
    for (const end of this.dragEnders) end();
    for (const hosted of this.windows) if (hosted.popup) hosted.close();
    if (this.popup) engine.parts.get(Popups).remove(this);
    stack.remove(this);
    if (hadFocus || inputOf(engine).focused === this) {
      // A dialog or a menu hands the keys back to where they were. Otherwise the window that is now in front gets them.
      const isBack = (this.modal || this.popup) && !(focusedBefore instanceof EmbeddedWindow && !focusedBefore.isOpen);
      inputOf(engine).focus(
        stack.windows.findLast(({ popup }) => popup) ??
          stack.modal ??
          (isBack ? focusedBefore : (stack.windows.at(-1) ?? host)),
      );
    }
    if (restoreFocus) restoreFocus();
    this.emitter.emit('close');
  }

  /** Closes the window as the user would, so a `closerequest` listener can refuse. Returns false if one refused. */
  requestClose(): boolean {
    let isRefused = false;
    if (this.isOpen) this.emitter.emit('closerequest', { preventDefault: () => void (isRefused = true) });
    if (!isRefused) this.close();
    return !isRefused;
  }

  /** Puts the window in front of the host's other windows. An ordinary window stays behind modal windows and popups. */
  raise(): void {
    this.stack?.raise(this);
  }

  /** Raises the window and sends key events to it, unless a modal window blocks it. */
  focus(): void {
    this.raise();
    if (this.stack && this.frame.zIndex >= (this.stack.modal?.frame.zIndex ?? 0)) inputOf(this.engine).focus(this);
  }

  /**
   * Does what `focus()` does, and gives the page's focus to an accessible node in the window, so that Tab goes on from
   * that node. If the node isn't accessible, the canvas keeps the page's focus.
   */
  focusNode(node: Container): void {
    this.assertAlive();
    if (!(node instanceof Container)) {
      throw new TypeError(`${this.name}: focusNode() was given ${describeValue(node)}. Give a Pixi node.`);
    }
    if (!findAnchor(this.engine, this, this.container.getSize(), node)) {
      const name = node.label ?? node.constructor.name;
      throw new Error(`${this.name} doesn't show "${name}", so it can't focus it. Add the node to its world first.`);
    }
    this.focus();
    focusAccessibleNode(this.engine, node, () => this.hasFocus);
  }

  /** Moves the frame's top left corner to a point in the host's view units, as far as `keepInView` allows. */
  moveTo(x: number, y: number): void {
    this.assertAlive();
    this.placement = { x: checkNumber(this.name, 'x', x), y: checkNumber(this.name, 'y', y) };
    this.followed = null;
    this.updatePosition();
  }

  /** Sets the size of the window's content, in units, as near as its size limits allow. */
  resize(width: number, height: number): void {
    this.assertAlive();
    const size = confine(checkSize(this.name, width, height), this.limits);
    if (size.width === this.width && size.height === this.height) return;
    this.container.setSize(size);
    this.redraw();
    this.emitter.emit('resize');
  }

  /** Changes the given size limits and keeps the others. The content is resized if it is outside the new limits. */
  setLimits(limits: Partial<SizeLimits>): void {
    this.limits = completeLimits(this.name, limits, this.limits);
    this.resize(this.width, this.height);
  }

  /** Closes the window and the windows that it hosts, and frees its render target. Its world is left as it is. */
  destroy(): void {
    for (const hosted of this.windows) hosted.close();
    this.close();
    if (this.destroyed) return;
    for (const part of this.frame.removeChildren()) part.destroy();
    this.frame.destroy();
    this.emitter.removeAllListeners();
  }

  /** @internal */
  updatePosition(): void {
    const { frame, stack, popup, placement } = this;
    const keep = stack && this.keepInView ? (popup ? 'all' : 'top') : 'none';
    const view = stack?.size ?? frame.outerSize;
    const width = Math.max(this.room.placement === placement ? this.room.width : 0, stack ? view.width : 0);
    this.room = { placement, width };
    const { x, y } = place(placement, frame.outerSize, view, keep, width - view.width);
    if (x === frame.x && y === frame.y) return;
    frame.position.set(x, y);
    this.emitter.emit('move');
  }

  /** @internal */
  updateHighlight(path: readonly Viewport[]): void {
    this.restyle({ isFocused: this.isOn(path) });
  }

  /** @internal Keeps a popup beside its anchor, and closes it when that goes out of sight. */
  followAnchor(): void {
    const { followed, host, stack } = this;
    if (!followed || !host || !stack) return;
    const { anchor, at, side = 'below', found: before } = followed;
    const found = findAnchor(this.engine, host, stack.size, anchor, at, before);
    if (!found || (before.isInSight && !found.isInSight)) return this.close();
    followed.found = found;
    this.placement = { anchor: found.box, side };
    this.updatePosition();
  }

  /** Whether the keys pass through it, on a path from `focusPath`. */
  private isOn(path: readonly Viewport[]): boolean {
    const { engine, container } = this;
    if (path.includes(this)) return true;
    // One that takes only pushed input is on no path from the engine's window.
    if (path.length !== 1 || inputOf(engine).transformOf(container)) return false;
    return viewportsIn(engine, this, container.getSize()).some(({ viewport }) => viewport === path[0]);
  }

  private get stack(): WindowStack | null {
    return this.currentHost && stackOf(this.currentHost);
  }

  private get name(): string {
    return nameOf(this.title);
  }

  private restyle(change: Partial<FrameLook>): void {
    this.assertAlive();
    if (Object.entries(change).every(([name, value]) => Reflect.get(this.look, name) === value)) return;
    Object.assign(this.look, change);
    this.redraw();
  }

  private redraw(): void {
    this.frame.redraw(this.look, !this.popup);
    this.updatePosition();
  }

  private checkHost(host: Viewport): void {
    checkViewport(this.name, host);
    for (let outer: Viewport | null = host; outer instanceof EmbeddedWindow; outer = outer.host) {
      if (outer !== this) continue;
      const where = host === this ? 'itself' : `${(host as EmbeddedWindow).name}, which is inside it`;
      throw new Error(`${this.name} can't be hosted in ${where}. Open it in another viewport.`);
    }
  }

  private assertAlive(): void {
    if (this.destroyed) throw new Error(`${this.name} is destroyed. Create a new one.`);
  }
}

const nameOf = (title: string): string => (title ? `EmbeddedWindow "${title}"` : 'EmbeddedWindow');
