import { AttachmentViewer, RenderTarget } from 'oriel/core';
import { AlphaFilter, Container, Rectangle, Sprite } from 'pixi.js';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { testEngine } from '../support/engine';
import { BLACK, BLUE, box, CLEAR, GREEN, pixelAt, readPixel, RED, WHITE } from '../support/pixels';
import { loseContext, recordCalls, trackObjects } from './graphicsApi';
import { quad, valueAt, valuesAt } from './quad';
import { collect, sharedEngine } from './sharedEngine';
import { reporter, shows } from './shows';

const { engine, targetOf: ordinaryTargetOf } = await sharedEngine();
const group = (...children) => new Container({ children });
const targetOf = (tree, options) => ordinaryTargetOf(tree, { width: 16, height: 16, label: 'g', ...options });
const drawnBy = (draw, options) => targetOf(null, { ...options, draw: (_, pass) => draw(pass) });
const formats = (byName) => Object.fromEntries(Object.entries(byName).map(([name, format]) => [name, { format }]));

const [R, G, B] = [
  ['f', 1, 0, 0, 1],
  ['f', 0, 1, 0, 1],
  ['f', 0, 0, 1, 1],
];
const THREE = { a: {}, b: {}, c: {} };
const MIXED = {
  albedo: { format: 'rgba8unorm', clearColor: 'blue' },
  normal: { format: 'rgba16float', clearColor: [0.1, -2, 1000.5, 0] },
  height: { format: 'r32float', clearColor: -0.1 },
  id: { format: 'r32uint', clearColor: 4294967295 },
  offset: { format: 'rg16sint', clearColor: [-7, 7] },
};
const MIXED_OUTPUTS = [
  R,
  ['f', -1, 0.5, 2048, 1],
  ['f', 1234.5, 0, 0, 0],
  ['u', 16777217, 0, 0, 0],
  ['i', -1, 300, 0, 0],
];
const MIXED_DRAWN = { albedo: RED, normal: [-1, 0.5, 2048, 1], height: [1234.5], id: [16777217], offset: [-1, 300] };
const MIXED_CLEARED = {
  albedo: BLUE,
  normal: [0.0999755859375, -2, 1000.5, 0],
  height: [Math.fround(-0.1)],
  id: [4294967295],
  offset: [-7, 7],
};

describe('attachments', () => {
  test('one draw writes eight, and output N is attachment N', async () => {
    const names = [...'abcdefgh'];
    const tree = quad(names.map((_, at) => ['f', at / 255, 0, 0, 1]));
    const target = targetOf(tree, { attachments: Object.fromEntries(names.map((name) => [name, {}])) });
    engine.frame();
    expect(Object.values(await valuesAt(target))).toEqual(names.map((_, at) => [at, 0, 0, 255]));
    expect([engine.stats.drawCalls, target.attachments.a === target.texture]).toEqual([1, true]);
  });

  test('formats mix, each is cleared to its own value, and each reads back exactly', async () => {
    const target = targetOf(quad(MIXED_OUTPUTS, { height: 4 }), { attachments: MIXED });
    engine.frame();
    expect([await valuesAt(target, 15, 3), await valuesAt(target, 15, 4)]).toEqual([MIXED_DRAWN, MIXED_CLEARED]);
  });

  test('every format reads back in an array that fits it, with its number of channels', async () => {
    const arrays = {
      '8unorm': [Uint8ClampedArray, [1, 0.2, 0, 0.4], [255, 51, 0, 102]],
      '16float': [Float32Array, [-1, 1234, 2 ** -24, 65504]],
      '32float': [Float32Array, [1234.5, -1, 2 ** 100, 0]],
      '8uint': [Uint8Array, [255, 1, 2, 3]],
      '16uint': [Uint16Array, [65535, 1, 2, 3]],
      '32uint': [Uint32Array, [4294967295, 1, 2, 3]],
      '8sint': [Int8Array, [-128, -1, 127, 3]],
      '16sint': [Int16Array, [-32768, -1, 32767, 3]],
      '32sint': [Int32Array, [-2147483648, -1, 2147483647, 3]],
    };
    for (const [kind, [Values, clearColor, stored = clearColor]] of Object.entries(arrays)) {
      const attachments = Object.fromEntries(
        ['r', 'rg', 'rgba'].map((name) => [name, { format: name + kind, clearColor }]),
      );
      const target = drawnBy(() => {}, { attachments, width: 3, height: 2 });
      target.ensureDrawn();
      for (const attachment in attachments) {
        const channels = attachment.length;
        const data = Values.from({ length: 6 * channels }, (_, at) => stored[at % channels]);
        expect(await target.read({ attachment }), attachment + kind).toEqual({ data, width: 3, height: 2, channels });
      }
    }
  });

  test('a read names what it can give', async () => {
    const target = targetOf(group(), { attachments: formats({ light: 'rgba16float' }), depth: true });
    const plain = targetOf(box({ color: 'red', alpha: 0.2 }));
    engine.frame();
    await expect(target.read()).rejects.toThrow(/"g" holds rgba16float.*attachment: 'light'/);
    await expect(target.read({ attachment: 'stencil' })).rejects.toThrow(/"stencil". Use one of light, depth\./);
    expect(await valueAt(plain, 'color')).toEqual([51, 0, 0, 51]);
    expect(pixelAt(await plain.read({ attachment: 'color', premultiplied: false }), 0, 0)).toEqual([255, 0, 0, 51]);
  });

  test('bytes and half floats blend, beside 32-bit floats that are overwritten', async () => {
    const half = ['f', 0.25, 0, 0, 0.25];
    const attachments = formats({ bytes: 'rgba8unorm', exact: 'rgba32float', half: 'rgba16float' });
    const target = targetOf(group(quad([G, G, G]), quad([['f', 0.2, 0, 0, 0.2], half, half])), { attachments });
    engine.frame();
    expect(await valuesAt(target)).toEqual({
      bytes: [51, 204, 0, 255],
      exact: half.slice(1),
      half: [0.25, 0.75, 0, 1],
    });
  });

  test('stock nodes, with masks and filters, write the first attachment and leave the others alone', async () => {
    const masked = group(box('lime'), box('white', 0, 0, 4));
    masked.mask = masked.children[1];
    const filtered = new Container({ children: [box('white', 8, 8, 4)], filters: [new AlphaFilter()] });
    const tree = group(masked, filtered, quad(MIXED_OUTPUTS, { x: 12 }));
    const target = targetOf(tree, { attachments: MIXED, depth: true });
    engine.frame();
    expect(await valuesAt(target, 1, 1)).toEqual({ ...MIXED_CLEARED, albedo: GREEN, depth: [1] });
    expect(await valuesAt(target, 9, 9)).toMatchObject({ ...MIXED_CLEARED, albedo: WHITE });
    expect(await valuesAt(target, 13, 1)).toMatchObject(MIXED_DRAWN);
  });

  test('a pass chooses its outputs, with gaps, and a shader may leave gaps too', async () => {
    const [left, right] = [quad([R, G, B], { width: 8 }), quad(Object.assign([], { 0: G, 2: R }), { x: 8 })];
    const draw = (pass) => {
      pass.setState({ outputs: ['c', 'b'] });
      pass.render(left);
      pass.setState();
      pass.render(right);
      pass.setState({ outputs: [] });
      pass.render(box('white'));
    };
    const target = drawnBy(draw, { attachments: THREE });
    engine.frame();
    expect(await valuesAt(target, 0, 0)).toEqual({ a: CLEAR, b: GREEN, c: BLUE });
    expect(await valuesAt(target, 8, 0)).toEqual({ a: GREEN, b: CLEAR, c: RED });
  });

  test('one attachment is cleared alone, to its own value or a given one', async () => {
    const tree = quad(MIXED_OUTPUTS);
    const draw = (pass) => {
      pass.setState({ depth: {}, stencil: { pass: 'replace', reference: 9 } });
      pass.render(tree);
      pass.clear('normal');
      pass.clear('id', 5);
      pass.clear('depth', 0.25);
    };
    const target = drawnBy(draw, { attachments: MIXED, depth: true, stencil: true });
    engine.frame();
    const depth = [expect.closeTo(0.25, 6)];
    expect(await valuesAt(target)).toEqual({
      ...MIXED_DRAWN,
      normal: MIXED_CLEARED.normal,
      id: [5],
      depth,
      stencil: [9],
    });
  });

  test('no state leaks from three attachments into the next target, which has one', async () => {
    const tree = quad([R, G, B]);
    const draw = (pass) => {
      pass.setState({ outputs: ['c'], depth: { compare: 'never' }, stencil: { compare: 'never', writeMask: 0 } });
      pass.render(tree);
    };
    const masked = group(box('blue'), box('white', 0, 0, 4));
    masked.mask = masked.children[1];
    drawnBy(draw, { attachments: THREE, depth: true, stencil: true });
    const same = targetOf(tree, { attachments: THREE, depth: true, stencil: true });
    const one = targetOf(group(quad([R, G, B]), masked));
    for (let count = 0; count < 2; count++) {
      engine.frame();
      expect(await valuesAt(same)).toEqual({ a: RED, b: GREEN, c: BLUE, depth: [1], stencil: [0] });
      expect([await readPixel(one, 1, 1), await readPixel(one, 8, 8)]).toEqual([BLUE, RED]);
    }
  });

  test.each([false, true])('they resize together, as the same textures (antialias: %s)', async (antialias) => {
    const tree = quad([R, G, B], { width: 8 });
    const draw = (pass) => {
      pass.setState({ depth: {}, stencil: { pass: 'replace', reference: 3 } });
      pass.render(tree);
    };
    const target = drawnBy(draw, { attachments: THREE, depth: true, stencil: true, antialias });
    const textures = Object.values(target.attachments);
    engine.frame();
    target.resize(20, 6, 2);
    engine.frame();
    expect(Object.values(target.attachments).every((texture, at) => texture === textures[at])).toBe(true);
    expect(textures.map(({ width, source }) => `${width} ${source.pixelHeight}`)).toEqual(Array(5).fill('20 12'));
    expect(await valuesAt(target, 19, 11)).toEqual({
      a: RED,
      b: GREEN,
      c: BLUE,
      depth: [expect.closeTo(0.5, 6)],
      stencil: [3],
    });
    expect(await valuesAt(target, 20, 11)).toEqual({ a: CLEAR, b: CLEAR, c: CLEAR, depth: [1], stencil: [0] });
  });

  test('multisampled attachments are resolved before they are read or shown', async () => {
    const attachments = formats({ a: 'rgba8unorm', b: 'rgba16float', c: 'r8unorm' });
    const target = targetOf(quad([R, G, R], { width: 4.5 }), { attachments, antialias: true });
    const shower = targetOf(new Sprite(target.attachments.b));
    engine.frame();
    const half = expect.toBeOneOf([127, 128]);
    expect(await valuesAt(target, 4, 4)).toEqual({ a: [half, 0, 0, half], b: [0, 0.5, 0, 0.5], c: [half] });
    expect(await valueAt(shower, 'color', 4, 4)).toEqual([0, half, 0, half]);
  });

  test('every attachment leads to its target, so that showing any of them brings its change in one frame', async () => {
    const [depthSprite, colorSprite] = [new Sprite(), new Sprite({ x: 8 })];
    const shower = targetOf(group(depthSprite, colorSprite), {
      prepare: shows(() => [RenderTarget.of(depthSprite.texture)]),
    });
    const target = drawnBy((pass) => pass.clear('depth', target.version / 5), {
      attachments: { a: {}, b: { clearColor: 'blue' } },
      depth: true,
      stencil: true,
    });
    [depthSprite.texture, colorSprite.texture] = [target.attachments.depth, target.attachments.b];
    engine.frame();
    engine.frame();
    expect([await readPixel(shower, 0, 0), await readPixel(shower, 8, 0)]).toEqual([[51, 0, 0, 255], BLUE]);
    expect(Object.values(target.attachments).map((texture) => RenderTarget.of(texture) === target)).toEqual(
      Array(4).fill(true),
    );
  });

  const HALF = { albedo: MIXED.albedo, normal: MIXED.normal };
  test.each([
    ['mixed formats', { attachments: MIXED }, MIXED_OUTPUTS],
    ['multisampling', { attachments: HALF, antialias: true }, MIXED_OUTPUTS.slice(0, 2)],
    [
      'one half-float attachment',
      { attachments: formats({ a: 'rgba16float' }), clearColor: [0.3, 0.6, 0.7, 0.9] },
      [R],
    ],
  ])(
    'a patch clears each attachment, depth and stencil, and equals a whole drawing: %s',
    async (_, options, outputs) => {
      let tree = quad(outputs, { x: 1, y: 1, width: 3.5, height: 4, depth: 0.2, slant: 1 });
      const draw = (pass) => {
        pass.setState({ depth: {}, stencil: { pass: 'increment-clamp' } });
        pass.render(tree);
      };
      const prepare = reporter();
      const [patched, whole] = [prepare, undefined].map((each) =>
        drawnBy(draw, { ...options, depth: true, stencil: true, prepare: each }),
      );
      engine.frame();
      tree = quad(outputs, { x: 3, y: 2, width: 3.5, height: 4, depth: 0.7, slant: 1 });
      prepare.report([new Rectangle(1, 1, 7, 5)]);
      engine.frame();
      const isWhole = patched.antialias && !!engine.backend.clipLeaks?.();
      expect(patched.lastDraw.whole).toBe(isWhole);
      for (const attachment in whole.attachments) {
        expect(await patched.read({ attachment }), attachment).toEqual(await whole.read({ attachment }));
      }
      if (isWhole) return;
      tree = group();
      const outside = await valuesAt(patched, 5, 4);
      prepare.report([new Rectangle(0, 0, 5, 8)]);
      engine.frame();
      expect([await valuesAt(patched, 4, 4), await valuesAt(patched, 5, 4)]).toEqual([await valuesAt(whole), outside]);
    },
  );

  test('the checking mode names the attachment that is stale', async () => {
    let tree = quad([R, G, B]);
    drawnBy((pass) => pass.render(tree), { attachments: THREE, depth: true, prepare: () => false });
    const mismatches = collect(engine, 'mismatch');
    engine.checking = true;
    engine.frame();
    tree = quad([R, G, R]);
    engine.frame();
    await engine.checked();
    expect(mismatches.map(({ attachment, pixels }) => [attachment, pixels])).toEqual([['c', 256]]);
  });
});

describe('depth and stencil', () => {
  test.each([
    [{}, RED, 0.25],
    [{ compare: 'always' }, BLUE, 0.75],
    [{ write: false }, BLUE, 1],
    [{ compare: 'greater' }, CLEAR, 1],
    [undefined, BLUE, 1],
  ])('the depth test %j leaves %j at a depth of %d', async (depth, color, stored) => {
    const tree = group(quad([R], { depth: 0.25 }), quad([B], { depth: 0.75 }));
    const draw = (pass) => {
      pass.setState({ depth });
      pass.render(tree);
    };
    const target = drawnBy(draw, { depth: true });
    engine.frame();
    expect(await valuesAt(target)).toEqual({ color, depth: [expect.closeTo(stored, 6)] });
  });

  test("a depth-only target follows a mesh's own depth state, and its texture is the depth", async () => {
    const tree = group(quad([R], { depth: 0.25, height: 4 }), quad([R], { depth: 0.75, height: 8 }));
    for (const { state } of tree.children) state.depthTest = state.depthMask = true;
    const target = targetOf(tree, { attachments: {}, depth: true, prepare: () => [new Rectangle(0, 0, 2, 16)] });
    for (let count = 0; count < 2; count++) {
      engine.frame();
      const { data, channels } = await target.read({ attachment: 'depth' });
      expect([data[0], data[4 * 16], data[8 * 16], channels]).toEqual([0.25, 0.75, 1, 1]);
    }
    expect([target.attachments.depth === target.texture, target.lastDraw.whole]).toEqual([true, false]);
  });

  test('draws write references to the stencil, and later ones are tested against them, also after a mask', async () => {
    const masked = group(box('white'), box('white', 0, 12, 4));
    masked.mask = masked.children[1];
    const draw = (pass) => {
      pass.render(masked);
      for (const [at, reference] of [1, 2, 203].entries()) {
        pass.setState({ outputs: [], stencil: { pass: 'replace', reference } });
        pass.render(box('white', at * 4, 0, 4));
      }
      pass.setState();
      pass.render(box('lime', 0, 0, 4));
      pass.setState({ stencil: { compare: 'equal', reference: 2, readMask: 2 } });
      pass.render(box('red'));
      pass.setState({ stencil: { compare: 'less', reference: 100, fail: 'increment-clamp', writeMask: 1 } });
      pass.render(box('blue'));
    };
    const target = drawnBy(draw, { stencil: true });
    engine.frame();
    const row = await Promise.all([0, 4, 8, 12].map((x) => valuesAt(target, x, 0)));
    expect(row.map(({ color }) => color)).toEqual([GREEN, RED, BLUE, CLEAR]);
    expect(row.flatMap(({ stencil }) => stencil)).toEqual([0, 3, 203, 1]);
  });

  test('a target tests against the depth and stencil of another, and is refused one that does not fit', async () => {
    const buffers = { depth: true, stencil: true };
    const write = (pass) => {
      pass.setState({ depth: {}, stencil: { pass: 'replace', reference: 4 } });
      pass.render(group(quad([R], { depth: 0.25, height: 4 }), quad([R], { depth: 0.75, height: 8 })));
    };
    const first = drawnBy(write, buffers);
    const test = (pass) => {
      pass.copyDepthStencil(first);
      pass.setState({ depth: { write: false }, stencil: { compare: 'equal', reference: 4 } });
      pass.render(quad([B]));
    };
    const second = drawnBy(test, buffers);
    engine.frame();
    expect(await Promise.all([0, 4, 8].map((y) => readPixel(second, 0, y)))).toEqual([CLEAR, BLUE, CLEAR]);
    const errors = collect(engine, 'error');
    first.resize(8, 8);
    engine.frame();
    expect(errors.map(String)).toEqual([expect.stringMatching(/16×16.*can't take depth and stencil from "g" \(8×8/)]);
  });

  test('depth that is first asked for in the middle of another render is there', async () => {
    const source = drawnBy((pass) => pass.clear('depth', 0.5), { depth: true, updateMode: 'once' });
    const draw = (pass) => {
      pass.execute(() => source.attachments.depth);
      pass.render(box('red'));
    };
    const other = drawnBy(draw);
    engine.frame();
    expect([await valueAt(source, 'depth'), await readPixel(other, 0, 0)]).toEqual([[expect.closeTo(0.5, 6)], RED]);
  });

  const masked = group(box('white'), box('white'));
  masked.mask = masked.children[1];
  test.each([
    [(pass) => pass.setState({ outputs: ['d'] }), /"g": an output is "d". Use one of a, b, c/],
    [(pass) => pass.setState({ depth: {} }), /"g" has no depth buffer.*depth: true/],
    [(pass) => pass.setState({ stencil: { reference: 256 } }), /stencil.reference is 256.*0 to 255/],
    [(pass) => pass.setState({ stencil: { pass: 'set' } }), /stencil.pass is "set". Use one of keep/],
    [(pass) => pass.setState({ stencil: { ref: 1 } }), /option is "ref". Use one of compare, reference/],
    [(pass) => pass.clear('z'), /"z". Use one of a, b, c, stencil/],
    [(pass) => pass.clear('stencil', -1), /"stencil" can't be cleared to -1.*0 to 255/],
    [(pass) => [pass.setState({ stencil: {} }), pass.render(masked)], /mask can't be drawn under a stencil test/],
  ])('bad state is refused: %s', (draw, message) => {
    const errors = collect(engine, 'error');
    drawnBy(draw, { attachments: THREE, stencil: true });
    engine.frame();
    expect(errors.map(String)).toEqual([expect.stringMatching(message)]);
  });
});

describe('kept pictures', () => {
  test.each([false, true])(
    'drawings add up, in patches too, until a clear or a resize (antialias: %s)',
    async (antialias) => {
      const brush = box({ color: 'red', alpha: 0.2 }, 0, 0, 4);
      const prepare = reporter();
      let wipes = false;
      const draw = (pass) => (wipes ? pass.clear() : pass.render(brush));
      const target = drawnBy(draw, { keepPicture: true, clearColor: 'black', antialias, prepare });
      const reds = async (changes) => {
        prepare.report(changes);
        engine.frame();
        const picture = await target.read();
        return [0, 2].map((x) => pixelAt(picture, x, 0)[0]);
      };
      expect([await reds(true), await reds(true), await reds([new Rectangle(0, 0, 2, 2)])].flat()).toEqual([
        51, 51, 92, 92, 125, 92,
      ]);
      target.resize(8, 8);
      expect(await reds(false)).toEqual([51, 51]);
      wipes = true;
      expect([await reds(true), await readPixel(target, 0, 0)]).toEqual([[0, 0], BLACK]);
    },
  );

  test.each([true, false])(
    'a target samples the previous picture of its second attachment (kept: %s)',
    async (keepPicture) => {
      const echo = new Sprite({ x: 8 });
      const target = targetOf(group(quad([R, G], { width: 4 }), echo), { attachments: { a: {}, b: {} }, keepPicture });
      echo.texture = target.attachments.b;
      engine.frame();
      expect(await valuesAt(target, 8, 0)).toEqual({ a: CLEAR, b: CLEAR });
      engine.frame();
      expect([await valuesAt(target, 8, 0), await valuesAt(target)]).toEqual([
        { a: GREEN, b: CLEAR },
        { a: RED, b: GREEN },
      ]);
    },
  );
});

describe('limits, leaks and loss', () => {
  const nine = Object.fromEntries([...'abcdefghi'].map((name) => [name, {}]));
  test.each([
    [{ attachments: nine }, /"g": attachment "i" is number 9, over the limit of 8/],
    [
      { attachments: formats({ a: 'rgb9e5ufloat' }) },
      /attachment "a" has the format "rgb9e5ufloat". Use r, rg or rgba/,
    ],
    [{ attachments: formats({ a: 'r8unorm', id: 'r32uint' }), antialias: true }, /"id" is r32uint.*can't multisample/],
    [{ attachments: { id: { format: 'r8uint', clearColor: 256 } } }, /"id" can't be cleared to 256.*0 to 255/],
    [{ attachments: { id: { format: 'r8uint', clearColor: 'black' } } }, /"id" can't be cleared to "black"/],
    [{ attachments: { depth: {} }, depth: true }, /"depth" has the depth buffer's name/],
    [{ attachments: { b: {}, 1: {} } }, /"1" needs a name that isn't a number/],
    [{ attachments: { a: 'r8unorm' } }, /"a" is "r8unorm". Give \{ format/],
    [{ attachments: {} }, /attachments is empty.*depth: true/],
    [{ attachments: THREE, width: 1e6 }, /"g": width 1000000/],
  ])('%j is refused at creation, with nothing made', (options, message) => {
    const calls = recordCalls();
    expect(() => targetOf(group(), options)).toThrow(message);
    expect([calls, engine.renderTargets]).toEqual([[], []]);
  });

  test('what a weaker device lacks is refused with its limit', () => {
    const { attachments: device } = engine.backend;
    onTestFinished(() => vi.restoreAllMocks());
    const create = () =>
      targetOf(group(), { attachments: formats({ a: 'rgba8unorm', b: 'rgba32float', c: 'rgba32float' }) });
    vi.spyOn(device, 'maxBytes', 'get').mockReturnValue(32);
    expect(create).toThrow(/"c" brings a pixel to 40 bytes, over this device's limit of 32/);
    vi.spyOn(device, 'canDraw').mockImplementation((format) => !format.endsWith('float'));
    expect(create).toThrow(/"b" is rgba32float, which this device can't draw to/);
  });

  test('creating, drawing, resizing, reading and destroying leave nothing at the graphics API', async () => {
    const tree = quad([R, G, B]);
    const cycle = async () => {
      const targets = [
        { attachments: THREE, stencil: true, antialias: true },
        { attachments: THREE, stencil: true, keepPicture: true },
        { attachments: {} },
      ].map((options) => targetOf(tree, { ...options, depth: true }));
      engine.checking = true;
      for (const size of [16, 9]) {
        for (const target of targets) target.resize(size, size);
        engine.frame();
        await Promise.all([engine.checked(), ...targets.map((target) => valuesAt(target))]);
      }
      for (const target of targets) target.destroy();
      return engine.stats.textures;
    };
    const textures = await cycle();
    const live = trackObjects();
    expect([await cycle(), live()]).toEqual([textures, []]);
  });

  test('after a lost context attachments are drawn again, and a kept picture is cleared and says so', async () => {
    const own = await testEngine({ antialias: true });
    const create = (tree, options) => {
      const draw = (_, pass) => {
        pass.setState({ depth: { compare: 'always' }, stencil: { pass: 'replace', reference: 7 } });
        pass.render(tree);
      };
      return own.createRenderTarget({ width: 16, height: 16, depth: true, stencil: true, draw, ...options });
    };
    const eight = create(quad([R, G, B]), {
      attachments: Object.fromEntries([...'abcdefgh'].map((name) => [name, {}])),
    });
    const mixed = create(quad(MIXED_OUTPUTS), { attachments: MIXED, updateMode: 'disabled' });
    const brush = box('red', 0, 0, 4);
    const kept = create(brush, { keepPicture: true, clearColor: 'blue' });
    const losses = [kept, mixed].map((target) => collect(target, 'picturelost'));
    own.frame();
    const before = [await valuesAt(eight), await valuesAt(mixed)];
    expect(before[1]).toMatchObject({ ...MIXED_DRAWN, stencil: [7] });

    await loseContext(own);
    brush.x = 8;
    own.frame();
    expect([await valuesAt(eight), await valuesAt(mixed)]).toEqual(before);
    expect([await readPixel(kept, 0, 0), await readPixel(kept, 8, 0)]).toEqual([BLUE, RED]);
    expect(losses.map(({ length }) => length)).toEqual([1, 0]);
  });
});

describe('the viewer', () => {
  async function view(options) {
    const viewer = new AttachmentViewer({ ...options, width: 8, height: 8 });
    const shown = targetOf(group(viewer));
    engine.frame();
    const picture = await shown.read();
    shown.destroy();
    viewer.destroy();
    expect(pixelAt(picture, 8, 8)).toEqual(CLEAR);
    return [0, 3, 7].map((y) => pixelAt(picture, 0, y));
  }

  test('it shows colours, normals, a range of depth, IDs and the stencil, upright and opaque', async () => {
    const draw = (pass) => {
      for (const id of [1, 2]) {
        pass.setState({ depth: {}, stencil: { pass: 'replace', reference: id } });
        const outputs = [R, ['f', -1, 0.6, 1, 1], ['f', 120, 0, 0, 0], ['u', id, 0, 0, 0], ['i', -id, 0, 0, 0]];
        pass.render(quad(outputs, { y: id * 4 - 4, height: 4, depth: 0.5 + id / 10 }));
      }
    };
    const attachments = { ...MIXED, id: { format: 'r32uint' } };
    const target = drawnBy(draw, { attachments, depth: true, stencil: true, updateMode: 'once' });
    const grey = (value) => [value, value, value, 255];
    expect(await view({ target })).toEqual([RED, RED, BLUE]);
    expect((await view({ target, attachment: 'normal', mode: 'normal' }))[0]).toEqual([0, 204, 255, 255]);
    expect(await view({ target, attachment: 'height', range: [100, 200] })).toEqual([grey(51), grey(51), BLACK]);
    expect(await view({ target, attachment: 'depth', range: [0.5, 1] })).toEqual([grey(204), grey(153), BLACK]);
    const ids = await view({ target, attachment: 'id' });
    expect([new Set(ids.map(String)).size, ids[2]]).toEqual([3, BLACK]);
    expect(await view({ target, attachment: 'stencil' })).toEqual(ids);
    expect(new Set((await view({ target, attachment: 'offset' })).map(String)).size).toBe(3);
    expect(() => new AttachmentViewer({ target, attachment: 'x' })).toThrow(/"x". Use one of albedo, normal/);
    const orphan = targetOf(new AttachmentViewer({ target, attachment: 'id' }));
    engine.frame();
    target.destroy();
    engine.frame();
    expect(await readPixel(orphan, 0, 0)).toEqual(CLEAR);
  });

  test.each([
    [true, true],
    [{ children: true, texture: true, textureSource: true }, true],
    [undefined, false],
  ])('destroy(%o) does to its children what it does for any node, and spares the attachment', (options, isGone) => {
    const target = drawnBy(() => {}, { attachments: MIXED });
    const [viewer, child] = [new AttachmentViewer({ target }), group()];
    Object.assign(viewer, { allowChildren: true }).addChild(child);
    viewer.destroy(options);
    expect([child.destroyed, target.attachments.albedo.destroyed]).toEqual([isGone, false]);
  });
});
