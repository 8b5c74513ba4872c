import { expect, test } from 'vitest';
import { withShader } from '../support/customShader';
import { box, difference, pixelAt } from '../support/pixels';
import { createStage, group } from './stage';

const { engine, show, read, drawWithPixi } = await createStage({ antialias: false });

test("a graphic's own shader is blended by the alpha that it gives, not by its fill's", async () => {
  const build = () => group(box('red'), withShader(box('white'), engine.renderer, 'vec4(0.0, 0.0, 0.5, 0.5)'));
  show(build());
  const picture = await read();
  expect.soft(String(pixelAt(picture, 4, 4)), 'the colour').toBe('128,0,128,255');
  expect(difference(picture, await drawWithPixi(build(), undefined, { antialias: false }))).toBeNull();
});
