import 'oriel/node';
import { createCanvas, Path2D } from '@napi-rs/canvas';
import { Engine } from 'oriel/core';
import { loadCurves, Path, showViewport, Viewport } from 'oriel/scene2d';
import { Container, Graphics } from 'pixi.js';
import { describe, expect, onTestFinished, test } from 'vitest';
import { coverageByBrowser, lookingAt, unlikeBrowser } from './likeBrowser';

const sidesOf = ({ bounds: { minX, minY, maxX, maxY } }) =>
  [minX, minY, maxX, maxY].map((side) => +side.toFixed(2) + 0);

test('a path and a graphic are exact in Node at 3,200%', async () => {
  await loadCurves();
  const engine = await Engine.create({ width: 64, height: 64, antialias: true, clearColor: 'black' });
  onTestFinished(() => engine.destroy());
  const canvasTransform = lookingAt(64, { x: 7.07, y: 7.07 }, 32);
  const d = 'M-10 0A10 10 0 1 1 10 0A10 10 0 1 1 -10 0';
  const expected = coverageByBrowser(
    engine.window,
    canvasTransform,
    (context) => context.fill(new Path2D(d)),
    createCanvas,
  );
  for (const node of [new Path({ d, fill: 'white' }), new Graphics().circle(0, 0, 10).fill('white')]) {
    showViewport(engine, new Viewport({ world: new Container({ children: [node] }), canvasTransform }));
    engine.frame();
    expect(unlikeBrowser(await engine.window.read(), expected)).toBeNull();
  }
});

describe('its bounds are those of its ink', () => {
  test.each([
    ['a curve, not its control points', { d: 'M0 0C0 40 30 40 30 0', fill: 'red' }, [0, 0, 30, 30]],
    ['butt caps', { d: 'M0 0H10', stroke: { width: 4 } }, [0, -2, 10, 2]],
    ['round caps', { d: 'M0 0H10', stroke: { width: 4, cap: 'round' } }, [-2, -2, 12, 2]],
    ['a mitre', { d: 'M0 0L10 10L0 20', stroke: { width: 2 } }, [-0.71, -0.71, 11.41, 20.71]],
    [
      'a mitre past its limit',
      { d: 'M0 0L10 10L0 20', stroke: { width: 2, miterLimit: 1.2 } },
      [-0.71, -0.71, 10.71, 20.71],
    ],
    ["a stroke that is the screen's", { d: 'M0 0L10 10', stroke: { width: 9, scaling: 'screen' } }, [0, 0, 10, 10]],
    ['nothing', { d: 'M5 5L9 9' }, [0, 0, 0, 0]],
  ])('%s', (_, options, sides) => expect(sidesOf(new Path(options))).toEqual(sides));

  test('after an append, which goes on from the last point and the last curve', () => {
    const path = new Path({ d: 'M0 0Q5 -10 10 0', fill: 'red' });
    expect(sidesOf(path)).toEqual([0, -5, 10, 0]);
    expect(sidesOf(path.append('t10 0'))).toEqual([0, -5, 20, 5]);
    expect(path.d).toBe('M0 0Q5 -10 10 0t10 0');
  });
});

test('it is hit on its fill by its rule, and on its stroke, gaps included', () => {
  const ring = new Path({ d: 'M0 0H30V30H0ZM10 10H20V20H10Z', fill: 'red' });
  const hits = (...points) => points.map(([x, y]) => ring.containsPoint({ x, y }));
  expect(hits([5, 5], [15, 15], [-0.01, 5])).toEqual([true, true, false]);
  ring.fillRule = 'evenodd';
  expect(hits([5, 5], [15, 15])).toEqual([true, false]);
  Object.assign(ring, { fill: null, stroke: { width: 2, dash: [1, 100] } });
  expect(hits([5, 5], [15, 0.99], [15, 1.01], [-0.99, -0.99])).toEqual([false, true, false, true]);
});

test('a clone and its original are edited apart', () => {
  const path = new Path({ d: 'M0 0H5V5', fill: 'red' });
  const copy = path.clone();
  path.append('h10');
  copy.append('v10');
  expect([path, copy].map(sidesOf)).toEqual([
    [0, 0, 15, 5],
    [0, 0, 5, 15],
  ]);
});

test.each([
  [
    (path) => (path.d = 'M0 0 L5 5 X9'),
    'Path "road": d is not valid SVG path data: a command is expected, after 10 characters, at "X9"',
  ],
  [(path) => (path.d = 'L5 5'), 'it must start with M'],
  [(path) => (path.d = 'M0 0H1e999'), 'a number is too large, after 5 characters'],
  [
    (path) => path.append('L1 2 L3'),
    'the data to append is not valid SVG path data: L needs another number, after 7 characters, at its end',
  ],
  [(path) => path.append(7), 'the data to append is 7'],
  [(path) => (path.fill = 'blurple'), 'fill "blurple" is not a colour'],
  [(path) => (path.fillRule = 'odd'), 'fillRule is "odd". Use one of nonzero, evenodd'],
  [(path) => (path.stroke = 'red'), 'stroke is "red". Give an object'],
  [(path) => (path.stroke = { widht: 2 }), 'a key of stroke is "widht"'],
  [(path) => (path.stroke = { dash: [1, -1] }), 'stroke.dash[1] is -1'],
  [(path) => (path.dashOffset = NaN), 'dashOffset is NaN'],
])('bad input is refused, and changes nothing: %#', (edit, message) => {
  const path = new Path({ label: 'road', d: 'M0 0H9', stroke: { width: 2 } });
  expect(() => edit(path)).toThrow(message);
  expect([path.d, path.fill, path.stroke.width, ...sidesOf(path)]).toEqual(['M0 0H9', null, 2, 0, -1, 9, 1]);
});
