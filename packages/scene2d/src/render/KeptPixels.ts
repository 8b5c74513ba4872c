import { textureBytes, type Cached, type Engine } from '@oriel/core';
import { Matrix, type Rectangle, type Texture, type TextureSource } from 'pixi.js';
import {
  areaOf,
  boxOf,
  emptyBox,
  isInStep,
  magnification,
  mapBox,
  overlaps,
  padBox,
  shiftBox,
  visitOutside,
  type Box,
} from '../common/box';
import { areaOfPolygon, boxAround } from '../common/measurePolygons';
import { cornersOf, intersect, subtract, type Polygon } from '../common/polygons';
import { LayerTextures } from './LayerTextures';

/** A rectangle of a view as it was once drawn. It is never drawn from another piece, so softness doesn't add up. */
export interface Piece {
  texture: Texture;
  /** From the world's root to its texels. */
  toTexels: Matrix;
  /** Those of its texels that no edit has reached. They don't overlap. */
  parts: Box[];
}

/** A part of the view, in pixels, that shows one piece. */
export interface Facet {
  piece: Piece;
  /** From the piece's texels. */
  toPixels: Matrix;
  polygon: Polygon;
  /** 0 if it is pixel for pixel, and 1 more for each doubling or halving. */
  softness: number;
}

/** How the pieces fill a view. Nothing in it overlaps. */
export interface Cover {
  facets: Facet[];
  /** What no piece has. */
  gaps: Polygon[];
}

const MAX_PIECES = 48;
const MAX_PARTS = 32;
/** In pixels. What rounding leaves between two pieces that touch is no gap. */
export const SLIVER = 1 / 32;
/** Of a piece that has its scale, but is turned or lies between pixels. */
const LEAST_SOFTNESS = 0.25;
/** In texels: one for the smooth edge of what changed, and one that filtering reads beside a hole. */
const HOLE_MARGIN = 2;

function isSolid(polygon: Polygon): boolean {
  const { minX, minY, maxX, maxY } = boxAround(polygon);
  return areaOfPolygon(polygon) > SLIVER * Math.hypot(maxX - minX, maxY - minY);
}

/** For a view: pieces of its recent pictures, which stand in for a drawing while it zooms. */
export class KeptPixels implements Cached {
  usedIn = 0;
  /** The newest first. */
  private pieces: Piece[] = [];

  constructor(private readonly engine: Engine) {}

  get isEmpty(): boolean {
    return this.pieces.length === 0;
  }

  get bytes(): number {
    return this.pieces.reduce((sum, { texture }) => sum + textureBytes(texture.source), 0);
  }

  /**
   * Copies an area of a picture.
   * @param toPixels From the world's root to that picture.
   * @param holes Where the picture shows something else, in its pixels.
   */
  keep(picture: TextureSource, area: Rectangle, toPixels: Matrix, holes: readonly Box[] = []): Piece | null {
    const { engine } = this;
    const offset = { x: -area.x, y: -area.y };
    let parts = [shiftBox(boxOf(area), offset)];
    for (const hole of holes) parts = without(parts, padBox(shiftBox({ ...hole }, offset), 1));
    if (parts.length === 0) return null;
    const texture = engine.parts.get(LayerTextures).take(area.width, area.height);
    engine.backend.copyPixels!(picture, area, texture.source, 0, 0);
    // The GPU draws and copies the piece while the CPU is at work on the rest of the frame.
    engine.backend.flush?.();
    this.pieces.unshift({ texture, toTexels: toPixels.clone().translate(offset.x, offset.y), parts });
    engine.caches.use(this);
    return this.pieces[0];
  }

  /**
   * Forgets what every piece shows of a box in the world's root.
   * @param pad How many pixels further the change reaches, at any zoom.
   * @param toPixels From the root to the view as it is now.
   */
  spoil(box: Box, pad: number, toPixels: Matrix): void {
    for (const piece of this.pieces) {
      const texelsPerPixel = Math.max(1, magnification(piece.toTexels) / magnification(toPixels));
      const hole = padBox(mapBox(emptyBox(), box, piece.toTexels), (pad + HOLE_MARGIN) * texelsPerPixel);
      piece.parts = without(piece.parts, hole);
    }
    this.keepOnly(({ parts }) => parts.length > 0);
  }

  /** Gives each point of a view, in pixels, the piece that is nearest to its scale. */
  cover(view: Box, rootToPixels: Matrix): Cover {
    const placed = this.pieces.map((piece) => {
      const toPixels = piece.toTexels.clone().invert().prepend(rootToPixels);
      const isSharp = isInStep(toPixels, Matrix.IDENTITY);
      return { piece, toPixels, softness: isSharp ? 0 : LEAST_SOFTNESS + Math.abs(Math.log2(magnification(toPixels))) };
    });
    const facets: Facet[] = [];
    let gaps = [cornersOf(view, Matrix.IDENTITY)];
    // Rounded, so that the newer wins among those of about one scale.
    for (const each of placed.sort((a, b) => Math.round(a.softness * 16) - Math.round(b.softness * 16))) {
      for (const part of each.piece.parts) {
        const outline = cornersOf(part, each.toPixels);
        gaps = gaps.flatMap((gap) => {
          const [polygon] = intersect(gap, outline).filter(isSolid);
          if (!polygon) return [gap];
          facets.push({ ...each, polygon });
          return subtract(gap, outline).filter(isSolid);
        });
      }
    }
    if (facets.length > 0) this.engine.caches.use(this);
    return { facets, gaps };
  }

  /** Lets go of pieces until the rest take at most `bytes`. The widest that reaches into the view stays, for zooming out. */
  trim({ facets }: Cover, view: Box, rootToPixels: Matrix, bytes: number): void {
    const worth = new Map(this.pieces.map((piece, age) => [piece, -age]));
    for (const { piece, polygon } of facets) worth.set(piece, Math.max(0, worth.get(piece)!) + areaOfPolygon(polygon));
    const toRoot = rootToPixels.clone().invert();
    const widthOf = ({ parts, toTexels }: Piece): number => {
      const seen = mapBox(emptyBox(), view, toRoot.clone().prepend(toTexels));
      if (!parts.some((part) => overlaps(part, seen))) return 0;
      return parts.reduce((sum, part) => sum + areaOf(part), 0) / magnification(toTexels) ** 2;
    };
    const widest = this.pieces.toSorted((a, b) => widthOf(b) - widthOf(a)).at(0);
    if (widest) worth.set(widest, Infinity);
    let room = bytes;
    const staying = this.pieces
      .toSorted((a, b) => worth.get(b)! - worth.get(a)!)
      .filter(({ texture }, at) => at < MAX_PIECES && (room -= textureBytes(texture.source)) >= 0);
    this.keepOnly((piece) => staying.includes(piece));
  }

  free(): void {
    this.keepOnly(() => false);
  }

  private keepOnly(stays: (piece: Piece) => boolean): void {
    const { engine, pieces } = this;
    this.pieces = pieces.filter(stays);
    for (const piece of pieces) if (!this.pieces.includes(piece)) engine.backend.unload(piece.texture.source);
    if (this.isEmpty) engine.caches.delete(this);
  }
}

/** Of many parts, only the largest are worth the time that covering a view with them takes. */
function without(parts: Box[], hole: Box): Box[] {
  const rest: Box[] = [];
  for (const part of parts) {
    if (overlaps(part, hole)) visitOutside(part, hole, (outside) => areaOf(outside) > 0 && rest.push({ ...outside }));
    else rest.push(part);
  }
  return rest.length > MAX_PARTS ? rest.sort((a, b) => areaOf(b) - areaOf(a)).slice(0, MAX_PARTS) : rest;
}
