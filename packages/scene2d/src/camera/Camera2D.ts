import { checkNumber, checkPositive, Emitter, Signal, type Engine, type Surface } from '@oriel/core';
import { Bounds, Container, Matrix, Point, Rectangle, type PointData, type RectangleLike, type Size } from 'pixi.js';
import { boundsIn, isInTree } from '../common/ancestors';
import { checkedPoint, checkNode, checkPoint } from '../common/checks';
import { dependOnFields } from '../common/dependOnFields';
import { emptyBox, isEmpty, mapBox, setBox, type Box } from '../common/box';
import { CameraViews } from './CameraViews';
import { Follower, type FollowOptions } from './Follower';

export interface Camera2DOptions {
  /** The point of the world that the camera looks at. Default: 0, 0. */
  position?: PointData;
  /** View units per world unit: 2 shows things twice as large. Default: 1. */
  zoom?: number;
  /** The camera's rotation, in radians, clockwise. The world appears to turn the other way. Default: 0. */
  rotation?: number;
  /** Where in the view `position` is shown, from 0 to 1 on each axis. Default: the centre. */
  anchor?: PointData;
  /**
   * The area of the world that views stay inside. A view that is larger than the area is centred on it. Default: none.
   */
  limits?: RectangleLike | null;
}

export interface FitOptions {
  /** Room to leave on each side, in view units. Default: 0. */
  padding?: number;
  /** The size of the view to fit the target into, in view units. Default: the camera's `viewSize`. */
  size?: Size;
  /**
   * Keeps a node fitted as it moves and grows, and as the view is resized. That lasts until `follow` or `fit` is
   * called, or `CameraControls` move the camera. Default: false.
   */
  follow?: boolean;
}

export interface CameraEvents {
  /**
   * The camera shows something else: it has moved, zoomed or turned, or a view that uses it is new or resized. Emitted
   * at most once a frame, before drawing.
   */
  change: [];
}

/** @internal A viewport, as far as its camera knows it. */
export interface CameraHolder {
  readonly world: Container;
  readonly camera: unknown;
  updateWorlds(engine: Engine): void;
}

interface Fitting {
  target: Container | Rectangle;
  padding: number;
  size: Size | undefined;
  follow: boolean;
}

const NAME = 'Camera2D';
const RECTANGLE_FIELDS = ['x', 'y', 'width', 'height'];
const BOUNDS_FIELDS = ['minX', 'minY', 'maxX', 'maxY'];

/**
 * Says which part of a world a viewport shows. A camera is not a node, and changes nothing in the world, so any number
 * of cameras can look at the same world.
 * @example
 * const camera = new Camera2D({ zoom: 2, limits: new Rectangle(0, 0, 4000, 1000) });
 * camera.follow(hero, { smoothing: 120 });
 * const viewport = new Viewport({ world: level, camera });
 */
export class Camera2D extends Emitter<CameraEvents> {
  /**
   * The size of the view that last used the camera, in view units, or null before any has. It is the default for each
   * method's `size` parameter.
   */
  viewSize: Size | null = null;
  /** @internal The viewport that last got it or showed it. */
  viewport: CameraHolder | null = null;
  private readonly changed: Signal = new Signal(() => this.views.prune());
  private readonly views: CameraViews = new CameraViews(this.changed, (surface, size) => this.lead(surface, size));
  private readonly holders = new WeakMap<Surface, CameraHolder>();
  /** What it showed when `change` was last due, and the frame in which that was last emitted. */
  private announced = '';
  private announcedIn = -1;
  private readonly ownPosition = checkedPoint(NAME, 'position', this.changed);
  private readonly ownAnchor = checkedPoint(NAME, 'anchor', this.changed);
  private ownZoom = 1;
  private ownRotation = 0;
  private ownLimits: RectangleLike | null = null;
  private follower: Follower | null = null;
  /** A `fit` that follows its node, or that came before any view did. */
  private fitting: Fitting | null = null;

  constructor({ position, zoom = 1, rotation = 0, anchor = { x: 0.5, y: 0.5 }, limits = null }: Camera2DOptions = {}) {
    super((_, error) => console.error(error));
    if (position) this.position = position;
    this.zoom = zoom;
    this.rotation = rotation;
    this.anchor = anchor;
    this.limits = limits;
  }

  /** The point of the world that the camera looks at. Default: 0, 0. */
  get position(): Point {
    return this.ownPosition;
  }

  set position(position: PointData) {
    this.ownPosition.copyFrom(position);
  }

  /** View units per world unit: 2 shows things twice as large. Default: 1. */
  get zoom(): number {
    return this.ownZoom;
  }

  set zoom(zoom: number) {
    if (checkPositive(NAME, 'zoom', zoom) !== this.ownZoom) this.changed.notify();
    this.ownZoom = zoom;
  }

  /** The camera's rotation, in radians, clockwise. The world appears to turn the other way. Default: 0. */
  get rotation(): number {
    return this.ownRotation;
  }

  set rotation(rotation: number) {
    if (checkNumber(NAME, 'rotation', rotation) !== this.ownRotation) this.changed.notify();
    this.ownRotation = rotation;
  }

  /** Where in the view `position` is shown, from 0 to 1 on each axis. Default: the centre. */
  get anchor(): Point {
    return this.ownAnchor;
  }

  set anchor(anchor: PointData) {
    this.ownAnchor.copyFrom(anchor);
  }

  /**
   * The area of the world that views stay inside. A view that is larger than the area is centred on it. Default: none.
   */
  get limits(): RectangleLike | null {
    return this.ownLimits;
  }

  set limits(limits: RectangleLike | null) {
    this.ownLimits = limits && checkArea('limits', limits);
    this.changed.notify();
  }

  /** The node or point that the camera follows, or null. */
  get following(): Container | PointData | null {
    const target = this.follower?.target ?? (this.fitting?.follow ? this.fitting.target : null);
    return target instanceof Container && target.destroyed ? null : target;
  }

  /** @internal Whether it follows with its zoom too, and so would undo any other zoom in the next frame. */
  get keepsFitted(): boolean {
    return !!this.fitting?.follow;
  }

  /**
   * Keeps `position` on a node of the world, or on a point, in every frame in which a view uses the camera. Null stops
   * following.
   */
  follow(target: Container | PointData | null, options: FollowOptions = {}): void {
    this.follower = target && new Follower(target, options);
    if (this.fitting?.follow) this.fitting = null;
    this.changed.notify();
  }

  /** Returns the transform from the world's space to the units of a view of this size, with `limits` applied. */
  getTransform(size = this.requireSize()): Matrix {
    const { x, y } = this.limitedPosition(size);
    return this.transformAt(x, y, size);
  }

  /** Converts a point from view units to the world's space. `size` is the view's size, by default `viewSize`. */
  toWorld(viewPoint: PointData, size?: Size): Point {
    return this.getTransform(size).applyInverse(viewPoint);
  }

  /** Converts a point from the world's space to view units. `size` is the view's size, by default `viewSize`. */
  toView(worldPoint: PointData, size?: Size): Point {
    return this.getTransform(size).apply(worldPoint);
  }

  /** Returns the axis-aligned rectangle, in the world's space, around all that a view of this size shows. */
  getVisibleArea(size = this.requireSize()): Rectangle {
    const { minX, minY, maxX, maxY } = this.reachFrom(this.limitedPosition(size), size);
    return new Rectangle(minX, minY, maxX - minX, maxY - minY);
  }

  /** Pans so that the picture moves by a distance in view units, as it does in a drag. */
  panBy(dx: number, dy: number, size = this.requireSize()): void {
    const moved = checkPoint(NAME, 'distance', { x: dx, y: dy });
    this.pin(this.toWorld(new Point(), size), moved, size);
  }

  /** Sets the zoom, and pans so that whatever is at `viewPoint` stays there, as far as `limits` allow. */
  zoomAt(viewPoint: PointData, zoom: number, size = this.requireSize()): void {
    const worldPoint = this.toWorld(checkPoint(NAME, 'point', viewPoint), size);
    this.zoom = zoom;
    this.pin(worldPoint, viewPoint, size);
  }

  /**
   * Centres the view on a node or an area of the world, at the largest zoom that shows all of it. If no view has used
   * the camera yet, the fit waits for the first view.
   * @example
   * camera.fit(level, { padding: 20 });
   */
  fit(target: Container | RectangleLike, { padding = 0, size, follow = false }: FitOptions = {}): void {
    const isNode = target instanceof Container;
    if (isNode) checkNode(NAME, 'the node to fit', target);
    else checkArea('area', target);
    checkNumber(NAME, 'padding', padding, 0);
    if (follow && !isNode) throw new TypeError(`${NAME}: an area can't be followed. Give fit a node.`);
    const kept = isNode ? target : new Rectangle(target.x, target.y, target.width, target.height);
    const fitting = { target: kept, padding, size, follow };
    const world = this.viewport?.world;
    const knownSize = size ?? this.viewSize;
    if (knownSize) this.applyFit(fitting, world, knownSize);
    // Where a node is depends on which of its ancestors is the world.
    const isDone = knownSize && !follow && (!isNode || (world && isInTree(target, world)));
    this.fitting = isDone ? null : fitting;
    if (follow) this.follower = null;
    if (!isDone) this.changed.notify();
  }

  /** @internal Called by each view as it prepares. */
  advance(engine: Engine, viewport: CameraHolder, size: Size): void {
    this.holders.set(engine.frameSurface, (this.viewport = viewport));
    this.views.note(engine, size);
    this.move(engine, viewport, size);
    if (!this.announce(engine)) engine.poll('a camera has changed twice in a frame');
  }

  /** @internal */
  subscribe(engine: Engine): void {
    const { limits } = this;
    engine.dependOn(this.changed);
    if (limits) dependOnFields(engine, limits, limits instanceof Bounds ? BOUNDS_FIELDS : RECTANGLE_FIELDS);
  }

  /** A listener may edit any tree, so the camera moves, and tells of that, before any surface is prepared. */
  private lead(surface: Surface, size: Size): void {
    const viewport = this.holders.get(surface)!;
    if (
      this.listenerCount('change') === 0 ||
      viewport.camera !== this ||
      (!surface.observer.isStale && surface.observer.polls.length === 0)
    )
      return;
    this.move(surface.engine, viewport, size);
    this.announce(surface.engine);
  }

  private move(engine: Engine, viewport: CameraHolder, size: Size): void {
    viewport.updateWorlds(engine);
    const { fitting } = this;
    this.viewSize = size;
    // Views of several sizes must agree, or each would undo the other's fit for ever.
    const room = fitting && (fitting.size ?? (fitting.follow ? this.views.smallest : size));
    // A panel that isn't laid out yet has no size to fit to.
    if (room && room.width > 0 && room.height > 0) {
      this.applyFit(fitting, viewport.world, room);
      if (!fitting.follow) this.fitting = null;
    }
    this.follower?.step(this.ownPosition, viewport.world, this.zoom, engine);
  }

  /** Emits `change` if it is due. Returns false if that has to wait for the next frame. */
  private announce(engine: Engine): boolean {
    const { position, anchor, zoom, rotation, limits, views } = this;
    const bounds = limits && [limits.x, limits.y, limits.width, limits.height];
    const state = [position.x, position.y, anchor.x, anchor.y, zoom, rotation, bounds, views.revision].join();
    if (state === this.announced) return true;
    if (engine.isInFrame && engine.frameNumber === this.announcedIn) return false;
    this.announced = state;
    this.onListenerError = (culprit, error, isRepeat) =>
      isRepeat || engine.report(`${NAME}: ${culprit.toLowerCase()}`, error);
    if (this.emit('change')) this.announcedIn = engine.frameNumber;
    return true;
  }

  private applyFit({ target, padding }: Fitting, world: Container | undefined, size: Size): void {
    if (target instanceof Container && target.destroyed) return;
    const box =
      target instanceof Container
        ? boundsIn(target, world)
        : setBox(emptyBox(), target.left, target.top, target.right, target.bottom);
    if (isEmpty(box)) return;
    const width = box.maxX - box.minX;
    const height = box.maxY - box.minY;
    const cos = Math.abs(Math.cos(this.rotation));
    const sin = Math.abs(Math.sin(this.rotation));
    const room = (side: number): number => Math.max(side - padding * 2, 1);
    const zoom = Math.min(
      room(size.width) / (width * cos + height * sin),
      room(size.height) / (width * sin + height * cos),
    );
    // A single point fits at any zoom.
    if (Number.isFinite(zoom)) this.zoom = zoom;
    const centre = { x: box.minX + width / 2, y: box.minY + height / 2 };
    this.pin(centre, { x: size.width / 2, y: size.height / 2 }, size);
  }

  /** Puts a point of the world at a point of the view. */
  private pin(worldPoint: PointData, viewPoint: PointData, size: Size): void {
    const offset = this.transformAt(0, 0, size).applyInverse(viewPoint);
    this.position = this.limitedPosition(size, { x: worldPoint.x - offset.x, y: worldPoint.y - offset.y });
  }

  private transformAt(x: number, y: number, { width, height }: Size): Matrix {
    const { zoom, rotation, anchor } = this;
    const transform = new Matrix(1, 0, 0, 1, -x, -y).rotate(-rotation).scale(zoom, zoom);
    return transform.translate(width * anchor.x, height * anchor.y);
  }

  private reachFrom({ x, y }: PointData, size: Size): Box {
    const view = setBox(emptyBox(), 0, 0, size.width, size.height);
    return mapBox(view, view, this.transformAt(x, y, size).invert());
  }

  private limitedPosition(size: Size, position: PointData = this.position): PointData {
    const { limits } = this;
    if (!limits) return position;
    const reach = this.reachFrom(new Point(), size);
    return {
      x: confine(position.x, limits.x - reach.minX, limits.x + limits.width - reach.maxX),
      y: confine(position.y, limits.y - reach.minY, limits.y + limits.height - reach.maxY),
    };
  }

  private requireSize(): Size {
    if (this.viewSize) return this.viewSize;
    throw new Error(`${NAME}: no view has shown it yet, so its size is unknown. Pass a size, or wait for a frame.`);
  }
}

const confine = (value: number, min: number, max: number): number =>
  min > max ? (min + max) / 2 : Math.min(Math.max(value, min), max);

function checkArea(name: string, area: RectangleLike): RectangleLike {
  checkPoint(NAME, name, area);
  checkNumber(NAME, `${name}.width`, area.width, 0);
  checkNumber(NAME, `${name}.height`, area.height, 0);
  return area;
}
