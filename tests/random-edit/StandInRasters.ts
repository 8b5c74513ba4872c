import { NodePainter } from '../../packages/scene2d/src/render/NodePainter';

/**
 * A view that is being zoomed may show a text with a raster one step off. This notes where it did, so that a twin can
 * use the same: thin strokes differ by too much for any tolerance that would still catch a stale square.
 */
export class StandInRasters {
  /** For each surface, text and resolution that it should have had: the one that it last had. */
  private readonly used = new Map();
  private readonly textGeometryOf = NodePainter.prototype.textGeometryOf;

  constructor(engine) {
    const { used, textGeometryOf } = this;
    NodePainter.prototype.textGeometryOf = function (record) {
      const geometry = textGeometryOf.call(this, record);
      const [surface, text, wanted] = [engine.frameSurface, record.node, this.resolutionOf(record.node)];
      if (Math.abs(Math.log2(geometry.variant / wanted)) > 1) throw new Error('a raster is more than a step off');
      if (!used.has(surface)) used.set(surface, new Map());
      used.get(surface).set(`${text.uid} ${wanted}`, geometry.variant);
      return geometry;
    };
  }

  resolutionOf(surface, text, wanted) {
    return this.used.get(surface)?.get(`${text?.uid} ${wanted}`) ?? wanted;
  }

  destroy() {
    NodePainter.prototype.textGeometryOf = this.textGeometryOf;
  }
}
