import type { Engine } from 'oriel/core';
import { DirectionalLight, LitSprite, Occluder, PointLight, ShaderMaterial, SpotLight } from 'oriel/lighting';
import { Container, Point, type PointData } from 'pixi.js';
import * as art from './art';

export interface Courtyard {
  world: Container;
  lanterns: PointLight[];
  moon: DirectionalLight;
  /** The crates and the lanterns. */
  props: Container[];
  /** Moves a prop. The blue lamp turns to face the shrine. */
  move(prop: Container, to: PointData): void;
}

const polygon = (sides: number, radius: number, turn = 0): Point[] =>
  Array.from({ length: sides }, (_, side) => {
    const angle = ((side + turn) / sides) * Math.PI * 2;
    return new Point(Math.cos(angle) * radius, Math.sin(angle) * radius);
  });

/** Water that glows from below, and sparkles where a ripple mirrors a light. */
function createWater(engine: Engine): Promise<ShaderMaterial> {
  const color = `s.lit + s.specular * 0.12
    + vec3(0.0, 0.5, 0.7) * (0.12 + length(s.normal.xy)) * (1.1 - length(s.position) / 52.0)`;
  const source = {
    glsl: `vec3 shade(Surface s) { return ${color}; }`,
    wgsl: `fn shade(s: Surface) -> vec3f { return ${color}; }`,
  };
  return ShaderMaterial.create(engine, { label: 'water', source });
}

/** A shrine at the world's origin, inside a ring of pillars. */
export async function createCourtyard(engine: Engine): Promise<Courtyard> {
  const world = new Container();
  for (let tile = 0; tile < 35; tile++) {
    const [x, y] = [(tile % 7) - 3, Math.floor(tile / 7) - 2].map((step) => step * art.COBBLES_SIZE);
    world.addChild(new LitSprite({ ...art.cobbles, x, y }));
  }
  world.addChild(
    new LitSprite({ ...art.shrine, emissiveEnergy: 1.3 }),
    new LitSprite({ ...art.water, material: await createWater(engine) }),
    new PointLight({ color: '#30c8ff', radius: 190, height: 50, energy: 0.55, shadows: false }),
  );
  for (const position of polygon(8, 215, 0.5)) {
    world.addChild(new LitSprite({ ...art.pillar, position }), new Occluder({ position, points: polygon(16, 23) }));
  }
  [-400, -335, -315, -372, -420, -250, 405, 330, 320, 372, 425, 235, 420, -150, -415, 340].forEach((x, at, places) => {
    if (at % 2 === 0)
      world.addChild(new LitSprite({ ...art.bush, x, y: places[at + 1], rotation: at, scale: 1.25 - (at % 3) * 0.15 }));
  });
  const crates = [
    [-345, 60, 0.2],
    [-300, 235, -0.4],
    [335, 40, 0.7],
    [60, 315, 0.1],
    [-60, -320, 0.5],
  ].map(([x, y, rotation]) => {
    const children = [new LitSprite(art.crate), new Occluder({ points: polygon(4, 38, 0.5) })];
    return world.addChild(new Container({ x, y, rotation, children }));
  });

  const spot = new SpotLight({ x: 350, y: -210, color: '#8fb4ff', radius: 760, energy: 4, spread: 0.8, feather: 0.6 });
  const move = (prop: Container, to: PointData): void => {
    prop.position = to;
    spot.rotation = Math.atan2(-spot.y, -spot.x);
  };
  const lanterns = [
    new PointLight({ x: -130, y: 125, color: '#ff8a2a', radius: 320, energy: 3 }),
    new PointLight({ x: 190, y: 170, color: '#ff4058', radius: 260, energy: 2 }),
    new PointLight({ x: -185, y: -195, color: '#ffb450', radius: 260, energy: 1.6 }),
    spot,
  ];
  move(spot, spot.position);
  for (const light of lanterns) {
    light.addChild(new LitSprite({ ...art.lantern, emissive: light.color, emissiveEnergy: 3 }));
    world.addChild(light);
  }
  const moon = world.addChild(new DirectionalLight({ rotation: 1, elevation: 0.55, color: '#6f8cff' }));
  return { world, lanterns, moon, props: [...crates, ...lanterns], move };
}
