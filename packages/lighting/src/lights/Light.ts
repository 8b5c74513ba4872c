import { checkNumber } from '@oriel/core';
import { Marker } from '@oriel/scene2d';
import type { ColorSource, ContainerOptions, Matrix } from 'pixi.js';
import { isSame, nameOf, toRgb, type Rgb } from '../common/checks';

export interface LightOptions extends Omit<ContainerOptions, 'width' | 'height'> {
  /** The light's colour. Default: white. */
  color?: ColorSource;
  /** Multiplies the light's colour. A negative energy takes light away. Default: 1. */
  energy?: number;
  /** Whether occluders block the light. Default: true, except for a `DirectionalLight`. */
  shadows?: boolean;
  /**
   * The width of a shadow's soft edge, in the world's units, measured at the light's radius. Default: 0, which gives a
   * hard edge.
   */
  shadowSoftness?: number;
}

/** @internal A light as it lies in the world. */
export interface Beam {
  /** Its place, or for a directional light the unit vector towards it. */
  x: number;
  y: number;
  z: number;
  /** Infinite for a directional light. */
  radius: number;
  /** The unit vector along its cone, and the cosines of the angles from that at which it starts and is full. */
  cone: readonly [number, number, number, number];
}

/** @internal A cone that holds every direction. */
export const ALL_AROUND = [0, 0, -2, -1] as const;

/**
 * The base class of lights: a node that lights the world it is in, wherever a `LitViewport` shows that world. Lowering
 * its `alpha` dims the light.
 * @example
 * for (const node of world.children) if (node instanceof Light) node.energy *= 0.5;
 */
export abstract class Light extends Marker {
  /** @internal */
  rgb: Rgb = [1, 1, 1];
  /** The light's numeric settings by name, including those of its subclass. A boolean is stored as 0 or 1. */
  protected readonly settings: Record<string, number> = {};
  private givenColor: ColorSource = 'white';

  /** @param defaults The names and default values of the subclass's own settings. */
  protected constructor(
    private readonly kind: string,
    options: LightOptions,
    defaults: Record<string, number>,
  ) {
    const own: Record<string, unknown> = { color: 'white', energy: 1, shadows: true, shadowSoftness: 0, ...defaults };
    const entries = Object.entries(options).filter(([, value]) => value !== undefined);
    const { parent, ...rest }: ContainerOptions = Object.fromEntries(entries.filter(([key]) => !(key in own)));
    super({ label: kind, ...rest });
    Object.assign(this, own, Object.fromEntries(entries.filter(([key]) => key in own)));
    parent?.addChild(this);
  }

  /** The light's colour. Default: white. */
  get color(): ColorSource {
    return this.givenColor;
  }

  set color(color: ColorSource) {
    const rgb = toRgb(nameOf(this.kind, this.label), 'color', color);
    if (!isSame(rgb, this.rgb)) this.noteChange();
    this.rgb = rgb;
    this.givenColor = color;
  }

  /** Multiplies the light's colour. A negative energy takes light away. Default: 1. */
  get energy(): number {
    return this.settings.energy;
  }

  set energy(energy: number) {
    this.change('energy', energy);
  }

  /** Whether occluders block the light. Default: true, except for a `DirectionalLight`. */
  get shadows(): boolean {
    return this.settings.shadows === 1;
  }

  set shadows(castsShadows: boolean) {
    this.change('shadows', castsShadows ? 1 : 0);
  }

  /**
   * The width of a shadow's soft edge, in the world's units, measured at the light's radius. Default: 0, which gives a
   * hard edge.
   */
  get shadowSoftness(): number {
    return this.settings.shadowSoftness;
  }

  set shadowSoftness(softness: number) {
    this.change('shadowSoftness', softness, 0);
  }

  /** @internal `transform` leads from the light to the world. */
  abstract beamAt(transform: Matrix): Beam;

  /** Sets one of `settings`, and notes the change. Throws if the value isn't a number from `least` to `most`. */
  protected change(name: string, value: number, least?: number, most?: number): void {
    if (value !== undefined && value === this.settings[name]) return;
    this.settings[name] = checkNumber(nameOf(this.kind, this.label), name, value, least, most);
    this.noteChange();
  }
}
