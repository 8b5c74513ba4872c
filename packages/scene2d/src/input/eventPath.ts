import type { Engine, Surface } from '@oriel/core';
import { Matrix, type Container, type PointData, type RectangleLike, type Size } from 'pixi.js';
import type { ViewportContainer } from '../container/ViewportContainer';
import { flushTree } from '../world/sync';
import { isTargetHost } from '../world/targetHosts';
import { placementIn, type Canvas } from '../view/Canvas';
import type { Viewport } from '../view/Viewport';
import { displayToPage, type Display } from './Display';
import { trackUntilNextFrame } from './freshness';
import type { ViewportInput } from '../view/ViewportInput';

// One world can be seen through several containers, so an event's path is made of steps rather than nodes: each step
// is a node, or a viewport, as seen through one chain of containers. Together the steps form one tree.

export type Step = RootStep | ViewportStep | NodeStep;

/** Counts an engine's events. Canvases and transforms are read once for each, so that a listener's edits don't shift the rest of it. */
class EventCounter {
  count = 0;
}

export function beginEvent(engine: Engine): void {
  engine.parts.get(EventCounter).count++;
}

/** The top of every path that starts at a canvas of the page. */
export class RootStep {
  readonly parent = null;
  readonly viewportStep = null;

  constructor(readonly listener: ViewportInput) {}
}

/** A viewport, as seen through one chain of containers. */
export class ViewportStep {
  readonly viewportStep: ViewportStep = this;
  readonly events: EventCounter;
  /** Of an outermost step: the canvas that shows it, if any. */
  ownDisplay?: Display;
  private pageMatrix?: Matrix;
  private pageMatrixAt = -1;
  private currentWorlds: PlacedWorld[] = [];
  private readonly matrix = new Matrix();
  private worldsAt = -1;
  private matrixAt = -1;

  /** @param outerSize The size of the view, where no container gives it. Default: its surface's. */
  constructor(
    readonly engine: Engine,
    public source: Viewport,
    readonly parent: NodeStep | RootStep | null,
    public outerSize?: Size,
  ) {
    this.events = engine.parts.get(EventCounter);
  }

  get host(): NodeStep | null {
    return this.parent instanceof NodeStep ? this.parent : null;
  }

  get container(): ViewportContainer | null {
    return (this.host?.node as ViewportContainer) ?? null;
  }

  /** The outermost step above it. Below, "the window" means that one's view. */
  get top(): ViewportStep {
    return this.host?.viewportStep.top ?? this;
  }

  get display(): Display | undefined {
    return this.top.ownDisplay;
  }

  get surface(): Surface {
    return this.display?.surface ?? this.engine.window;
  }

  get size(): Size {
    return this.container?.getSize() ?? this.outerSize ?? this.surface.size;
  }

  /** From the window's units to the page's client coordinates. */
  get windowToPage(): Matrix {
    const { top, display, events } = this;
    if (top.pageMatrixAt !== events.count) top.pageMatrix = display && displayToPage(display);
    top.pageMatrixAt = events.count;
    return top.pageMatrix ?? Matrix.IDENTITY;
  }

  /** A point in the units of another step's window, in those of its own. */
  pointFrom(other: ViewportStep, point: PointData): PointData {
    return other.top === this.top ? point : this.windowToPage.applyInverse(other.windowToPage.apply(point));
  }

  /** Its trees, from back to front. */
  get placedWorlds(): readonly PlacedWorld[] {
    if (this.worldsAt === this.events.count) return this.currentWorlds;
    this.worldsAt = this.events.count;
    const known = this.currentWorlds;
    const canvases = this.source.canvases(this.size).filter(({ world }) => !world.destroyed);
    this.currentWorlds = canvases.map((canvas) => {
      const at = known.findIndex((placed) => placed.world === canvas.world);
      return at < 0 ? new PlacedWorld(this, canvas) : Object.assign(known.splice(at, 1)[0], { canvas });
    });
    for (const { world } of canvases) flushTree(world, this.engine);
    return this.currentWorlds;
  }

  /** The placed world of the viewport's own world. */
  get main(): PlacedWorld | undefined {
    return this.placedWorlds.find((placed) => placed.world === placed.viewport.world);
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

  /** The user's view. It differs from the viewport step's own only for a window that draws it straight, but stretched. */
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
    const outer = host.placed.toWindow;
    const { minX, minY } = container.bounds;
    return matrix.set(1, 0, 0, 1, minX, minY).prepend(container.worldTransform).prepend(outer);
  }
}

/** One of a viewport step's trees. */
export class PlacedWorld {
  private readonly steps = new WeakMap<Container, NodeStep>();
  private readonly matrix = new Matrix();
  private matrixAt = -1;

  constructor(
    readonly viewportStep: ViewportStep,
    public canvas: Canvas,
  ) {}

  get world(): Container {
    return this.canvas.world;
  }

  get viewport(): Viewport {
    return this.canvas.viewport ?? this.viewportStep.source;
  }

  /** From the world's space to the window's units. Once it is read, the world's `worldTransform`s are up to date. */
  get toWindow(): Matrix {
    const { viewportStep, matrix, world } = this;
    if (this.matrixAt === viewportStep.events.count || !viewportStep.placedWorlds.includes(this)) return matrix;
    this.matrixAt = viewportStep.events.count;
    trackUntilNextFrame(world, viewportStep.engine);
    // A world that is part of a larger tree is drawn without its ancestors, but its space includes them.
    if (world.parent) placementIn(this.canvas, matrix).append(world.worldTransform.clone().invert());
    else matrix.copyFrom(this.canvas.transform ?? Matrix.IDENTITY);
    return matrix.prepend(viewportStep.toWindow);
  }

  stepAt(node: Container): NodeStep {
    let step = this.steps.get(node);
    if (!step) this.steps.set(node, (step = new NodeStep(this, node)));
    return step;
  }
}

/** A node, as seen through one chain of containers. */
export class NodeStep {
  private innerViewport: ViewportStep | null = null;

  constructor(
    readonly placed: PlacedWorld,
    readonly node: Container,
  ) {}

  get parent(): Step | null {
    const { placed, node } = this;
    return node === placed.world ? placed.viewportStep : node.parent && placed.stepAt(node.parent);
  }

  get viewportStep(): ViewportStep {
    return this.placed.viewportStep;
  }

  get listener(): Container {
    return this.node;
  }

  get cursor(): string | undefined {
    return this.node.cursor;
  }

  /** For a viewport container: what it shows. Null where it is seen through itself. */
  get inner(): ViewportStep | null {
    const { viewport } = this.node as ViewportContainer;
    for (let { host } = this.viewportStep; host; host = host.viewportStep.host)
      if (host.node === this.node) return null;
    if (this.innerViewport?.source !== viewport)
      this.innerViewport = new ViewportStep(this.viewportStep.engine, viewport, this);
    return this.innerViewport;
  }
}

/** The placed world whose space a step's listeners work in. */
export const placedWorldOf = (step: Step): PlacedWorld | undefined =>
  step instanceof NodeStep ? step.placed : step.viewportStep?.main;

/** A step and all above it, from the inside out. */
export function ancestry(step: Step | null | undefined): Step[] {
  const steps: Step[] = [];
  for (; step; step = step.parent) steps.push(step);
  return steps;
}

export const isViewportContainer = (node: Container): node is ViewportContainer => isTargetHost(node);
