import { RenderTarget, type Cached, type Engine } from '@oriel/core';
import { Matrix, type Bounds, type PointData } from 'pixi.js';
import { emptyBox, EVERYWHERE } from '../common/box';
import { FilterGrid, type FilterData } from '../pixi/FilterGrid';
import { popFilters, pushFilters } from '../pixi/filterSteps';
import { hasSamples, planFilters } from '../pixi/measureFilters';
import { alphaOf, blendModeOf, colorOf, isInMask, readsBackdrop, transformOf } from '../pixi/nodeState';
import { worldColorsOf, worldTransformOf } from '../pixi/renderGroups';
import { phaseOf, type Layer } from '../primitives/layer';
import { COMPOSITE, type NodeRecord } from '../world/NodeRecord';
import type { FilterPlan } from './FilterPlan';

/** How a drawing shows a filtered node. */
export interface FilterContext {
  /** The settings that its content is drawn by. */
  look: unknown[];
  /** Those that change only how its pixels are rounded. */
  rounding: unknown[];
  isInMotion: boolean;
  /** For the checking mode, which takes a result that motion allows for what it should be, and keeps none. */
  isCheck: boolean;
}

type KeptContext = Pick<FilterContext, 'look' | 'rounding'>;

/** Where a node and its filters' area were in the view. */
interface Place {
  node: PointData;
  group: PointData;
  /** Of the surface's `FilterGrid`. */
  origin: PointData;
  area: Bounds;
}

/** Filters that reach out of a view in motion are run whole if that takes no more pixels than this many views have. */
const MAX_WHOLE_VIEWS = 2;
const ALWAYS_WHOLE_PIXELS = 512 * 512;
/** Pixi's textures have sides that are powers of two, so on average they take twice what their area does. */
const BYTES_PER_PIXEL = 8;
/** Of the memory budget. Where Pixi runs all filters through a few textures, keeping each could take any amount. */
const MAX_SHARE = 0.5;

const toView = new Matrix();
const box = emptyBox();

/** For an engine: how much the results that one round uses may still take. */
class Allowance {
  private round = -1;
  private spent = 0;

  constructor(private readonly engine: Engine) {}

  spend(bytes: number): boolean {
    const { caches, memoryBudget } = this.engine;
    if (this.round !== caches.round) [this.round, this.spent] = [caches.round, 0];
    if (this.spent + bytes > memoryBudget * MAX_SHARE) return false;
    this.spent += bytes;
    return true;
  }
}

/** One node's result, and all that it holds for. */
class Kept implements Cached {
  usedIn = 0;
  result: Layer | null = null;
  /** The render targets that it shows, which change without the world's hearing of it, with their revisions. */
  readonly targets = new Map<RenderTarget, number>();
  /** Whether it can't be shown elsewhere. Inner filters' areas are cut by the view, and a map may not move along. */
  isTiedToPlace = false;
  /** Whether it holds rasters that will be drawn again when they rest. */
  isSoft = false;

  /**
   * @param isWhole Whether the view's edges cut nothing off.
   * @param isExact Whether its area is the one that Pixi would give it at `place`.
   */
  constructor(
    private readonly all: Set<Cached>,
    readonly context: KeptContext,
    public place: Place,
    readonly isWhole: boolean,
    public isExact: boolean,
  ) {}

  get bytes(): number {
    return this.result?.bytes ?? 0;
  }

  free(): void {
    this.result?.free();
    this.forget();
  }

  forget(): void {
    this.result = null;
    this.targets.clear();
    this.all.delete(this);
  }
}

/** The layers of one view's outermost filters, kept so that repainting what lies over or under them doesn't run them. */
export class KeptFilters {
  private readonly byRecord = new WeakMap<NodeRecord, Kept>();
  /** All that the view keeps, the tiles of its scopes' layers included. */
  readonly all = new Set<Cached>();

  constructor(private readonly engine: Engine) {}

  /** While a drawing is being listed. Null if the node's filters are to be run, and their result not kept. */
  plan(record: NodeRecord, { look, rounding, isInMotion, isCheck }: FilterContext): FilterPlan | null {
    const { node, details } = record;

    const { renderer, frameSurface: surface } = this.engine;
    const drawnIn = record.tracker.group;
    const own = transformOf(node);
    const group = worldTransformOf(drawnIn);
    const context = {
      look: [
        details!.compositeRevision,
        [own, group].map(({ a, b, c, d }) => [a, b, c, d]),
        [colorOf(node), alphaOf(node), blendModeOf(node), worldColorsOf(drawnIn)],
        [look, hasSamples(renderer), renderer.resolution],
      ].flat(2),
      rounding: [...rounding, own.tx, own.ty],
    };
    toView.appendFrom(own, group);
    const here = {
      node: { x: toView.tx, y: toView.ty },
      group: { x: group.tx, y: group.ty },
      origin: surface.parts.get(FilterGrid).origin,
    };
    const kept = this.byRecord.get(record);
    const isCurrent =
      !!kept?.result &&
      (!kept.isSoft || isInMotion) &&
      isSame(kept.context.look, context.look) &&
      areUnchanged(kept.targets);
    const isRoundedAlike = isCurrent && isSame(kept.context.rounding, context.rounding);
    if (isRoundedAlike && isAt(kept.place.group, here.group) && isAt(kept.place.origin, here.origin)) {
      if (kept.isExact || isInMotion) return this.reuse(kept, kept.place.area);
    }
    if (isCurrent && isInMotion && kept.isWhole && !kept.isTiedToPlace && !hasLooseArea(record)) {
      // Once this area has left the view, Pixi skips the filters and draws what it would have cut off.
      if (node.filterArea && planFilters(node, renderer, true).skip) return null;
      return this.reuse(kept, shifted(kept.place, here.node));
    }
    if (isCheck) return null;

    const planned = planFilters(node, renderer, true);
    if (planned.skip) return null;
    const place = { ...here, area: planned.bounds };
    if (isRoundedAlike && !kept.isTiedToPlace && isAlike(kept.place, place, surface.grid.scale)) {
      Object.assign(kept, { place, isExact: true });
      return this.reuse(kept, place.area);
    }
    // One that has just changed, as in a zoom, is likely to again before the rest of it comes into view.
    return this.run(record, context, place, isInMotion && (isCurrent || !kept?.result));
  }

  release(): void {
    for (const kept of this.all) {
      this.engine.caches.delete(kept);
      kept.free();
    }
  }

  private reuse(kept: Kept, area: Bounds): FilterPlan {
    const { engine } = this;
    if (kept.usedIn !== engine.caches.round) engine.parts.get(Allowance).spend(kept.bytes);
    engine.caches.use(kept);
    return { push: () => kept.result!.draw(area) };
  }

  private run(record: NodeRecord, context: KeptContext, place: Place, prefersWhole: boolean): FilterPlan | null {
    const { engine, all, byRecord } = this;
    const { renderer, caches } = engine;
    const whole = planFilters(record.node, renderer, false);
    const isCut = !isSameArea(whole.bounds, place.area);
    const isTiedToPlace = hasMap(record);
    const isUncut = isCut && prefersWhole && !isTiedToPlace && this.isModest(whole);
    const area = isUncut ? whole.bounds : place.area;
    if (
      !engine.parts
        .get(Allowance)
        .spend(area.width * area.height * engine.frameSurface.grid.scale ** 2 * BYTES_PER_PIXEL)
    )
      return null;

    const kept = new Kept(all, context, { ...place, area }, !isCut || isUncut, !isUncut);
    kept.isTiedToPlace = isTiedToPlace;
    return {
      area: isUncut ? area : undefined,
      noteSoft: () => (kept.isSoft = true),
      note(inner) {
        kept.isTiedToPlace ||= (inner !== record && !!(inner.flags & COMPOSITE)) || readsBackdrop(inner.blendMode);
        noteTargets(inner, kept.targets);
      },
      push() {
        const old = byRecord.get(record);
        old?.result?.recycle();
        old?.forget();
        if (old) caches.delete(old);
        pushFilters(record.node, renderer, !isUncut);
      },
      pop() {
        if (!(kept.result = popFilters(engine))) return;
        byRecord.set(record, kept);
        all.add(kept);
        caches.use(kept);
      },
    };
  }

  private isModest({ bounds: { width, height }, resolution }: FilterData): boolean {
    const { frameSurface, maxTextureSize } = this.engine;
    const view = frameSurface.pixelSize;
    const most = Math.max(ALWAYS_WHOLE_PIXELS, view.width * view.height * MAX_WHOLE_VIEWS);
    return width * height * resolution ** 2 <= most && Math.max(width, height) * resolution <= maxTextureSize;
  }
}

/** Adds the render targets that a record shows, with their revisions. */
export function noteTargets(record: NodeRecord, targets: Map<RenderTarget, number>): void {
  const { texture, details, tracker } = record;
  if (!tracker.nodeSets.showsTargets.members.has(record)) return;
  for (const used of details?.dependencies?.textures ?? [texture]) {
    const target = used?.source && RenderTarget.of(used);
    if (target) targets.set(target, target.revision);
  }
}

export const areUnchanged = (targets: Map<RenderTarget, number>): boolean =>
  [...targets].every(([target, revision]) => target.revision === revision);

export const isSame = (a: unknown[], b: unknown[]): boolean =>
  a.length === b.length && a.every((value, at) => value === b[at]);

/** Whether Pixi's area for its filters depends on the view, and so may not move along with it. */
const hasLooseArea = ({ tracker, id }: NodeRecord): boolean => tracker.slots.getBox(id, box).maxX >= EVERYWHERE.maxX;

/** Whether a filter reads another node, as a displacement does. */
const hasMap = ({ details }: NodeRecord): boolean => !details!.dependencies!.nodes.every(isInMask);

const isAt = (a: PointData, b: PointData): boolean => a.x === b.x && a.y === b.y;

/** As the GPU's 32-bit floats have them. */
const isNear = (a: number, b: number): boolean => Math.fround(a) === Math.fround(b);

const isSameArea = (a: Bounds, b: Bounds): boolean =>
  a.minX === b.minX && a.minY === b.minY && a.maxX === b.maxX && a.maxY === b.maxY;

/** Whether the content would lie on the same pixels of the same texture. */
const isAlike = (a: Place, b: Place, scale: number): boolean =>
  isNear(phaseOf(a.area.minX, scale), phaseOf(b.area.minX, scale)) &&
  isNear(phaseOf(a.area.minY, scale), phaseOf(b.area.minY, scale)) &&
  isNear(a.area.width, b.area.width) &&
  isNear(a.area.height, b.area.height) &&
  isNear(a.group.x - a.area.minX, b.group.x - b.area.minX) &&
  isNear(a.group.y - a.area.minY, b.group.y - b.area.minY);

function shifted({ node, area }: Place, to: PointData): Bounds {
  const moved = area.clone();
  moved.applyMatrix(new Matrix().translate(to.x - node.x, to.y - node.y));
  return moved;
}
