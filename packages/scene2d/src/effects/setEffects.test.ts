import { Container } from 'pixi.js';
import { expect, test } from 'vitest';
import { getEffects, setEffects } from './setEffects';

test('effects are read back with every value filled in, and can be given again', () => {
  const node = new Container();
  expect(getEffects(node)).toBeNull();
  setEffects(node, { shadow: { y: 4, color: '#10203040' }, opacity: 0.5 });
  const shadow = [{ x: 0, y: 4, blur: 0, spread: 0, color: '#10203040', inset: false }];
  expect(getEffects(node)).toEqual({ shadow, opacity: 0.5, blur: 0, backdropBlur: 0 });
  setEffects(node, { ...getEffects(node), blur: 2 });
  expect(getEffects(node)).toEqual({ shadow, opacity: 0.5, blur: 2, backdropBlur: 0 });
});

test.each([null, {}, { shadow: [], opacity: 1 }])('%o takes effects away', (effects) => {
  const node = new Container();
  setEffects(node, { blur: 1 });
  setEffects(node, effects);
  expect(getEffects(node)).toBeNull();
});

test.each([
  [undefined, 'the value is undefined. Give an object'],
  [{ opacity: 2 }, 'opacity is 2. Give a finite number from 0 to 1'],
  [{ blur: -1 }, 'blur is -1'],
  [{ backdropBlur: NaN }, 'backdropBlur is NaN'],
  [{ shadows: [] }, '"shadows". Use one of shadow, opacity'],
  [{ shadow: '0 4px 12px black' }, 'shadow is "0 4px 12px black". Give an object'],
  [{ shadow: [{}, { blur: '4' }] }, 'shadow[1].blur is "4"'],
  [{ shadow: { offsetY: 4 } }, '"offsetY". Use one of x, y'],
  [{ shadow: { color: 'blurple' } }, 'shadow.color "blurple" is not a colour'],
  [{ shadow: Array(17).fill({}) }, 'there are 17 shadows. Give at most 16'],
])('%o is refused by name, and changes nothing', (effects, message) => {
  const node = new Container({ label: 'card' });
  setEffects(node, { blur: 3 });
  expect(() => setEffects(node, effects)).toThrow('The effects of "card"');
  expect(() => setEffects(node, effects)).toThrow(message);
  expect(getEffects(node).blur).toBe(3);
});
