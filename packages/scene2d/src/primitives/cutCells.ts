// Cuts polygons into small squares, and lists for each the edges that come near it. A pixel's coverage then follows from
// that list and one number, which stands for all the other edges. `cells.ts` has the shader that does so.

/** The side of a cell, in pixels of the grid. */
export const CELL = 8;
/** How far beyond its cell the square of a pixel can reach. */
export const PAD = 1;
/** Edges are cut off this far outside the grid, where they are near no cell. */
const MARGIN = 2;

/** So that a 32-bit float holds it exactly, and the shader finds a point on the same side of a cell as is found here. */
const snap = (value: number): number => Math.round(value * 1024) / 1024;
const clamp = (value: number, most: number): number => (value < -MARGIN ? -MARGIN : value > most ? most : value);

/** Cells are numbered down each column in turn. */
export class CellGrid {
  /** For each cell that has any: the four numbers of each edge, from the cell's corner. */
  readonly edges: (number[] | undefined)[];
  /** For each cell: what the edges that aren't listed in it add to the winding number of its pixels. */
  readonly windings: Int32Array;
  /** How many edges are listed in all. */
  edgeCount = 0;

  /** @param polygons In pixels, of which the grid begins at `left` and `top`. */
  constructor(
    polygons: readonly number[][],
    left: number,
    top: number,
    readonly columns: number,
    readonly rows: number,
  ) {
    this.edges = Array<number[] | undefined>(columns * rows);
    const windings = (this.windings = new Int32Array(columns * rows));
    for (const points of polygons) {
      for (let from = points.length - 2, to = 0; to < points.length; from = to, to += 2)
        this.cutToGrid(points[from] - left, points[from + 1] - top, points[to] - left, points[to + 1] - top);
    }
    // So far each has the edges that cross its column's left side, and begin to be listed in it.
    for (let start = 0; start < windings.length; start += rows)
      for (let cell = start + 1; cell < start + rows; cell++) windings[cell] += windings[cell - 1];
  }

  private cutToGrid(ax: number, ay: number, bx: number, by: number): void {
    const right = this.columns * CELL + MARGIN;
    const bottom = this.rows * CELL + MARGIN;
    const slope = (by - ay) / (bx - ax);
    const x0 = clamp(ax, right);
    const x1 = clamp(bx, right);
    if (x0 === x1 && (x0 !== ax || x1 !== bx)) return;
    const y0 = x0 === ax ? ay : ay + (x0 - ax) * slope;
    const y1 = x1 === bx ? by : ay + (x1 - ax) * slope;
    const top0 = clamp(y0, bottom);
    const top1 = clamp(y1, bottom);
    if (top0 === top1 && (top0 !== y0 || top1 !== y1)) return top0 < 0 ? this.passAbove(snap(x0), snap(x1)) : undefined;

    const enters = snap(top0 === y0 ? x0 : x0 + (top0 - y0) / slope);
    const leaves = snap(top1 === y1 ? x1 : x1 + (top1 - y1) / slope);
    if (y0 < top0) this.passAbove(snap(x0), enters);
    if (y1 < top1) this.passAbove(leaves, snap(x1));
    this.list(enters, snap(top0), leaves, snap(top1));
  }

  private passAbove(ax: number, bx: number): void {
    const last = Math.min(Math.floor((Math.max(ax, bx) + PAD) / CELL), this.columns - 1);
    for (let column = Math.max(0, Math.floor((Math.min(ax, bx) + PAD) / CELL)); column <= last; column++) {
      const side = column * CELL - PAD;
      this.windings[column * this.rows] -= +(ax < side) - +(bx < side);
    }
  }

  private list(ax: number, ay: number, bx: number, by: number): void {
    const { edges, windings, columns, rows } = this;
    const low = Math.min(ax, bx);
    const high = Math.max(ax, bx);
    const slope = (by - ay) / (bx - ax);
    const lastColumn = Math.min(Math.floor((high + PAD) / CELL), columns - 1);
    for (let column = Math.max(0, Math.floor((low - PAD) / CELL)); column <= lastColumn; column++) {
      const x = column * CELL;
      const y0 = low === high ? ay : ay + (Math.max(low, x - PAD) - ax) * slope;
      const y1 = low === high ? by : ay + (Math.min(high, x + CELL + PAD) - ax) * slope;
      const firstRow = Math.max(0, Math.floor((Math.min(y0, y1) - PAD) / CELL));
      const lastRow = Math.min(Math.floor((Math.max(y0, y1) + PAD) / CELL), rows - 1);
      if (firstRow < rows) windings[column * rows + firstRow] -= +(ax < x - PAD) - +(bx < x - PAD);
      for (let row = firstRow; row <= lastRow; row++) {
        const y = row * CELL;
        (edges[column * rows + row] ??= []).push(ax - x, ay - y, bx - x, by - y);
        this.edgeCount++;
      }
    }
  }
}
