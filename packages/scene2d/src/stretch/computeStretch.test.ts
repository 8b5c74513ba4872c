import fc from 'fast-check';
import { expect, test } from 'vitest';
import { computeStretch } from './computeStretch';

const size = (text) => Object.fromEntries(text.split('×').map((side, at) => [at ? 'height' : 'width', Number(side)]));
const items = (aspect, more = {}) => ({ mode: 'canvas-items', aspect, ...more });

test.each([
  ['1920×1200', '640×360', items('keep'), '640×360', '1920×1080', 0, 60],
  ['2560×1080', '640×360', items('expand'), '853×360', '2560×1080', 0, 0],
  ['1366×768', '320×180', { mode: 'viewport', aspect: 'keep', integer: true }, '320×180', '1280×720', 43, 24],
  ['1280×1024', '640×360', items('ignore', { factor: 2 }), '320×180', '1280×1024', 0, 0],
  ['2560×1080', '640×360', items('keep-height'), '853×360', '2560×1080', 0, 0],
  ['2560×1080', '640×360', items('keep-width'), '640×360', '1920×1080', 320, 0],
  ['2560×1080', '640×360', items('keep'), '640×360', '1920×1080', 320, 0],
  ['1280×1024', '640×360', items('keep-width'), '640×512', '1280×1024', 0, 0],
  ['1280×1024', '640×360', items('expand'), '640×512', '1280×1024', 0, 0],
  ['1280×1024', '640×360', items('keep-height'), '640×360', '1280×720', 0, 152],
  ['1001×400', '640×360', items('keep'), '640×360', '711×400', 145, 0],
  ['1000×400', '640×360', items('keep'), '640×360', '711×400', 145, 0],
  ['200×100', '320×180', items('keep', { integer: true }), '320×180', '320×180', 0, 0],
  ['1500×844', '320×180', items('keep', { integer: true, factor: 2 }), '160×90', '1440×810', 30, 17],
  ['660×660', '330×330', items('keep', { factor: 1.1 }), '300×300', '660×660', 0, 0],
  ['801×600', '640×360', { mode: 'disabled', factor: 2 }, '400.5×300', '801×600', 0, 0],
  ['800×600', '640×360', { mode: 'disabled', factor: 2.5, integer: true }, '400×300', '800×600', 0, 0],
  ['0×0', '640×360', items('expand'), '640×640', '1×1', 0, 0],
])('a window of %s with a base of %s and %o is %s, shown as %s at %d, %d', (window, base, rest, logical, on, x, y) => {
  expect(computeStretch(size(window), { base: size(base), ...rest })).toEqual({
    logical: size(logical),
    screen: { x, y, ...size(on) },
  });
});

test('the picture is centred in any window, touches two of its sides, and holds the base', () => {
  const sizes = fc.record({ width: fc.integer({ min: 50, max: 4000 }), height: fc.integer({ min: 50, max: 4000 }) });
  const aspects = fc.constantFrom('ignore', 'keep', 'keep-width', 'keep-height', 'expand');
  const property = fc.property(sizes, sizes, aspects, (window, base, aspect) => {
    const { logical, screen } = computeStretch(window, items(aspect, { base }));
    expect([0, 1]).toContain(screen.x * 2 + screen.width - window.width);
    expect([0, 1]).toContain(screen.y * 2 + screen.height - window.height);
    expect(screen.width === window.width || screen.height === window.height).toBe(true);
    expect(Math.min(logical.width - base.width, logical.height - base.height)).toBe(0);
  });
  fc.assert(property, { seed: 4, numRuns: 500 });
});

test.each([
  [{ mode: 'pixels' }, 'Stretch: mode is "pixels". Use one of disabled, canvas-items, viewport.'],
  [items('fill', { base: size('1×1') }), 'Stretch: aspect is "fill". Use one of ignore, keep,'],
  [items('keep', { base: size('0×360') }), 'Stretch: base.width is 0. Give a finite number, 1 or more.'],
  [items('keep'), 'Stretch: base.width is undefined.'],
  [{ mode: 'disabled', factor: 0 }, 'Stretch: factor is 0. Give a finite number above 0.'],
  [{ mode: 'disabled', barColor: 'blak' }, 'Stretch: barColor "blak" is not a colour.'],
])('%o is refused', (stretch, message) => {
  expect(() => computeStretch(size('800×600'), stretch)).toThrow(message);
});
