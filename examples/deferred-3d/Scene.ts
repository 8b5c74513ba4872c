import { mat4, quat, vec3 } from 'gl-matrix';
import { Uniforms } from 'oriel/core';
import type { Geometry } from 'pixi.js';
import type { Material } from './materials';
import { SHAPES } from './shapes';

export interface Thing {
  geometry: Geometry;
  material: Material;
  centre: vec3;
  size: vec3;
  uniforms: Uniforms;
}

const LAYOUT: [shape: keyof typeof SHAPES, material: string, centre: vec3, size: vec3][] = [
  ['cube', 'wood', [-1.3, 0.7, -0.4], [0.7, 0.7, 0.7]],
  ['cube', 'tiles', [0, -0.1, 0], [5, 0.1, 5]],
  ['cube', 'wood', [-2.6, 0.35, 0.7], [0.35, 0.35, 0.35]],
  ['cube', 'tiles', [0, 1, -2.6], [2.6, 1, 0.15]],
  ['sphere', 'gold', [0.8, 0.8, -0.9], [0.8, 0.8, 0.8]],
  ['sphere', 'cartoon', [3.6, 0.55, -0.6], [0.55, 0.55, 0.55]],
  ['sphere', 'lamp', [-2.4, 0.3, 2.7], [0.3, 0.3, 0.3]],
  // These cut through each other, so no order of drawing could be right for them.
  ['cube', 'blue-glass', [0.7, 0.6, 1.6], [0.9, 0.6, 0.03]],
  ['cube', 'amber-glass', [0.7, 0.6, 1.6], [0.03, 0.55, 0.9]],
];

/** The things, and the sun. Everything that can change is in `Uniforms`, whose revisions say when it did. */
export class Scene {
  readonly things: Thing[];
  /** The sun as a camera, for the shadow map. Its `position` is the direction to it. */
  readonly sun = new Uniforms({ viewProjection: { type: 'mat4x4<f32>' }, position: { type: 'vec3<f32>' } });

  constructor(readonly materials: Material[]) {
    this.things = LAYOUT.map(([shape, name, centre, size]) => ({
      geometry: SHAPES[shape],
      material: materials.find((material) => material.name === name)!,
      centre,
      size,
      uniforms: new Uniforms({ model: { type: 'mat4x4<f32>' } }),
    }));
    for (const thing of this.things) turn(thing, 0);
  }

  turnCrate(degrees: number): void {
    turn(this.things[0], degrees);
  }

  placeSun(angle: number): void {
    const direction = vec3.normalize(vec3.create(), [Math.sin(angle), 1, -Math.cos(angle)]);
    const view = mat4.lookAt(mat4.create(), direction, [0, 0, 0], [0, 1, 0]);
    const projection = mat4.orthoZO(mat4.create(), -7, 7, -7, 7, -7, 9);
    this.sun.set('viewProjection', [...mat4.multiply(projection, projection, view)]);
    this.sun.set('position', [...direction]);
  }
}

function turn({ uniforms, centre, size }: Thing, degrees: number): void {
  const rotation = quat.fromEuler(quat.create(), 0, degrees, 0);
  uniforms.set('model', [...mat4.fromRotationTranslationScale(mat4.create(), rotation, centre, size)]);
}
