import { AlphaMaskPipe, BindGroup, ColorMaskPipe, FilterPipe, StencilMaskPipe, TextureSource } from 'pixi.js';
import { expect, test } from 'vitest';

test('BindGroup.setResourceUnwatched binds a texture without listening to it', () => {
  const [group, source] = [new BindGroup(), new TextureSource()];
  group.setResourceUnwatched(source, 1);
  expect([group.getResource(1), source.listenerCount('change')]).toEqual([source, 0]);
});

test.each([
  [FilterPipe, ['filter', 'pushFilter', 'popFilter']],
  [AlphaMaskPipe, ['alphaMask', 'pushMaskBegin', 'pushMaskEnd', 'popMaskEnd']],
  [StencilMaskPipe, ['stencilMask']],
  [ColorMaskPipe, ['colorMask']],
])('the instructions of effect pipe %# have the names that the flattener knows', ({ prototype }, names) => {
  for (const name of names) expect(`${prototype.push}${prototype.pop}`).toContain(`"${name}"`);
});
