import { setVisibilityLayers } from 'oriel/scene2d';
import { Container, Graphics, Rectangle, Text } from 'pixi.js';

export const AREA = new Rectangle(0, 0, 2400, 1600);
export const SEA = '#2c6e91';
/** Visibility layers: what only the players' views show, and what only the minimap does. */
export const NAMES = 0b010;
export const MARKERS = 0b100;

/** Spreads points evenly over the area, the same way each time. */
const scatter = (index: number) => ({
  x: ((index * 0.7548777) % 1) * AREA.width,
  y: ((index * 0.5698403) % 1) * AREA.height,
});

export function createIsland(): Container {
  const island = new Container({ label: 'island' });
  const ground = island.addChild(new Graphics().rect(0, 0, AREA.width, AREA.height).fill(SEA));
  ground.roundRect(50, 50, 2300, 1500, 360).fill('#dcc68c').roundRect(90, 90, 2220, 1420, 330).fill('#5c9a4d');
  ground.moveTo(200, 900).bezierCurveTo(900, 300, 1400, 1400, 2200, 650).stroke({ color: '#b89c68', width: 46 });
  ground.ellipse(1650, 450, 230, 130).ellipse(650, 1200, 170, 110).fill('#3f8fb5');

  const tree = new Graphics().circle(4, 5, 22).fill('#00000030').circle(0, 0, 22).fill('#2f6b3a');
  tree.circle(-5, -6, 12).fill('#3f8748');
  for (let index = 1; index <= 420; index++) {
    const place = scatter(index);
    const isInland = Math.hypot((place.x - 1200) / 1100, (place.y - 800) / 700) < 1;
    const isInLake =
      Math.hypot(place.x - 1650, (place.y - 450) * 1.6) < 260 ||
      Math.hypot(place.x - 650, (place.y - 1200) * 1.5) < 200;
    if (isInland && !isInLake)
      island.addChild(new Graphics({ context: tree.context, ...place, scale: 0.6 + (index % 5) / 6 }));
  }
  return island;
}

export function createPlayer(name: string, color: string, x: number, y: number): Container {
  const body = new Graphics().circle(0, 0, 14).fill(color).stroke({ color: 'white', width: 3 });
  const tag = new Text({
    text: name,
    anchor: { x: 0.5, y: 1 },
    y: -20,
    style: { fontSize: 15, fill: 'white', fontFamily: 'sans-serif' },
  });
  const marker = new Graphics().circle(0, 0, 60).fill(color).stroke({ color: 'white', width: 16 });
  setVisibilityLayers(tag, NAMES);
  setVisibilityLayers(marker, MARKERS);
  return new Container({ label: name, x, y, children: [body, marker, tag] });
}

export function createClouds(): Container {
  const clouds = new Container({ label: 'clouds', alpha: 0.3 });
  const cloud = new Graphics().roundRect(-90, -24, 180, 48, 24).fill('white');
  for (let index = 1; index <= 50; index++) {
    const { x, y } = scatter(index * 7);
    clouds.addChild(new Graphics({ context: cloud.context, x: x * 1.5, y: y * 1.5, scale: 0.7 + (index % 3) / 3 }));
  }
  return clouds;
}
