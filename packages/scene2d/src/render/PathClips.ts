import type { Table } from '@oriel/core';
import type { Matrix, Size } from 'pixi.js';
import { clipBox, emptyBox, isEmpty, mapBox, padBox, setBox } from '../common/box';
import type { Drawing } from '../paths/Drawing';
import { polygonsOf, type Sight } from '../paths/Figure';
import { writeGrid, type ClipGrid } from '../primitives/cells';
import { CELL, CellGrid, PAD } from '../primitives/cutCells';

interface Known {
  drawing: Drawing;
  /** All else that its cells depend on. */
  look: string;
  grid: ClipGrid & { texels: number };
}

const NOTHING = { left: 0, top: 0, columns: 0, rows: 0, row: 0, texels: 0 };

const lookOf = ({ a, b, c, d, tx, ty }: Matrix, ...more: number[]): string => [a, b, c, d, tx, ty, ...more].join();

/** For one table: the cells of the masks that are paths, each as the view's pixels cut it. */
export class PathClips {
  private readonly known = new WeakMap<object, Known>();

  constructor(private readonly table: Table) {}

  gridOf(clip: object, drawing: Drawing, sight: Sight, size: Size): Known['grid'] {
    const look = lookOf(sight.toPixels, sight.viewScale, size.width, size.height);
    let known = this.known.get(clip);
    if (known?.drawing !== drawing || known.look !== look)
      this.known.set(clip, (known = { drawing, look, grid: this.cut(drawing, sight, size) }));
    return known.grid;
  }

  private cut({ box, pad, figures }: Drawing, sight: Sight, { width, height }: Size): Known['grid'] {
    const { a, b, c, d } = sight.toPixels;
    const area = padBox(mapBox(emptyBox(), box, sight.toPixels), pad * sight.viewScale + PAD);
    if (isEmpty(clipBox(area, setBox(emptyBox(), 0, 0, width, height))) || a * d === b * c) return NOTHING;
    const left = Math.floor(area.minX);
    const top = Math.floor(area.minY);
    const columns = Math.ceil((area.maxX - left) / CELL);
    const rows = Math.ceil((area.maxY - top) / CELL);
    const polygons = figures.flatMap((figure) => polygonsOf(figure, sight, padBox({ ...area }, CELL + PAD)));
    const cells = new CellGrid(polygons, left, top, columns, rows);
    const row = writeGrid(this.table, cells, { isEvenOdd: figures.at(0)?.rule === 'evenodd', mayCross: true });
    return { left, top, columns, rows, row, texels: columns * rows + cells.edgeCount };
  }
}
