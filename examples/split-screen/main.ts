import {
  Camera2D,
  CameraControls,
  CanvasLayer,
  inputOf,
  showViewport,
  Viewport,
  ViewportContainer,
} from 'oriel/scene2d';
import { Container, Graphics, Sprite, Text, Texture, type FederatedPointerEvent } from 'pixi.js';
import { createEngine } from '../shared/page';
import { AREA, createClouds, createIsland, createPlayer, MARKERS, NAMES } from './island';

const field = (id: string) => document.getElementById(id) as HTMLInputElement;
const engine = await createEngine({ antialias: true });

const world = createIsland();
// One layer in both views. It scrolls faster than the ground, so it looks nearer.
const clouds = new CanvasLayer({ world: createClouds(), parallax: 1.5 });

function addPlayer(name: string, color: string, x: number, y: number, keys: string[], hint: string) {
  const player = world.addChild(createPlayer(name, color, x, y));
  const camera = new Camera2D({ position: player, limits: AREA });
  const viewport = new Viewport({ world, camera, cullMask: ~MARKERS, layers: [clouds] });
  const hud = viewport.addLayer(new CanvasLayer({ order: 2 })).world;
  hud.addChild(
    new Graphics().roundRect(12, 12, 160, 32, 6).fill('#000000a0').circle(30, 28, 7).fill(color),
    new Text({
      text: `${name}: ${hint}`,
      x: 46,
      y: 20,
      style: { fontSize: 14, fill: 'white', fontFamily: 'sans-serif' },
    }),
  );
  new CameraControls(viewport, { drag: false, minZoom: 0.6, maxZoom: 6 });
  const panel = new ViewportContainer({ engine, viewport, width: 1, height: 1, label: name });
  return { player, camera, panel, keys };
}

const left = addPlayer('Ada', '#ff8a3d', 980, 740, ['KeyA', 'KeyD', 'KeyW', 'KeyS'], 'WASD');
const right = addPlayer('Bo', '#b06cff', 1420, 620, ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'], 'arrow keys');

const overview = new Camera2D();
overview.fit(AREA);
const minimap = new ViewportContainer({
  engine,
  viewport: new Viewport({ world, camera: overview, cullMask: ~NAMES }),
  width: 240,
  height: 160,
  label: 'minimap',
});
const minimapFrame = new Container({ children: [new Graphics().rect(-3, -3, 246, 166).fill('#15171c'), minimap] });
const divider = new Sprite({
  texture: Texture.WHITE,
  tint: '#15171c',
  width: 8,
  eventMode: 'static',
  cursor: 'ew-resize',
});
const screen = new Container({ children: [left.panel, right.panel, divider, minimapFrame] });
showViewport(engine, new Viewport({ world: screen }));

let split = 0.5;
function layOut(): void {
  const { width, height } = engine.window.size;
  divider.x = Math.max(Math.round(width * split) - 4, 0);
  divider.height = height;
  left.panel.resize(divider.x, height);
  right.panel.x = divider.x + 8;
  right.panel.resize(Math.max(width - right.panel.x, 0), height);
  minimapFrame.position.set(Math.round(width / 2) - 120, height - 176);
}
engine.on('resize', layOut);
layOut();

function dragDivider(event: FederatedPointerEvent): void {
  split = Math.min(Math.max(event.global.x / engine.window.size.width, 0.1), 0.9);
  layOut();
}
const letGo = () => divider.off('globalpointermove', dragDivider);
divider
  .on('pointerdown', () => divider.on('globalpointermove', dragDivider))
  .on('pointerup', letGo)
  .on('pointerupoutside', letGo);

// Both players share the keyboard, so the keys are heard above every viewport, whichever has the focus.
const held = new Set<string>();
inputOf(engine)
  .on('keydown', ({ code }) => held.add(code))
  .on('keyup', ({ code }) => held.delete(code));
engine.on('update', (deltaMs) => {
  for (const { player, keys } of [left, right]) {
    const [west, east, north, south] = keys.map((code) => Number(held.has(code)) * deltaMs * 0.35);
    player.x = Math.min(Math.max(player.x + east - west, AREA.left), AREA.right);
    player.y = Math.min(Math.max(player.y + south - north, AREA.top), AREA.bottom);
  }
});

function applySettings(): void {
  for (const { camera, player } of [left, right])
    camera.follow(player, { smoothing: field('smoothing').valueAsNumber });
  right.camera.rotation = field('rotation').valueAsNumber;
  for (const { panel } of [left, right])
    panel.viewport.cullMask = field('names').checked ? ~MARKERS : ~(MARKERS | NAMES);
}
document.addEventListener('input', applySettings);
// A control that keeps the focus would take the arrow keys.
document.addEventListener('pointerup', ({ target }) => (target as HTMLElement).blur());
applySettings();

engine.on('frame', () => {
  for (const [id, { target }] of Object.entries({ left: left.panel, right: right.panel, minimap })) {
    if (field(id).value !== `${target.version}`) field(id).value = `${target.version}`;
  }
});
engine.start();
