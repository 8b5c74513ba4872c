import { Container, Graphics, GraphicsContext, Rectangle } from 'pixi.js';

export const LEVEL = new Rectangle(0, 0, 640, 400);
export const CLOCK = new Rectangle().pad(56);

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

export class Level extends Container {
  readonly hero = new Graphics({ label: 'hero', x: 150, y: 320 });
  readonly trees: Graphics[];
  private readonly land = new Graphics({ label: 'land' });
  private readonly tree = new GraphicsContext();

  constructor(palette: Palette) {
    super({ label: 'level' });
    this.trees = [70, 250, 310, 470, 580].map((x) => new Graphics({ label: 'tree', context: this.tree, x, y: 320 }));
    this.hero.roundRect(-14, -36, 28, 36, 9).fill(0xff7b00).circle(-4, -25, 3).circle(7, -25, 3).fill(0x222222);
    this.addChild(this.land, ...this.trees, this.hero);
    this.paint(palette);
  }

  paint({ sky, sun, hills: [far, near] }: Palette): void {
    const { land, tree } = this;
    const { width, height } = LEVEL;
    land.clear().rect(0, 0, width, height).fill(sky).circle(520, 80, 36).fill(sun);
    land.poly([0, 260, 140, 130, 270, 240, 400, 160, width, 280, width, height, 0, height]).fill(far);
    land.rect(0, 320, width, 80).fill(near);
    tree.clear().rect(-4, -16, 8, 16).fill(0x5b3a29).poly([-24, -16, 0, -76, 24, -16]).fill(near);
  }
}

export function createClock(): { clock: Container; hand: Graphics } {
  const face = new Graphics().circle(0, 0, 48).fill(0x2a2f3a).stroke({ color: 0x8f97a6, width: 3 });
  const hand = new Graphics({ label: 'hand' }).roundRect(-2, -42, 4, 46, 2).fill(0xffa23e);
  return { clock: new Container({ label: 'face', children: [face, hand] }), hand };
}
