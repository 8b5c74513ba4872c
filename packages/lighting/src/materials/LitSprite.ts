import { checkNumber } from '@oriel/core';
import { declareTracking } from '@oriel/scene2d';
import { Sprite, Texture, TextureSource, type ColorSource, type DestroyOptions, type SpriteOptions } from 'pixi.js';
import { isSame, nameOf, toRgb, type Rgb } from '../common/checks';
import { Material } from './Material';

/**
 * An image that gives a `LitSprite` a property for each pixel, or null for none. A `Texture` is stretched over the
 * sprite, and may be a frame of any atlas. A `TextureSource` is laid out like the source of the sprite's own texture,
 * so it follows the frames of an animation.
 */
export type SurfaceMap = Texture | TextureSource | null;

export interface LitSpriteOptions extends SpriteOptions {
  /** A map of the surface's normals. Red points right and green points up, as most tools write them. Default: none. */
  normalMap?: SurfaceMap;
  /** Multiplies the tilt of the normals in `normalMap`. Default: 1. */
  normalStrength?: number;
  /**
   * A map with roughness in green and metallic in blue, as in glTF. It takes the place of the material's `roughness`
   * and `metallic`. Default: none.
   */
  metallicRoughnessMap?: SurfaceMap;
  /** A map whose colours multiply `emissive`. Default: none. */
  emissiveMap?: SurfaceMap;
  /**
   * The colour that the sprite gives off, even in the dark. Default: null, which means white if there is an
   * `emissiveMap`, and otherwise black.
   */
  emissive?: ColorSource | null;
  /** Multiplies the brightness of `emissive`. Default: 1. */
  emissiveEnergy?: number;
  /** A map of heights. Its red channel, times `heightScale`, is added to `elevation`. Default: none. */
  heightMap?: SurfaceMap;
  /** The height that full red in `heightMap` stands for, in the world's units. Default: 16. */
  heightScale?: number;
  /** How far above the ground the sprite lies, in the world's units. Default: 0. */
  elevation?: number;
  /** How the sprite responds to light. Default: none, which gives a rough surface that isn't metallic. */
  material?: Material | null;
}

const MAPS = ['normalMap', 'metallicRoughnessMap', 'emissiveMap', 'heightMap'] as const;
const DEFAULTS = {
  normalMap: null as SurfaceMap,
  metallicRoughnessMap: null as SurfaceMap,
  emissiveMap: null as SurfaceMap,
  heightMap: null as SurfaceMap,
  normalStrength: 1,
  emissive: null as ColorSource | null,
  emissiveEnergy: 1,
  heightScale: 16,
  elevation: 0,
  material: null as Material | null,
};

type Settings = typeof DEFAULTS;

/**
 * A sprite with maps and a material, which a `LitViewport` uses to shade it. In any other viewport it is a plain
 * sprite.
 * @example
 * world.addChild(new LitSprite({ texture: sheet.textures.wall, normalMap: sheet.textures.wallNormals }));
 */
export class LitSprite extends Sprite {
  /** @internal The four maps, in the order that the shader has them. */
  maps: readonly SurfaceMap[] = [null, null, null, null];
  /** @internal Null if `emissive` is. */
  emissiveRgb: Rgb | null = null;
  private readonly settings: Settings = { ...DEFAULTS };

  constructor(options: LitSpriteOptions | Texture = {}) {
    const entries = Object.entries(options instanceof Texture ? { texture: options } : options);
    const { parent, ...rest }: SpriteOptions = Object.fromEntries(entries.filter(([key]) => !(key in DEFAULTS)));
    super({ label: 'LitSprite', ...rest });
    Object.assign(this, Object.fromEntries(entries.filter(([key, value]) => key in DEFAULTS && value !== undefined)));
    parent?.addChild(this);
  }

  /** A map of the surface's normals. Red points right and green points up, as most tools write them. Default: none. */
  get normalMap(): SurfaceMap {
    return this.settings.normalMap;
  }

  set normalMap(map: SurfaceMap) {
    this.setMap('normalMap', map);
  }

  /**
   * A map with roughness in green and metallic in blue, as in glTF. It takes the place of the material's `roughness`
   * and `metallic`. Default: none.
   */
  get metallicRoughnessMap(): SurfaceMap {
    return this.settings.metallicRoughnessMap;
  }

  set metallicRoughnessMap(map: SurfaceMap) {
    this.setMap('metallicRoughnessMap', map);
  }

  /** A map whose colours multiply `emissive`. Default: none. */
  get emissiveMap(): SurfaceMap {
    return this.settings.emissiveMap;
  }

  set emissiveMap(map: SurfaceMap) {
    this.setMap('emissiveMap', map);
  }

  /** A map of heights. Its red channel, times `heightScale`, is added to `elevation`. Default: none. */
  get heightMap(): SurfaceMap {
    return this.settings.heightMap;
  }

  set heightMap(map: SurfaceMap) {
    this.setMap('heightMap', map);
  }

  /** Multiplies the tilt of the normals in `normalMap`. Default: 1. */
  get normalStrength(): number {
    return this.settings.normalStrength;
  }

  set normalStrength(strength: number) {
    this.change('normalStrength', checkNumber(this.owner, 'normalStrength', strength));
  }

  /**
   * The colour that the sprite gives off, even in the dark. Default: null, which means white if there is an
   * `emissiveMap`, and otherwise black.
   */
  get emissive(): ColorSource | null {
    return this.settings.emissive;
  }

  set emissive(color: ColorSource | null) {
    const rgb = color === null ? null : toRgb(this.owner, 'emissive', color);
    if (!isSame(rgb ?? [], this.emissiveRgb ?? [])) this.onViewUpdate();
    this.emissiveRgb = rgb;
    this.settings.emissive = color;
  }

  /** Multiplies the brightness of `emissive`. Default: 1. */
  get emissiveEnergy(): number {
    return this.settings.emissiveEnergy;
  }

  set emissiveEnergy(energy: number) {
    this.change('emissiveEnergy', checkNumber(this.owner, 'emissiveEnergy', energy, 0));
  }

  /** The height that full red in `heightMap` stands for, in the world's units. Default: 16. */
  get heightScale(): number {
    return this.settings.heightScale;
  }

  set heightScale(scale: number) {
    this.change('heightScale', checkNumber(this.owner, 'heightScale', scale));
  }

  /** How far above the ground the sprite lies, in the world's units. Default: 0. */
  get elevation(): number {
    return this.settings.elevation;
  }

  set elevation(elevation: number) {
    this.change('elevation', checkNumber(this.owner, 'elevation', elevation));
  }

  /** How the sprite responds to light. Default: none, which gives a rough surface that isn't metallic. */
  get material(): Material | null {
    return this.settings.material;
  }

  set material(material: Material | null) {
    if (material && !(material instanceof Material)) {
      throw new TypeError(
        `${this.owner}: material is ${material}. Give a Material, or null. Await ShaderMaterial.create().`,
      );
    }
    this.settings.material?.removeUser(this);
    material?.addUser(this);
    this.change('material', material ?? null);
  }

  /** @internal How errors refer to it. */
  get owner(): string {
    return nameOf('LitSprite', this.label);
  }

  /** @internal */
  noteMaterialChange(): void {
    this.onViewUpdate();
  }

  /** Destroys the sprite. Its maps and its material are left as they are. */
  override destroy(options?: DestroyOptions): void {
    this.settings.material?.removeUser(this);
    super.destroy(options);
  }

  private setMap(name: (typeof MAPS)[number], map: SurfaceMap): void {
    if (map && !(map instanceof Texture || map instanceof TextureSource)) {
      throw new TypeError(
        `${this.owner}: ${name} is ${map}. Give a Texture, such as Assets.load() resolves to, or null.`,
      );
    }
    this.change(name, map ?? null);
    this.maps = MAPS.map((each) => this.settings[each]);
  }

  private change<K extends keyof Settings>(name: K, value: Settings[K]): void {
    if (this.settings[name] === value) return;
    this.settings[name] = value;
    this.onViewUpdate();
  }
}

declareTracking(LitSprite, { textures: ({ maps }) => maps.filter((map) => map !== null) });
