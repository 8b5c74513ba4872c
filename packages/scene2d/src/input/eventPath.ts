import type { Engine } from '@oriel/core';
import { Matrix, type Container, type RectangleLike, type Size } from 'pixi.js';
import type { ViewportContainer } from '../container/ViewportContainer';
import { isTargetHost } from '../world/targetHosts';
import { placementIn, type Canvas } from '../view/Canvas';
import type { Viewport } from '../view/Viewport';
import { flushTree, trackUntilNextFrame } from './freshness';
import type { ViewportInput } from '../view/ViewportInput';

// One world can be seen through several containers, so an event's path is made of steps rather than nodes: each step
// is a node, or a viewport, as seen through one chain of containers. Together the steps form one tree.

export type Step = Origin | Portal | Stop;

/** Counts an engine's events. Canvases and transforms are read once for each, so that a listener's edits don't shift the rest of it. */
class EventCounter {
  count = 0;
}

export function beginEvent(engine: Engine): void {
  engine.parts.get(EventCounter).count++;
}

/** The top of every path that starts at the window. */
export class Origin {
  readonly parent = null;
  readonly portal = null;

  constructor(readonly listener: ViewportInput) {}
}

/** A viewport, as seen through one chain of containers. */
export class Portal {
  readonly portal: Portal = this;
  readonly events: EventCounter;
  private currentPlanes: Plane[] = [];
  private readonly matrix = new Matrix();
  private planesAt = -1;
  private matrixAt = -1;

  /** @param outerSize The size of the view, where no container gives it. Default: the window's. */
  constructor(
    readonly engine: Engine,
    public source: Viewport,
    readonly parent: Stop | Origin | null,
    public outerSize?: Size,
  ) {
    this.events = engine.parts.get(EventCounter);
  }

  get host(): Stop | null {
    return this.parent instanceof Stop ? this.parent : null;
  }

  get container(): ViewportContainer | null {
    return (this.host?.node as ViewportContainer) ?? null;
  }

  get size(): Size {
    return this.container?.getSize() ?? this.outerSize ?? this.engine.window.size;
  }

  /** Its trees, from back to front. */
  get planes(): readonly Plane[] {
    if (this.planesAt === this.events.count) return this.currentPlanes;
    this.planesAt = this.events.count;
    const known = this.currentPlanes;
    const canvases = this.source.canvases(this.size).filter(({ world }) => !world.destroyed);
    this.currentPlanes = canvases.map((canvas) => {
      const at = known.findIndex((plane) => plane.world === canvas.world);
      return at < 0 ? new Plane(this, canvas) : Object.assign(known.splice(at, 1)[0], { canvas });
    });
    for (const { world } of canvases) flushTree(world, this.engine);
    return this.currentPlanes;
  }

  /** The plane of the viewport's own world. */
  get main(): Plane | undefined {
    return this.planes.find((plane) => plane.world === plane.viewport.world);
  }

  /** The user's viewport, which under stretch is not the one that the window draws. */
  get viewport(): Viewport {
    return this.main?.viewport ?? this.source;
  }

  get listener(): ViewportInput {
    return this.viewport.input;
  }

  get cursor(): string | undefined {
    return this.listener.cursor ?? this.container?.cursor;
  }

  /** The user's view. It differs from the portal's own only for a window that draws it straight, but stretched. */
  get view(): { toWindow: Matrix; size: Size } {
    const { layout } = this.source as Viewport & { layout?: { logical: Size; screen: RectangleLike } };
    if (!layout || !this.main) return this;
    const { logical, screen } = layout;
    const toWindow = new Matrix(screen.width / logical.width, 0, 0, screen.height / logical.height, screen.x, screen.y);
    return { toWindow, size: logical };
  }

  /** From its canvases' units to the window's. */
  get toWindow(): Matrix {
    const { host, container, matrix } = this;
    if (this.matrixAt === this.events.count || !host || !container || container.destroyed) return matrix;
    this.matrixAt = this.events.count;
    const outer = host.plane.toWindow;
    const { minX, minY } = container.bounds;
    return matrix.set(1, 0, 0, 1, minX, minY).prepend(container.worldTransform).prepend(outer);
  }
}

/** One of a portal's trees. */
export class Plane {
  private readonly stops = new WeakMap<Container, Stop>();
  private readonly matrix = new Matrix();
  private matrixAt = -1;

  constructor(
    readonly portal: Portal,
    public canvas: Canvas,
  ) {}

  get world(): Container {
    return this.canvas.world;
  }

  get viewport(): Viewport {
    return this.canvas.viewport ?? this.portal.source;
  }

  /** From the world's space to the window's units. Once it is read, the world's `worldTransform`s are up to date. */
  get toWindow(): Matrix {
    const { portal, matrix, world } = this;
    if (this.matrixAt === portal.events.count || !portal.planes.includes(this)) return matrix;
    this.matrixAt = portal.events.count;
    trackUntilNextFrame(world, portal.engine);
    // A world that is part of a larger tree is drawn without its ancestors, but its space includes them.
    if (world.parent) placementIn(this.canvas, matrix).append(world.worldTransform.clone().invert());
    else matrix.copyFrom(this.canvas.transform ?? Matrix.IDENTITY);
    return matrix.prepend(portal.toWindow);
  }

  stopAt(node: Container): Stop {
    let stop = this.stops.get(node);
    if (!stop) this.stops.set(node, (stop = new Stop(this, node)));
    return stop;
  }
}

/** A node, as seen through one chain of containers. */
export class Stop {
  private innerPortal: Portal | null = null;

  constructor(
    readonly plane: Plane,
    readonly node: Container,
  ) {}

  get parent(): Step | null {
    const { plane, node } = this;
    return node === plane.world ? plane.portal : node.parent && plane.stopAt(node.parent);
  }

  get portal(): Portal {
    return this.plane.portal;
  }

  get listener(): Container {
    return this.node;
  }

  get cursor(): string | undefined {
    return this.node.cursor;
  }

  /** For a viewport container: what it shows. Null where it is seen through itself. */
  get inner(): Portal | null {
    const { viewport } = this.node as ViewportContainer;
    for (let { host } = this.portal; host; host = host.portal.host) if (host.node === this.node) return null;
    if (this.innerPortal?.source !== viewport) this.innerPortal = new Portal(this.portal.engine, viewport, this);
    return this.innerPortal;
  }
}

/** The plane whose space a step's listeners work in. */
export const planeOf = (step: Step): Plane | undefined => (step instanceof Stop ? step.plane : step.portal?.main);

/** A step and all above it, from the inside out. */
export function ancestry(step: Step | null | undefined): Step[] {
  const steps: Step[] = [];
  for (; step; step = step.parent) steps.push(step);
  return steps;
}

export const isViewportContainer = (node: Container): node is ViewportContainer => isTargetHost(node);
