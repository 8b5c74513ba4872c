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
  }

  private press(event: FederatedPointerEvent): void {
    const { drag, pinch } = this.options;
    const isWanted = (drag && drag.includes(BUTTONS[event.button])) || (pinch && event.pointerType === 'touch');
    const view = isWanted && this.isOnWorld(event) && this.viewOf(event);
    if (!view) return;
    this.pointers.delete(event.pointerId);
    if (this.pointers.size < (pinch ? 2 : 1)) this.pointers.set(event.pointerId, view.point);
    // Or the camera of a viewport around this one would move too.
    event.stopPropagation();
  }

  private move(event: FederatedPointerEvent): void {
    const from = this.pointers.get(event.pointerId);
    const view = from && this.viewOf(event);
    if (!view) return;
    const { camera, size, point: to } = view;
    // Pixi repeats a resting pointer's last move, and mapping it through the camera leaves rounding noise.
    if (distance(from, to) < 1e-6) return;
    this.pointers.set(event.pointerId, to);
    const other = [...this.pointers.values()].find((point) => point !== to);
    const { drag } = this.options;
    if (other) {
      const factor = Math.max(distance(to, other), 1) / Math.max(distance(from, other), 1);
      this.zoomBy(view, factor, between(from, other), between(to, other));
    } else if (event.pointerType !== 'touch' || (drag && drag.includes('left'))) {
      camera.follow(null);
      camera.panBy(to.x - from.x, to.y - from.y, size);
    }
  }

  private release({ pointerId }: FederatedPointerEvent): void {
    this.pointers.delete(pointerId);
  }

  private turnWheel(event: FederatedWheelEvent): void {
    const view = this.options.wheel && this.isOnWorld(event) && this.viewOf(event);
    if (!view) return;
    event.preventDefault();
    event.stopPropagation();
    const [dx, dy] = [event.deltaX, event.deltaY].map((delta) => delta * PIXELS_PER_DELTA[event.deltaMode]);
    if (this.options.wheel === 'pan' && !event.ctrlKey) {
      view.camera.follow(null);
      return view.camera.panBy(-dx, -dy, view.size);
    }
    const pixels = event.ctrlKey ? Math.sign(dy) * Math.min(Math.abs(dy) * PINCH_GAIN, MAX_PINCH_STEP) : dy;
    this.zoomBy(view, 2 ** (-pixels / PIXELS_PER_DOUBLING), view.point, view.point);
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
    const size = event.container?.getSize() ?? camera?.viewSize;
    return this.enabled && camera && size ? { camera, size, point: camera.toView(event.global, size) } : null;
  }
}

interface View {
  camera: Camera2D;
  size: Size;
  /** Where the event is, in the view's units. */
  point: PointData;
}

const distance = (a: PointData, b: PointData): number => Math.hypot(a.x - b.x, a.y - b.y);
const between = (a: PointData, b: PointData): PointData => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
