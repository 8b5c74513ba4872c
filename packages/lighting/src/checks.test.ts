import { Container, Texture } from 'pixi.js';
import { expect, test } from 'vitest';
import { DirectionalLight, LitSprite, LitViewport, Material, Occluder, PointLight, SpotLight } from '.';

test.each([
  [
    () => new PointLight({ radius: -5, label: 'torch' }),
    'PointLight "torch": radius is -5. Give a finite number, 0 or more.',
  ],
  [() => new PointLight({ energy: NaN }), 'PointLight: energy is NaN.'],
  [() => new PointLight({ color: 'blurple' }), 'PointLight: color "blurple" is not a colour.'],
  [() => new SpotLight({ spread: 45 }), 'SpotLight: spread is 45. Give a finite number from 0 to 6.283.'],
  [() => new DirectionalLight({ elevation: '1' }), 'DirectionalLight: elevation is "1".'],
  [() => new Occluder({ points: [1, 2, 3] }), 'Occluder: points has 3 coordinates.'],
  [() => new Occluder({ points: [{ x: 0, y: 0 }, { x: 1 }] }), 'Occluder: the y of corner 1 is undefined.'],
  [() => new Material({ roughness: 2, label: 'ice' }), 'Material "ice": roughness is 2.'],
  [() => new LitSprite({ normalMap: 'wall.png' }), 'LitSprite: normalMap is wall.png. Give a Texture'],
  [() => new LitSprite({ material: Promise.resolve() }), 'Await ShaderMaterial.create()'],
  [() => new LitViewport({ ambient: {} }), 'LitViewport: ambient {} is not a colour.'],
  [() => new LitViewport({ toneMapping: 'filmic' }), 'Use one of none, reinhard, aces.'],
])('bad input is refused by name (%#)', (create, message) => {
  expect(create).toThrow(message);
});

test('a refused value leaves the node, and its parent, as they were', () => {
  const parent = new Container();
  const light = new PointLight({ radius: 9, parent });
  expect(() => (light.radius = -1)).toThrow(RangeError);
  expect(() => new PointLight({ radius: -1, parent })).toThrow(RangeError);
  expect([light.radius, parent.children]).toEqual([9, [light]]);
});

test("a light's height is not its size, and lights and occluders add nothing to a world's bounds", () => {
  const light = new PointLight({ x: 500, height: 30 });
  const world = new Container({
    children: [new LitSprite(Texture.WHITE), light, new Occluder({ points: [0, 0, 90, 90] })],
  });
  expect([light.height, light.scale.y, world.width]).toEqual([30, 1, 1]);
});
