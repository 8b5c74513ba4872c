import { RenderTarget } from 'oriel/core';
import { Rectangle } from 'pixi.js';
import { describe, expect, test, vi } from 'vitest';
import { fakeEngine } from './fakeBackend';

const never = () => false;

describe('size', () => {
  test.each([
    [10, 20, 2, 20, 40],
    [10.3, 10.4, 1.5, 15, 16],
    [0, 0.1, 1, 1, 1],
  ])('%d×%d units at scale %d are %d×%d pixels', (width, height, scale, pixelWidth, pixelHeight) => {
    const made = fakeEngine().target('a', { width, height, scale });
    expect([made.size, made.pixelSize]).toEqual([
      { width, height },
      { width: pixelWidth, height: pixelHeight },
    ]);
  });

  test('a target follows the scale of the engine unless it has its own', () => {
    const { engine, target, frame } = fakeEngine({ scale: 2 });
    const [follower, fixed] = [target('a', { prepare: never }), target('b', { scale: 1, prepare: never })];
    frame();
    engine.resize(100, 100, 3);
    expect(frame()).toEqual(['a']);
    expect([follower.pixelSize.width, fixed.pixelSize.width]).toEqual([300, 100]);
  });

  test.each([
    [[-1, 5], /"map": width is -1.*4096/],
    [[5, NaN], /"map": height is NaN.*4096/],
    [[Infinity, 5], /"map": width is Infinity.*4096/],
    [[5, 3000, 2], /"map": height 3000 at scale 2 is 6000 pixels.*4096/],
    [[5, 5, 0], /"map": scale is 0/],
  ])('the size %j is refused by name, and changes nothing', (size, message) => {
    const { engine, target, frame } = fakeEngine();
    const made = target('map', { prepare: never });
    frame();
    expect(() => made.resize(...size)).toThrow(message);
    expect(() => target('map', { width: size[0], height: size[1], scale: size[2] })).toThrow(message);
    expect([made.size, made.scale, engine.renderTargets.length]).toEqual([{ width: 100, height: 100 }, 1, 1]);
    expect(frame()).toEqual([]);
  });
});

describe('drawing', () => {
  test('a drawing clears to the colour of the engine unless the target has its own', () => {
    const { backend, target, frame } = fakeEngine({ clearColor: 'red' });
    target('a');
    target('b', { clearColor: [0, 1, 0, 0.2] });
    frame();
    const clears = backend.calls.filter(([name]) => name === 'execute').map(([, color]) => color);
    expect(clears.slice(0, 2)).toEqual([
      [1, 0, 0, 1],
      [0, 0.2, 0, 0.2],
    ]);
  });

  test('frameTexture and frameScale are those of the target in prepare and draw, also after a nested turn', () => {
    const { engine, target, frame } = fakeEngine();
    const seen = [];
    const look = () => void seen.push([engine.frameTexture.label, engine.frameScale]);
    target('outer', { scale: 2, prepare: () => inner.ensureDrawn() && look(), draw: look });
    const inner = target('inner', { scale: 3, prepare: look, draw: look });
    frame();
    look();
    expect(seen.map(String)).toEqual(['inner,3', 'inner,3', 'outer,2', 'outer,2', 'window,1']);
  });

  test('a pass is refused once its draw has returned', () => {
    const { target, frame } = fakeEngine();
    let kept;
    target('a', { draw: (_, pass) => (kept = pass) });
    frame();
    expect(() => kept.execute(() => {})).toThrow(/pass has ended/);
  });

  test('a bad clear colour, mode or draw is refused by name', () => {
    const { engine, target } = fakeEngine();
    expect(() => target('a', { clearColor: 'blurple' })).toThrow(/"a": clearColor "blurple"/);
    expect(() => target('a', { updateMode: 'never' })).toThrow(/"a": updateMode is "never".*when-visible/);
    expect(() => engine.createRenderTarget({ width: 1, height: 1, label: 'a' })).toThrow(/"a": draw is undefined/);
  });
});

describe('texture, phases, reading and destroying', () => {
  test('the texture stays the same object, in the format of the window, and leads back to its target', () => {
    const { engine, target } = fakeEngine();
    const made = target('a');
    const { texture } = made;
    made.resize(30, 20, 2);
    expect(made.texture).toBe(texture);
    expect([texture.width, texture.source.pixelHeight, made.format]).toEqual([30, 40, engine.window.format]);
    expect(RenderTarget.of(texture)).toBe(made);
  });

  test.each([
    ['createRenderTarget', ({ target }) => target('late')],
    ['resize', (_, other) => other.resize(1, 1)],
    ['resize', ({ engine }) => engine.resize(1, 1)],
    ['destroy', (_, other) => other.destroy()],
    ['destroy', ({ engine }) => engine.destroy()],
    ['ensureDrawn', (_, other) => other.ensureDrawn()],
    ['frame', ({ engine }) => engine.frame()],
  ])('%s() throws in a draw, and says what to do', (name, call) => {
    const fake = fakeEngine();
    const other = fake.target('other');
    fake.target('a', { draw: () => call(fake, other) });
    fake.frame();
    expect(fake.errors).toHaveLength(1);
    expect(fake.errors[0].message).toMatch(new RegExp(`${name}\\(\\) can't be called from a draw.*engine.defer`));
    expect([other.destroyed, other.size.width, fake.engine.renderTargets.length]).toEqual([false, 100, 2]);
  });

  test('a deferred function runs once before the next frame, even after one that throws', () => {
    const { engine, target, frame, errors } = fakeEngine();
    const draw = () => {
      engine.defer(() => JSON.parse('{'));
      engine.defer(() => target('late'));
    };
    target('a', { updateMode: 'once', draw });
    expect([frame(), frame(), frame(), errors.length]).toEqual([['a'], ['late'], ['late'], 1]);
  });

  test('a read rejects before the first drawing, outside the picture, and after destroy', async () => {
    const { target, frame, log } = fakeEngine();
    const made = target('a');
    await expect(made.read()).rejects.toThrow(/"a" is not drawn yet/);
    expect(log).toEqual([]);
    frame();
    for (const region of [new Rectangle(99, 0, 2, 1), new Rectangle(0.5, 0, 1, 1), new Rectangle()]) {
      await expect(made.read({ region })).rejects.toThrow(/"a": can't read the region.*100×100/);
    }
    made.destroy();
    await expect(made.read()).rejects.toThrow(/"a" is destroyed/);
  });

  test('a destroyed target leaves the list and is never called again, and twice is harmless', () => {
    const { engine, target, frame } = fakeEngine();
    const killer = target('killer', { prepare: () => victim.destroy() });
    const victim = target('victim');
    const onDestroy = vi.fn();
    victim.on('destroy', onDestroy);
    expect([frame(), frame()]).toEqual([['killer'], ['killer']]);
    expect([engine.renderTargets.length, onDestroy.mock.calls.length]).toEqual([1, 1]);
    engine.destroy();
    expect([killer.destroyed, engine.renderTargets]).toEqual([true, []]);
    expect(() => engine.frame()).toThrow(/after destroy/);
  });

  test('an engine can be destroyed by a prepare', () => {
    const { engine, backend, target, frame, errors } = fakeEngine();
    target('a', { prepare: () => engine.destroy() });
    target('b');
    expect([frame(), errors, backend.calls]).toEqual([[], [], [['destroy']]]);
  });
});
