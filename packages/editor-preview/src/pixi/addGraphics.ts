import {
  buildLine,
  Matrix,
  shapeBuilders,
  transformVertices,
  type Bounds,
  type ConvertedStrokeStyle,
  type GraphicsContext,
} from 'pixi.js';

/** Leaves out a box with no area. */
export function addBox(box: Bounds, matrix: Matrix, out: Bounds): void {
  if (!(box.width <= 0 || box.height <= 0)) out.addBounds(box, matrix);
}

/** Widens `out` around the outlines of a graphic's fills and strokes, after `matrix`. */
export function addGraphics(context: GraphicsContext, matrix: Matrix, out: Bounds): void {
  const isUpright = matrix.b === 0 && matrix.c === 0;
  for (const { action, data } of context.instructions) {
    if (action === 'texture') {
      const { dx, dy, dw, dh, transform } = data;
      out.addFrame(dx, dy, dx + dw, dy + dh, new Matrix().appendFrom(transform, matrix));
    } else if (action === 'fill' && isUpright) addBox(data.path.bounds, matrix, out);
    else if (action !== 'cut') {
      for (const { shape, transform } of data.path.shapePath.shapePrimitives) {
        const points: number[] = [];
        if (!shapeBuilders[shape.type].build(shape, points)) continue;
        if (transform) transformVertices(points, transform);
        const style = data.style as ConvertedStrokeStyle;
        const isWide = action === 'stroke' && !style.pixelLine;
        const corners: number[] = isWide ? [] : points;
        if (isWide) buildLine(points, style, false, (shape as { closePath?: boolean }).closePath ?? true, corners, []);
        out.addVertexData(corners as unknown as Float32Array, 0, corners.length, matrix);
      }
    }
  }
}
