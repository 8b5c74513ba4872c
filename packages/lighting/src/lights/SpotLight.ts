import type { Matrix } from 'pixi.js';
import type { Beam } from './Light';
import { PointLight, type PointLightOptions } from './PointLight';

export interface SpotLightOptions extends PointLightOptions {
  /** The angle of the light's cone, from edge to edge, in radians. Default: π / 3. */
  spread?: number;
  /** The fraction of the cone, from its edge inwards, over which the light fades in. From 0 to 1. Default: 0.3. */
  feather?: number;
}

/**
 * A point light that shines only in a cone along its own x axis, so `rotation` aims it.
 * @example
 * car.addChild(new SpotLight({ x: 20, radius: 400, spread: 0.6 }));
 */
export class SpotLight extends PointLight {
  constructor(options: SpotLightOptions = {}) {
    super(options, 'SpotLight', { spread: Math.PI / 3, feather: 0.3 });
  }

  /** The angle of the light's cone, from edge to edge, in radians. Default: π / 3. */
  get spread(): number {
    return this.settings.spread;
  }

  set spread(spread: number) {
    this.change('spread', spread, 0, Math.PI * 2);
  }

  /** The fraction of the cone, from its edge inwards, over which the light fades in. From 0 to 1. Default: 0.3. */
  get feather(): number {
    return this.settings.feather;
  }

  set feather(feather: number) {
    this.change('feather', feather, 0, 1);
  }

  /** @internal */
  override beamAt(transform: Matrix): Beam {
    const { a, b } = transform;
    const length = Math.hypot(a, b);
    const outer = Math.cos(this.spread / 2);
    // A step between two equal edges has no defined result.
    const inner = Math.max(Math.cos((this.spread / 2) * (1 - this.feather)), outer + 1e-6);
    return { ...super.beamAt(transform), cone: [a / length, b / length, outer, inner] };
  }
}
