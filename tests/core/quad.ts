import { Geometry, Mesh, Shader } from 'pixi.js';

const GL_TYPES = { f: 'vec4', u: 'uvec4', i: 'ivec4' };

/**
 * A mesh over a rectangle of a 16×16 target, at a depth from 0 to 1, that writes constants.
 * `outputs` has, by location, a kind (`f`, `u` or `i`) and four values. A hole leaves that output undeclared.
 */
export function quad(outputs, { x = 0, y = 0, width = 16, height = 16, depth = 0.5, slant = 0 } = {}) {
  const each = (write) => outputs.map(([kind, ...values], at) => write(at, kind, values)).join(' ');
  const literal = (kind, values) => values.map((value) => (kind === 'u' ? `${value}u` : value));
  const source = `struct Out { ${each((at, kind) => `@location(${at}) o${at}: vec4${kind},`)} }
    @vertex fn place(@location(0) aCorner: vec3f) -> @builtin(position) vec4f {
      return vec4(aCorner.x / 8.0 - 1.0, 1.0 - aCorner.y / 8.0, aCorner.z, 1.0);
    }
    @fragment fn paint() -> Out { return Out(${each((_, kind, values) => `vec4${kind}(${literal(kind, values)}),`)}); }`;
  const shader = Shader.from({
    gl: {
      vertex: `#version 300 es
        in vec3 aCorner; void main() { gl_Position = vec4(aCorner.xy / 8.0 - 1.0, aCorner.z * 2.0 - 1.0, 1.0); }`,
      fragment: `#version 300 es
        precision highp float; precision highp int;
        ${each((at, kind) => `layout(location = ${at}) out ${GL_TYPES[kind]} o${at};`)}
        void main() { ${each((at, kind, values) => `o${at} = ${GL_TYPES[kind]}(${literal(kind, values)});`)} }`,
    },
    gpu: { vertex: { source, entryPoint: 'place' }, fragment: { source, entryPoint: 'paint' } },
  });
  const [right, bottom] = [x + width, y + height];
  const corners = [x, y, depth, right, y, depth, right + slant, bottom, depth, x, bottom, depth];
  const geometry = new Geometry({
    attributes: { aCorner: { buffer: corners, format: 'float32x3' } },
    indexBuffer: [0, 1, 2, 0, 2, 3],
  });
  return new Mesh({ geometry, shader });
}

/** The stored values of one pixel of an attachment. */
export async function valueAt(target, attachment: string, x = 0, y = 0) {
  const { data } = await target.read({ attachment, region: { x, y, width: 1, height: 1 } });
  return [...data];
}

/** The stored values of one pixel of every attachment, by name. */
export async function valuesAt(target, x = 0, y = 0) {
  const read = async (name) => [name, await valueAt(target, name, x, y)];
  return Object.fromEntries(await Promise.all(Object.keys(target.attachments).map(read)));
}
