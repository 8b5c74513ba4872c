import { buildLine, shapeBuilders } from 'pixi.js';
import type {
  ConvertedStrokeStyle,
  FillInstruction,
  Matrix,
  ShapePrimitiveWithHoles,
  StrokeInstruction,
} from 'pixi.js';

/** The polygons that one shape of a fill or a stroke covers. They are those that Pixi gives a GPU. */
export interface Outline {
  primitive: ShapePrimitiveWithHoles;
  solids: number[][];
  holes: number[][];
}

/** @param pixel The size of a pixel in the graphic's units. */
export function outlinesOf({ action, data }: FillInstruction | StrokeInstruction, pixel: number): Outline[] {
  const primitives = data.path.shapePath.shapePrimitives;
  const cut = data.hole?.shapePath.shapePrimitives;
  if (action === 'fill') {
    return primitives.map((primitive) => ({
      primitive,
      solids: [pointsOf(primitive)],
      holes: ((primitive === primitives.at(-1) && cut) || primitive.holes || []).map(pointsOf),
    }));
  }
  const line = data.style as ConvertedStrokeStyle;
  const style = line.pixelLine ? { ...line, width: pixel, alignment: 0.5 } : line;
  return [...(cut ?? []), ...primitives].map((primitive) => {
    const vertices: number[] = [];
    const indices: number[] = [];
    const solids: number[][] = [];
    buildLine(pointsOf(primitive), style, false, isClosed(primitive), vertices, indices);
    for (let at = 0; at < indices.length; at += 3) {
      solids.push(indices.slice(at, at + 3).flatMap((index) => [vertices[index * 2], vertices[index * 2 + 1]]));
    }
    return { primitive, solids, holes: [] };
  });
}

/** Solids wind one way and holes the other, so that any number of them make a union. */
export const polygonsOf = ({ solids, holes }: Outline, matrix: Matrix): number[][] => [
  ...solids.map((points) => running(true, transformed(points, matrix))),
  ...holes.map((points) => running(false, transformed(points, matrix))),
];

function running(isClockwise: boolean, points: number[]): number[] {
  const { length } = points;
  let area = 0;
  for (let at = 0; at < length; at += 2) {
    area += points[at] * points[(at + 3) % length] - points[(at + 2) % length] * points[at + 1];
  }
  return area > 0 === isClockwise ? points : points.map((_, at) => points[length - 2 - at + 2 * (at % 2)]);
}

export const isClosed = ({ shape }: ShapePrimitiveWithHoles): boolean =>
  (shape as { closePath?: boolean }).closePath ?? true;

export function pointsOf({ shape, transform }: ShapePrimitiveWithHoles): number[] {
  const points: number[] = [];
  return shapeBuilders[shape.type].build(shape, points) ? transformed(points, transform) : [];
}

function transformed(points: number[], matrix: Matrix | undefined): number[] {
  if (!matrix) return points;
  const { a, b, c, d, tx, ty } = matrix;
  return points.map((value, at) =>
    at % 2 ? b * points[at - 1] + d * value + ty : a * value + c * points[at + 1] + tx,
  );
}
