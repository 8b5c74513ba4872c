import type { Engine, Hooks, Surface } from '@oriel/core';
import { BlurFilter, Bounds, type Container, type Filter, type Size } from 'pixi.js';

interface FilterData {
  bounds: Bounds;
  filters: Filter[];
  container: Container | null;
  skip: boolean;
  resolution: number;
  antialias: boolean;
}

interface FilterSystem {
  _calculateFilterBounds(data: FilterData, view: Size, antialias: boolean, resolution: number, pads: number): void;
  _getPreviousFilterData(): FilterData | null;
}

/** A filter of up to this many pixels is worked out whole, so that its result can't depend on what is in view. */
const WHOLE_PIXELS = 2048 * 2048;
const MAX_SIDE = 4096;
/** In units. Many filters read further than their padding says. */
const SPARE_REACH = 32;

const paddingOf = (filters: readonly Filter[]): number => filters.reduce((sum, { padding }) => sum + padding, 0);

/** How far from a pixel, in units, filters may read to make it. */
export function reachOf(filters: readonly Filter[]): number {
  const blurs = filters.filter(
    (filter): filter is BlurFilter => filter instanceof BlurFilter && filter.repeatEdgePixels,
  );
  const unpadded = blurs.reduce((sum, { strengthX, strengthY }) => sum + 2 * Math.hypot(strengthX, strengthY), 0);
  return 2 * (paddingOf(filters) + unpadded) + SPARE_REACH;
}

/**
 * Until the hooks are undone, filters in one-off surfaces have as many pixels as the picture around them, and as smooth edges.
 * Pixi gives them one pixel for each unit, which blurs a magnified scene and overflows a texture in a shrunk one.
 */
export function scaleFilters(engine: Engine, hooks: Hooks, isOneOff: (surface: Surface) => boolean): void {
  const system = engine.renderer.filter as unknown as Partial<FilterSystem>;
  // Canvas 2D has no filters.
  if (!system?._calculateFilterBounds) return;

  hooks.around(system as FilterSystem, '_calculateFilterBounds', (proceed, [data, , , , pads]) => {
    const surface = engine.frameSurface;
    const group = data.container?.renderGroup ?? data.container?.parentRenderGroup;
    // A text's raster and a cached group are kept, and other views show them.
    if (!isOneOff(surface) || pads === 0 || group?.cacheToLocalTransform) return proceed();

    const filters = data.filters.filter(({ enabled }) => enabled);
    const { bounds } = data;
    const whole = bounds.clone().pad(paddingOf(filters));
    const readsBackdrop = filters.some(({ blendRequired }) => blendRequired);
    // Pixi would skip what lies just outside the view, but a shadow of it may not.
    if (!readsBackdrop) bounds.set(0, 0, 1, 1);
    proceed();
    if (data.skip) return;

    // A power of two keeps a coarse filter's pixels in step from one tile to the next.
    const share = Math.min(1, ...filters.map(({ resolution }) => (resolution === 'inherit' ? 1 : resolution)));
    const { scale, pixelSize } = surface.grid;
    let resolution = scale * 2 ** Math.round(Math.log2(share));
    const maxSide = Math.min(Math.max(MAX_SIDE, 2 * pixelSize.width, 2 * pixelSize.height), engine.maxTextureSize) - 2;
    const reach = reachOf(filters);
    const [width, height] = [pixelSize.width / scale, pixelSize.height / scale];
    if (!readsBackdrop) {
      bounds.copyFrom(whole);
      const { width: across, height: down } = whole;
      if (across * down * resolution ** 2 > WHOLE_PIXELS || Math.max(across, down) * resolution > maxSide) {
        const seen = system._getPreviousFilterData!()?.bounds.clone() ?? new Bounds(0, 0, width, height);
        seen.pad(reach);
        bounds.fitBounds(seen.minX, seen.maxX, seen.minY, seen.maxY);
      }
    }
    // The most that any tile needs, so that all come to the same resolution.
    const side = Math.max(
      Math.min(whole.width, width + 2 * reach),
      Math.min(whole.height, height + 2 * reach),
      bounds.width,
      bounds.height,
    );
    if (side * resolution > maxSide) resolution /= 2 ** Math.ceil(Math.log2((side * resolution) / maxSide));
    Object.assign(data, {
      skip: !bounds.isPositive,
      resolution,
      antialias: surface.painter.isMultisampled && surface.antialias,
    });
    bounds
      .scale(resolution)
      .pad(-1e-6)
      .ceil()
      .scale(1 / resolution);
  });
}
