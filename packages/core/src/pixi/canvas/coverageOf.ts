import { createContext2d } from '../../common/RasterContent';

/**
 * A canvas whose alpha is the share of each pixel that some polygons cover. Canvas 2D keeps their edges in order, which
 * takes minutes for a million that cross. This adds up areas, and takes time by the edges' length alone.
 */
export function coverageOf(
  polygons: readonly number[][],
  rule: CanvasFillRule,
  width: number,
  height: number,
): CanvasRenderingContext2D {
  const stride = width + 2;
  /** How much the winding number of each pixel differs from that of the one to its left. */
  const changes = new Float64Array(stride * height);
  const addInRow = (row: number, low: number, high: number, rise: number): void => {
    const perColumn = rise / (high - low);
    if (low < 0) changes[row * stride] += perColumn * (Math.min(high, 0) - low);
    for (let x = Math.max(low, 0), column = Math.floor(x); x < high && column < width; x = ++column) {
      const end = Math.min(high, column + 1);
      const part = perColumn * (end - x);
      const beyond = (x + end) / 2 - column;
      changes[row * stride + column] += part * (1 - beyond);
      changes[row * stride + column + 1] += part * beyond;
    }
  };
  for (const points of polygons) {
    for (let from = points.length - 2, to = 0; to < points.length; from = to, to += 2) {
      const x0 = points[from];
      const y0 = points[from + 1];
      const y1 = points[to + 1];
      const slope = (points[to] - x0) / (y1 - y0);
      const sign = Math.sign(y1 - y0);
      const bottom = Math.min(Math.max(y0, y1), height);
      for (let y = Math.max(Math.min(y0, y1), 0), row = Math.floor(y); y < bottom; y = ++row) {
        const end = Math.min(bottom, row + 1);
        const one = x0 + (y - y0) * slope;
        const other = x0 + (end - y0) * slope;
        addInRow(row, Math.min(one, other), Math.max(one, other) + 1e-6, (end - y) * sign);
      }
    }
  }

  const context = createContext2d(width, height);
  const image = context.createImageData(width, height);
  for (let row = 0; row < height; row++) {
    for (let column = 0, winding = 0; column < width; column++) {
      winding += changes[row * stride + column];
      const covered = rule === 'evenodd' ? winding - 2 * Math.round(winding / 2) : winding;
      image.data[(row * width + column) * 4 + 3] = Math.abs(covered) * 255;
    }
  }
  context.putImageData(image, 0, 0);
  return context;
}
