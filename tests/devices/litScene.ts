import { LitSprite, LitViewport, Material, Occluder, PointLight, ShaderMaterial } from 'oriel/lighting';
import { showViewport } from 'oriel/scene2d';
import { AlphaFilter, Container, Texture } from 'pixi.js';
import { expect } from 'vitest';
import { floor } from '../lighting/stage';
import { box, patternTexture } from '../support/pixels';

/** Shows a world that uses every attachment of the G-buffer, patches it, and gives the window's picture. */
export async function drawLitScene(engine) {
  const shaded = await ShaderMaterial.create(engine, {
    source: {
      glsl: 'vec3 shade(Surface s) { return s.lit.bgr; }',
      wgsl: 'fn shade(s: Surface) -> vec3f { return s.lit.bgr; }',
    },
  });
  const materials = [shaded, new Material({ unlit: true }), new Material({ metallic: 1, roughness: 0.3 })];
  const look = {
    texture: Texture.WHITE,
    normalMap: patternTexture(),
    tint: 'orange',
    width: 16,
    height: 16,
    rotation: 0.2,
  };
  const sprites = materials.map((material, at) => new LitSprite({ ...look, material, x: 6 + at * 18, y: 8 }));
  const filtered = Object.assign(box('teal', 10, 18, 30, 8), { filters: [new AlphaFilter({ alpha: 0.6 })] });
  const wall = new Occluder({ points: [20, 44, 30, 48] });
  const children = [floor(), ...sprites, filtered, wall, new PointLight({ x: 32, y: 36, radius: 60 })];
  showViewport(engine, new LitViewport({ world: new Container({ children }) }));
  engine.frame();
  for (const sprite of sprites.slice(0, 2)) {
    sprite.y += 3;
    engine.frame();
    expect(engine.window.lastDraw.whole).toBe(false);
  }
  return engine.window.read();
}
