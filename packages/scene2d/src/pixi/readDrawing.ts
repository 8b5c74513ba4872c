// A graphic's fills and strokes as figures, from its own commands. What is a hole, and what a pattern is laid over, is
// as Pixi has it.

import {
  generateTextureMatrix,
  GraphicsPath,
  Matrix,
  Rectangle,
  type ConvertedFillStyle,
  type ConvertedStrokeStyle,
  type FillInstruction,
  type GraphicsContext,
  type StrokeInstruction,
  type TextureInstruction,
} from 'pixi.js';
import { addBox, copyBox, emptyBox, holds, isEmpty, padBox, setBox, type Box } from '../common/box';
import { boxAround, type Contour } from '../paths/Contour';
import { createDrawing } from '../paths/createDrawing';
import type { Drawing } from '../paths/Drawing';
import { createFigure, reachOf, type Figure, type Pen, type Picture } from '../paths/Figure';
import { addInk } from '../paths/measure';
import { isSimple, sharpestMiter } from '../paths/polygonTests';
import type { Shape } from '../primitives/box';
import { hasPattern } from '../primitives/pattern';
import { ContourReader, type Part } from './readContours';
import { imageShape, toShape, toTextureOfImage } from './shapes';

/** A shape that is filled, and the holes in it. */
interface Solid extends Part {
  holes: Contour[];
}

/** Past this many shapes in a path, asking Pixi which are holes is quicker than comparing their boxes. */
const MAX_COMPARED = 32;

export function readDrawing({ instructions }: GraphicsContext): Drawing {
  const reader = new DrawingReader();
  for (const instruction of instructions) {
    if (instruction.action === 'texture') reader.addImage(instruction);
    else if (instruction.action === 'stroke') reader.addStroke(instruction);
    else if (instruction.action === 'fill') reader.addFill(instruction);
  }
  const { figures, box } = reader;
  // One rectangle has no other to leave a seam beside.
  if (figures.flatMap(({ tiles }) => tiles ?? []).length === 1)
    for (const figure of figures) if (!figure.picture) figure.tiles = null;
  // Those are Pixi's bounds for nothing.
  return createDrawing(figures, isEmpty(box) ? setBox(box, 0, 0, 0, 0) : box, 0, false);
}

class DrawingReader {
  readonly figures: Figure[] = [];
  /** Around its ink, Pixi's triangles for it, and Pixi's bounds. */
  readonly box = emptyBox();
  private last: { path: GraphicsPath; reader: ContourReader } | null = null;
  /** The last figure while it is a fill of one path, and while others of its colour may join it. */
  private filled: { path: GraphicsPath; figure: Figure } | null = null;
  private joinable: { figure: Figure; contours: Contour[]; tiles: Shape[] | null; isChecked: boolean } | null = null;

  addImage({ data }: TextureInstruction): void {
    const { image, dx, dy, dw, dh, transform, style: color, alpha } = data;
    const [{ contour }] = this.read(new GraphicsPath().rect(dx, dy, dw, dh, transform)).parts;
    const shape = imageShape(data);
    const picture = { style: { texture: image } as ConvertedFillStyle, toTexture: toTextureOfImage(data) };
    if (shape) this.add(createFigure({ contours: [contour.running(true)], color, alpha, picture, tiles: [shape] }));
  }

  addFill({ data: { path, style, hole } }: FillInstruction): void {
    const solids = findHoles(path, this.read(path));
    if (hole && solids.length > 0) solids.at(-1)!.holes = new ContourReader(hole).parts.map(({ contour }) => contour);
    const { color, alpha } = style;
    const drawn = solids.filter(({ contour }) => isDrawable(contour));
    const hasHoles = drawn.some(({ holes }) => holes.length > 0);
    for (const group of groupsOf(drawn, style)) {
      // Solids wind one way and holes the other, so that any number of them make a union, with no seam inside it.
      const contours = group.flatMap(({ contour, holes }) => [
        contour.running(true),
        ...holes.filter(isDrawable).map((each) => each.running(false)),
      ]);
      const tiles = hasHoles ? null : tilesOf(group, style);
      const figure = createFigure({ contours, color, alpha, tiles, picture: pictureOf(group[0], style) });
      const canJoin = alpha === 1 && !figure.picture && !hasHoles;
      if (canJoin && this.join(figure)) continue;
      this.add(figure);
      if (canJoin) this.joinable = { figure, contours, tiles, isChecked: false };
      if (!hasHoles && group.length === drawn.length) this.filled = { path, figure };
    }
  }

  addStroke({ data: { path, style, hole } }: StrokeInstruction): void {
    const readers = [...(hole ? [new ContourReader(hole)] : []), this.read(path)];
    const parts = readers.flatMap((reader) => reader.parts).filter(({ contour }) => isDrawable(contour));
    const pen = penOf(style as ConvertedStrokeStyle);
    const sharpest = parts.reduce(
      (most, { contour }) => Math.max(most, pen.join === 'miter' ? sharpestMiter(contour) : 1),
      1,
    );
    const reach = Math.abs(reachOf({ ...pen, width: (style as ConvertedStrokeStyle).width }, sharpest));
    for (const { box } of readers) addBox(this.box, padBox(copyBox(emptyBox(), box), reach));
    if (!(pen.width > 0 && pen.width < Infinity)) return;

    const { color, alpha } = style;
    const covered = this.filled?.path === path && alpha === 1 && !hasPattern(style) ? this.filled.figure : null;
    if (covered && parts.every(({ contour }) => contour.isClosed)) {
      covered.tiles = null;
      if (pen.outset === 0) covered.inset = pen.width / 2;
    }
    for (const group of groupsOf(parts, style)) {
      const contours = group.map(({ contour }) => (pen.outset === 0.5 ? contour : contour.running(true)));
      this.add(createFigure({ contours, pen, color, alpha, picture: pictureOf(group[0], style) }));
    }
  }

  private add(figure: Figure): void {
    this.figures.push(figure);
    this.filled = this.joinable = null;
  }

  /** Makes one figure of two fills of one colour. One that crosses itself could cancel part of the other. */
  private join({ contours, tiles, color }: Figure): boolean {
    const { joinable } = this;
    if (joinable?.figure.color !== color || !contours.every(isSimple)) return false;
    if (!(joinable.isChecked ||= joinable.contours.every(isSimple))) return false;
    for (const contour of contours) joinable.contours.push(contour);
    for (const tile of tiles ?? []) joinable.tiles?.push(tile);
    if (!tiles) joinable.figure.tiles = joinable.tiles = null;
    this.filled = null;
    return true;
  }

  /** A stroke mostly has the path of the fill before it. */
  private read(path: GraphicsPath): ContourReader {
    if (this.last?.path !== path) this.last = { path, reader: new ContourReader(path) };
    addBox(this.box, this.last.reader.box);
    return this.last.reader;
  }
}

const isDrawable = ({ kinds, roughLength }: Contour): boolean => kinds.length > 0 && roughLength < Infinity;

/** Pixi lays a pattern over each shape of a path by itself, unless it is in the node's space. */
const groupsOf = <Item extends Part>(parts: Item[], style: ConvertedFillStyle): Item[][] =>
  hasPattern(style) &&
  (style.textureSpace === 'local' || parts.some(({ primitive }) => primitive?.transform?.isIdentity() === false))
    ? parts.map((part) => [part])
    : parts.length > 0
      ? [parts]
      : [];

function findHoles(path: GraphicsPath, { parts, findsHoles }: ContourReader): Solid[] {
  const liesInEarlier = ({ contour }: Part, at: number): boolean =>
    parts.slice(0, at).some((earlier) => holds(earlier.contour.box, startOf(contour)));
  const mayHaveHoles = findsHoles && (parts.length > MAX_COMPARED || parts.some(liesInEarlier));
  const primitives = mayHaveHoles ? path.shapePath.shapePrimitives : [];
  const solids: Solid[] = [];
  for (let at = 0; at < parts.length;) {
    const part = parts[at++];
    // Those of a `cut` aren't among the path's own shapes, and come only on the last of them.
    const holes = parts.slice(at, at + (primitives[solids.length]?.holes?.length ?? 0));
    solids.push({ ...part, holes: holes.map(({ contour }) => contour) });
    at += holes.length;
  }
  return solids;
}

const startOf = ({ numbers: [x, y] }: Contour): Box => ({ minX: x, minY: y, maxX: x, maxY: y });

function tilesOf(parts: readonly Part[], style: ConvertedFillStyle): Shape[] | null {
  if (!parts.every(({ primitive }) => primitive?.shape.type === 'rectangle')) return null;
  const tiles = parts.map(({ primitive }) => toShape(primitive!, style, null));
  return tiles.every((tile) => !!tile) ? tiles : null;
}

function pictureOf({ contour, primitive }: Part, style: ConvertedFillStyle): Picture | null {
  if (!hasPattern(style)) return null;
  return primitive
    ? { style, toTexture: generateTextureMatrix(new Matrix(), style, primitive.shape, primitive.transform) }
    : pictureOver([contour], style);
}

/** A style's gradient or texture, as it is laid over some contours. */
export function pictureOver(contours: readonly Contour[], style: ConvertedFillStyle): Picture {
  const outline = createDrawing([createFigure({ contours, color: 0, alpha: 1 })], boxAround(contours), 0, false);
  const { minX, minY, maxX, maxY } = addInk(outline, Matrix.IDENTITY, emptyBox());
  const bounds = new Rectangle(minX, minY, maxX - minX, maxY - minY);
  return { style, toTexture: generateTextureMatrix(new Matrix(), style, bounds) };
}

const penOf = ({ width, alignment, cap, join, miterLimit, pixelLine }: ConvertedStrokeStyle): Pen => ({
  width: pixelLine ? 1 : width,
  outset: pixelLine ? 0.5 : 1 - alignment,
  cap: pixelLine ? 'butt' : cap,
  join: pixelLine ? 'bevel' : join,
  miterLimit,
  dash: [],
  dashOffset: 0,
  scaling: pixelLine ? 'pixel' : 'world',
});
