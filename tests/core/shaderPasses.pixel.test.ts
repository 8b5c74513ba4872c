import { ShaderError, ShaderPass, Uniforms } from 'oriel/core';
import { Container, Rectangle, RenderTexture, Texture } from 'pixi.js';
import { describe, expect, onTestFinished, test } from 'vitest';
import { backend, testEngine } from '../support/engine';
import { BLUE, box, CLEAR, difference, GREEN, paintPattern, patternTexture, readPixel, RED } from '../support/pixels';
import { loseContext, recordCalls, trackObjects } from './graphicsApi';
import { valueAt, valuesAt } from './quad';
import { sharedEngine } from './sharedEngine';
import { reporter } from './shows';

const { engine, targetOf } = await sharedEngine();

/** A shader whose one output is an expression that reads alike in both languages. `at(name)` samples an input. */
const returning = (expression: string) => ({
  glsl: `out vec4 color;\nvoid main() {\n  color = ${expression.replace(/at\((\w+)\)/g, 'texture($1, vUv)')};\n}`,
  wgsl: `@fragment\nfn main(@location(0) vUv: vec2f) -> @location(0) vec4f {\n  return ${expression.replace(/at\((\w+)\)/g, 'textureSample($1, $1Sampler, vUv)')};\n}`,
});

async function passOf(expression: string | object, options = {}, targetOptions = {}, on = engine) {
  const source = typeof expression === 'string' ? returning(expression) : expression;
  const pass = await ShaderPass.create(on, { label: 'fx', source, ...options });
  onTestFinished(() => pass.destroy());
  return { pass, target: pass.createTarget({ width: 32, height: 32, ...targetOptions }) };
}
const level = (value) => ({ uniforms: { level: { type: 'f32', value } } });
const FLOATS = { attachments: { value: { format: 'rgba32float' } } };

describe('drawing', () => {
  test('a pass copies its input exactly and upright, and knows the size in pixels', async () => {
    const scene = targetOf(new Container({ children: [box('red'), box({ color: 'blue', alpha: 0.3 }, 9, 5)] }));
    const copy = await passOf('at(scene)', { inputs: { scene: scene.texture } });
    const sizes = await passOf('vec4(uPixelSize, vUv)', {}, { ...FLOATS, width: 4, height: 2, scale: 2 });
    engine.frame();
    expect(difference(await copy.target.read(), await scene.read())).toBeNull();
    expect(await valueAt(sizes.target, 'value', 7, 0)).toEqual([8, 4, 7.5 / 8, 0.5 / 4]);
  });

  test('an input that kept memory to spare gives it up, so that its picture fills the pass', async () => {
    const scene = targetOf(box('red'));
    scene.resize(48, 48, 1, { slack: true });
    const { target } = await passOf('at(scene)', { inputs: { scene: scene.texture } });
    for (const size of [48, 40]) {
      scene.resize(size, size, 1, { slack: true });
      target.resize(size, size);
      engine.frame();
      expect(difference(await target.read(), await scene.read())).toBeNull();
    }
  });

  test('a pass reads integers, floats and depth, and writes several attachments', async () => {
    const attachments = {
      id: { format: 'r32uint', clearColor: 16777217 },
      height: { format: 'r32float', clearColor: 1234.5 },
    };
    const from = targetOf(null, { attachments, depth: true, draw() {} });
    const source = {
      glsl: `#version 300 es
        in vec2 vUv;
        layout(location = 0) out uint next;
        layout(location = 1) out vec2 pair;
        void main() { next = texelFetch(id, ivec2(0), 0).r + 1u; pair = vec2(texture(height, vUv).r, -texture(depth, vUv).r); }`,
      wgsl: `struct Out { @location(0) next: u32, @location(1) pair: vec2f }
        @fragment fn main(@location(0) uv: vec2f) -> Out {
          let pair = vec2(textureSample(height, heightSampler, uv).r, -textureSample(depth, depthSampler, uv).r);
          return Out(textureLoad(id, vec2(0), 0).r + 1u, pair);
        }`,
    };
    const outputs = { next: { format: 'r32uint' }, pair: { format: 'rg32float' } };
    const { pass, target } = await passOf(source, { inputs: from.attachments }, { attachments: outputs });
    engine.frame();
    expect(await valuesAt(target)).toEqual({ next: [16777218], pair: [1234.5, -1] });
    expect(() => pass.setInput('id', Texture.WHITE)).toThrow(/"id" is compiled for u32, so it can't be/);
    from.destroy();
    engine.frame();
    expect(await valueAt(target, 'next')).toEqual([1]);
  });

  test('a pass can be one step of a drawing, blended and under a stencil test', async () => {
    const { pass: green } = await passOf('vec4(0.0, 1.0, 0.0, 0.0)', { blendMode: 'add' });
    const draw = (_, pass) => {
      pass.setState({ stencil: { pass: 'replace', reference: 1 } });
      pass.render(box('red'));
      pass.setState({ stencil: { compare: 'equal', reference: 1 } });
      green.draw(pass);
    };
    const target = targetOf(null, { stencil: true, prepare: () => green.prepare(), draw });
    engine.frame();
    expect([await valueAt(target, 'color'), await valueAt(target, 'color', 20, 20)]).toEqual([
      [255, 255, 0, 255],
      CLEAR,
    ]);
  });

  test('a pass that samples its own target sees the previous picture, and rests', async () => {
    const options = { ...level(1), inputs: { last: Texture.EMPTY } };
    const { pass, target } = await passOf('at(last) + uniforms.level', options, FLOATS);
    pass.setInput('last', target.texture);
    engine.frame();
    pass.uniforms.set('level', 10);
    engine.frame();
    engine.frame();
    expect([await valueAt(target, 'value'), target.version]).toEqual([[11, 11, 11, 11], 2]);
  });
});

describe('redrawing', () => {
  test('a chain made backwards redraws in one frame, from the link that changed, and then makes no GPU call', async () => {
    const last = await passOf('at(from_) * uniforms.level', { ...level(1), inputs: { from_: Texture.EMPTY } });
    const first = await passOf('at(scene).bgra', { inputs: { scene: Texture.EMPTY } });
    const [tree, prepare] = [box('white'), reporter()];
    const scene = targetOf(tree, { prepare });
    first.pass.setInput('scene', scene.texture);
    last.pass.setInput('from_', first.target.texture);
    const versions = () => {
      engine.frame();
      return [scene, first.target, last.target].map(({ version }) => version).join('');
    };
    expect(versions()).toBe('111');
    tree.tint = 'red';
    prepare.report();
    expect([versions(), await readPixel(last.target, 0, 0)]).toEqual(['222', BLUE]);
    last.pass.uniforms.set('level', 0.2);
    expect([versions(), await valueAt(last.target, 'color')]).toEqual(['223', [0, 0, 51, 51]]);
    expect(last.target.lastDraw.causes).toEqual(['fx: uniforms changed']);

    const calls = recordCalls();
    last.pass.uniforms.set('level', 0.2);
    last.pass.setInput('from_', first.target.texture);
    expect([versions(), calls]).toEqual(['223', []]);
    prepare.report();
    engine.frame();
    expect(calls.filter((name) => /^(bufferSubData|bufferData)$/.test(name))).toEqual([]);
  });

  test('an ordinary texture redraws it when it is updated, restyled, drawn into, given a new source or destroyed', async () => {
    const [image, canvas] = [patternTexture(), RenderTexture.create({ width: 4, height: 4 })];
    const { target } = await passOf('at(image) + at(canvas)', { inputs: { image, canvas } });
    engine.frame();
    const edits = [
      () => [paintPattern(image.source.resource, 3), image.source.update()],
      () => (image.source.scaleMode = 'nearest'),
      () => engine.renderer.render({ container: box('blue'), target: canvas }),
      () => (image.source = patternTexture(1).source),
      () => image.destroy(true),
    ];
    for (const [index, edit] of edits.entries()) {
      const before = await target.read();
      edit();
      engine.frame();
      engine.frame();
      expect([target.version, difference(await target.read(), before)], String(edit)).toEqual([
        index + 2,
        expect.any(String),
      ]);
    }
  });

  test('a shader that uses the time redraws on every frame, and one that names it in a comment does not', async () => {
    const source = returning('vec4(uTime)');
    const timed = await passOf({ ...source, glsl: `uniform float uTime;\n${source.glsl}` }, {}, FLOATS);
    const still = await passOf('vec4(1.0) /* uTime */');
    engine.frame();
    const [start] = await valueAt(timed.target, 'value');
    engine.frame(500);
    engine.frame(0);
    expect((await valueAt(timed.target, 'value'))[0]).toBeCloseTo(start + 0.5, 4);
    expect([timed.target.version, still.target.version]).toEqual([3, 1]);
  });
});

describe('uniforms', () => {
  test('every type reaches the shader', async () => {
    const count = (length, from) => Array.from({ length }, (_, at) => from + at);
    const declare = (size) => ({
      a: { type: 'i32', value: -3 },
      b: { type: 'vec3<f32>', value: [1, 2, 3] },
      c: { type: 'u32', value: 4000000000 },
      d: { type: 'mat3x3<f32>', value: count(9, 10) },
      e: { type: 'vec2<i32>', value: [5, -6] },
      f: { type: 'vec4<f32>', size, value: count(size * 4, 100) },
      g: { type: 'mat4x4<f32>', value: count(16, 1000) },
      h: { type: 'vec4<u32>', value: [1, 2, 3, 4] },
    });
    const text = (float) =>
      `vec4(${float}(U.a + U.e.y), ${float}(U.c - 3999999990u + U.h.w), U.b.z + U.d[2][1], U.f[1].y + U.g[3][0])`.replaceAll(
        'U.',
        'uniforms.',
      );
    const source = { glsl: returning(text('float')).glsl, wgsl: returning(text('f32')).wgsl };
    for (const size of [2, 3]) {
      const { target } = await passOf(source, { uniforms: declare(size) }, FLOATS);
      engine.frame();
      expect(await valueAt(target, 'value')).toEqual([-9, 14, 20, 1117]);
    }
  });

  test('a shared buffer redraws each pass that has it, with one upload', async () => {
    const theme = new Uniforms({ tint: { type: 'vec4<f32>', value: [1, 0, 0, 1] } });
    const both = [
      await passOf('theme.tint', { shared: { theme } }),
      await passOf('look.tint.bgra', { shared: { look: theme } }),
    ];
    const other = await passOf('vec4(1.0)');
    engine.frame();
    const uploadsFor = (change) => {
      for (const { target } of both) target.updateMode = 'once';
      change();
      engine.frame();
      return engine.stats.bytesUploaded;
    };
    const unchanged = uploadsFor(() => theme.set('tint', new Float32Array([1, 0, 0, 1])));
    expect(uploadsFor(() => theme.set('tint', [0, 1, 0, 1])) - unchanged).toBe(16);
    for (const { target } of both) target.updateMode = 'when-visible';
    theme.set('tint', [0, 0, 1, 1]);
    engine.frame();
    expect(await Promise.all(both.map(({ target }) => readPixel(target, 0, 0)))).toEqual([BLUE, RED]);
    expect(other.target.version).toBe(1);
  });

  test('a wrong name, type or input is refused with the right ones, and changes nothing', async () => {
    const uniforms = { level: { type: 'f32', value: 1 }, steps: { type: 'vec2<u32>' } };
    const { pass } = await passOf('at(scene)', { uniforms, inputs: { scene: Texture.WHITE } });
    const list = 'Its uniforms are level: f32, steps: vec2<u32>.';
    expect(() => pass.uniforms.set('levl', 1)).toThrow(`Shader pass "fx" has no uniform "levl". ${list}`);
    for (const value of ['2', [1, 2], NaN, null, true]) expect(() => pass.uniforms.set('level', value)).toThrow(list);
    for (const value of [1, [1, -1], [1, 0.5]])
      expect(() => pass.uniforms.set('steps', value)).toThrow(/takes 2 numbers of u32/);
    expect([pass.uniforms.get('level'), pass.uniforms.get('steps')]).toEqual([1, [0, 0]]);
    expect(() => pass.setInput('seen', Texture.WHITE)).toThrow(/"seen". Use one of scene/);
    expect(() => pass.setInput('scene', 'a.png')).toThrow(/"scene" is a.png. Give a Texture/);
    const part = new Texture({ source: patternTexture().source, frame: new Rectangle(0, 0, 4, 8) });
    expect(() => pass.setInput('scene', part)).toThrow(/"scene" is only a frame of its source/);
    expect(() => new Uniforms({ a: 1 })).toThrow(/"a" has the type undefined.*vec3<f32>/);
    expect(() => new Uniforms({ a: { type: 'f32', size: 3 } })).toThrow(/array is 2 or more of vec4/);
    expect(() => new Uniforms({ 'a b': { type: 'f32' } })).toThrow(/"a b" can't be a name/);
    await expect(pass.setSource({})).rejects.toThrow(new RegExp(`source.\\w+ is undefined. The ${backend} backend`));
  });
});

describe('source', () => {
  test('a new source shows in the next frame, and a broken one names its line and leaves the last', async () => {
    const { pass, target } = await passOf('vec4(uniforms.level, 0.0, 0.0, 1.0)', level(1));
    engine.frame();
    const error = await pass.setSource(returning('vec4(nonsense)')).catch((thrown) => thrown);
    expect([error instanceof ShaderError, error.line]).toEqual([true, 3]);
    expect(error.message).toMatch(
      /^Shader pass "fx": its \w+ doesn't compile at line 3: .*nonsense.*\n3: .*vec4\(nonsense\)/,
    );
    await expect(pass.setSource({ glsl: '', wgsl: '' })).rejects.toThrow(/main/);
    target.updateMode = 'once';
    engine.frame();
    expect(await readPixel(target, 0, 0)).toEqual(RED);

    target.updateMode = 'when-visible';
    const { glsl, wgsl } = returning('vec4(0.0, uniforms.level, 0.0, 1.0)');
    const asSaved = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')} // the end`;
    await Promise.all([
      pass.setSource(returning('vec4(1.0)')),
      pass.setSource({ glsl: asSaved(glsl), wgsl: asSaved(wgsl) }),
    ]);
    engine.frame();
    expect(await readPixel(target, 0, 0)).toEqual(GREEN);
  });

  test('a pass that is destroyed, or never compiles, leaves nothing at the graphics API or on its inputs', async () => {
    const image = patternTexture();
    const cycle = async () => {
      await expect(passOf('oops', { inputs: { image } })).rejects.toThrow(ShaderError);
      const { pass, target } = await passOf('at(image) * uniforms.level * uTime', { ...level(1), inputs: { image } });
      engine.frame();
      pass.destroy();
      return [target.destroyed, image.source.listenerCount('update'), image.source.listenerCount('change')];
    };
    const first = await cycle();
    const live = trackObjects();
    expect([await cycle(), live(), first[0]]).toEqual([first, [], true]);
  });

  test('a chain comes back after a lost context', async () => {
    const own = await testEngine();
    const first = await passOf('vec4(uniforms.level, 0.0, 0.0, 1.0)', level(1), {}, own);
    const { target } = await passOf('at(scene).bgra', { inputs: { scene: first.target.texture } }, {}, own);
    own.frame();
    await loseContext(own);
    own.frame();
    expect([await readPixel(target, 0, 0), target.version]).toEqual([BLUE, 2]);
  });
});
