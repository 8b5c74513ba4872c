import { AlphaMaskPipe, ColorMaskPipe, FilterPipe, StencilMaskPipe } from 'pixi.js';
import { expect, test } from 'vitest';

test.each([
  [FilterPipe, ['filter', 'pushFilter', 'popFilter']],
  [AlphaMaskPipe, ['alphaMask', 'pushMaskBegin', 'pushMaskEnd', 'popMaskEnd']],
  [StencilMaskPipe, ['stencilMask']],
  [ColorMaskPipe, ['colorMask']],
])('the instructions of effect pipe %# have the names that the flattener knows', ({ prototype }, names) => {
  for (const name of names) expect(`${prototype.push}${prototype.pop}`).toContain(`"${name}"`);
});
