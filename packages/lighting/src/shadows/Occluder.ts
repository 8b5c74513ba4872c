import { checkNumber } from '@oriel/core';
import { Marker } from '@oriel/scene2d';
import type { ContainerOptions, PointData } from 'pixi.js';
import { isSame, nameOf } from '../common/checks';

export interface OccluderOptions extends ContainerOptions {
  /**
   * The corners of a polygon in the occluder's own space, clockwise or anticlockwise: as points, or as a flat list of
   * x, y, x, y and so on. Two corners make a thin wall.
   */
  points: readonly PointData[] | readonly number[];
}

/**
 * A polygon that casts shadows, and draws nothing. The inside of the polygon stays lit, so it can lie over the artwork
 * whose shadow it casts.
 * @example
 * crate.addChild(new Occluder({ points: [0, 0, 32, 0, 32, 32, 0, 32] }));
 */
export class Occluder extends Marker {
  private coordinates: readonly number[] = [];

  constructor({ points, parent, ...rest }: OccluderOptions) {
    super({ label: 'Occluder', ...rest });
    this.points = points;
    parent?.addChild(this);
  }

  /**
   * The polygon's corners, as a flat list of x, y, x, y and so on. The list is frozen: assign a new one to change it.
   */
  get points(): readonly number[] {
    return this.coordinates;
  }

  set points(points: OccluderOptions['points']) {
    const owner = nameOf('Occluder', this.label);
    const given = Array.from<number | PointData>(points ?? []);
    const flat = given.flatMap((point) => (typeof point === 'number' ? point : [point?.x, point?.y]));
    if (flat.length < 4 || flat.length % 2) {
      throw new RangeError(
        `${owner}: points has ${flat.length} coordinates. Give an x and a y for each of 2 or more corners.`,
      );
    }
    flat.forEach((value, at) => checkNumber(owner, `the ${'xy'[at % 2]} of corner ${at >> 1}`, value));
    if (isSame(flat, this.coordinates)) return;
    this.coordinates = Object.freeze(flat);
    this.noteChange();
  }
}
