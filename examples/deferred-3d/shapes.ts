import { Geometry } from 'pixi.js';

type Vector = [number, number, number];
/** A surface over the unit square, whose front is where u turns anticlockwise into v. */
type Patch = (u: number, v: number) => { position: Vector; normal: Vector };

function tessellate(patches: Patch[], steps: number): Geometry {
  const [aPosition, aNormal, aUV, indices]: number[][] = [[], [], [], []];
  for (const patch of patches) {
    for (let row = 0; row <= steps; row++) {
      for (let column = 0; column <= steps; column++) {
        const at = aUV.length / 2;
        const { position, normal } = patch(column / steps, row / steps);
        aPosition.push(...position);
        aNormal.push(...normal);
        aUV.push(column / steps, row / steps);
        if (row < steps && column < steps) indices.push(at, at + 1, at + steps + 2, at, at + steps + 2, at + steps + 1);
      }
    }
  }
  return new Geometry({
    attributes: {
      aPosition: { buffer: aPosition, format: 'float32x3' },
      aNormal: { buffer: aNormal, format: 'float32x3' },
      aUV: { buffer: aUV, format: 'float32x2' },
    },
    indexBuffer: indices,
  });
}

function face(axis: number, side: number): Patch {
  const along = (vector: Vector): Vector => [0, 1, 2].map((at) => vector[(at + 3 - axis) % 3]) as Vector;
  return (u, v) => ({ position: along([side, (u * 2 - 1) * side, v * 2 - 1]), normal: along([side, 0, 0]) });
}

const globe: Patch = (u, v) => {
  const [around, ring] = [u * 2 * Math.PI, Math.sin(v * Math.PI)];
  const normal: Vector = [Math.sin(around) * ring, -Math.cos(v * Math.PI), Math.cos(around) * ring];
  return { position: normal, normal };
};

/** Both reach from −1 to 1. */
export const SHAPES = {
  cube: tessellate(
    [0, 1, 2].flatMap((axis) => [face(axis, 1), face(axis, -1)]),
    1,
  ),
  sphere: tessellate([globe], 32),
};
