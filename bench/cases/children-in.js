import { Engine } from 'oriel/core';
import { childrenIn, showViewport, Viewport } from 'oriel/scene2d';
import { Bounds, Container, Rectangle, Sprite, Texture } from 'pixi.js';
import { seededRandom } from '../workloads/random.js';

export const title = 'A marquee among 100,000 children, one of which has just moved';

export const targets = [
  { of: 'scan', over: 'childrenIn', atLeast: 50 },
  { of: 'scan, 10 moves', over: 'childrenIn, 10 moves', atLeast: 50 },
];

const CHILDREN = 100_000;
const SIDE = 10_000;

export async function run({ host, time, check }) {
  const engine = await Engine.create({ width: 1280, height: 720, scale: 1 });
  const random = seededRandom(1);
  const world = new Container();
  for (let index = 0; index < CHILDREN; index++) {
    world.addChild(new Sprite({ texture: Texture.WHITE, x: random(SIDE), y: random(SIDE), width: 20, height: 20 }));
  }
  host.append(engine.canvas);
  showViewport(engine, new Viewport({ world }));
  engine.frame();

  const area = new Rectangle(2000, 2000, 400, 300);
  const bounds = new Bounds();
  const ways = {
    scan: () => world.children.filter((child) => child.getBounds(false, bounds).rectangle.intersects(area)),
    childrenIn: () => childrenIn(world, area),
  };
  for (const [name, find] of Object.entries(ways)) {
    const move = () => {
      Object.assign(area, { x: area.x + random(20) - 10, y: area.y + random(20) - 10 });
      world.children[0].position.set(area.x + random(400), area.y + random(300));
      find();
    };
    // One call in a frame runs from cold caches, and before the browser has compiled it.
    await time(name, move);
    await time(`${name}, 10 moves`, () => {
      for (let count = 0; count < 10; count++) move();
    });
  }
  const [expected, found] = Object.values(ways).map((find) => find().map(({ uid }) => uid));
  check(
    'the same children are found',
    found.length > 0 && `${found}` === `${expected}`,
    `${found.length} of ${expected.length}`,
  );
  engine.destroy();
}
