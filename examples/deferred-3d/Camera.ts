import { mat4, vec3, vec4 } from 'gl-matrix';
import { Uniforms } from 'oriel/core';
import type { Thing } from './Scene';

export interface Orbit {
  yaw: number;
  pitch: number;
  distance: number;
}

const FOCUS: vec3 = [0, 0.5, 0];

/** A perspective camera, with depth from 0 to 1. */
export class Camera {
  readonly uniforms = new Uniforms({ viewProjection: { type: 'mat4x4<f32>' }, position: { type: 'vec3<f32>' } });
  private planes: vec4[] = [];

  /** @param sideways How far to the right of the orbit this eye is. */
  aim({ yaw, pitch, distance }: Orbit, aspect: number, sideways: number): void {
    const right: vec3 = [Math.cos(yaw), 0, -Math.sin(yaw)];
    const back: vec3 = [Math.sin(yaw) * Math.cos(pitch), Math.sin(pitch), Math.cos(yaw) * Math.cos(pitch)];
    const focus = vec3.scaleAndAdd(vec3.create(), FOCUS, right, sideways);
    const position = vec3.scaleAndAdd(vec3.create(), focus, back, distance);
    const matrix = mat4.perspectiveZO(mat4.create(), 0.75, aspect, 0.5, 40);
    mat4.multiply(matrix, matrix, mat4.lookAt(mat4.create(), position, focus, [0, 1, 0]));
    this.uniforms.set('viewProjection', [...matrix]);
    this.uniforms.set('position', [...position]);

    const [x, y, z, w] = [0, 1, 2, 3].map((row): vec4 => [
      matrix[row],
      matrix[row + 4],
      matrix[row + 8],
      matrix[row + 12],
    ]);
    const sides = [x, y].flatMap((axis) => [1, -1].map((sign) => vec4.scaleAndAdd(vec4.create(), w, axis, sign)));
    this.planes = [...sides, z];
  }

  /** Whether a sphere around the thing reaches into the frustum. */
  sees({ centre, size }: Thing): boolean {
    return this.planes.every(
      ([x, y, z, w]) => vec3.dot([x, y, z], centre) + w > -vec3.length(size) * Math.hypot(x, y, z),
    );
  }
}
