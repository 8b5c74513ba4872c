import { Engine, RenderTarget, ShaderPass } from 'oriel/core';
import { Rectangle } from 'pixi.js';
import { describe, expect, test, vi } from 'vitest';
import { fakeEngine } from './fakeBackend';

describe('faults', () => {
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
