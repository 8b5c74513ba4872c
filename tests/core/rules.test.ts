import { Engine, RenderTarget, ShaderPass } from 'oriel/core';
import { Rectangle } from 'pixi.js';
import { describe, expect, test, vi } from 'vitest';
import { fakeEngine } from './fakeBackend';
import { ORDERS, reporter, shows } from './shows';

const never = () => false;

describe('T1 size', () => {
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

describe('T2 drawing', () => {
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

describe('T3 to T5 modes', () => {
  test.each([
    ['when-visible', undefined, 3],
    ['when-visible', () => true, 3],
    ['when-visible', never, 1],
    ['when-visible', 'on-demand', 1],
    ['always', never, 3],
    ['once', () => true, 1],
    ['disabled', () => true, 1],
  ])('T3, T4 mode %s with shown %s draws its new storage, and %d times in three frames', (updateMode, shown, count) => {
    const { target, frame } = fakeEngine();
    const made = target('a', { updateMode, shown });
    expect([frame(), frame(), frame()].flat()).toHaveLength(count);
    expect(made.updateMode).toBe(updateMode === 'once' ? 'disabled' : updateMode);
  });

  test('T3 every shown() is asked before anything is drawn', () => {
    const { target, frame, log } = fakeEngine();
    for (const label of 'ab') target(label, { shown: () => !!log.push(`${label}?`) });
    expect(frame()).toEqual(['a?', 'b?', 'a', 'b']);
  });

  test('T3 an on-demand target is drawn in just the frames in which something asks for it', () => {
    const { engine, target, frame } = fakeEngine();
    const made = target('a', { shown: 'on-demand' });
    frame();
    engine.window.prepare = () => made.ensureDrawn();
    expect(frame()).toEqual(['a']);
    engine.window.prepare = never;
    expect(frame()).toEqual([]);
  });

  test('T4 a new pixel size and a restored context each draw a disabled target once', () => {
    const { backend, target, frame } = fakeEngine();
    const made = target('a', { updateMode: 'disabled', prepare: never });
    frame();
    made.resize(50, 50);
    expect([frame(), made.lastDraw.reason, frame()]).toEqual([['a'], 'new-storage', []]);
    backend.isLost = true;
    backend.listener.lost();
    expect(frame()).toEqual([]);
    backend.isLost = false;
    backend.listener.restored();
    expect([frame(), made.lastDraw.reason, frame()]).toEqual([['a'], 'context-restored', []]);
  });

  test('T4 a target that is made or resized by the prepare of the window is drawn before the window', () => {
    const { engine, target, frame, log } = fakeEngine();
    const old = target('old', { prepare: never });
    frame();
    engine.window.prepare = () => {
      old.resize(9, 9);
      return !!target('new');
    };
    engine.window.draw = () => log.push('window');
    expect(frame()).toEqual(['old', 'new', 'window']);
  });

  test('T5 a mode that is set during a frame counts from the next', () => {
    const { target, frame } = fakeEngine();
    let mode;
    target('a', { draw: () => mode && (later.updateMode = mode) });
    const later = target('b');
    frame();
    mode = 'disabled';
    expect([frame(), frame()]).toEqual([['a', 'b'], ['a']]);
    mode = 'always';
    expect([frame(), frame()]).toEqual([['a'], ['a', 'b']]);
  });

  test('T5 a draw that sets once again is drawn again', () => {
    const { target, frame } = fakeEngine();
    const made = target('a', { updateMode: 'once', draw: () => made.version < 1 && (made.updateMode = 'once') });
    expect([frame(), frame(), frame()]).toEqual([['a'], ['a'], []]);
  });
});

describe('T6 to T8 prepare, forcing and versions', () => {
  test('T6 prepare runs once in each allowed frame, and only a change draws', () => {
    const { target, frame } = fakeEngine();
    const prepare = vi.fn(never);
    const made = target('a', { prepare });
    expect([frame(), frame()]).toEqual([['a'], []]);
    for (const [changes, drawn] of [
      [true, ['a']],
      [[], []],
      [[new Rectangle(200, 0, 5, 5)], []],
      [[new Rectangle(0, 0, 5, 5)], ['a']],
      [undefined, ['a']],
    ]) {
      prepare.mockReturnValueOnce(changes);
      expect(frame()).toEqual(drawn);
    }
    made.updateMode = 'disabled';
    frame();
    expect(prepare).toHaveBeenCalledTimes(7);
  });

  test.each([
    ['clear-color', (made) => (made.clearColor = 'red')],
    ['size', (made) => made.resize(50, 50, 2)],
    ['size', (made) => made.resize(100.1, 100)],
    ['new-storage', (made) => made.resize(10, 10)],
    ['once', (made) => (made.updateMode = 'once')],
    ['callbacks', (made) => (made.prepare = vi.fn(never))],
  ])('T7 %s draws everything, and prepare is still called', (reason, change) => {
    const { target, frame } = fakeEngine();
    const made = target('a', { prepare: vi.fn(() => [new Rectangle(0, 0, 1, 1)]) });
    frame();
    change(made);
    made.prepare.mockClear();
    expect(frame()).toEqual(['a']);
    expect(made.lastDraw).toMatchObject({ reason, whole: true });
    expect(made.prepare).toHaveBeenCalledOnce();
  });

  test('T7 a change waits for a frame that is allowed, and an equal value forces nothing', () => {
    const { target, frame } = fakeEngine();
    const made = target('a', { prepare: never, clearColor: 'red' });
    frame();
    made.clearColor = 0xff0000;
    made.resize(100, 100, 1);
    expect(frame()).toEqual([]);
    made.updateMode = 'disabled';
    made.clearColor = 'blue';
    expect(frame()).toEqual([]);
    made.updateMode = 'always';
    expect([frame(), frame()]).toEqual([['a'], []]);
  });

  test('T8 the version starts at 0 and rises by one with each drawing, whole or partial', () => {
    const { target, frame } = fakeEngine();
    const prepare = reporter();
    const made = target('a', { prepare });
    const versions = [made.version];
    for (const changes of [false, false, true, [new Rectangle(0, 0, 2, 2), new Rectangle(50, 50, 2, 2)]]) {
      prepare.report(changes);
      frame();
      versions.push(made.version);
    }
    expect(versions).toEqual([0, 1, 1, 2, 3]);
  });

  test('changesSince lists the pixels of recent patches, and null once that is unknown', () => {
    const { target, frame } = fakeEngine();
    const made = target('a', { scale: 2, prepare: () => [new Rectangle(1, 1, 2, 2)] });
    frame();
    const { revision } = made;
    expect([made.changesSince(revision), made.changesSince(revision - 1)]).toEqual([[], null]);
    frame();
    expect(made.changesSince(revision)).toEqual([new Rectangle(2, 2, 4, 4)]);
    for (let count = 0; count < 8; count++) frame();
    expect(made.changesSince(revision)).toBeNull();
  });
});

describe('T9 and T10 order', () => {
  test('T9 targets are drawn in order of creation, then the window', () => {
    const { engine, target, frame, log } = fakeEngine();
    engine.window.draw = () => log.push('window');
    for (const label of 'cab') target(label);
    expect(frame()).toEqual(['c', 'a', 'b', 'window']);
  });

  test.each(ORDERS)('T9 a change passes A → B → C → window in one frame when they are made as %s', (order) => {
    const { engine, target, frame, log } = fakeEngine();
    const made = {};
    const prepares = { A: reporter(), B: shows(() => [made.A]), C: shows(() => [made.B]) };
    for (const label of order) made[label] = target(label, { prepare: prepares[label] });
    engine.window.prepare = shows(() => [made.C, made.A]);
    engine.window.draw = () => log.push('window');
    expect([frame().join(), frame()]).toEqual(['A,B,C,window', []]);
    prepares.A.report();
    expect([frame().join(), frame()]).toEqual(['A,B,C,window', []]);
  });

  test('T9 between frames, ensureDrawn draws that target and what it shows, and no other', () => {
    const { target, log } = fakeEngine();
    const [inner] = [target('inner'), target('other')];
    const outer = target('outer', { prepare: shows(() => [inner]) });
    expect([outer.ensureDrawn(), log, outer.hasHadTurn]).toEqual([true, ['inner', 'outer'], false]);
  });

  test.each([1, 2, 3])('T10 a loop of %d targets passes a change round once and rests', (count) => {
    const { target, frame } = fakeEngine();
    const edit = reporter();
    const ring = Array.from({ length: count }, (_, at) =>
      target(`${at}`, { prepare: shows(() => [ring[(at + 1) % count]], at === count - 1 ? edit : never) }),
    );
    expect([frame().length, frame()]).toEqual([count, []]);
    edit.report();
    expect([frame().length, frame()]).toEqual([count, []]);
  });

  test('T10 a prepare that resizes its own target every time does not hang the frame', () => {
    const { target, frame, errors } = fakeEngine();
    const made = target('a', { prepare: () => made.resize(made.size.width + 1, 1) });
    expect([frame(), errors]).toEqual([['a'], []]);
  });
});

describe('T11 to T14 texture, phases, reading and destroying', () => {
  test('T11 the texture stays the same object, in the format of the window, and leads back to its target', () => {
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
  ])('T12 %s() throws in a draw, and says what to do', (name, call) => {
    const fake = fakeEngine();
    const other = fake.target('other');
    fake.target('a', { draw: () => call(fake, other) });
    fake.frame();
    expect(fake.errors).toHaveLength(1);
    expect(fake.errors[0].message).toMatch(new RegExp(`${name}\\(\\) can't be called from a draw.*engine.defer`));
    expect([other.destroyed, other.size.width, fake.engine.renderTargets.length]).toEqual([false, 100, 2]);
  });

  test('T12 a deferred function runs once before the next frame, even after one that throws', () => {
    const { engine, target, frame, errors } = fakeEngine();
    const draw = () => {
      engine.defer(() => JSON.parse('{'));
      engine.defer(() => target('late'));
    };
    target('a', { updateMode: 'once', draw });
    expect([frame(), frame(), frame(), errors.length]).toEqual([['a'], ['late'], ['late'], 1]);
  });

  test('T13 a read rejects before the first drawing, outside the picture, and after destroy', async () => {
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

  test('T14 a destroyed target leaves the list and is never called again, and twice is harmless', () => {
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

  test('T14 an engine can be destroyed by a prepare', () => {
    const { engine, backend, target, frame, errors } = fakeEngine();
    target('a', { prepare: () => engine.destroy() });
    target('b');
    expect([frame(), errors, backend.calls]).toEqual([[], [], [['destroy']]]);
  });
});

describe('T15 faults', () => {
  test.each(['shown', 'prepare', 'draw'])('a throwing %s is reported once, and drawn whole when it works', (name) => {
    const { engine, target, frame, errors, log } = fakeEngine();
    let isBroken = false;
    const area = [new Rectangle(0, 0, 1, 1)];
    const callbacks = { shown: () => true, prepare: () => area, draw() {} };
    const working = callbacks[name];
    callbacks[name] = () => {
      if (isBroken) throw new Error('boom');
      return working();
    };
    const made = target('bad', callbacks);
    target('good');
    engine.window.draw = () => log.push('window');
    frame();
    for (const count of [1, 2]) {
      isBroken = true;
      frame();
      expect(frame().slice(-2)).toEqual(['good', 'window']);
      expect([errors.length, made.version]).toEqual([count, count]);
      expect(errors[0].message).toBe(`Render target "bad": its ${name} callback threw: boom`);
      isBroken = false;
      frame();
      expect(made.lastDraw).toMatchObject({ reason: 'recovered', whole: true });
    }
  });

  test('a once whose draw throws is tried until it works', () => {
    const { target, frame } = fakeEngine();
    const draw = vi.fn();
    const made = target('a', { updateMode: 'disabled', draw });
    frame();
    made.updateMode = 'once';
    draw.mockImplementationOnce(() => JSON.parse('{'));
    expect([frame(), frame(), frame(), made.version]).toEqual([['a'], ['a'], [], 2]);
  });

  test('with no listener, the error goes to the console', () => {
    const { engine, target, frame } = fakeEngine();
    const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
    engine.off('error');
    target('a', { prepare: () => JSON.parse('{') });
    frame();
    expect(logged.mock.calls.map(String)).toEqual([expect.stringContaining('"a": its prepare callback threw')]);
    logged.mockRestore();
  });

  test('an error listener that throws does not stop the other targets', () => {
    const { engine, target, frame } = fakeEngine();
    const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
    engine.on('error', () => JSON.parse('{'));
    target('bad', { prepare: () => JSON.parse('{') });
    target('good');
    expect(frame()).toEqual(['good']);
    expect(logged).toHaveBeenCalled();
    logged.mockRestore();
  });
});

describe('T16 and T17 reasons and the window', () => {
  test('T16 lastDraw gives the areas in units and the causes, and stats count the pixels', () => {
    const { engine, target, frame } = fakeEngine();
    const prepare = () => {
      engine.explain('hero moved');
      return [new Rectangle(1.2, 1, 2, 2), new Rectangle(50, 50, 1, 1)];
    };
    const made = target('a', { scale: 2, prepare });
    frame();
    frame();
    expect(made.lastDraw).toEqual({
      frame: 2,
      reason: 'changed',
      causes: ['hero moved'],
      areas: [new Rectangle(1, 1, 2.5, 2), new Rectangle(50, 50, 1, 1)],
      whole: false,
      wholeBecause: null,
    });
    expect(engine.stats).toMatchObject({ targetsDrawn: 1, pixelsRepainted: 5 * 4 + 4 });
  });

  test.each([
    ['most of the picture changed', () => [new Rectangle(0, 0, 100, 90)]],
    ['an area is not a number', () => [new Rectangle(NaN, 0, 1, 1)]],
    ['prepare reported no areas', () => true],
    ['the camera moved', (engine) => engine.explain('the camera moved', true)],
    [
      'more than 256 areas changed',
      () => Array.from({ length: 300 }, (_, at) => new Rectangle((at % 50) * 2, Math.floor(at / 50) * 2, 1, 1)),
    ],
  ])('T16 lastDraw says that it was whole because %s', (wholeBecause, prepare) => {
    const { target, frame } = fakeEngine();
    const made = target('a', { prepare });
    frame();
    frame();
    expect(made.lastDraw).toMatchObject({ whole: true, wholeBecause });
  });

  test('T17 the window is drawn and presented only on a change, and an idle frame asks nothing of the backend', () => {
    const { engine, backend, target, frame } = fakeEngine();
    const prepare = reporter();
    target('a', { prepare: never });
    Object.assign(engine.window, { prepare, draw() {} });
    const presents = [() => {}, prepare.report, () => (engine.window.clearColor = 'red'), () => engine.resize(9, 9)];
    for (const [index, change] of presents.entries()) {
      change();
      frame();
      expect([backend.calls.at(-1)[0], engine.window.version]).toEqual(['present', index + 1]);
      backend.calls.length = 0;
      frame();
      expect(backend.calls).toEqual([]);
    }
  });

  test('an edit by an update listener shows in that frame, and nextFrame resolves after it', async () => {
    const { engine, target, log } = fakeEngine();
    const prepare = reporter();
    target('a', { prepare });
    engine.frame();
    engine.on('update', () => prepare.report());
    engine.start();
    await engine.nextFrame();
    expect(log).toEqual(['a', 'a']);
  });
});

test('attachments, kept pictures and shader passes are refused clearly where there is no GPU', async () => {
  const { engine, target, frame, errors } = fakeEngine();
  const message = /"a": attachments.*need WebGL2 or WebGPU.*"fake"/;
  for (const options of [{ attachments: { b: {} } }, { depth: true }, { stencil: true }, { keepPicture: true }]) {
    expect(() => target('a', options)).toThrow(message);
  }
  await expect(ShaderPass.create(engine, { label: 'a', source: {} })).rejects.toThrow(message);
  target('a', { draw: (_, pass) => pass.clear() });
  target('a', { draw: (_, pass) => pass.setState() });
  frame();
  expect(errors.map(String)).toEqual([expect.stringMatching(message), expect.stringMatching(message)]);
});

describe('a slip', () => {
  test('new Engine() says what to call', () => {
    expect(() => new Engine({ width: 1, height: 1 })).toThrow('Engine.create');
  });

  test.each([NaN, {}])('a frame of %j milliseconds is refused, and leaves the clock as it was', (deltaMs) => {
    const { engine } = fakeEngine();
    expect(() => engine.frame(deltaMs)).toThrow('deltaMs is');
    expect(engine.elapsedMs).toBe(0);
  });

  test.each([true, 'visible'])('shown: %j is refused, since the target would never be drawn again', (shown) => {
    expect(() => fakeEngine().target('map', { shown })).toThrow(/"map": shown is .*Give a function/);
  });

  test('new RenderTarget() says what to call', () => {
    expect(() => new RenderTarget({ width: 1, height: 1, draw() {} })).toThrow('engine.createRenderTarget');
  });
});
