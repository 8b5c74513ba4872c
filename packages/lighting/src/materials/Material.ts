import { checkNumber } from '@oriel/core';
import { nameOf } from '../common/checks';

export interface MaterialOptions {
  /** From 0, the default, to 1. A metal has only highlights, in its own colour. */
  metallic?: number;
  /** From 0, which gives small, bright highlights, to 1, the default. */
  roughness?: number;
  /** Shows its own colours, whatever light there is. Default: false. */
  unlit?: boolean;
  /** Names it in errors and reports. */
  label?: string;
}

interface User {
  noteMaterialChange(): void;
}

/**
 * How the lit sprites that share it take light. Any number of these cost no pass and break no batch.
 * @example
 * const gold = new Material({ metallic: 1, roughness: 0.35 });
 * world.addChild(new LitSprite({ texture, material: gold }));
 */
export class Material {
  readonly label: string;
  /** @internal As the four bytes of a vertex: metallic, roughness, unlit and ID. */
  packed = 0;
  /** What the G-buffer's `material` attachment holds for it. Only a `ShaderMaterial` has one above 0. */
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

  get metallic(): number {
    return this.settings.metallic;
  }

  set metallic(metallic: number) {
    this.settings.metallic = checkNumber(this.owner, 'metallic', metallic, 0, 1);
    this.repack();
  }

  get roughness(): number {
    return this.settings.roughness;
  }

  set roughness(roughness: number) {
    this.settings.roughness = checkNumber(this.owner, 'roughness', roughness, 0, 1);
    this.repack();
  }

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

  protected repack(): void {
    const { metallic, roughness, unlit } = this.settings;
    const packed =
      Math.round(metallic * 255) | (Math.round(roughness * 255) << 8) | (unlit ? 0xff0000 : 0) | (this.id << 24);
    if (packed === this.packed) return;
    this.packed = packed;
    for (const user of this.users) user.deref()?.noteMaterialChange();
  }
}
