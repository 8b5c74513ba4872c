import { fromGridArea, MAX_PATCH_AREAS, type Changes, type Surface } from '@oriel/core';
import { addBox, areaOf, clipBox, copyBox, emptyBox, overlaps, padBox, rectangleOf, type Box } from '../common/box';
import { Tiles } from './Tiles';
import { THRESHOLDS } from '../common/thresholds';

/** `lastDraw.causes` holds only a few, so there is no need to word the rest. */
const MAX_EXPLAINED = 16;
/** The side of the tiles on which many boxes are marked. */
const TILE_PIXELS = 16;
const MAX_TILED_AREAS = 64;
const MOST = 0.75;
/** Finding and drawing one more area takes about as much JavaScript as drawing this many graphics or texts. */
const NODES_PER_AREA = 32;

const clipped = emptyBox();
const joined = emptyBox();

/** Collects what one `prepare` finds stale, in the units of its surface's grid. */
export class Damage {
  isWhole = false;
  /** All of the surface. */
  readonly view: Box;
  private boxes: Box[] = [];
  private maxBoxes: number = THRESHOLDS.damageBoxes;
  private explained = 0;
  private tiles: Tiles | null = null;
  private readonly backdrops: Box[] = [];

  /** @param isQuiet For areas that are no reason to draw the surface, and so stay out of its `lastDraw`. */
  constructor(
    private readonly surface: Surface,
    private readonly isQuiet = false,
  ) {
    const { pixelSize, scale } = surface.grid;
    this.view = { minX: 0, minY: 0, maxX: pixelSize.width / scale, maxY: pixelSize.height / scale };
  }

  get isEmpty(): boolean {
    return !this.isWhole && this.boxes.length === 0;
  }

  everything(cause: string): void {
    this.isWhole = true;
    if (!this.isQuiet) this.surface.engine.explain(cause, true);
  }

  /** The more that a whole drawing would have to go through, the more areas are worth repainting one by one. */
  allowFor(nodesInView: number): void {
    this.maxBoxes = Math.max(this.maxBoxes, Math.min(nodesInView / NODES_PER_AREA, MAX_PATCH_AREAS));
  }

  /** Takes the part of `box` that is in view. */
  add(box: Box, subject: string, happening: string): void {
    const { view, boxes, surface } = this;
    if (this.isWhole || !overlaps(box, view)) return;
    if (this.explained++ < MAX_EXPLAINED && !this.isQuiet) surface.engine.explain(`${subject} ${happening}`);
    clipBox(copyBox(clipped, box), view);
    if (!this.tiles && this.joinLast(clipped)) return;
    if (!this.tiles && boxes.length < this.maxBoxes) return void boxes.push(copyBox(emptyBox(), clipped));
    if (!this.tiles) {
      this.tiles = new Tiles(view, TILE_PIXELS / surface.grid.scale);
      for (const earlier of boxes) this.tiles.add(earlier);
    }
    this.tiles.add(clipped);
    if (this.tiles.share > MOST) this.everything('most of the picture changed');
  }

  /** Notes the area of a node that reads what is behind it. Outside a patch, it would read finished pixels. */
  addBackdrop(box: Box): void {
    if (overlaps(box, this.view)) this.backdrops.push(clipBox(copyBox(emptyBox(), box), this.view));
  }

  toChanges(): Changes {
    const { grid } = this.surface;
    if (this.isWhole || this.isEmpty) return this.isWhole;
    return this.toBoxes().map((box) => fromGridArea(rectangleOf(box), grid));
  }

  /** Unless it is whole. */
  toBoxes(): Box[] {
    if (this.tiles) this.boxes = this.tiles.toBoxes(MAX_TILED_AREAS);
    if (this.backdrops.length > 0) this.coverBackdrops(1 / this.surface.grid.scale);
    return this.boxes;
  }

  /** The parts of one edit come one after another, and mostly overlap. Returns whether the last box took this one in. */
  private joinLast(box: Box): boolean {
    const last = this.boxes.at(-1)!;
    // Joining repaints more, most of all along a curve. That pays only where there are many boxes.
    if (this.boxes.length < THRESHOLDS.joinedBoxes || !overlaps(last, box)) return false;
    const growth = areaOf(addBox(copyBox(joined, last), box)) - Math.max(areaOf(last), areaOf(box));
    if (growth * this.surface.grid.scale ** 2 > TILE_PIXELS ** 2) return false;
    copyBox(last, joined);
    return true;
  }

  /** Each backdrop must lie within one area or outside all, so this leaves the engine no areas to merge or split. */
  private coverBackdrops(pixel: number): void {
    const around = padBox(this.boxes.reduce(addBox, emptyBox()), pixel);
    if (!this.backdrops.some((backdrop) => overlaps(backdrop, around))) return;
    const waiting = this.boxes;
    const areas: Box[] = (this.boxes = []);
    for (const box of waiting) {
      const isNear = (other: Box): boolean => overlaps(padBox(copyBox(clipped, other), 2 * pixel), box);
      const list = [areas, this.backdrops].find((boxes) => boxes.some(isNear));
      if (list) waiting.push(addBox(box, list.splice(list.findIndex(isNear), 1)[0]));
      else areas.push(box);
    }
  }
}
