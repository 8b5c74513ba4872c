import { textureBytes, type Cached, type Engine, type RenderTarget } from '@oriel/core';
import type { Matrix, PointData, Size, Texture } from 'pixi.js';
import { emptyBox, mapBox, overlaps, padBox, type Box } from '../common/box';
import type { EffectScope } from '../world/EffectScope';
import { visitParts } from '../world/Journal';
import { areUnchanged, isSame } from './KeptFilters';
import { LayerTextures } from './LayerTextures';

const MAX_TILE_SIDE = 256;
const MIN_TILE_SIDE = 16;
const MAX_SINGLE_SIDE = 1024;
/** In pixels. However small a view is, its tiles have room for this many. */
const SMALL_VIEW_TILE = 48;
/** Transforms that differ by rounding errors alone must give the very same tiles. */
const STEPS_PER_PIXEL = 2 ** 16;

/** Where the tiles of a scope's layer lie in a view. Each is always drawn whole, so its bytes don't depend on what is repainted. */
export class TileGrid {
  /** The pixel of the view at which the layer's own pixels begin. */
  readonly anchor: PointData;
  /** From the render group to the layer's pixels. A pan by whole pixels leaves it as it is. */
  readonly toPixels: Matrix;
  readonly width: number;
  readonly height: number;
  /** Whether its frame is larger than a tile. */
  private readonly isLarge: boolean;

  /**
   * @param margin In pixels: how far past its frame a layer may have ink.
   * @param view Its size in pixels. A small one gets small tiles, or most of each would lie outside it.
   */
  constructor(groupToPixels: Matrix, nodeToGroup: Matrix, frame: Box | null, margin: number, view: Size) {
    const nodeToPixels = nodeToGroup.clone().prepend(groupToPixels);
    const { tx, ty } = nodeToPixels;
    const box = frame
      ? padBox(mapBox(emptyBox(), frame, nodeToPixels), margin)
      : { minX: tx, minY: ty, maxX: Infinity, maxY: Infinity };
    const snap = (pixels: number): number => Math.round(pixels * STEPS_PER_PIXEL) / STEPS_PER_PIXEL;
    const sideFor = (pixels: number): number =>
      Math.min(Math.max(2 ** Math.ceil(Math.log2(snap(pixels) + 1)), MIN_TILE_SIDE), MAX_TILE_SIDE);
    this.anchor = { x: Math.floor(snap(box.minX)), y: Math.floor(snap(box.minY)) };
    this.width = sideFor(Math.min(box.maxX - box.minX, Math.max(view.width / 2, SMALL_VIEW_TILE)));
    this.height = sideFor(Math.min(box.maxY - box.minY, Math.max(view.height / 2, SMALL_VIEW_TILE)));
    this.isLarge = snap(box.maxX - box.minX) >= this.width || snap(box.maxY - box.minY) >= this.height;
    this.toPixels = groupToPixels.clone();
    this.toPixels.tx = snap(groupToPixels.tx - this.anchor.x);
    this.toPixels.ty = snap(groupToPixels.ty - this.anchor.y);
  }

  /** One tile for an area of the layer's pixels. Null if the layer is small, or the area very large. */
  singleTileFor({ minX, minY, maxX, maxY }: Box): Box | null {
    if (!this.isLarge || Math.max(maxX - minX, maxY - minY) > MAX_SINGLE_SIDE) return null;
    // Textures of few sizes can often be used again.
    const [down, up] = [Math.floor, Math.ceil].map(
      (round) => (side: number) => round(side / MIN_TILE_SIDE) * MIN_TILE_SIDE,
    );
    return { minX: down(minX), minY: down(minY), maxX: up(maxX), maxY: up(maxY) };
  }

  /** Visits the tiles that touch a box of the layer's pixels. */
  visit({ minX, minY, maxX, maxY }: Box, visit: (key: string, box: Box) => void): void {
    const { width, height } = this;
    for (let y = Math.floor(minY / height) * height; y < maxY; y += height) {
      for (let x = Math.floor(minX / width) * width; x < maxX; x += width)
        visit(`${x} ${y}`, { minX: x, minY: y, maxX: x + width, maxY: y + height });
    }
  }
}

export class Tile implements Cached {
  usedIn = 0;
  /** False until it has been painted without a fault. */
  isPainted = false;
  /** The render targets that it shows, which change without the world's hearing of it, with their revisions. */
  readonly targets = new Map<RenderTarget, number>();
  /** For one with filters in it: how it lay on the grid of their pixels. */
  filterPhase: string | null = null;

  constructor(
    readonly box: Box,
    readonly texture: Texture,
    /** Takes it out of its layer. */
    readonly forget: () => void,
    private readonly engine: Engine,
  ) {}

  get bytes(): number {
    return textureBytes(this.texture.source);
  }

  free(): void {
    this.forget();
    this.engine.backend.unload(this.texture.source);
  }
}

/** The tiles that one view has of one scope's picture. */
export class ScopeLayer {
  private readonly tiles = new Map<string, Tile>();
  /** All that they depend on, other than the scope's content. */
  private look: unknown[] = [];
  private revision = -1;
  private cursor = 0;

  /** @param kept All that the view keeps. Null for a layer that lasts for one drawing. */
  constructor(
    private readonly engine: Engine,
    private readonly kept: Set<Cached> | null,
  ) {}

  /**
   * Drops the tiles that are out of date. The world's journal says where, once the scope has said that anything has changed.
   * @param margin In pixels: how far from its box a change can show, besides the `pad` of its entry.
   */
  catchUp(scope: EffectScope, look: unknown[], grid: TileGrid, scale: number, margin: number): void {
    const { journal } = scope.record.tracker;
    const box = emptyBox();
    const isKnown =
      isSame(this.look, look) &&
      (this.revision === scope.revision ||
        journal.read(this.cursor, (entry) =>
          visitParts(entry, box, () => {
            padBox(mapBox(box, box, grid.toPixels), entry.pad * scale + margin);
            for (const tile of this.tiles.values()) if (overlaps(tile.box, box)) this.drop(tile);
            return this.tiles.size > 0;
          }),
        ));
    if (!isKnown) this.clear();
    this.look = look;
    this.revision = scope.revision;
    this.cursor = journal.mark();
  }

  /** @param onNew Is given the tile if it has to be painted. */
  tileAt(key: string, box: Box, filterPhase: string, onNew: (tile: Tile) => void): Tile {
    const { engine, tiles, kept } = this;
    let tile = tiles.get(key);
    if (!tile || !areUnchanged(tile.targets) || (tile.filterPhase ?? filterPhase) !== filterPhase) {
      if (tile) this.drop(tile);
      const texture = engine.parts.get(LayerTextures).take(box.maxX - box.minX, box.maxY - box.minY, 'tile');
      const made: Tile = new Tile(box, texture, () => void (tiles.delete(key), kept?.delete(made)), engine);
      tiles.set(key, (tile = made));
      kept?.add(made);
      onNew(made);
    }
    engine.caches.use(tile);
    return tile;
  }

  clear(): void {
    for (const tile of this.tiles.values()) this.drop(tile);
  }

  /** Call when a drawing ends, which may have been before it painted all that it asked for. */
  dropUnpainted(): void {
    for (const tile of this.tiles.values()) if (!tile.isPainted) this.drop(tile);
  }

  private drop(tile: Tile): void {
    const { caches, parts } = this.engine;
    tile.forget();
    caches.delete(tile);
    parts.get(LayerTextures).giveBack(tile.texture);
  }
}
