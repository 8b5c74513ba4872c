import {
  checkEngine,
  ShaderPass,
  Signal,
  type Engine,
  type Pass,
  type ShaderSource,
  type UniformDeclaration,
  type Uniforms,
} from '@oriel/core';
import { Texture } from 'pixi.js';
import { LightingResources } from '../pixi/LightingResources';
import { Material, type MaterialOptions } from './Material';
import { MATERIAL_INPUTS, wrapSource } from './materialSource';

export interface ShaderMaterialOptions extends MaterialOptions {
  /**
   * Shader code with a function `shade`, which takes a `Surface` struct and returns a colour. Only the language of the
   * engine's backend is needed.
   */
  source: ShaderSource;
  /** The textures that the shader samples, by the names that it uses for them. */
  textures?: Record<string, Texture>;
  /** The material's uniforms, by name. The shader reads each as `uniforms.name`. */
  uniforms?: Record<string, UniformDeclaration>;
}

/** An ID is one byte of a vertex, and 0 means none. */
const MAX_MATERIALS = 255;
const NO_SHADER = { glsl: 'void main() {}', wgsl: '@fragment fn main() {}' };

/**
 * A material with its own shader, which works out each pixel's colour from its surface and the light on it. Each shader
 * material costs one render pass while a sprite that uses it is in view.
 * @example
 * const toon = await ShaderMaterial.create(engine, {
 *   source: { glsl: 'vec3 shade(Surface s) { return s.color * (s.ambient + floor(s.diffuse * uniforms.steps) / uniforms.steps); }' },
 *   uniforms: { steps: { type: 'f32', value: 3 } },
 * });
 * hero.material = toon;
 */
export class ShaderMaterial extends Material {
  destroyed = false;
  private painter!: ShaderPass;
  /** Never drawn. It follows the textures apart from the G-buffer, a change to which repaints only what changed. */
  private watcher: ShaderPass | null = null;
  private textureNames: string[] = [];
  private readonly changed = new Signal();
  private sourceCount = 0;

  /**
   * Compiles the shader and creates the material. If the source doesn't compile, this rejects with a `ShaderError`,
   * which gives the line. An engine can have 255 shader materials at a time.
   */
  static async create(engine: Engine, options: ShaderMaterialOptions): Promise<ShaderMaterial> {
    const material = new ShaderMaterial(engine, options);
    try {
      await material.compile(options);
      return material;
    } catch (error) {
      material.destroy();
      throw error;
    }
  }

  private constructor(
    readonly engine: Engine,
    options: MaterialOptions,
  ) {
    super(options);
    checkEngine(this.owner, engine);
    const ids = engine.parts.get(LightingResources).materialIds;
    if (ids.size === MAX_MATERIALS) {
      throw new RangeError(
        `${this.owner}: the engine has ${MAX_MATERIALS} shader materials already, which is the limit. ` +
          `Destroy one, or share them among sprites. Materials without a shader have no limit.`,
      );
    }
    for (this.id = 1; ids.has(this.id);) this.id++;
    ids.add(this.id);
    this.repack();
  }

  /** The shader's uniforms. `uniforms.set(name, value)` repaints the sprites that have this material. */
  get uniforms(): Uniforms {
    return this.painter.uniforms;
  }

  /** Replaces one of the textures that were given in the `textures` option. */
  setTexture(name: string, texture: Texture): void {
    if (!this.textureNames.includes(name)) {
      throw new RangeError(
        `${this.owner} has no texture "${name}". Its textures are ${this.textureNames.join(', ') || 'none'}.`,
      );
    }
    for (const pass of [this.watcher!, this.painter]) pass.setInput(name, texture);
  }

  /**
   * Replaces the shader. If the new source doesn't compile, this rejects with a `ShaderError`, and the last shader that
   * compiled stays in use.
   */
  async setSource(source: ShaderSource): Promise<void> {
    await this.painter.setSource(wrapSource(source, this.id));
    this.sourceCount++;
    this.changed.notify();
  }

  /**
   * Destroys the shader, and frees the material's `id` for another. Sprites that still have the material are shaded as
   * by a plain `Material` with the same settings.
   */
  destroy(): void {
    if (this.destroyed) return;
    this.destroyed = true;
    for (const pass of [this.painter, this.watcher]) pass?.destroy();
    this.engine.parts.get(LightingResources).materialIds.delete(this.id);
    this.id = 0;
    this.repack();
  }

  /** @internal From a `prepare`: something that differs whenever the shader's own inputs have changed. */
  prepare(): { state: string; hasNewTextures: boolean } {
    const { engine, painter } = this;
    engine.dependOn(this.changed);
    engine.dependOn(this.uniforms.changed);
    if (painter.usesTime) engine.poll(`${this.owner} reads uTime`);
    const time = painter.usesTime ? engine.frameNumber : 0;
    return {
      state: `${this.sourceCount} ${this.uniforms.revision} ${time}`,
      hasNewTextures: !!this.watcher?.prepare(),
    };
  }

  /** @internal */
  draw(pass: Pass, attachments: Readonly<Record<string, Texture>>): void {
    for (const [input, name] of Object.entries(MATERIAL_INPUTS)) this.painter.setInput(input, attachments[name]);
    this.painter.draw(pass);
  }

  private async compile({ source, textures = {}, uniforms }: ShaderMaterialOptions): Promise<void> {
    const { engine, label } = this;
    const buffers = Object.fromEntries(Object.keys(MATERIAL_INPUTS).map((name) => [name, Texture.EMPTY]));
    this.textureNames = Object.keys(textures);
    this.painter = await ShaderPass.create(engine, {
      label,
      source: wrapSource(source, this.id),
      inputs: { ...textures, ...buffers },
      uniforms,
      shared: { view: engine.parts.get(LightingResources).view },
    });
    if (this.textureNames.length > 0)
      this.watcher = await ShaderPass.create(engine, { label, source: NO_SHADER, inputs: textures });
  }
}
