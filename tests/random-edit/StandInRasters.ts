import { NodePainter } from '../../packages/scene2d/src/render/NodePainter';
import { SurfaceViews } from '../../packages/scene2d/src/view/SurfaceViews';

/**
 * A view that is being zoomed may show a text with a raster one step off. This notes where it did, so that a twin can
 * use the same: thin strokes differ by too much for any tolerance that would still catch a stale square.
 */
export class StandInRasters {
  /** For each surface, view, text and resolution that it should have had: the one that it last had. */
  private readonly used = new Map();
  private readonly textGeometryOf = NodePainter.prototype.textGeometryOf;

  constructor(engine) {
    const { used, textGeometryOf } = this;
    NodePainter.prototype.textGeometryOf = function (record) {
      const geometry = textGeometryOf.call(this, record);
      const [surface, text, wanted] = [engine.frameSurface, record.node, this.resolutionOf(record)];
      if (Math.abs(Math.log2(geometry.resolution / wanted)) > 1) throw new Error('a raster is more than a step off');
      if (!used.has(surface)) used.set(surface, new Map());
      const { shown } = surface.parts.get(SurfaceViews);
      const view = shown.find(({ buffers }) => buffers === this.settings.buffers);
      const showing = shown.filter(({ world }) => world === view?.world).indexOf(view);
      used.get(surface).set(`${showing} ${text.uid} ${wanted}`, geometry.resolution);
      return geometry;
    };
  }

  /** @param showing Which of the surface's views of the text's world it is in. */
  resolutionOf(surface, showing, text, wanted) {
    return this.used.get(surface)?.get(`${showing} ${text?.uid} ${wanted}`) ?? wanted;
  }

  destroy() {
    NodePainter.prototype.textGeometryOf = this.textGeometryOf;
  }
}
