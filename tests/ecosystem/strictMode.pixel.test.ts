import { Engine } from 'oriel/core';
import { showViewport, Viewport } from 'oriel/scene2d';
import * as React from 'react';
import { createRoot } from 'react-dom/client';
import { expect, onTestFinished, test } from 'vitest';
import manual from '../../docs/canvases.md?raw';
import { addElement } from '../input/stage';
import { backend, expectNoGlError, testEngine } from '../support/engine';
import { BLUE, box, pixelAt, readCanvas, RED } from '../support/pixels';
import { ViewportCanvas } from './ViewportCanvas';
import recipe from './ViewportCanvas.tsx?raw';

const { act, createElement: h, StrictMode, useEffect, useRef } = React;
globalThis.IS_REACT_ACT_ENVIRONMENT = true;

function mount() {
  const holder = addElement('div');
  const root = createRoot(holder);
  onTestFinished(() => act(() => root.unmount()));
  return { holder, render: (element) => act(() => root.render(h(StrictMode, null, element))) };
}

function expectDraws(engine, color, expected) {
  showViewport(engine, new Viewport({ world: box(color) }));
  engine.frame();
  expect([engine.renderer.name, pixelAt(readCanvas(engine.canvas), 2, 2)]).toEqual([backend, expected]);
  expectNoGlError(engine);
}

test('the manual’s component shows its viewport under StrictMode, takes another, and leaves nothing', async () => {
  expect(manual).toContain(recipe);
  const engine = await testEngine();
  engine.start();
  const { holder, render } = mount();
  for (const [color, expected] of [
    ['red', RED],
    ['blue', BLUE],
  ]) {
    const viewport = new Viewport({ world: box(color) });
    await render(h('div', { style: { width: 50, height: 40 } }, h(ViewportCanvas, { engine, viewport })));
    await expect
      .poll(() => pixelAt(readCanvas(holder.querySelector('canvas')), 2, 2), { timeout: 9000 })
      .toEqual(expected);
    expect(engine.renderTargets.map(({ size }) => size)).toEqual([{ width: 50, height: 40 }]);
  }
  await render(null);
  expect(engine.renderTargets).toEqual([]);
});

test('a canvas whose WebGL context something else has lost is refused', async () => {
  const canvas = document.createElement('canvas');
  canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext();
  await expect(Engine.create({ canvas })).rejects.toThrow('has lost its WebGL context. Give a new canvas');
});

test('an effect that makes an engine on its own canvas works under StrictMode, and again later', async () => {
  const made = [];
  const create = (canvas) => Engine.create({ canvas, preference: backend, width: 32, height: 32 });
  function Stage() {
    const ref = useRef(null);
    useEffect(() => {
      const making = create(ref.current);
      made.push(making);
      return () => void making.then((engine) => engine.destroy());
    }, []);
    return h('canvas', { ref });
  }
  const { render } = mount();
  await render(h(Stage));
  const [first, second] = await Promise.all(made);
  const { canvas } = second;
  expect(first.destroyed).toBe(true);
  expectDraws(second, 'red', RED);
  await expect(create(canvas)).rejects.toThrow('its canvas has an engine already');

  second.destroy();
  const third = await create(canvas);
  onTestFinished(() => third.destroy());
  expectDraws(third, 'blue', BLUE);
});
