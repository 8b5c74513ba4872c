import { clipToOutlines, drawOutlines, type Engine } from '@oriel/core';
import { Matrix, type CanvasRenderer, type Container, type Graphics } from 'pixi.js';
import { areaOf, clipBox, copyBox, emptyBox, magnification, mapBox, type Box } from '../common/box';
import { mayBeDense, type Drawing } from '../paths/Drawing';
import { outlinerOf } from '../paths/outlinerOf';
import type { DrawList } from '../pixi/DrawList';
import { placeWithin, transformWithin } from '../pixi/inheritedState';
import { blendModeOf, isFullyOpaque } from '../pixi/nodeState';
import { readDrawing } from '../pixi/readDrawing';
import { blendsByCoverage } from '../pixi/shapes';
import { CELL } from '../primitives/cutCells';
import { isGradient } from '../primitives/pattern';
import { FEATURES } from '../primitives/vertices';
import type { Batcher } from './Batcher';
import type { DrawnSpaces, SpaceContext } from './DrawnSpaces';
import type { PathCells } from './PathCells';

/** A small graphic is a raster, which costs one quad and can be shared. The more segments that saves, the larger it may be. */
const RASTER_PIXELS_PER_SEGMENT = 4000;
const MAX_RASTER_SIDE = 320;
/** Past one edge in cells for this many pixels, a raster takes less memory and less time. */
const PIXELS_PER_EDGE = 2;

const toPixels = new Matrix();
const inPixels = emptyBox();

/** For one drawing: adds paths to it, as cells on a GPU and as polygons on Canvas 2D. */
export class PathPainter {
  /** @param viewScale Pixels for each of the view's units. */
  constructor(
    private readonly engine: Engine,
    private readonly list: DrawList,
    private readonly batcher: Batcher | null,
    private readonly spaces: DrawnSpaces,
    private readonly viewScale: number,
  ) {}

  /** Whether a node's drawing is better left to the cache of rasters. */
  prefersRasters(node: Container, drawing: Drawing, context: SpaceContext): boolean {
    // The program's batcher takes only textures.
    if (!this.batcher) return this.list.renderer.name !== 'canvas';
    const { figures, box, isOfPath, segments, length } = drawing;
    mapBox(inPixels, box, placeInPixels(node, context));
    const pixels = areaOf(inPixels);
    if (mayBeDense(drawing)) {
      const isPaintable = figures.every(({ picture }) => !picture || isGradient(picture.style));
      return isPaintable && (segments + (length * magnification(toPixels)) / CELL) * PIXELS_PER_EDGE > pixels;
    }
    // Part of a path may be repainted alone, which a new raster wouldn't allow.
    if (isOfPath || pixels > (segments - 1) * RASTER_PIXELS_PER_SEGMENT) return false;
    if (Math.max(inPixels.maxX - inPixels.minX, inPixels.maxY - inPixels.minY) > MAX_RASTER_SIDE) return false;
    if (figures.some(({ picture, tiles, pen }) => picture || tiles || pen?.scaling === 'pixel')) return false;
    // Each figure is faded and blended by itself.
    return figures.length === 1 || hidesBackdrop(node);
  }

  /** @param seen What can be seen of the view, in pixels. `drawn` is the part that this drawing is for, if any. */
  addCells(
    node: Container,
    drawing: Drawing,
    cells: PathCells,
    context: SpaceContext,
    seen: Box,
    drawn: Box | null,
  ): void {
    const area = drawn ? clipBox(copyBox(emptyBox(), drawn), seen) : seen;
    const view = {
      toPixels: placeInPixels(node, context),
      viewScale: this.viewScale,
      seen,
      area,
      isOpaque: hidesBackdrop(node),
    };
    const features =
      (context.features & (FEATURES.clips | FEATURES.pathClips | FEATURES.cells)) |
      (blendsByCoverage(blendModeOf(node)) ? 0 : FEATURES.hardCells);
    const inGroup = { ...context, origin: this.spaces.origin };
    this.list.useDefaultBatcher();
    cells.visitRuns(inGroup, drawing, placeWithin(node, null), view, (run) =>
      this.batcher!.addRun(run, features, false),
    );
  }

  addToCanvas(node: Container, drawing: Drawing): void {
    const { list, engine } = this;
    const draw = (): void =>
      drawOutlines(list.renderer as CanvasRenderer, node, outlinerOf(drawing), engine.backend.images);
    // That is where Canvas 2D refuses a blend mode that it doesn't have.
    list.addContent(node, () => list.addStep(draw));
  }

  /** Calls `add` for the nodes that a mask cuts. */
  clipOnCanvas(mask: Graphics, add: () => void): void {
    const { list } = this;
    const renderer = list.renderer as CanvasRenderer;
    list.addStep(() => clipToOutlines(renderer, mask, outlinerOf(readDrawing(mask.context))));
    add();
    list.addStep(() => renderer.canvasContext.activeContext.restore());
  }
}

const hidesBackdrop = (node: Container): boolean => blendModeOf(node) === 'normal' && isFullyOpaque(node);

/** The result holds until the next call. */
const placeInPixels = (node: Container, context: SpaceContext): Matrix =>
  toPixels.appendFrom(transformWithin(node, context.spaceRoot), context.toPixels);
