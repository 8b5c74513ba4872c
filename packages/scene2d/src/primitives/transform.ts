// Vertices are in the units of their space, and name a row of the table that places and tints that space in its render
// group. So a large container that moves, turns or fades changes one row, and no vertex.

import type { ShaderPart, Table } from '@oriel/core';
import type { Matrix } from 'pixi.js';

export const TRANSFORM_TEXELS = 3;

const values = new Float64Array(TRANSFORM_TEXELS * 4);

/** @param color Blue, green and red, as Pixi packs them. */
export function writeTransform(
  table: Table,
  row: number,
  { a, b, c, d, tx, ty }: Matrix,
  color: number,
  alpha: number,
): void {
  // Pixi cuts an alpha down to a byte.
  const opacity = Math.floor(alpha * 255) / 255;
  values[0] = a;
  values[1] = b;
  values[2] = c;
  values[3] = d;
  values[4] = tx;
  values[5] = ty;
  for (let channel = 0; channel < 3; channel++)
    values[8 + channel] = (((color >> (channel * 8)) & 255) / 255) * opacity;
  values[11] = opacity;
  table.write(row, values);
}

/** For a draw call in which every vertex is in the space of the render group itself. */
export const NO_TRANSFORMS: ShaderPart = {
  vertexFunctions: `
    vec2 axisToGroup(vec2 axis) { return axis; }
    vec2 pointToGroup(vec2 point) { return point; }
    vec4 colorInGroup(vec4 color) { return color; }`,
};

/** Row 0 changes no bit of a vertex, so one in the group's own space is drawn alike with and without this. */
export const TRANSFORM_SHADER: ShaderPart = {
  variables: 'vec4 spaceAxes, vec2 spaceShift, vec4 spaceTint',
  vertex: `
    spaceAxes = readTable(int(aInfo.y));
    spaceShift = readTable(int(aInfo.y) + 1).xy;
    spaceTint = readTable(int(aInfo.y) + 2);`,
  vertexFunctions: `
    vec2 axisToGroup(vec2 axis) { return spaceAxes.xy * axis.x + spaceAxes.zw * axis.y; }
    vec2 pointToGroup(vec2 point) { return axisToGroup(point) + spaceShift; }
    vec4 colorInGroup(vec4 color) { return color * spaceTint; }`,
};
