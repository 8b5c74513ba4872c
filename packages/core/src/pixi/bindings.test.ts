import { BindGroup, TextureSource } from 'pixi.js';
import { expect, test } from 'vitest';

test('BindGroup.setResourceUnwatched binds a texture without listening to it', () => {
  const [group, source] = [new BindGroup(), new TextureSource()];
  group.setResourceUnwatched(source, 1);
  expect([group.getResource(1), source.listenerCount('change')]).toEqual([source, 0]);
});
