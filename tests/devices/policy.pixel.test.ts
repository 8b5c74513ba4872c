import 'pixi.js/unsafe-eval';
import { ShaderPass } from 'oriel/core';
import { renderPreview } from 'oriel/editor-preview';
import { expect, test } from 'vitest';
import { valueAt } from '../core/quad';
import { testEngine } from '../support/engine';
import { box, difference, pixelAt, RED } from '../support/pixels';
import { drawLitScene } from './litScene';

const policy = { httpEquiv: 'Content-Security-Policy', content: "script-src 'self'; style-src 'self'; img-src 'self'" };
document.head.append(Object.assign(document.createElement('meta'), policy));

test('under a policy without eval, integers of every shape reach a shader, among floats', async () => {
  expect(() => new Function('')).toThrow(EvalError);
  const engine = await testEngine();
  const uniforms = {
    a: { type: 'i32', value: -3 },
    b: { type: 'f32', value: 5 },
    c: { type: 'u32', value: 4000000000 },
    d: { type: 'vec3<i32>', value: [5, -6, 7] },
    e: { type: 'vec4<u32>', size: 2, value: [1, 2, 3, 4, 5, 6, 7, 4000000008] },
    f: { type: 'vec2<f32>', value: [20, 30] },
  };
  const values = (int) =>
    `U.a, U.d.y + U.d.z * 10, ${int}(U.e[1].w - U.c + U.e[0].y), ${int}(U.b + U.f.y)`.replaceAll('U.', 'uniforms.');
  const source = {
    glsl: `out ivec4 value; void main() { value = ivec4(${values('int')}); }`,
    wgsl: `@fragment fn main() -> @location(0) vec4i { return vec4(${values('i32')}); }`,
  };
  const pass = await ShaderPass.create(engine, { source, uniforms });
  const target = pass.createTarget({ width: 1, height: 1, attachments: { value: { format: 'rgba32sint' } } });
  engine.frame();
  expect(await valueAt(target, 'value')).toEqual([-3, 64, 10, 35]);
  pass.uniforms.set('a', 9);
  engine.frame();
  expect(await valueAt(target, 'value')).toEqual([9, 64, 10, 35]);
});

test('under that policy, viewports, filters, lights and previews draw, and break none of it', async () => {
  const broken = [];
  document.addEventListener(
    'securitypolicyviolation',
    ({ blockedURI }) => blockedURI === 'eval' || broken.push(blockedURI),
  );
  const engine = await testEngine();
  const patched = await drawLitScene(engine);
  expect(pixelAt(patched, 30, 20)).not.toEqual(pixelAt(patched, 32, 36));
  engine.window.invalidate();
  engine.frame();
  expect(difference(patched, await engine.window.read())).toBeNull();
  expect(pixelAt(await renderPreview(engine, box('red'), { size: 8 }), 4, 4)).toEqual(RED);
  expect(broken).toEqual([]);
});
