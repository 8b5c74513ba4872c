import { Container, Graphics } from 'pixi.js';

export const LEVEL_SIZE = { width: 640, height: 400 };

export interface Palette {
  sky: number;
  sun: number;
  hills: [far: number, near: number];
}

export const PALETTES: Palette[] = [
  { sky: 0x8ecae6, sun: 0xfff3b0, hills: [0x74b49b, 0x3d8361] },
  { sky: 0xf4a261, sun: 0xffe8d6, hills: [0xb5654a, 0x6d3b47] },
  { sky: 0x1d2d50, sun: 0xe0e1dd, hills: [0x2f4b7c, 0x16213e] },
  { sky: 0xdde7f0, sun: 0xffffff, hills: [0xb8c9d9, 0x8aa2b8] },
];

export function createLevel({ sky, sun, hills: [far, near] }: Palette): { level: Container; hero: Graphics } {
  const { width, height } = LEVEL_SIZE;
  const level = new Container({ label: 'level' });
  level.addChild(new Graphics().rect(0, 0, width, height).fill(sky).circle(520, 80, 36).fill(sun));
  level.addChild(
    new Graphics().poly([0, 260, 140, 130, 270, 240, 400, 160, width, 280, width, height, 0, height]).fill(far),
  );
  level.addChild(new Graphics().rect(0, 320, width, 80).fill(near));
  for (const x of [70, 250, 310, 470, 580]) {
    level.addChild(
      new Graphics({ x, y: 320 }).rect(-4, -16, 8, 16).fill(0x5b3a29).poly([-24, -16, 0, -76, 24, -16]).fill(near),
    );
  }
  const hero = level.addChild(new Graphics({ label: 'hero', x: 150, y: 320 }));
  hero.roundRect(-14, -36, 28, 36, 9).fill(0xff7b00).circle(-4, -25, 3).circle(7, -25, 3).fill(0x222222);
  return { level, hero };
}

export function createClock(): { clock: Container; hand: Graphics } {
  const clock = new Container({ x: 60, y: 60 });
  clock.addChild(new Graphics().circle(0, 0, 48).fill(0x2a2f3a).stroke({ color: 0x8f97a6, width: 3 }));
  const hand = clock.addChild(new Graphics({ label: 'hand' }).roundRect(-2, -42, 4, 46, 2).fill(0xffa23e));
  return { clock, hand };
}
