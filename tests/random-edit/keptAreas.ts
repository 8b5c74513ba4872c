import { MaskFilter } from 'pixi.js';
import { Hooks } from '../../packages/core/src/common/Hooks';
import { SurfaceViews } from '../../packages/scene2d/src/view/SurfaceViews';
import { innerRecordOf } from '../../packages/scene2d/src/world/links';

/**
 * In motion, a filter's result is shown shifted, with the pixels that it had. Where it holds moiré, no tolerance covers
 * that. So this has a twin run each such filter afresh, where its node is now, but on those same pixels.
 */
export function drawOnKeptAreas(twin, view, surface) {
  const { shown } = surface.parts.get(SurfaceViews);
  const hooks = new Hooks();
  hooks.around(twin.engine.renderer.filter, '_calculateFilterBounds', (proceed, [data]) => {
    proceed();
    const { container, filters, bounds, skip } = data;
    const live = twin.live.nodes.get(twin.models.get(container));
    if (!live || skip || filters[0] instanceof MaskFilter) return;
    const { tx, ty } = container.worldTransform;
    const distanceOf = ({ node }) => Math.hypot(node.x - tx, node.y - ty);
    const [place] = shown
      .flatMap(({ keptFilters }) => keptFilters?.byRecord.get(innerRecordOf(live)) ?? [])
      .filter(({ result, isWhole }) => result && isWhole)
      .map((kept) => kept.place)
      .sort((a, b) => distanceOf(a) - distanceOf(b));
    if (!place) return;
    const [x, y] = [tx - place.node.x, ty - place.node.y];
    bounds.set(place.area.minX + x, place.area.minY + y, place.area.maxX + x, place.area.maxY + y);
  });
  try {
    return twin.drawAnew(view, surface);
  } finally {
    hooks.undo();
  }
}
