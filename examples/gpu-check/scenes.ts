import type { Engine } from 'oriel/core';
import { LitSprite, LitViewport, Occluder, PointLight } from 'oriel/lighting';
import { Viewport, ViewportContainer } from 'oriel/scene2d';
import { BlurFilter, Container, Graphics, Sprite, Text, Texture, type Size } from 'pixi.js';

/** A viewport whose world's children can each be moved. */
export type Scene = (engine: Engine) => Viewport;

const COLORS = ['#ffa23e', '#5fb3f9', '#7bd88f', '#fc618d', '#b69cff'];
const colorOf = (index: number): string => COLORS[index % COLORS.length];

/** Spreads nodes evenly over a view, off the pixel grid, and alike in every run. */
function scatter({ width, height }: Size, count: number, create: (index: number) => Container): Container {
  const world = new Container();
  for (let index = 0; index < count; index++) {
    const [x, y] = [0.7548777, 0.5698403].map((step) => 0.08 + ((0.5 + index * step) % 1) * 0.84);
    world.addChild(create(index)).position.set(x * width, y * height);
  }
  return world;
}

const star = (index: number): Graphics =>
  new Graphics().star(0, 0, 5, 34, 15, index).fill({ color: colorOf(index), alpha: 0.6 });

export function card(index: number): Container {
  const frame = new Graphics()
    .roundRect(-45, -20, 90, 40, 8)
    .fill('#2a2f3a')
    .stroke({ color: colorOf(index), width: 1.5 });
  const title = new Text({ text: `Card ${index + 1}`, style: { fill: 'white', fontSize: 14 }, anchor: 0.5 });
  return new Container({ children: [frame, title] });
}

const tile = (index: number): Sprite =>
  new Sprite({ texture: Texture.WHITE, tint: colorOf(index), width: 48, height: 32, alpha: 0.8 });

function withEffect(index: number): Container {
  const node = new Container<Container>({ children: [star(index)] });
  if (index % 4 === 0) node.filters = [new BlurFilter({ strength: 2, quality: 2 })];
  if (index % 4 === 1) node.mask = node.addChild(new Graphics().circle(0, 0, 22).fill());
  if (index % 4 === 2)
    node.mask = node.addChild(new Sprite({ texture: Texture.WHITE, anchor: 0.5, width: 44, height: 44 }));
  return node;
}

function panel(engine: Engine, index: number): Container {
  const viewport = new Viewport({
    world: scatter({ width: 120, height: 90 }, 3, (at) => (at ? star : card)(index + at)),
  });
  return new ViewportContainer({ engine, viewport, width: 120, height: 90, rotation: (index % 2) * 0.2 });
}

function lit({ window: { size } }: Engine): Viewport {
  const world = scatter(size, 12, (index) => {
    if (index % 4 === 3) return new PointLight({ radius: 110, color: colorOf(index) });
    const block = new LitSprite({ texture: Texture.WHITE, width: 40, height: 40, rotation: index });
    return new Container({ children: [block, new Occluder({ points: [0, 0, 30, 10] })] });
  });
  world.addChildAt(new Sprite({ texture: Texture.WHITE, tint: 'gray', ...size }), 0);
  return new LitViewport({ world });
}

const of =
  (count: number, create: (index: number, engine: Engine) => Container): Scene =>
  (engine) =>
    new Viewport({ world: scatter(engine.window.size, count, (index) => create(index, engine)) });

/** Each needs another way of drawing. */
export const SCENES: Record<string, { create: Scene; needsGpu?: boolean }> = {
  sprites: { create: of(30, tile) },
  'shapes and text': { create: of(30, card) },
  multisampling: { create: of(30, star) },
  'all of those, mixed': { create: of(30, (index) => [tile, card, star][index % 3](index)) },
  'filters and masks': { create: of(16, withEffect), needsGpu: true },
  containers: { create: of(6, (index, engine) => panel(engine, index)) },
  lighting: { create: lit, needsGpu: true },
};
