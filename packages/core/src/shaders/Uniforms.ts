import type { UniformData, UniformGroup } from 'pixi.js';
import type { ScalarType } from '../attachments/formats';
import { Signal } from '../common/Signal';
import { createUniformBuffer } from '../pixi/uniformBuffer';

export type UniformType = ScalarType | `vec${2 | 3 | 4}<${ScalarType}>` | 'mat3x3<f32>' | 'mat4x4<f32>';

/** A number, or all the numbers of a vector, a matrix (column by column) or an array. */
export type UniformValue = number | ArrayLike<number>;

export interface UniformDeclaration {
  type: UniformType;
  /** Makes it an array of this many `vec4`s or `mat4x4`s. */
  size?: number;
  /** Default: zeros. */
  value?: UniformValue;
}

const TYPE = /^(?:[fiu]32|vec([234])<[fiu]32>|mat([34])x\2<f32>)$/;
const ARRAYS = { f32: Float32Array, i32: Int32Array, u32: Uint32Array };

export const scalarOf = (type: UniformType): ScalarType => /[fiu]32/.exec(type)![0] as ScalarType;

/**
 * A uniform buffer that checks what it is given and knows when it changed. Any number of shader passes, and of Pixi
 * shaders, can share one.
 * @example
 * const camera = new Uniforms({ zoom: { type: 'f32', value: 1 }, centre: { type: 'vec2<f32>' } });
 * camera.set('centre', [40, 30]);
 */
export class Uniforms {
  /** Rises with each change. */
  revision = 0;
  /** For the `resources` of a Pixi `Shader`. Change its values only with `set`. */
  readonly resource: UniformGroup;
  /** @internal */
  readonly changed: Signal = new Signal();
  /** @internal */
  readonly fields = new Map<
    string,
    { type: UniformType; size: number; values: Float32Array | Int32Array | Uint32Array }
  >();

  /** @param owner How errors refer to it. */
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

  /** A number, or a copy of the numbers. */
  get(name: string): number | number[] {
    const { values } = this.field(name);
    return values.length === 1 ? values[0] : [...values];
  }

  /** Copies a value in. One that equals the present value causes neither an upload nor a redraw. */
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

  /** Frees the buffer on the GPU. It is made again if it is used again. */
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
