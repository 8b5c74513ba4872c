import { Rectangle } from 'pixi.js';
import { describe, expect, test, vi } from 'vitest';
import { fakeEngine } from './fakeBackend';
import { ORDERS, reporter, shows } from './shows';

const never = () => false;

describe('modes', () => {
  test.each([
    ['when-visible', undefined, 3],
    ['when-visible', () => true, 3],
    ['when-visible', never, 1],
    ['when-visible', 'on-demand', 1],
    ['always', never, 3],
    ['once', () => true, 1],
    ['disabled', () => true, 1],
  ])('mode %s with shown %s draws its new storage, and %d times in three frames', (updateMode, shown, count) => {
    const { target, frame } = fakeEngine();
    const made = target('a', { updateMode, shown });
    expect([frame(), frame(), frame()].flat()).toHaveLength(count);
    expect(made.updateMode).toBe(updateMode === 'once' ? 'disabled' : updateMode);
  });

  test('every shown() is asked before anything is drawn', () => {
    const { target, frame, log } = fakeEngine();
    for (const label of 'ab') target(label, { shown: () => !!log.push(`${label}?`) });
    expect(frame()).toEqual(['a?', 'b?', 'a', 'b']);
  });

  test('an on-demand target is drawn in just the frames in which something asks for it', () => {
    const { engine, target, frame } = fakeEngine();
    const made = target('a', { shown: 'on-demand' });
    frame();
    engine.window.prepare = () => made.ensureDrawn();
    expect(frame()).toEqual(['a']);
    engine.window.prepare = never;
    expect(frame()).toEqual([]);
  });

  test('a new pixel size and a restored context each draw a disabled target once', () => {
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

  test('a target that is made or resized by the prepare of the window is drawn before the window', () => {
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

  test('a mode that is set during a frame counts from the next', () => {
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

  test('a draw that sets once again is drawn again', () => {
    const { target, frame } = fakeEngine();
    const made = target('a', { updateMode: 'once', draw: () => made.version < 1 && (made.updateMode = 'once') });
    expect([frame(), frame(), frame()]).toEqual([['a'], ['a'], []]);
  });
});

describe('prepare, forcing and versions', () => {
  test('prepare runs once in each allowed frame, and only a change draws', () => {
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
  ])('%s draws everything, and prepare is still called', (reason, change) => {
    const { target, frame } = fakeEngine();
    const made = target('a', { prepare: vi.fn(() => [new Rectangle(0, 0, 1, 1)]) });
    frame();
    change(made);
    made.prepare.mockClear();
    expect(frame()).toEqual(['a']);
    expect(made.lastDraw).toMatchObject({ reason, whole: true });
    expect(made.prepare).toHaveBeenCalledOnce();
  });

  test('a change waits for a frame that is allowed, and an equal value forces nothing', () => {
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

  test('the version starts at 0 and rises by one with each drawing, whole or partial', () => {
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

describe('order', () => {
  test('targets are drawn in order of creation, then the window', () => {
    const { engine, target, frame, log } = fakeEngine();
    engine.window.draw = () => log.push('window');
    for (const label of 'cab') target(label);
    expect(frame()).toEqual(['c', 'a', 'b', 'window']);
  });

  test.each(ORDERS)('a change passes A → B → C → window in one frame when they are made as %s', (order) => {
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

  test('between frames, ensureDrawn draws that target and what it shows, and no other', () => {
    const { target, log } = fakeEngine();
    const [inner] = [target('inner'), target('other')];
    const outer = target('outer', { prepare: shows(() => [inner]) });
    expect([outer.ensureDrawn(), log, outer.hasHadTurn]).toEqual([true, ['inner', 'outer'], false]);
  });

  test.each([1, 2, 3])('a loop of %d targets passes a change round once and rests', (count) => {
    const { target, frame } = fakeEngine();
    const edit = reporter();
    const ring = Array.from({ length: count }, (_, at) =>
      target(`${at}`, { prepare: shows(() => [ring[(at + 1) % count]], at === count - 1 ? edit : never) }),
    );
    expect([frame().length, frame()]).toEqual([count, []]);
    edit.report();
    expect([frame().length, frame()]).toEqual([count, []]);
  });

  test('a prepare that resizes its own target every time does not hang the frame', () => {
    const { target, frame, errors } = fakeEngine();
    const made = target('a', { prepare: () => made.resize(made.size.width + 1, 1) });
    expect([frame(), errors]).toEqual([['a'], []]);
  });
});

describe('reasons and the window', () => {
  test('lastDraw gives the areas in units and the causes, and stats count the pixels', () => {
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
      soft: [],
    });
    expect(engine.stats).toMatchObject({ targetsDrawn: 1, pixelsRepainted: 5 * 4 + 4 });
  });

  test.each([
    ['most of the picture changed', () => [new Rectangle(0, 0, 100, 90)]],
    ['an area is not a number', () => [new Rectangle(NaN, 0, 1, 1)]],
    ['prepare reported no areas', () => true],
    ['the camera moved', (engine) => engine.explain('the camera moved', true)],
    [
      'more than 1024 areas changed',
      () => Array.from({ length: 1100 }, (_, at) => new Rectangle((at % 50) * 2, Math.floor(at / 50) * 2, 1, 1)),
    ],
  ])('lastDraw says that it was whole because %s', (wholeBecause, prepare) => {
    const { target, frame } = fakeEngine();
    const made = target('a', { prepare });
    frame();
    frame();
    expect(made.lastDraw).toMatchObject({ whole: true, wholeBecause });
  });

  test('the window is drawn and presented only on a change, and an idle frame asks nothing of the backend', () => {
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
