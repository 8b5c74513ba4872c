import type { Matrix } from 'pixi.js';
import { ALL_AROUND, Light, type Beam, type LightOptions } from './Light';

export interface DirectionalLightOptions extends LightOptions {
  /** The light's angle above the ground, in radians, from 0 to π / 2. Default: π / 4. */
  elevation?: number;
}

/**
 * Lights the whole world from far away, like the sun. It shines along its own x axis, so `rotation` aims it. Its
 * shadows have no end, so it casts them only when given `shadows: true`.
 * @example
 * world.addChild(new DirectionalLight({ rotation: 0.8, elevation: 0.5, color: '#8899ff', energy: 0.3 }));
 */
export class DirectionalLight extends Light {
  constructor(options: DirectionalLightOptions = {}) {
    super('DirectionalLight', { ...options, shadows: options.shadows ?? false }, { elevation: Math.PI / 4 });
  }

  /** The light's angle above the ground, in radians, from 0 to π / 2. Default: π / 4. */
  get elevation(): number {
    return this.settings.elevation;
  }

  set elevation(elevation: number) {
    this.change('elevation', elevation, 0, Math.PI / 2);
  }

  /** @internal */
  beamAt({ a, b }: Matrix): Beam {
    const along = -Math.cos(this.elevation) / Math.hypot(a, b);
    return { x: a * along, y: b * along, z: Math.sin(this.elevation), radius: Infinity, cone: ALL_AROUND };
  }
}
