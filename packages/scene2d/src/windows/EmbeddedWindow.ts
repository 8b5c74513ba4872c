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
  /** The size of its content, without the border and the title bar. */
  width: number;
  height: number;
  /** Its top left corner, in the host's view units. Default: it is centred. */
  x?: number;
  y?: number;
  title?: string;
  /** Blocks its host, and the host's other windows, while it is open. */
  modal?: boolean;
  /** Has no title bar, and closes on a press outside it or on Escape. */
  popup?: boolean;
  /** Whether it has a close button, and whether Escape closes it if it is modal. Default: true. */
  closable?: boolean;
  /** Default: true. */
  movable?: boolean;
  /** Default: true, except for a popup. */
  resizable?: boolean;
  /** Keeps its title bar, or all of a popup, inside the host's view. Default: true. */
  keepInView?: boolean;
  theme?: Partial<WindowTheme>;
}

export interface WindowEvents {
  open: [];
  /** The user wants to close it. `preventDefault()` keeps it open. */
  closerequest: [request: { preventDefault(): void }];
  close: [];
  move: [];
  resize: [];
}

/**
 * A viewport with a target of its own, shown in a frame in front of another viewport.
 * @example
 * const inspector = new EmbeddedWindow({ engine, world: form, title: 'Inspector', width: 240, height: 320 });
 * inspector.open(editor);
 * new EmbeddedWindow({ engine, world: items, popup: true, width: 120, height: 90 }).open(editor, { anchor: button });
 */
export class EmbeddedWindow extends Viewport {
  readonly engine: Engine;
  readonly modal: boolean;
  readonly popup: boolean;
  readonly keepInView: boolean;
  movable: boolean;
  /** Shows its content. It belongs to the window, which sets its size, place and clear colour. */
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

  /** The viewport that it is open in. */
  get host(): Viewport | null {
    return this.currentHost;
  }

  get isOpen(): boolean {
    return this.currentHost !== null;
  }

  get destroyed(): boolean {
    return this.frame.destroyed;
  }

  get target(): RenderTarget {
    return this.container.target;
  }

  /** Whether the keys go to it, or to a viewport inside it. */
  get hasFocus(): boolean {
    return this.isOpen && this.isOn(focusPath(this.engine));
  }

  /** Where its frame is shown, in the host's view units. */
  get x(): number {
    return this.frame.x;
  }

  set x(x: number) {
    this.moveTo(x, this.y);
  }

  get y(): number {
    return this.frame.y;
  }

  set y(y: number) {
    this.moveTo(this.x, y);
  }

  /** The size of its content. */
  get width(): number {
    return this.container.width;
  }

  set width(width: number) {
    this.resize(width, this.height);
  }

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

  /** Settings that an assigned theme leaves out go back to their defaults. */
  get theme(): Readonly<WindowTheme> {
    return this.look.theme;
  }

  set theme(theme: Partial<WindowTheme>) {
    this.restyle({ theme: completeTheme(this.name, theme, WINDOW_THEME) });
    this.stack?.updateBackdrop();
  }

  get closable(): boolean {
    return this.look.closable;
  }

  set closable(closable: boolean) {
    this.restyle({ closable });
  }

  get resizable(): boolean {
    return this.look.resizable;
  }

  set resizable(resizable: boolean) {
    this.restyle({ resizable });
  }

  on<Type extends keyof WindowEvents>(type: Type, listener: EventEmitter.EventListener<WindowEvents, Type>): this {
    this.emitter.on(type, listener);
    return this;
  }

  off<Type extends keyof WindowEvents>(type: Type, listener: EventEmitter.EventListener<WindowEvents, Type>): this {
    this.emitter.off(type, listener);
    return this;
  }

  /** Shows it in front of `host`, with the focus. If it is open elsewhere, it closes there first. */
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

  /** Hides it. It keeps its picture, size and place for the next `open`. */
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

  /** Closes it as the user would, so a `closerequest` listener can refuse. Returns whether it closed. */
  requestClose(): boolean {
    let isRefused = false;
    if (this.isOpen) this.emitter.emit('closerequest', { preventDefault: () => void (isRefused = true) });
    if (!isRefused) this.close();
    return !isRefused;
  }

  /** Puts it in front of the host's other windows, but not of a modal window or a popup unless it is one. */
  raise(): void {
    this.stack?.raise(this);
  }

  /** Raises it and gives it the keys, unless a modal window blocks it. */
  focus(): void {
    this.raise();
    if (this.stack && this.frame.zIndex >= (this.stack.modal?.frame.zIndex ?? 0)) inputOf(this.engine).focus(this);
  }

  /**
   * Does what `focus()` does, and gives the page's focus to an accessible node that it shows, so that Tab goes on from
   * there. For a node that isn't accessible, the canvas keeps the page's focus.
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

  moveTo(x: number, y: number): void {
    this.assertAlive();
    this.placement = { x: checkNumber(this.name, 'x', x), y: checkNumber(this.name, 'y', y) };
    this.followed = null;
    this.updatePosition();
  }

  /** Sets the size of its content, as near as its limits allow. */
  resize(width: number, height: number): void {
    this.assertAlive();
    const size = confine(checkSize(this.name, width, height), this.limits);
    if (size.width === this.width && size.height === this.height) return;
    this.container.setSize(size);
    this.redraw();
    this.emitter.emit('resize');
  }

  /** Changes some of the limits of its content's size, and brings it within them. */
  setLimits(limits: Partial<SizeLimits>): void {
    this.limits = completeLimits(this.name, limits, this.limits);
    this.resize(this.width, this.height);
  }

  /** Closes it and the windows that it hosts, and frees its target. Its world is left as it is. */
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
