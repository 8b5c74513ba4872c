import { checkNumber } from '@oriel/core';
import { nameOf } from '../common/checks';

export interface MaterialOptions {
  /**
   * How metallic the surface is, from 0 to 1. On a metal, lights give only highlights, in the metal's own colour.
   * Default: 0.
   */
  metallic?: number;
  /** How rough the surface is, from 0 to 1. A low value gives small, bright highlights. Default: 1. */
  roughness?: number;
  /** Whether sprites show their own colours, whatever light there is. Default: false. */
  unlit?: boolean;
  /** The material's name in errors and reports. Default: `Material`. */
  label?: string;
}

interface User {
  noteMaterialChange(): void;
}

/**
 * Says how the `LitSprite`s that share it respond to light. Materials add no render pass and break no batch, however
 * many there are.
 * @example
 * const gold = new Material({ metallic: 1, roughness: 0.35 });
 * world.addChild(new LitSprite({ texture, material: gold }));
 */
export class Material {
  /** The material's name in errors and reports. */
  readonly label: string;
  /** @internal As the four bytes of a vertex: metallic, roughness, unlit and ID. */
  packed = 0;
  /**
   * The number that the G-buffer's `material` attachment holds for this material. It is above 0 only for a
   * `ShaderMaterial`.
   */
  id = 0;
  private readonly settings = { metallic: 0, roughness: 1, unlit: false };
  /** Weak, because a sprite that is dropped without `destroy()` must not be kept alive by its material. */
  private readonly users = new Set<WeakRef<User>>();
  private readonly references = new WeakMap<User, WeakRef<User>>();
  private readonly dropped = new FinalizationRegistry<WeakRef<User>>((reference) => this.users.delete(reference));

  constructor({ metallic = 0, roughness = 1, unlit = false, label = 'Material' }: MaterialOptions = {}) {
    this.label = label;
    this.metallic = metallic;
    this.roughness = roughness;
    this.unlit = unlit;
  }

  /**
   * How metallic the surface is, from 0 to 1. On a metal, lights give only highlights, in the metal's own colour.
   * Default: 0.
   */
  get metallic(): number {
    return this.settings.metallic;
  }

  set metallic(metallic: number) {
    this.settings.metallic = checkNumber(this.owner, 'metallic', metallic, 0, 1);
    this.repack();
  }

  /** How rough the surface is, from 0 to 1. A low value gives small, bright highlights. Default: 1. */
  get roughness(): number {
    return this.settings.roughness;
  }

  set roughness(roughness: number) {
    this.settings.roughness = checkNumber(this.owner, 'roughness', roughness, 0, 1);
    this.repack();
  }

  /** Whether sprites show their own colours, whatever light there is. Default: false. */
  get unlit(): boolean {
    return this.settings.unlit;
  }

  set unlit(isUnlit: boolean) {
    this.settings.unlit = !!isUnlit;
    this.repack();
  }

  /** @internal How errors refer to it. */
  get owner(): string {
    return nameOf('Material', this.label);
  }

  /** @internal */
  addUser(user: User): void {
    if (!this.references.has(user)) {
      this.references.set(user, new WeakRef(user));
      this.dropped.register(user, this.references.get(user)!);
    }
    this.users.add(this.references.get(user)!);
  }

  /** @internal */
  removeUser(user: User): void {
    this.users.delete(this.references.get(user)!);
  }

  /** Passes a change of the settings or of `id` on to the sprites that use the material. */
  protected repack(): void {
    const { metallic, roughness, unlit } = this.settings;
    const packed =
      Math.round(metallic * 255) | (Math.round(roughness * 255) << 8) | (unlit ? 0xff0000 : 0) | (this.id << 24);
    if (packed === this.packed) return;
    this.packed = packed;
    for (const user of this.users) user.deref()?.noteMaterialChange();
  }
}
