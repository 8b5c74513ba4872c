import type { Matrix } from 'pixi.js';
import { ALL_AROUND, Light, type Beam, type LightOptions } from './Light';

export interface PointLightOptions extends LightOptions {
  /**
   * How far the light reaches, in its own units, so it grows with the scale of the light and its ancestors.
   * Default: 256.
   */
  radius?: number;
  /** How far above the ground the light hangs, in the world's units. A low light shows more relief. Default: 64. */
  height?: number;
}

/**
 * A light that shines in all directions, and fades to nothing at its radius.
 * @example
 * hero.addChild(new PointLight({ radius: 200, color: 'orange', energy: 1.5, height: 40 }));
 */
export class PointLight extends Light {
  constructor(options?: PointLightOptions);
  /** @internal */
  constructor(options: PointLightOptions, kind: string, defaults: Record<string, number>);
  constructor(options: PointLightOptions = {}, kind = 'PointLight', defaults: Record<string, number> = {}) {
    super(kind, options, { radius: 256, height: 64, ...defaults });
  }

  /**
   * How far the light reaches, in its own units, so it grows with the scale of the light and its ancestors.
   * Default: 256.
   */
  get radius(): number {
    return this.settings.radius;
  }

  set radius(radius: number) {
    this.change('radius', radius, 0);
  }

  /**
   * How far above the ground the light hangs, in the world's units. Unlike a container's `height`, it is not the size
   * of its children. Default: 64.
   */
  override get height(): number {
    return this.settings.height;
  }

  /** Sets how far above the ground the light hangs, in the world's units. */
  override set height(height: number) {
    this.change('height', height);
  }

  /** @internal */
  beamAt({ a, b, c, d, tx, ty }: Matrix): Beam {
    return { x: tx, y: ty, z: this.height, radius: this.radius * Math.sqrt(Math.abs(a * d - b * c)), cone: ALL_AROUND };
  }
}
