// Any path is drawn as cells: small squares along its outline, and large ones that fill its inside. A cell names a list
// of edges in the table, and each pixel adds up the areas that those cut from it. So it needs no multisampling, and its
// memory grows with the length of the outline in view.

import { textureIdOf, type ShaderPart, type Table } from '@oriel/core';
import type { BLEND_MODES, PointData } from 'pixi.js';
import { IN_CELLS } from './clip';
import { CELL, PAD, type CellGrid } from './cutCells';
import { featuresOf, type Pattern } from './pattern';
import { BOTTOM, FEATURES, PATH_CELL, RIGHT, VERTEX_WORDS, writeVertex, type PackContext, type Run } from './vertices';

export interface CellRule {
  isEvenOdd: boolean;
  /**
   * Whether parts that wind opposite ways may meet. Their areas would cancel in a pixel that has both, so wherever two
   * lines come near each other, a pixel is worked out in quarters.
   */
  mayCross: boolean;
}

const IN_QUARTERS = 2;

const isOneLine = (edges: readonly number[]): boolean =>
  edges.every((value, at) => at < 4 || at % 4 > 1 || value === edges[at - 2]);

export interface CellPaint {
  /** As a vertex has it. */
  color: number;
  rule: CellRule;
  blendMode: BLEND_MODES;
  pattern: Pattern | null;
  /** Where that is in the table, or 0. */
  patternRow: number;
}

/** Rectangles of whole cells: the column, the row, the columns and the rows of each. */
function findInsides({ edges, windings, columns, rows }: CellGrid, isEvenOdd: boolean): number[][] {
  const isInside = (cell: number): boolean => !edges[cell] && (isEvenOdd ? windings[cell] % 2 : windings[cell]) !== 0;
  const insides: number[][] = [];
  const byRow: (number[] | undefined)[] = [];
  for (let column = 0; column < columns; column++) {
    for (let row = 0; row < rows; row++) {
      const top = row;
      while (row < rows && isInside(column * rows + row)) row++;
      if (row === top) continue;
      const beside = byRow[top];
      if (beside && beside[0] + beside[2] === column && beside[3] === row - top) beside[2]++;
      else insides.push((byRow[top] = [column, top, 1, row - top]));
    }
  }
  return insides;
}

/** Writes a cell's heading, and its edges from `first` on. Returns where the next cell's can go. */
function writeCell(
  { floats }: Table,
  heading: number,
  first: number,
  grid: CellGrid,
  cell: number,
  rule: CellRule,
): number {
  const edges = grid.edges[cell] ?? [];
  floats[heading * 4] = first;
  floats[heading * 4 + 1] = first + edges.length / 4;
  floats[heading * 4 + 2] = grid.windings[cell];
  floats[heading * 4 + 3] = +rule.isEvenOdd + (rule.mayCross && !isOneLine(edges) ? IN_QUARTERS : 0);
  for (let at = 0; at < edges.length; at++) floats[first * 4 + at] = edges[at];
  return first + edges.length / 4;
}

/**
 * A vertex lies on a corner of its cell. Its `aUV` is the row of the cell's heading, or 0 inside, and that of its pattern.
 * @param corner Where the grid begins, in the space of the context's transform.
 */
export function packCells(context: PackContext, run: Run, grid: CellGrid, corner: PointData, paint: CellPaint): void {
  const { store } = context;
  const { table } = store;
  const { color, rule, pattern, patternRow } = paint;
  const insides = findInsides(grid, rule.isEvenOdd);
  const cells: number[] = [];
  for (let cell = 0; cell < grid.edges.length; cell++) if (grid.edges[cell]) cells.push(cell);
  const quads = insides.length + cells.length;
  const source = pattern?.source ?? null;
  store.place(run, quads * 4, store.quadIndices.of(quads), source, paint.blendMode);
  run.isOpaque = false;
  run.features = FEATURES.cells | FEATURES.transforms | (pattern ? featuresOf(pattern) : 0);
  const flags = PATH_CELL | (source ? textureIdOf(source) << 8 : 0);

  let at = run.first * VERTEX_WORDS;
  const addQuad = (column: number, row: number, columns: number, rows: number, heading: number): void => {
    const left = corner.x + column * CELL;
    const top = corner.y + row * CELL;
    const right = left + columns * CELL;
    const bottom = top + rows * CELL;
    writeVertex(context, at, left, top, heading, patternRow, color, flags);
    writeVertex(context, at + VERTEX_WORDS, right, top, heading, patternRow, color, flags | RIGHT);
    writeVertex(context, at + 2 * VERTEX_WORDS, right, bottom, heading, patternRow, color, flags | RIGHT | BOTTOM);
    writeVertex(context, at + 3 * VERTEX_WORDS, left, bottom, heading, patternRow, color, flags | BOTTOM);
    at += 4 * VERTEX_WORDS;
  };
  for (const [column, row, columns, rows] of insides) addQuad(column, row, columns, rows, 0);

  const texels = cells.length + grid.edgeCount;
  let next = table.addRow(texels);
  run.paint = { row: next, texels };
  if (texels > 0) table.touch(next * 4, (next + texels) * 4);
  for (const cell of cells) {
    addQuad(Math.floor(cell / grid.rows), cell % grid.rows, 1, 1, next);
    next = writeCell(table, next, next + 1, grid, cell, rule);
  }
}

/** For a clip, whose pixels look their cells up: the heading of every cell in turn. Returns the row of the first. */
export function writeGrid(table: Table, grid: CellGrid, rule: CellRule): number {
  const { length } = grid.windings;
  const row = table.addRow(length + grid.edgeCount);
  let next = row + length;
  for (let cell = 0; cell < length; cell++) next = writeCell(table, row + cell, next, grid, cell, rule);
  table.touch(row * 4, next * 4);
  return row;
}

/**
 * `vCell` is a cell's heading: where its edges begin and end, its winding number, and its rule.
 * `vCellPoint` is the place in the cell, and how many pixels a unit of that covers.
 */
export const CELL_SHADER: ShaderPart = {
  varyings: 'vec3 vCellPoint',
  constants: 'vec4 vCell',
  vertexFunctions: `
    void placeCell() {
      vUnit = -1.0 - vUnit;
      vCell = vec4(0.0, 0.0, 1.0, 0.0);
      if (aUV.x > 0.0) { vCell = readTable(int(aUV.x)); }
      // In a coarse filter, a pixel would reach further than the edges that are listed.
      float scale = max(length(axisToPixels(vec2(1.0, 0.0))), ${0.5 / PAD});
      vCellPoint = vec3(max(corner, vec2(0.0)) * ${CELL}.0, scale);
      placePattern(aPosition, aUV.y);
    }`,
  vertex: `
    vCell = vec4(0.0);
    vCellPoint = vec3(0.0);
    if (kind == ${PATH_CELL}) { placeCell(); }`,
  functions: `
    // The signed area that lies to the right of an edge, within the pixel from (0, 0) to (1, 1).
    float areaBeside(vec4 edge, vec2 heights) {
      float rise = edge.w - edge.y;
      vec2 x = edge.xx + (heights - edge.yy) * (edge.z - edge.x) / (rise + step(abs(rise), 0.0001));
      vec2 span = vec2(min(x.x, x.y) - 0.0001, max(x.x, x.y) + 0.0001);
      vec2 outside = saturate(vec2(-span.x, span.y - 1.0) / (span.y - span.x));
      float within = 1.0 - 0.5 * (saturate(span.x) + saturate(span.y));
      return (heights.y - heights.x) * (outside.x + (1.0 - outside.x - outside.y) * within);
    }

    // Each term is rounded so that the sum is exact. A pixel then doesn't depend on the edges that miss it.
    float windingOfEdge(vec4 inCell, vec2 pixelCorner, float scale) {
      vec4 edge = floor(inCell * (scale * 256.0) + 0.5) / 256.0 - pixelCorner.xyxy;
      vec2 heights = saturate(edge.yw);
      // An end that lies left of the cell goes on in edges that aren't listed. This adds what those would.
      vec2 isLeft = 1.0 - step(vec2(-${PAD}.0), inCell.xz);
      return floor(areaBeside(edge, heights) * 4096.0 + 0.5) / 4096.0 + dot(isLeft, heights * vec2(1.0, -1.0));
    }

    // One loop goes through the edges for each part of the pixel in turn. It is left at its end, since a software GPU
    // runs the whole body of a loop once more for a test at its start.
    float coverageInCell(vec4 heading, vec2 point, float scale) {
      vec4 whole = floor(heading + 0.5);
      float sides = 1.0 + step(${IN_QUARTERS}.0, whole.w);
      bool isEvenOdd = fract(whole.w * 0.5) > 0.25;
      vec2 square = (clamp(point, vec2(0.0), vec2(${CELL}.0)) * scale - 0.5) * sides;
      vec2 pixelCorner = floor(square * 256.0 + 0.5) / 256.0;
      float sum = 0.0;
      float winding = whole.z;
      float at = whole.x;
      float part = 0.0;
      for (;;) {
        vec2 partCorner = pixelCorner + vec2(fract(part * 0.5) * 2.0, floor(part * 0.5));
        if (at < whole.y) { winding += windingOfEdge(readTable(int(at)), partCorner, scale * sides); }
        at += 1.0;
        if (at >= whole.y) {
          if (isEvenOdd) { winding -= 2.0 * floor(winding * 0.5 + 0.5); }
          sum += min(abs(winding), 1.0);
          winding = whole.z;
          at = whole.x;
          part += 1.0;
        }
        if (part >= sides * sides) { break; }
      }
      return sum / (sides * sides);
    }

    vec4 paintCell() { return withPattern(vColor, false) * coverageInCell(vCell, vCellPoint.xy, vCellPoint.z); }`,
};

/** For a stencil, and for blend modes under which even a transparent pixel changes the picture. */
export const HARD_CELLS: ShaderPart = {
  fragment: `
    if (vCellPoint.z > 0.0) {
      if (coverageInCell(vCell, vCellPoint.xy, vCellPoint.z) < 0.5) { discard; }
      result = withPattern(vColor, false);
    }`,
};

/** Where the cells of a path lie in the view, in pixels, and where their headings are in the table. */
export interface ClipGrid {
  left: number;
  top: number;
  columns: number;
  rows: number;
  row: number;
}

export function writePathClip(table: Table, row: number, outerRow: number, grid: ClipGrid): void {
  table.write(row, [1, 0, 0, 1, -grid.left, -grid.top, outerRow, IN_CELLS, grid.columns, grid.rows, grid.row, 0]);
}

export const PATH_CLIPS: ShaderPart = {
  functions: `
    float coverageInGrid(vec2 point, vec3 grid) {
      vec2 cell = floor(point / ${CELL}.0);
      if (min(cell.x, cell.y) < 0.0 || cell.x >= grid.x || cell.y >= grid.y) { return 0.0; }
      return coverageInCell(readTable(int(grid.z) + int(cell.x * grid.y + cell.y)), point - cell * ${CELL}.0, 1.0);
    }`,
};
