import { RasterPainter } from '../../packages/scene2d/src/render/RasterPainter';
import { SurfaceViews } from '../../packages/scene2d/src/view/SurfaceViews';
import { innerRecordOf } from '../../packages/scene2d/src/world/links';

/**
 * In motion, a view may resample a raster that it has. This has a twin show each text and SVG file with the same raster in
 * the same way: thin strokes differ by too much for any tolerance that would still catch a stale square. The twin still
 * takes the content, and its place, from its own nodes. The result undoes that.
 */
export function borrowSoftRasters(twin, surface) {
  const { fitVector } = RasterPainter.prototype;
  RasterPainter.prototype.fitVector = function (record, context, hasMotion) {
    const own = fitVector.call(this, record, context, hasMotion);
    let root = record.node;
    while (root.parent && !('showing' in root)) root = root.parent;
    const [live, world] = [record.node, root].map(
      (node) => node.original ?? twin.live.nodes.get(twin.models.get(node)),
    );
    const views = surface.parts?.get(SurfaceViews).shown ?? stretchedViewsOf(twin);
    const view = views.filter((each) => each.world === world)[root.showing ?? 0];
    const shown = own && live && view?.rasterMotion.shownFitOf(innerRecordOf(live));
    if (!shown || JSON.stringify(shown.content.box) !== JSON.stringify(own.content.box)) return own;
    const { toTexels, width, height, margin, samples } = shown.sheet;
    const sheet = new own.sheet.constructor(own.content, toTexels, width, height, margin, samples);
    return { ...shown, content: own.content, sheet };
  };
  return () => void (RasterPainter.prototype.fitVector = fitVector);
}

const stretchedViewsOf = ({ engine }) =>
  engine.window.parts
    .get(SurfaceViews)
    .shown.flatMap(
      ({ world }) => world.getChildByLabel('Stretched viewport')?.target.parts.get(SurfaceViews).shown ?? [],
    );
