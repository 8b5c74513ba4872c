import type { UniformData, UniformGroup } from 'pixi.js';
import type { ScalarType } from '../attachments/formats';
import { Signal } from '../common/Signal';
import { createUniformBuffer } from '../pixi/uniformBuffer';

/** The type of a uniform, as WGSL spells it. */
export type UniformType = ScalarType | `vec${2 | 3 | 4}<${ScalarType}>` | 'mat3x3<f32>' | 'mat4x4<f32>';

/**
 * The value of a uniform: one number, or a flat list of the numbers of a vector, a matrix (column by column) or an
 * array.
 */
export type UniformValue = number | ArrayLike<number>;

/** The type and the initial value of one uniform. */
export interface UniformDeclaration {
  type: UniformType;
  /** Makes the uniform an array of this length. Only `vec4` and `mat4x4` types can be arrays. Default: no array. */
  size?: number;
  /** The initial value. Default: zeros. */
  value?: UniformValue;
}

const TYPE = /^(?:[fiu]32|vec([234])<[fiu]32>|mat([34])x\2<f32>)$/;
const ARRAYS = { f32: Float32Array, i32: Int32Array, u32: Uint32Array };

export const scalarOf = (type: UniformType): ScalarType => /[fiu]32/.exec(type)![0] as ScalarType;

/**
 * A uniform buffer that checks the values it is given and knows when they change. Any number of shader passes and Pixi
 * shaders can share one buffer.
 * @example
 * const camera = new Uniforms({ zoom: { type: 'f32', value: 1 }, centre: { type: 'vec2<f32>' } });
 * camera.set('centre', [40, 30]);
 */
export class Uniforms {
  /** A counter that rises each time a value changes. */
  revision = 0;
  /** The buffer as a Pixi `UniformGroup`, for the `resources` of a Pixi `Shader`. Change its values only with `set`. */
  readonly resource: UniformGroup;
  /** @internal */
  readonly changed: Signal = new Signal();
  /** @internal */
  readonly fields = new Map<
    string,
    { type: UniformType; size: number; values: Float32Array | Int32Array | Uint32Array }
  >();

  /**
   * @param declarations The uniforms, by name.
   * @param owner The buffer's name in error messages.
   */
  constructor(
    declarations: Record<string, UniformDeclaration>,
    private readonly owner = 'Uniforms',
  ) {
    const structure: Record<string, UniformData> = {};
    for (const [name, declaration] of Object.entries(declarations)) {
      const { type, size = 1 } = declaration ?? {};
      const [match, components = 1, side] = TYPE.exec(type) ?? [];
      assertIdentifier(owner, name);
      if (!match) {
        throw new TypeError(
          `${owner}: uniform "${name}" has the type ${JSON.stringify(type)}. Give { type, value }, with the type ` +
            `f32, i32, u32, a vector of them such as vec3<f32>, mat3x3<f32> or mat4x4<f32>.`,
        );
      }
      // Only these lie in memory alike in both languages.
      if (size !== 1 && !(Number.isInteger(size) && size > 1 && /^...4/.test(type))) {
        throw new RangeError(
          `${owner}: uniform "${name}" is ${size} of ${type}. An array is 2 or more of vec4 or mat4x4.`,
        );
      }
      const values = new ARRAYS[scalarOf(type)]((side ? Number(side) ** 2 : Number(components)) * size);
      this.fields.set(name, { type, size, values });
      structure[name] = { type, size, value: values.length === 1 ? 0 : values };
    }
    this.resource = createUniformBuffer(structure);
    for (const [name, { value }] of Object.entries(declarations)) if (value !== undefined) this.set(name, value);
  }

  /** Returns a uniform's value: a number for a scalar, and otherwise a copy of its numbers. */
  get(name: string): number | number[] {
    const { values } = this.field(name);
    return values.length === 1 ? values[0] : [...values];
  }

  /** Sets a uniform to a copy of `value`. Setting the value that it already has causes no upload and no redraw. */
  set(name: string, value: UniformValue): void {
    const { type, values } = this.field(name);
    const given = typeof value === 'number' ? [value] : Array.from(value ?? []);
    const scalar = scalarOf(type);
    const stored = given.every((each) => typeof each === 'number') ? ARRAYS[scalar].from(given) : [];
    const fits = (each: number, at: number): boolean => (scalar === 'f32' ? !Number.isNaN(each) : each === stored[at]);
    if (stored.length !== values.length || !given.every(fits)) {
      const shown = given.length > 0 && typeof value === 'object' ? `[${given.join(', ')}]` : String(value);
      const count = values.length === 1 ? 'one number' : `${values.length} numbers`;
      throw new TypeError(
        `${this.owner}: uniform "${name}" is ${type}, so it takes ${count} of ${scalar}, not ${shown}. ${this.list()}`,
      );
    }
    if (values.every((each, at) => each === stored[at])) return;
    values.set(stored);
    if (values.length === 1) this.resource.uniforms[name] = values[0];
    this.resource.update();
    this.revision++;
    this.changed.notify();
  }

  /** Frees the buffer on the GPU. The buffer is created again if these uniforms are used again. */
  destroy(): void {
    this.resource.buffer?.unload();
  }

  private field(name: string): NonNullable<ReturnType<Uniforms['fields']['get']>> {
    const field = this.fields.get(name);
    if (field) return field;
    throw new RangeError(`${this.owner} has no uniform "${name}". ${this.list()}`);
  }

  private list(): string {
    const names = [...this.fields].map(([name, { type, size }]) => `${name}: ${type}${size > 1 ? ` × ${size}` : ''}`);
    return `Its uniforms are ${names.join(', ') || 'none'}.`;
  }
}

/** Names go into shader source. */
export function assertIdentifier(owner: string, name: string): void {
  if (/^[a-z]\w*$/i.test(name)) return;
  throw new RangeError(`${owner}: "${name}" can't be a name in a shader. Use a letter, then letters, digits or _.`);
}
