import type { Engine, Pixels } from '@oriel/core';
import type { Canvas } from '@oriel/scene2d';
import { Bounds, Rectangle, type Color, type Size } from 'pixi.js';
import type { Frame } from '../render/framing';
import { matte } from '../render/matte';
import { PreviewRenderer } from '../render/PreviewRenderer';
import { chooseSampling, type Sampling } from '../render/sampling';
import { survey } from '../render/survey';

/** One tree of the picture, and the box around what it draws, in the world's space. */
export interface Part {
  canvas: Canvas;
  ink: Bounds;
}

export interface PicturePlan {
  parts: readonly Part[];
  frame: Frame;
  /** Whether what lies outside the frame has to be painted over. */
  isCropped: boolean;
  size: Size;
  scale: number;
  padding: number;
  background: Color;
}

const TILE_SIDE = 1024;
/** A very wide picture gets lower tiles, so that a row of them stays near this. */
const ROW_PIXELS = 2 ** 23;
/** Tiles start at multiples of this, so that a filter with fewer pixels than the picture has them in the same places. */
const GRID = 64;
const MAX_OVERLAP = 1024;
const MAX_HALVINGS = 2;

const toGrid = (pixels: number): number => Math.ceil(pixels / GRID) * GRID;

/** Draws a picture of any size, a tile at a time. */
export class TiledPicture {
  /** From the top, each from the left. */
  readonly rows: Rectangle[][] = [];
  private readonly renderer: PreviewRenderer;
  private readonly sampling: Sampling;
  /** The same for every tile, those at the edges too. */
  private readonly tileSize: Size;
  /** Pixels that are drawn around a tile and thrown away, for filters that read what is behind them. */
  private readonly overlap: number;

  constructor(
    engine: Engine,
    private readonly plan: PicturePlan,
  ) {
    const { parts, frame, size, scale } = plan;
    const scene = survey(
      parts.map(({ canvas }) => canvas),
      frame,
    );
    this.renderer = new PreviewRenderer(engine, 'exportImage');
    const maxHalvings = scene.backdropReach > 0 ? 0 : MAX_HALVINGS;
    this.sampling = chooseSampling(scene, { scale, contentScale: scale, maxHalvings });
    const side = Math.min(TILE_SIDE, (2 * TILE_SIDE) >> this.sampling.halvings);
    const width = Math.min(size.width, side);
    const height = Math.min(size.height, side, toGrid(ROW_PIXELS / size.width));
    this.tileSize = { width, height };
    const isTiled = width < size.width || height < size.height;
    this.overlap = isTiled ? Math.min(toGrid(scene.backdropReach * scale), MAX_OVERLAP) : 0;
    for (let y = 0; y < size.height; y += height) {
      const row: Rectangle[] = [];
      for (let x = 0; x < size.width; x += width) {
        row.push(new Rectangle(x, y, Math.min(width, size.width - x), Math.min(height, size.height - y)));
      }
      this.rows.push(row);
    }
  }

  /** Draws a tile from the scene as it is now. */
  draw(tile: Rectangle): Promise<Pixels> {
    const { overlap, sampling, tileSize } = this;
    const { parts, frame, isCropped, size, scale, padding, background } = this.plan;
    const drawn = { width: tileSize.width + 2 * overlap, height: tileSize.height + 2 * overlap };
    const [x, y] = [frame.x + (tile.x - padding - overlap) / scale, frame.y + (tile.y - padding - overlap) / scale];
    const seen = new Bounds(x, y, x + drawn.width / scale, y + drawn.height / scale).pad(2 / scale);
    // There is no telling where a tree that measures as nothing draws.
    const canvases = parts.filter(({ ink }) => !ink.isValid || overlaps(ink, seen)).map(({ canvas }) => canvas);
    const region = new Rectangle(overlap, overlap, tile.width, tile.height);
    const pixels = this.renderer.draw(canvases, { x, y, scale, size: drawn, background }, sampling).read({ region });
    if (!isCropped) return pixels;
    const inside = new Rectangle(
      padding - tile.x,
      padding - tile.y,
      size.width - 2 * padding,
      size.height - 2 * padding,
    );
    return pixels.then((picture) =>
      matte(picture, inside.fit(new Rectangle(0, 0, tile.width, tile.height)), background),
    );
  }

  /** Reads that are under way still finish. */
  destroy(): void {
    this.renderer.clear();
  }
}

const overlaps = (a: Bounds, b: Bounds): boolean =>
  !(a.maxX < b.minX || a.minX > b.maxX || a.maxY < b.minY || a.minY > b.maxY);
