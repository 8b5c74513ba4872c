import { Hooks, type Engine } from '@oriel/core';
import { MaskFilter, type Bounds, type Filter, type PointData, type Size } from 'pixi.js';

/** What Pixi knows of the filters that it is about to run. */
export interface FilterData {
  bounds: Bounds;
  filters: Filter[];
  skip: boolean;
  resolution: number;
}

interface FilterPlanner {
  _calculateFilterBounds(data: FilterData, view: Size, antialias: boolean, resolution: number, pads: number): void;
}

/** In pixels, for the filters around a mask, which read beyond the view. */
export const MASK_MARGIN = 128;
/** A mask's area of up to this many pixels a side is left as Pixi has it. */
const MAX_UNCUT_SIDE = 2048;

const isWhole = (value: number): boolean => Math.abs(value - Math.round(value)) < 1e-4;

/** For a surface: where the pixels of its filters lie. Pixi lays them out from the corner of the outermost surface. */
export class FilterGrid {
  /** Where the surface's corner is in the outermost one, in the grid's units. */
  origin: PointData = { x: 0, y: 0 };
  /** Of the filters in its picture, those in the containers that it shows included. */
  readonly resolutions = new Set<number>();

  /** Whether its filters would have the same pixels at another origin. */
  isInStep({ x, y }: PointData): boolean {
    const { origin, resolutions } = this;
    return [...resolutions].every((each) => isWhole((x - origin.x) * each) && isWhole((y - origin.y) * each));
  }
}

/** Pixi doesn't cut a sprite mask's area to the view, so zooming in on one would take gigabytes, or outgrow any texture. */
function fitInTexture(bounds: Bounds, view: Size, scale: number, maxSide: number): void {
  if (Math.max(bounds.width, bounds.height) * scale < Math.min(maxSide, MAX_UNCUT_SIDE) - 2) return;
  const margin = Math.max(0, Math.min(MASK_MARGIN, (maxSide - Math.max(view.width, view.height)) / 2 - 2));
  bounds.fitBounds(-margin / scale, (view.width + margin) / scale, -margin / scale, (view.height + margin) / scale);
}

/** For an engine: has Pixi round a filter's area on its surface's `FilterGrid`. */
export class FilterGridHook {
  /** While a part of a layer is drawn: where its corner lies in its surface, in the grid's units. */
  layerCorner: PointData | null = null;

  constructor(engine: Engine) {
    const { filter, renderTarget } = engine.renderer;
    const planner = filter as unknown as FilterPlanner;
    // Canvas 2D has no such step.
    if (!planner?._calculateFilterBounds) return;
    const hooks = new Hooks();
    engine.once('destroy', () => hooks.undo());
    hooks.around(planner, '_calculateFilterBounds', (proceed, [data, view, , viewScale, pads]) => {
      const surface = engine.frameSurface;
      const { bounds } = data;
      if (data.filters[0] instanceof MaskFilter) fitInTexture(bounds, view, viewScale, engine.maxTextureSize);
      // Or it is for a text's raster, a cached group, or the program's own texture.
      const isInSurface = renderTarget.rootRenderTarget.colorTexture === surface.painter.pass?.storage.source;
      if (!pads || !(isInSurface || this.layerCorner)) return proceed();
      const { origin: corner, resolutions } = surface.parts.get(FilterGrid);
      const origin = { x: corner.x + (this.layerCorner?.x ?? 0), y: corner.y + (this.layerCorner?.y ?? 0) };
      const area = bounds.clone();
      proceed();
      if (data.skip) return;
      const { resolution } = data;
      resolutions.add(resolution);
      if (!origin.x && !origin.y) return;

      const filters = data.filters.filter(({ enabled }) => enabled);
      if (filters.every(({ clipToViewport }) => clipToViewport)) {
        area.fitBounds(0, view.width / viewScale, 0, view.height / viewScale);
      }
      // The sum has noise that the direct drawing's numbers don't.
      const round = (edge: number, from: number, toward: number): number =>
        (toward * Math.ceil(toward * (edge + from) * resolution - 1e-7)) / resolution - from;
      const { minX, minY, maxX, maxY } = area;
      bounds.set(
        round(minX, origin.x, -1),
        round(minY, origin.y, -1),
        round(maxX, origin.x, 1),
        round(maxY, origin.y, 1),
      );
      data.skip = !bounds.pad(filters.reduce((sum, { padding }) => sum + padding, 0) | 0).isPositive;
    });
  }
}
