import { GlProgram, Shader, type WebGLRenderer } from 'pixi.js';
import { scalarTypeOf } from '../attachments/formats';
import { GL_HEADER, GL_PREFIX } from '../pixi/shaderText';
import type { Bindings, Language } from './Language';
import { scalarOf, type Uniforms, type UniformType } from './Uniforms';

// A texture's first row is the top of its picture.
const VERTEX = `${GL_HEADER} in vec2 aUv; out vec2 vUv;
void main() { vUv = aUv; gl_Position = vec4(aUv * 2.0 - 1.0, -1.0, 1.0); }`;
const SCALARS = { f32: 'float', i32: 'int', u32: 'uint' };

export const glsl: Language = {
  key: 'glsl',

  async findProblem(renderer, source, bindings) {
    const { gl } = renderer as WebGLRenderer;
    if (gl.isContextLost()) return { message: 'the WebGL context is lost. Set it again once that is restored.' };
    const program = gl.createProgram();
    const logs = [VERTEX, fragmentFor(source, bindings)].map((text, stage) => {
      const shader = gl.createShader(stage ? gl.FRAGMENT_SHADER : gl.VERTEX_SHADER)!;
      gl.shaderSource(shader, text);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
      const log = gl.getShaderParameter(shader, gl.COMPILE_STATUS) ? '' : gl.getShaderInfoLog(shader);
      gl.deleteShader(shader);
      return log;
    });
    gl.linkProgram(program);
    const log = gl.getProgramParameter(program, gl.LINK_STATUS) ? null : logs[1] || gl.getProgramInfoLog(program);
    gl.deleteProgram(program);
    if (log === null) return undefined;
    const [, file, line, message = log] = /ERROR: (\d+):(\d+): (.*)/.exec(log) ?? [];
    return { message: message.trim(), line: file === '1' ? Number(line) : undefined };
  },

  createShader(source, bindings) {
    const { inputs, buffers, builtIns } = bindings;
    const resources = Object.fromEntries([
      ...[...inputs].map(([name, input]) => [name, input.source]),
      ...[...buffers, ...builtIns].map(([name, { resource }]) => [`${name}Block`, resource]),
    ]);
    const fragment = fragmentFor(source, bindings);
    return new Shader({ glProgram: GlProgram.from({ name: 'shader-pass', vertex: VERTEX, fragment }), resources });
  },
};

function fragmentFor(source: string, { inputs, buffers, builtIns }: Bindings): string {
  const block = (name: string, { fields }: Uniforms, instance: string): string => {
    const members = [...fields].map(
      ([field, { type, size }]) => `${typeOf(type)} ${field}${size > 1 ? `[${size}]` : ''};`,
    );
    return `layout(std140) uniform ${name}Block { ${members.join(' ')} } ${instance};`;
  };
  return [
    GL_HEADER,
    'in vec2 vUv;',
    ...[...inputs].map(
      ([name, input]) => `uniform highp ${GL_PREFIX[scalarTypeOf(input.source.format)]}sampler2D ${name};`,
    ),
    ...[...buffers].map(([name, buffer]) => block(name, buffer, name)),
    ...[...builtIns].map(([name, buffer]) => block(name, buffer, '')),
    // Errors then count lines as the user does, and say that they are in file 1.
    '#line 1 1',
    // A whole shader, as other tools take it, repeats what is declared above.
    source.replace(/#version 300 es|\b(uniform|in) +(\w+p +)?\w+ +(uTime|uPixelSize|vUv) *;/g, ''),
  ].join('\n');
}

function typeOf(type: UniformType): string {
  const scalar = scalarOf(type);
  return type === scalar ? SCALARS[scalar] : GL_PREFIX[scalar] + type.slice(0, 4);
}
