import { Geometry, State, Texture, type BLEND_MODES, type Shader, type WebGLRenderer } from 'pixi.js';
import { scalarTypeOf } from '../attachments/formats';
import { attachmentsOf } from '../attachments/Layout';
import { oneOf } from '../common/checks';
import { Signal } from '../common/Signal';
import type { Engine } from '../engine/Engine';
import type { Pass } from '../engine/Pass';
import { RenderTarget, type RenderTargetOptions } from '../engine/RenderTarget';
import type { Surface } from '../engine/Surface';
import { glsl } from './glsl';
import { ShaderError, type Bindings, type Language } from './Language';
import { ShaderInput } from './ShaderInput';
import { assertIdentifier, Uniforms, type UniformDeclaration } from './Uniforms';
import { wgsl } from './wgsl';

/** The text of a shader: GLSL for WebGL2, and WGSL for WebGPU. Only the language of the engine's backend is needed. */
export interface ShaderSource {
  glsl?: string;
  wgsl?: string;
}

export interface ShaderPassOptions {
  /** The fragment shader, which must have a function `main`. */
  source: ShaderSource;
  /** The textures that the shader samples, by the names that it uses for them. */
  inputs?: Record<string, Texture>;
  /** The pass's own uniforms, by name. The shader reads each as `uniforms.name`. */
  uniforms?: Record<string, UniformDeclaration>;
  /** Uniform buffers that the pass shares with other shaders, by the names that its shader uses for them. */
  shared?: Record<string, Uniforms>;
  /**
   * How the shader's output is blended with what is already drawn: `none`, `normal`, `add`, `multiply`, `screen`,
   * `erase`, `min` or `max`. Default: `none`, which overwrites.
   */
  blendMode?: BLEND_MODES;
  /** The pass's name in errors and reports. Default: `shader pass`. */
  label?: string;
}

const BLEND_MODES_ON_GPU = ['none', 'normal', 'add', 'multiply', 'screen', 'erase', 'min', 'max'];

/**
 * Runs a fragment shader over a whole surface, and knows when an input or a uniform has changed.
 * @example
 * const dim = await ShaderPass.create(engine, {
 *   source: { glsl: 'out vec4 color; void main() { color = texture(scene, vUv) * uniforms.level; }' },
 *   inputs: { scene: target.texture },
 *   uniforms: { level: { type: 'f32', value: 0.5 } },
 * });
 * const dimmed = dim.createTarget({ width: 640, height: 360 });
 * dim.uniforms.set('level', 0.8); // dimmed redraws once
 */
export class ShaderPass {
  /** The pass's name in errors and reports. */
  readonly label: string;
  /** The pass's own uniforms. Changing one with `set` redraws the surfaces that use the pass. */
  readonly uniforms: Uniforms;
  destroyed = false;
  /** @internal Whether its source reads the time, and so changes in every frame. */
  usesTime = false;

  private readonly name: string;
  private readonly language: Language;
  private readonly inputs = new Map<string, ShaderInput>();
  private readonly buffers = new Map<string, Uniforms>();
  private readonly time = new Uniforms({ uTime: { type: 'f32' } });
  private readonly pixelSize = new Uniforms({ uPixelSize: { type: 'vec2<f32>' } });
  private readonly geometry = new Geometry({ attributes: { aUv: [0, 0, 2, 0, 0, 2] } });
  private readonly state = State.for2d();
  /** What each surface last saw, by the cause to give when it differs. */
  private readonly seen = new WeakMap<Surface, Map<string, unknown>>();
  private readonly targets = new Set<RenderTarget>();
  private readonly changed = new Signal();
  private source = '';
  private shader: Shader | null = null;
  private sourcesAsked = 0;
  private sourceInUse = 0;
  private rebindings = 0;

  /** Compiles the shader and creates the pass. Rejects with a `ShaderError` if the source doesn't compile. */
  static async create(engine: Engine, options: ShaderPassOptions): Promise<ShaderPass> {
    const pass = new ShaderPass(engine, options);
    try {
      for (const [name, texture] of Object.entries(options.inputs ?? {})) pass.bindInput(name, texture);
      await pass.setSource(options.source);
      return pass;
    } catch (error) {
      pass.destroy();
      throw error;
    }
  }

  private constructor(
    readonly engine: Engine,
    { uniforms = {}, shared = {}, blendMode = 'none', label = 'shader pass' }: ShaderPassOptions,
  ) {
    this.label = label;
    this.name = `Shader pass "${label}"`;
    attachmentsOf(this.name, engine.backend);
    this.language = engine.renderer.name === 'webgl' ? glsl : wgsl;
    this.state.blendMode = oneOf(this.name, 'blendMode', blendMode, BLEND_MODES_ON_GPU);
    this.uniforms = new Uniforms(uniforms, this.name);
    for (const [name, buffer] of [['uniforms', this.uniforms] as const, ...Object.entries(shared)]) {
      assertIdentifier(this.name, name);
      if (!(buffer instanceof Uniforms) || this.buffers.has(name)) {
        throw new TypeError(`${this.name}: shared.${name} must be a Uniforms object, under a name of its own.`);
      }
      if (buffer.fields.size > 0) this.buffers.set(name, buffer);
    }
  }

  /** Creates a render target that holds just this pass's result. The target is destroyed with the pass. */
  createTarget(options: Omit<RenderTargetOptions, 'prepare' | 'draw'>): RenderTarget {
    this.assertAlive();
    const target = this.engine.createRenderTarget({
      label: this.label,
      antialias: false,
      clearColor: 'transparent',
      passive: true,
      ...options,
      prepare: () => this.prepare(),
      draw: (_, pass) => this.draw(pass),
    });
    this.targets.add(target);
    return target.once('destroy', () => this.targets.delete(target));
  }

  /**
   * Replaces the texture of an input. The new texture must hold the same kind of values as the old one: floats (which
   * include ordinary colours), signed integers or unsigned integers.
   */
  setInput(name: string, texture: Texture): void {
    this.assertAlive();
    const old = this.inputs.get(oneOf(this.name, 'the input', name, [...this.inputs.keys()]))!;
    if (texture === old.texture) return;
    const [wanted, given] = [old.source, texture?.source ?? old.source].map(({ format }) => scalarTypeOf(format));
    if (given !== wanted) {
      throw new TypeError(
        `${this.name}: input "${name}" is compiled for ${wanted}, so it can't be ${texture.source.format}.`,
      );
    }
    this.bindInput(name, texture);
  }

  /**
   * Replaces the shader. If the new source doesn't compile, this rejects with a `ShaderError`, and the last shader that
   * compiled stays in use.
   */
  async setSource(sources: ShaderSource): Promise<void> {
    this.assertAlive();
    const { language, engine, name } = this;
    const given = sources?.[language.key];
    if (typeof given !== 'string') {
      throw new TypeError(`${name}: source.${language.key} is ${given}. The ${engine.renderer.name} backend needs it.`);
    }
    const source = given.replace(/^\uFEFF/, '');
    const turn = ++this.sourcesAsked;
    const problem = await language.findProblem(engine.renderer, source, this.bindingsFor(source));
    if (problem) throw new ShaderError(name, language, source, problem);
    // A later source may have compiled sooner.
    if (turn < this.sourceInUse) return;
    this.sourceInUse = turn;
    if (source === this.source) return;
    this.source = source;
    this.usesTime = mentions(source, 'uTime');
    this.dropShader();
  }

  /**
   * Call it from a surface's `prepare` callback. It brings the render targets among the inputs up to date, and returns
   * whether an input, a uniform or the shader has changed since that surface last called it.
   */
  prepare(): boolean {
    this.assertAlive();
    const { engine } = this;
    const seen = this.seen.get(engine.frameSurface) ?? new Map<string, unknown>();
    this.seen.set(engine.frameSurface, seen);
    let isChanged = false;
    const compare = (what: string, value: unknown): void => {
      if (seen.get(what) === value) return;
      seen.set(what, value);
      engine.explain(`${this.label}: ${what} changed`, true);
      isChanged = true;
    };
    this.refreshInputs();
    for (const [name, input] of this.inputs) compare(name, input.prepare());
    for (const [name, buffer] of this.buffers) compare(name, buffer.revision);
    compare('its source or an input', this.rebindings);
    if (this.usesTime) compare('the time', engine.frameNumber);
    for (const { changed } of this.buffers.values()) engine.dependOn(changed);
    engine.dependOn(this.changed);
    if (this.usesTime) engine.poll(`${this.name} reads uTime`);
    return isChanged;
  }

  /**
   * Call it from a surface's `draw` callback. It runs the shader over `pass.areas`, with whatever state `pass.setState`
   * has set.
   */
  draw(pass: Pass): void {
    this.assertAlive();
    const { engine, geometry, state } = this;
    this.refreshInputs();
    const shader = (this.shader ??= this.language.createShader(this.source, this.bindingsFor(this.source)));
    this.time.set('uTime', engine.elapsedMs / 1000);
    this.pixelSize.set('uPixelSize', [pass.pixelSize.width, pass.pixelSize.height]);
    for (const { source } of this.inputs.values()) pass.willSample(source);
    pass.execute((clip) => {
      for (const area of pass.areas) {
        clip(area);
        (engine.renderer as WebGLRenderer).encoder.draw({ geometry, shader, state, size: 3 });
      }
    });
  }

  /** Destroys the pass and the targets made by `createTarget`. Its inputs and shared buffers are left as they are. */
  destroy(): void {
    if (this.destroyed) return;
    for (const target of this.targets) target.destroy();
    this.destroyed = true;
    this.dropShader();
    this.geometry.destroy(true);
    for (const owned of [...this.inputs.values(), this.uniforms, this.time, this.pixelSize]) owned.destroy();
  }

  private bindInput(name: string, texture: Texture): void {
    assertIdentifier(this.name, name);
    if (!(texture instanceof Texture)) {
      throw new TypeError(`${this.name}: input "${name}" is ${texture}. Give a Texture, such as target.texture.`);
    }
    const { frame, source } = texture;
    const isPart =
      source &&
      (Math.round((source.width - frame.width) * source.resolution) > 0 ||
        Math.round((source.height - frame.height) * source.resolution) > 0);
    if (isPart && !RenderTarget.of(texture) && texture !== this.inputs.get(name)?.texture) {
      throw new RangeError(`${this.name}: input "${name}" is only a frame of its source. Draw it into a target first.`);
    }
    this.inputs.get(name)?.destroy();
    this.inputs.set(name, new ShaderInput(texture, () => this.changed.notify()));
    this.dropShader();
  }

  private refreshInputs(): void {
    for (const [name, input] of this.inputs) if (input.isOutdated) this.bindInput(name, input.texture);
  }

  private dropShader(): void {
    this.shader?.destroy();
    this.shader = null;
    this.rebindings++;
    this.changed.notify();
  }

  private bindingsFor(source: string): Bindings {
    const builtIns = Object.entries({ uTime: this.time, uPixelSize: this.pixelSize });
    const { inputs, buffers } = this;
    return { inputs, buffers, builtIns: new Map(builtIns.filter(([name]) => mentions(source, name))) };
  }

  private assertAlive(): void {
    if (this.destroyed) throw new Error(`${this.name} is destroyed. Create a new one.`);
  }
}

function mentions(source: string, name: string): boolean {
  return new RegExp(`\\b${name}\\b`).test(source.replace(/\/\/.*|\/\*[^]*?\*\//g, ''));
}
