import { checkNumber, checkPositive, oneOf } from '@oriel/core';
import type { FederatedMouseEvent, FederatedPointerEvent, FederatedWheelEvent, PointData, Size } from 'pixi.js';
import { checkViewport, type Viewport } from '../view/Viewport';
import type { Camera2D } from '../camera/Camera2D';
import type { ViewportStep } from './eventPath';
import { CLICK_SLOP, pagePointOf, TAP_SLOP } from './takeOver';

const BUTTONS = ['left', 'middle', 'right'] as const;

export interface CameraControlsOptions {
  /**
   * The buttons that pan by dragging, or false for none. A finger or a pen counts as `left`. Default: `left` and
   * `middle`.
   */
  drag?: readonly (typeof BUTTONS)[number][] | false;
  /**
   * What the wheel does. With `pan` it scrolls, and zooms only with Ctrl or a touchpad's pinch. False ignores the
   * wheel. Default: `zoom`.
   */
  wheel?: 'zoom' | 'pan' | false;
  /** Whether two fingers zoom and pan. Default: true. */
  pinch?: boolean;
  /** The smallest zoom that the user can reach. Default: 1/64. */
  minZoom?: number;
  /** The largest zoom that the user can reach. Default: 64. */
  maxZoom?: number;
}

const NAME = 'CameraControls';
/** By a wheel event's `deltaMode`: pixels, lines or pages. */
const PIXELS_PER_DELTA = [1, 33, 400];
const PIXELS_PER_DOUBLING = 400;
/** Browsers report a touchpad's pinch as a wheel with Ctrl, in far smaller steps than a mouse's. */
const PINCH_GAIN = 6;
const MAX_PINCH_STEP = 100;

/**
 * Lets the user pan and zoom a viewport's camera by dragging, with the wheel and by pinching. When a press becomes a
 * pan or a pinch, the pressed node gets `pointercancel`. A node can keep an event from the controls by calling
 * `stopPropagation()`.
 * @example
 * const controls = new CameraControls(viewport, { drag: ['middle'], maxZoom: 8 });
 * controls.destroy();
 */
export class CameraControls {
  /** Whether the controls respond to input. Default: true. */
  enabled = true;
  private readonly options: Required<CameraControlsOptions>;
  private readonly pointers = new Map<number, HeldPointer>();
  /** What is left of the distance to pan, in the view's units, once whole pixels are taken from it. */
  private readonly remainder = { x: 0, y: 0 };
  private hasPanned = false;

  constructor(
    readonly viewport: Viewport,
    {
      drag = ['left', 'middle'],
      wheel = 'zoom',
      pinch = true,
      minZoom = 1 / 64,
      maxZoom = 64,
    }: CameraControlsOptions = {},
  ) {
    if (!checkViewport(NAME, viewport).camera) {
      throw new Error(`${NAME}: the viewport has no camera. Set viewport.camera = new Camera2D() first.`);
    }
    if (drag && !Array.isArray(drag))
      throw new TypeError(`${NAME}: drag is ${drag}. Give a list such as ['left'], or false.`);
    for (const button of drag || []) oneOf(NAME, 'a drag button', button, BUTTONS);
    oneOf(NAME, 'wheel', wheel, ['zoom', 'pan', false]);
    checkNumber(NAME, 'maxZoom', maxZoom, checkPositive(NAME, 'minZoom', minZoom));
    this.options = { drag, wheel, pinch, minZoom, maxZoom };
    this.listen('on');
  }

  /** Stops listening to the viewport. The camera stays where it is. */
  destroy(): void {
    this.listen('off');
    this.pointers.clear();
  }

  private listen(verb: 'on' | 'off'): void {
    const { input } = this.viewport;
    input[verb]('pointerdown', this.press, this);
    input[verb]('globalpointermove', this.watch, this);
    input[verb]('pointerdowncapture', this.release, this);
    input[verb]('pointerupcapture', this.release, this);
    input[verb]('pointerupoutside', this.releaseUnlessTaken, this);
    input[verb]('wheel', this.turnWheel, this);
    input[verb]('wheelcapture', this.keepPageZoom, this);
    input[verb]('elementdown', this.press, this);
    input[verb]('elementup', this.release, this);
  }

  private press(event: FederatedPointerEvent): void {
    const { drag, pinch } = this.options;
    const { pointerId, pointerType, viewportStep: step } = event;
    const isFinger = pointerType === 'touch';
    const isOnElement = event.type !== 'pointerdown';
    const isOnWorld = !isOnElement && this.isOnWorld(event) && !(isFinger && event.defaultPrevented);
    const pansAlone = isOnWorld && !!drag && drag.includes(BUTTONS[event.button]);
    if (!(pansAlone || (pinch && isFinger)) || !this.viewThrough(step)) return;
    this.pointers.delete(pointerId);
    if (this.pointers.size < (pinch ? 2 : 1)) {
      const start = pagePointOf(event);
      const slop = pointerType === 'mouse' ? CLICK_SLOP : TAP_SLOP;
      const point = toView(step, start);
      // A pinch counts from where both fingers are, although the pan of the first may have been held back.
      for (const first of this.pointers.values()) first.point = toView(first.step, first.latest);
      this.pointers.set(pointerId, { step, pansAlone, isOnElement, isTaken: false, slop, start, latest: start, point });
    }
    // A finger that joins a gesture which is under way is no tap.
    if ([...this.pointers.values()].some(({ isTaken }) => isTaken)) this.takeOver(event);
    if (isOnWorld) {
      this.hasPanned = false;
      if (event.button === 2) this.keepMenuShut((event.nativeEvent as UIEvent | undefined)?.view);
    }
    // Or the camera of a viewport around this one would move too. A lone finger that is not on the world goes on to
    // other listeners, marked so that it pans no outer camera.
    if (isOnWorld || this.pointers.size > 1) event.stopPropagation();
    else event.defaultPrevented = true;
  }

  /** The browser's menu opens at the press on some systems, and on others at the release, wherever that is. */
  private keepMenuShut(page: Window | null | undefined): void {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const onMenu = (event: MouseEvent): void => {
      listening.abort();
      // The keyboard opens it too.
      if (event.button !== 2) return;
      event.preventDefault();
      if (this.hasPanned) event.stopPropagation();
    };
    page?.addEventListener('contextmenu', onMenu, options);
    page?.addEventListener('pointerdown', () => listening.abort(), options);
  }

  /** Hears the moves of a pointer until it is taken over. */
  private watch(event: FederatedPointerEvent): void {
    const pointer = this.pointers.get(event.pointerId);
    if (pointer && this.move(pointer, pagePointOf(event)) && isPastSlop(pointer)) this.takeOver(event);
  }

  /** Cancels the presses of all the pointers in the gesture. */
  private takeOver({ router }: FederatedPointerEvent): void {
    for (const [pointerId, pointer] of this.pointers) {
      if (pointer.isTaken || pointer.isOnElement) continue;
      pointer.isTaken = router.takeOver(pointerId, (event, inPage) => {
        if (this.pointers.get(pointerId) !== pointer) return;
        if (/^pointer(up|cancel)/.test(event.type)) this.release(event);
        else if (event.type === 'pointermove') this.move(pointer, inPage);
      });
    }
  }

  /** Returns whether the camera moved with the pointer. */
  private move(pointer: HeldPointer, inPage: PointData): boolean {
    const { step, point: from } = pointer;
    const view = this.viewThrough(step);
    if (!view) return false;
    const to = toView(step, inPage);
    // Pixi repeats a resting pointer's last move, and mapping it to the page and back leaves rounding noise.
    if (distance(from, to) < 1e-6) return false;
    pointer.latest = inPage;
    const other = [...this.pointers.values()].find((each) => each !== pointer)?.point;
    // A pan ends the following, so it waits until it can't be a shaky tap. It then catches up.
    if (!other && view.camera.following && !isPastSlop(pointer)) return false;
    pointer.point = to;
    if (other) {
      const factor = Math.max(distance(to, other), 1) / Math.max(distance(from, other), 1);
      this.zoomBy(view, factor, between(from, other), between(to, other));
    } else if (pointer.pansAlone) this.panBy(view, to.x - from.x, to.y - from.y);
    return !!other || pointer.pansAlone;
  }

  private release({ pointerId }: FederatedPointerEvent): void {
    if (!this.pointers.delete(pointerId)) return;
    // The fingers of a pinch never lift together, and the later one slips a little.
    for (const pointer of this.pointers.values()) pointer.start = pointer.latest;
  }

  /** Taking a pointer over sends `pointerupoutside` while it is still down. */
  private releaseUnlessTaken(event: FederatedPointerEvent): void {
    if (!this.pointers.get(event.pointerId)?.isTaken) this.release(event);
  }

  /** Also where the event will be stopped before it reaches the controls, as over an embedded window. */
  private keepPageZoom({ ctrlKey, nativeEvent }: FederatedWheelEvent): void {
    if (ctrlKey && this.enabled && this.options.wheel) (nativeEvent as Event | undefined)?.preventDefault();
  }

  private turnWheel(event: FederatedWheelEvent): void {
    const isWanted = this.options.wheel && (this.isOnWorld(event) || !event.defaultPrevented);
    const view = isWanted && this.viewThrough(event.viewportStep);
    if (!view) return;
    event.preventDefault();
    event.stopPropagation();
    const [dx, dy] = [event.deltaX, event.deltaY].map((delta) => delta * PIXELS_PER_DELTA[event.deltaMode]);
    if (this.options.wheel === 'pan' && !event.ctrlKey) return this.panBy(view, -dx, -dy);
    const pixels = event.ctrlKey ? Math.sign(dy) * Math.min(Math.abs(dy) * PINCH_GAIN, MAX_PINCH_STEP) : dy;
    this.zoomBy(view, 2 ** (-pixels / PIXELS_PER_DOUBLING), event.screen, event.screen);
  }

  /** Pans by whole pixels of the device, so that the picture shifts and nothing in it shimmers. */
  private panBy({ camera, size, scale }: View, dx: number, dy: number): void {
    const { remainder } = this;
    const wanted = { x: remainder.x + dx, y: remainder.y + dy };
    const [x, y] = [wanted.x, wanted.y].map((units) => Math.round(units * scale) / scale);
    Object.assign(remainder, { x: wanted.x - x, y: wanted.y - y });
    camera.follow(null);
    if (x === 0 && y === 0) return;
    this.hasPanned = true;
    camera.panBy(x, y, size);
  }

  /** Zooms, and takes what is at `from` to `to`. */
  private zoomBy({ camera, size }: View, factor: number, from: PointData, to: PointData): void {
    // A zoom that the program set outside the range can come back to it, but doesn't jump there.
    const least = Math.min(this.options.minZoom, camera.zoom);
    const zoom = Math.min(Math.max(camera.zoom * factor, least), Math.max(this.options.maxZoom, camera.zoom));
    if (zoom === camera.zoom && from === to) return;
    if (camera.keepsFitted) camera.follow(null);
    if (camera.following) camera.zoom = zoom;
    else {
      if (zoom !== camera.zoom) camera.zoomAt(from, zoom, size);
      if (from !== to) camera.panBy(to.x - from.x, to.y - from.y, size);
    }
  }

  /** A layer's buttons, and embedded windows, are not handles on the world. */
  private isOnWorld(event: FederatedMouseEvent): boolean {
    return !event.target || event.composedPath().includes(this.viewport.world);
  }

  private viewThrough({ container, surface, view }: ViewportStep): View | null {
    const { camera } = this.viewport;
    if (!this.enabled || !camera || container?.destroyed) return null;
    const { size, toWindow } = view;
    const scale = Math.hypot(toWindow.a, toWindow.b) * surface.scale;
    return { camera, size, scale };
  }
}

interface View {
  camera: Camera2D;
  size: Size;
  /** Pixels for each of the view's units. */
  scale: number;
}

/** A pointer that is down, and may pan or pinch. */
interface HeldPointer {
  /** The view that it went down in. */
  step: ViewportStep;
  /** False for a finger that may only pinch. */
  pansAlone: boolean;
  /** A finger on an element of the page has pressed no node, so there is nothing to take it from. */
  isOnElement: boolean;
  /** Whether its press has been cancelled, and its events now come to the controls alone. */
  isTaken: boolean;
  /** How far it can go from `start` and still be a click or a tap. These three are in the page's pixels. */
  slop: number;
  start: PointData;
  latest: PointData;
  /** Where it was when the camera last moved with it, in the view's units. */
  point: PointData;
}

const toView = ({ view, windowToPage }: ViewportStep, inPage: PointData): PointData =>
  view.toWindow.applyInverse(windowToPage.applyInverse(inPage));
const isPastSlop = ({ start, latest, slop }: HeldPointer): boolean => distance(start, latest) > slop;
const distance = (a: PointData, b: PointData): number => Math.hypot(a.x - b.x, a.y - b.y);
const between = (a: PointData, b: PointData): PointData => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
