import { checkNumber } from '@oriel/core';
import { Marker } from '@oriel/scene2d';
import type { ColorSource, ContainerOptions, Matrix } from 'pixi.js';
import { isSame, nameOf, toRgb, type Rgb } from '../common/checks';

export interface LightOptions extends Omit<ContainerOptions, 'width' | 'height'> {
  /** Default: white. */
  color?: ColorSource;
  /** Multiplies the colour. A negative one takes light away. Default: 1. */
  energy?: number;
  /** Whether occluders block it. Default: true. */
  shadows?: boolean;
  /** How wide a shadow's edge is, in the world's units, at the light's radius. Default: 0, which is hard. */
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
 * A node that lights the world it is in, where a `LitViewport` shows that. Its `alpha` dims it.
 * @example
 * for (const node of world.children) if (node instanceof Light) node.energy *= 0.5;
 */
export abstract class Light extends Marker {
  /** @internal */
  rgb: Rgb = [1, 1, 1];
  /** Every number and switch of the light, those of its subclass among them. */
  protected readonly settings: Record<string, number> = {};
  private givenColor: ColorSource = 'white';

  /** @param defaults The settings of the subclass. */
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

  get color(): ColorSource {
    return this.givenColor;
  }

  set color(color: ColorSource) {
    const rgb = toRgb(nameOf(this.kind, this.label), 'color', color);
    if (!isSame(rgb, this.rgb)) this.noteChange();
    this.rgb = rgb;
    this.givenColor = color;
  }

  get energy(): number {
    return this.settings.energy;
  }

  set energy(energy: number) {
    this.change('energy', energy);
  }

  get shadows(): boolean {
    return this.settings.shadows === 1;
  }

  set shadows(castsShadows: boolean) {
    this.change('shadows', castsShadows ? 1 : 0);
  }

  get shadowSoftness(): number {
    return this.settings.shadowSoftness;
  }

  set shadowSoftness(softness: number) {
    this.change('shadowSoftness', softness, 0);
  }

  /** @internal `transform` leads from the light to the world. */
  abstract beamAt(transform: Matrix): Beam;

  protected change(name: string, value: number, least?: number, most?: number): void {
    if (value !== undefined && value === this.settings[name]) return;
    this.settings[name] = checkNumber(nameOf(this.kind, this.label), name, value, least, most);
    this.noteChange();
  }
}
