import { remember } from '@oriel/core';
import { Matrix, type PointData } from 'pixi.js';
import {
  clipBox,
  copyBox,
  emptyBox,
  isEmpty,
  isSameShape,
  magnification,
  mapBox,
  overlaps,
  padBox,
  setBox,
  type Box,
} from '../common/box';
import type { Drawing } from '../paths/Drawing';
import { isLongStroke } from '../paths/strokeBoxes';
import { alphaOf, polygonsOf, reachOf, scaleOfPen, type Figure, type Sight } from '../paths/Figure';
import { mayHaveRibbons, ribbonsOf } from '../paths/ribbonsOf';
import { packBox, type Shape } from '../primitives/box';
import { packCells } from '../primitives/cells';
import { CELL, CellGrid, PAD } from '../primitives/cutCells';
import { patternOf, writePattern, type Pattern } from '../primitives/pattern';
import { packRibbon } from '../primitives/ribbon';
import { TRANSFORM_TEXELS, writeTransform } from '../primitives/transform';
import { FEATURES, Run, tinted, type PackContext, type Placement } from '../primitives/vertices';

/** The side of a tile, in pixels of the level. Each is cut into cells by itself, when it is first seen. */
const [TILE, LONG_STROKE_TILE] = [256, 64];
/** Tiles begin this far before the node's origin, so that a small path that starts there has only one. */
const TILE_START = -32;
/** Vertices count from a multiple of this, near to the view, so that 32-bit floats hold them well. */
const ANCHOR_STEP = 2 ** 15;
/** Transforms that agree to this many bits have the same level. */
const LEVEL_BITS = 20;

/** How a view sees a path. */
export interface PathView extends Sight {
  /** What can be seen, and what is being drawn, in pixels. */
  seen: Box;
  area: Box;
  /** Whether an opaque colour of it hides what it is drawn over. */
  isOpaque: boolean;
}

class Tile extends Run {
  /** How many of its figure's edits it is known to show. */
  editCount = 0;
}

interface FigureCells {
  tiles: Map<number, Tile>;
  /** For a figure that is rectangles. */
  boxes: Run[] | null;
  /** For one that is a thin stroke. False if it isn't. */
  ribbons: { runs: Run[] | false; editCount: number } | null;
  pattern: Pattern | null;
  patternRow: number;
}

/**
 * A drawing's cells in one view's store. They are cut in the space of a **level**: one that has the view's axes, and from
 * one to two of its own pixels for each of the view's. One row of the table places them all, so a move, a tint or a
 * zoom within the level sends no vertex.
 */
export class PathCells {
  private context: PackContext | null = null;
  private epoch: object | null = null;
  private level: Sight = { toPixels: new Matrix(), viewScale: 0 };
  private fromLevel = new Matrix();
  private blendMode = '';
  private tileSide = TILE;
  /** By each figure's list of edits, which stays the same while a path is added to. */
  private figures = new WeakMap<object, FigureCells>();

  /**
   * Visits the runs that draw on an area, from back to front.
   * @param placement Of the node, in the space that the context's vertices are in.
   */
  visitRuns(
    outer: PackContext,
    drawing: Drawing,
    placement: Placement,
    view: PathView,
    visit: (run: Run) => void,
  ): void {
    const { a, b, c, d, tx, ty } = view.toPixels;
    // It is scaled flat, or so nearly that its level would be.
    if (!(Math.abs(a * d - b * c) > 1e-5 * magnification(view.toPixels) ** 2 && Number.isFinite(tx + ty))) return;
    const context = this.chooseLevel(outer, drawing, placement, view);
    const { origin, transformRow, store } = context;
    const toRow = new Matrix(1, 0, 0, 1, origin.x, origin.y).prepend(this.fromLevel).prepend(placement.transform);
    writeTransform(
      store.table,
      transformRow,
      toRow.translate(-outer.origin.x, -outer.origin.y),
      placement.color,
      placement.alpha,
    );

    const { level } = this;
    const toLevel = view.toPixels.clone().invert().prepend(level.toPixels);
    const ink = padBox(mapBox(emptyBox(), drawing.box, level.toPixels), drawing.pad * level.viewScale + PAD + 1);
    const area = clipBox(mapBox(emptyBox(), view.area, toLevel), ink);
    if (isEmpty(area)) return;
    const inLevel = {
      transform: level.toPixels,
      color: 0xffffff,
      alpha: 1,
      colorAlpha: -1,
      blendMode: placement.blendMode,
    };
    for (const figure of drawing.figures) {
      const cells = remember(this.figures, figure.edits, () => this.prepare(figure));
      const { tiles } = figure;
      if (tiles && (figure.picture || arePixelsWide(tiles, view.toPixels)))
        (cells.boxes ??= packBoxes(context, inLevel, tiles)).forEach(visit);
      else if (!view.isOpaque || !mayHaveRibbons(drawing) || !this.visitRibbons(figure, cells, inLevel, visit))
        this.visitTiles(figure, cells, inLevel, area, ink, visit);
    }
  }

  /** False if the figure can't be ribbons. */
  private visitRibbons(figure: Figure, cells: FigureCells, inLevel: Placement, visit: (run: Run) => void): boolean {
    const { editCount, color } = figure;
    if (cells.ribbons?.editCount !== editCount) {
      const runs = ribbonsOf(figure, this.level)?.map((ribbon) => {
        const run = new Run();
        packRibbon(this.context!, run, ribbon, tinted(color, 1, inLevel), inLevel.blendMode);
        return run;
      });
      cells.ribbons = { runs: runs ?? false, editCount };
    }
    const { runs } = cells.ribbons;
    if (runs) runs.forEach(visit);
    return !!runs;
  }

  private visitTiles(
    figure: Figure,
    cells: FigureCells,
    inLevel: Placement,
    area: Box,
    ink: Box,
    visit: (run: Run) => void,
  ): void {
    const { origin } = this.context!;
    const side = this.tileSide;
    const tileAt = (position: number): number => Math.floor((position - TILE_START) / side);
    const firstColumn = tileAt(area.minX - origin.x);
    const firstRow = tileAt(area.minY - origin.y);
    const lastColumn = tileAt(area.maxX - origin.x);
    const lastRow = tileAt(area.maxY - origin.y);
    for (let row = firstRow; row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        const left = origin.x + TILE_START + column * side;
        const top = origin.y + TILE_START + row * side;
        const square = setBox(emptyBox(), left, top, left + side, top + side);
        const key = row * 4096 + column;
        let tile = cells.tiles.get(key);
        if (!tile || (tile.editCount < figure.editCount && this.isEdited(figure, tile.editCount, square)))
          cells.tiles.set(key, (tile = this.cut(figure, cells, inLevel, square, ink)));
        tile.editCount = figure.editCount;
        if (tile.count > 0) visit(tile);
      }
    }
  }

  /** Starts again if the cells that it has don't suit this drawing of the view. */
  private chooseLevel(outer: PackContext, drawing: Drawing, { blendMode }: Placement, view: PathView): PackContext {
    const { store, clipRow } = outer;
    const isForScreen = drawing.figures.some(({ pen }) => pen && pen.scaling !== 'world');
    const toLevel = levelOf(view.toPixels, isForScreen);
    const { minX, minY, maxX, maxY } = view.seen;
    const origin = anchorNear(
      toLevel.apply(view.toPixels.applyInverse({ x: (minX + maxX) / 2, y: (minY + maxY) / 2 })),
    );
    const viewScale = isForScreen ? view.viewScale : 0;
    const { context: known, level } = this;
    const isKept = this.epoch === store.epoch && known!.clipRow === clipRow && this.blendMode === blendMode;
    const tileSide = isLongStroke(drawing) ? LONG_STROKE_TILE : TILE;
    const isSameLevel =
      isSameShape(level.toPixels, toLevel) && level.viewScale === viewScale && this.tileSide === tileSide;
    if (isKept && isSameLevel && known!.origin.x === origin.x && known!.origin.y === origin.y) return known!;

    const transformRow = this.epoch === store.epoch ? known!.transformRow : store.table.addRow(TRANSFORM_TEXELS);
    this.epoch = store.epoch;
    this.blendMode = blendMode;
    this.tileSide = tileSide;
    this.level = { toPixels: toLevel, viewScale };
    this.fromLevel = toLevel.clone().invert();
    this.figures = new WeakMap();
    return (this.context = { store, origin, transformRow, clipRow, roundsAll: 0 });
  }

  private prepare({ picture }: Figure): FigureCells {
    const { origin, store } = this.context!;
    const toTexture =
      picture && new Matrix(1, 0, 0, 1, origin.x, origin.y).prepend(this.fromLevel).prepend(picture.toTexture);
    const pattern = picture && patternOf(picture.style, toTexture!);
    return {
      tiles: new Map(),
      boxes: null,
      ribbons: null,
      pattern,
      patternRow: pattern ? writePattern(store.table, new Run(), pattern) : 0,
    };
  }

  private isEdited({ edits, editCount, pen }: Figure, since: number, square: Box): boolean {
    const { level } = this;
    const reach = (pen ? reachOf(pen) * scaleOfPen(pen, level) : 0) * Math.SQRT2 + PAD + 1;
    const near = padBox(copyBox(emptyBox(), square), reach);
    return edits.slice(since, editCount).some((edit) => overlaps(mapBox(emptyBox(), edit, level.toPixels), near));
  }

  private cut(figure: Figure, { pattern, patternRow }: FigureCells, inLevel: Placement, square: Box, ink: Box): Tile {
    const context = this.context!;
    const tile = new Tile();
    const polygons = polygonsOf(figure, this.level, padBox(copyBox(emptyBox(), square), PAD + 1));
    if (polygons.length === 0) return tile;
    const { minX, minY, maxX, maxY } = clipBox(square, ink);
    const left = Math.floor(minX / CELL) * CELL;
    const top = Math.floor(minY / CELL) * CELL;
    const grid = new CellGrid(polygons, left, top, Math.ceil((maxX - left) / CELL), Math.ceil((maxY - top) / CELL));
    const color = tinted(figure.color, alphaOf(figure, this.level), inLevel);
    const rule = { isEvenOdd: figure.rule === 'evenodd', mayCross: figure.mayCross };
    const paint = { color, rule, blendMode: inLevel.blendMode, pattern, patternRow };
    packCells(context, tile, grid, { x: left - context.origin.x, y: top - context.origin.y }, paint);
    return tile;
  }
}

const anchorNear = ({ x, y }: PointData): PointData => ({
  x: Math.round(x / ANCHOR_STEP) * ANCHOR_STEP,
  y: Math.round(y / ANCHOR_STEP) * ANCHOR_STEP,
});

/** @param isExact For a stroke with a width on the screen, whose outline is another at each zoom. */
function levelOf(toPixels: Matrix, isExact: boolean): Matrix {
  const scale = magnification(toPixels);
  const power = 2 ** Math.ceil(Math.log2(scale) - 1e-3);
  const steps = 2 ** LEVEL_BITS / (isExact ? power : scale);
  const snap = (value: number): number => (Math.round(value * steps) / 2 ** LEVEL_BITS) * power + 0;
  return new Matrix(snap(toPixels.a), snap(toPixels.b), snap(toPixels.c), snap(toPixels.d));
}

/** Thinner ones leave seams as boxes too, and at least those of one colour don't as a path. */
function arePixelsWide(tiles: readonly Shape[], toPixels: Matrix): boolean {
  const scale = magnification(toPixels);
  return tiles.every(
    ({ halfWidth, halfHeight, transform }) =>
      Math.min(halfWidth, halfHeight) * magnification(transform) * scale > 0.499,
  );
}

function packBoxes(context: PackContext, placement: Placement, shapes: readonly Shape[]): Run[] {
  return shapes.map((shape) => {
    const run = new Run();
    packBox(context, run, placement, shape);
    run.features |= FEATURES.transforms;
    return run;
  });
}
