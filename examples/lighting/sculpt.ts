import type { LitSpriteOptions } from 'oriel/lighting';
import { Rectangle, Texture, CanvasSource } from 'pixi.js';

export type Rgb = readonly [number, number, number];

/** One point of a piece of art. */
export interface Sample {
  height: number;
  color: Rgb;
  alpha?: number;
  roughness?: number;
  metallic?: number;
  glow?: Rgb;
}

const MAX_HEIGHT = 48;
const GAP = 2;

export const clamp = (value: number): number => Math.min(Math.max(value, 0), 1);
export const shade = ([red, green, blue]: Rgb, by: number): Rgb => [red * by, green * by, blue * by];
export const blend = (a: Rgb, b: Rgb, share: number): Rgb =>
  a.map((part, at) => part + (b[at] - part) * clamp(share)) as never;

/** From 0 to 1, and the same for the same whole numbers. */
export function hash(x: number, y = 0): number {
  let bits = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y + 977, 0x165667b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  return ((bits ^ (bits >>> 13)) >>> 8) / 2 ** 24;
}

/** Smooth noise from 0 to 1, which repeats after `period`. */
export function noise(x: number, y: number, period = 256): number {
  const [left, top] = [Math.floor(x), Math.floor(y)];
  const [across, down] = [x - left, y - top].map((part) => part * part * (3 - 2 * part));
  const at = (dx: number, dy: number): number => hash((left + dx + period) % period, (top + dy + period) % period);
  return (
    (at(0, 0) * (1 - across) + at(1, 0) * across) * (1 - down) + (at(0, 1) * (1 - across) + at(1, 1) * across) * down
  );
}

/**
 * Turns a square relief into one atlas with a sprite's five textures. The normals come from the slopes of the height.
 * @param sample Gets a point from the square's centre.
 */
export function sculpt(size: number, resolution: number, sample: (x: number, y: number) => Sample): LitSpriteOptions {
  // Each cell has a border of real samples, so that filtering at its edge takes in no other cell.
  const cell = size * resolution + GAP * 2;
  const toUnits = (pixel: number): number => (pixel + 0.5 - cell / 2) / resolution;
  const samples = Array.from({ length: cell * cell }, (_, at) =>
    sample(toUnits(at % cell), toUnits(Math.floor(at / cell))),
  );
  const image = new ImageData(cell, cell * 5);
  samples.forEach(({ height, color, alpha = 1, roughness = 0.9, metallic = 0, glow = [0, 0, 0] }, at) => {
    const slope = (step: number): number =>
      (((samples[at + step]?.height ?? height) - (samples[at - step]?.height ?? height)) * resolution) / 2;
    const normal = [-slope(1), slope(cell), 1];
    const length = Math.hypot(...normal);
    const maps = [
      [...color, alpha],
      [...normal.map((part) => part / length / 2 + 0.5), 1],
      [0, roughness, metallic, 1],
      [...glow, 1],
      [height / MAX_HEIGHT, 0, 0, 1],
    ];
    maps.forEach((texel, map) =>
      image.data.set(
        texel.map((part) => part * 255),
        (map * cell * cell + at) * 4,
      ),
    );
  });
  const resource = new OffscreenCanvas(image.width, image.height);
  resource.getContext('2d')!.putImageData(image, 0, 0);
  const source = new CanvasSource({ resource, resolution });
  const [texture, normalMap, metallicRoughnessMap, emissiveMap, heightMap] = [0, 1, 2, 3, 4].map(
    (map) =>
      new Texture({ source, frame: new Rectangle(GAP / resolution, (map * cell + GAP) / resolution, size, size) }),
  );
  return { texture, normalMap, metallicRoughnessMap, emissiveMap, heightMap, heightScale: MAX_HEIGHT, anchor: 0.5 };
}
