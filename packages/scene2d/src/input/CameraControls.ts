import { checkNumber, checkPositive, oneOf } from '@oriel/core';
import type { FederatedMouseEvent, FederatedPointerEvent, FederatedWheelEvent, PointData, Size } from 'pixi.js';
import { checkViewport, type Viewport } from '../view/Viewport';
import type { Camera2D } from '../camera/Camera2D';

const BUTTONS = ['left', 'middle', 'right'] as const;

export interface CameraControlsOptions {
  /** The buttons that pan. A finger or a pen counts as `left`. Default: left and middle. */
  drag?: readonly (typeof BUTTONS)[number][] | false;
  /** With `pan`, the wheel scrolls, and zooms only with Ctrl or a touchpad's pinch. Default: `zoom`. */
  wheel?: 'zoom' | 'pan' | false;
  /** Whether two fingers zoom and pan. Default: true. */
  pinch?: boolean;
  /** Default: 1/64. */
  minZoom?: number;
  /** Default: 64. */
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
 * Lets the pointer move a viewport's camera. A node keeps an event from them with `stopPropagation()`.
 * @example
 * const controls = new CameraControls(viewport, { drag: ['middle'], maxZoom: 8 });
 * controls.destroy();
 */
export class CameraControls {
  enabled = true;
  private readonly options: Required<CameraControlsOptions>;
  /** Where each pointer that is down was last seen, in the view's units. */
  private readonly pointers = new Map<number, PointData>();
  /** The fingers that are on a layer's node or on an element. They pinch, but don't pan alone. */
  private readonly guests = new Set<number>();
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

  destroy(): void {
    this.listen('off');
    this.pointers.clear();
  }

  private listen(verb: 'on' | 'off'): void {
    const { input } = this.viewport;
    input[verb]('pointerdown', this.press, this);
    input[verb]('globalpointermove', this.move, this);
    input[verb]('pointerupcapture', this.release, this);
    input[verb]('pointerupoutside', this.release, this);
    input[verb]('wheel', this.turnWheel, this);
    input[verb]('wheelcapture', this.keepPageZoom, this);
    input[verb]('elementdown', this.press, this);
    input[verb]('elementup', this.release, this);
  }

  private press(event: FederatedPointerEvent): void {
    const { drag, pinch } = this.options;
    const { pointerId } = event;
    const isFinger = pinch && event.pointerType === 'touch';
    const isOnWorld = event.type === 'pointerdown' && this.isOnWorld(event);
    const view = (isFinger || (isOnWorld && drag && drag.includes(BUTTONS[event.button]))) && this.viewOf(event);
    if (!view) return;
    this.release(event);
    if (this.pointers.size < (pinch ? 2 : 1)) this.pointers.set(pointerId, view.point);
    if (!isOnWorld) return void this.guests.add(pointerId);
    this.hasPanned = false;
    if (event.button === 2) this.keepMenuShut((event.nativeEvent as UIEvent | undefined)?.view);
    // Or the camera of a viewport around this one would move too.
    event.stopPropagation();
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

  private move(event: FederatedPointerEvent): void {
    const from = this.pointers.get(event.pointerId);
    const view = from && this.viewOf(event);
    if (!view) return;
    const { point: to } = view;
    // Pixi repeats a resting pointer's last move, and mapping it through the camera leaves rounding noise.
    if (distance(from, to) < 1e-6) return;
    this.pointers.set(event.pointerId, to);
    const other = [...this.pointers.values()].find((point) => point !== to);
    const { drag } = this.options;
    if (other) {
      const factor = Math.max(distance(to, other), 1) / Math.max(distance(from, other), 1);
      this.zoomBy(view, factor, between(from, other), between(to, other));
    } else if (event.pointerType !== 'touch' || (drag && drag.includes('left') && !this.guests.has(event.pointerId))) {
      this.panBy(view, to.x - from.x, to.y - from.y);
    }
  }

  private release({ pointerId }: FederatedPointerEvent): void {
    this.pointers.delete(pointerId);
    this.guests.delete(pointerId);
  }

  /** Also where the event will be stopped before it reaches the controls, as over an embedded window. */
  private keepPageZoom({ ctrlKey, nativeEvent }: FederatedWheelEvent): void {
    if (ctrlKey && this.enabled && this.options.wheel) (nativeEvent as Event | undefined)?.preventDefault();
  }

  private turnWheel(event: FederatedWheelEvent): void {
    const view = this.options.wheel && (this.isOnWorld(event) || !event.defaultPrevented) && this.viewOf(event);
    if (!view) return;
    event.preventDefault();
    event.stopPropagation();
    const [dx, dy] = [event.deltaX, event.deltaY].map((delta) => delta * PIXELS_PER_DELTA[event.deltaMode]);
    if (this.options.wheel === 'pan' && !event.ctrlKey) return this.panBy(view, -dx, -dy);
    const pixels = event.ctrlKey ? Math.sign(dy) * Math.min(Math.abs(dy) * PINCH_GAIN, MAX_PINCH_STEP) : dy;
    this.zoomBy(view, 2 ** (-pixels / PIXELS_PER_DOUBLING), view.point, view.point);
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

  private viewOf(event: FederatedMouseEvent): View | null {
    const { camera } = this.viewport;
    const { container, surface, view } = event.viewportStep;
    if (!this.enabled || !camera || container?.destroyed) return null;
    const { size, toWindow } = view;
    const scale = Math.hypot(toWindow.a, toWindow.b) * surface.scale;
    return { camera, size, scale, point: camera.toView(event.global, size) };
  }
}

interface View {
  camera: Camera2D;
  size: Size;
  /** Pixels for each of the view's units. */
  scale: number;
  /** Where the event is, in the view's units. */
  point: PointData;
}

const distance = (a: PointData, b: PointData): number => Math.hypot(a.x - b.x, a.y - b.y);
const between = (a: PointData, b: PointData): PointData => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
