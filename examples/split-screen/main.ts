import { Camera2D, CameraControls, CanvasLayer, showViewport, Viewport, ViewportContainer } from 'oriel/scene2d';
import { Container, Graphics, Sprite, Text, Texture } from 'pixi.js';
import { control, find, setText } from '../shared/dom';
import { clamp, onDrag } from '../shared/motion';
import { createEngine } from '../shared/page';
import { AREA, createClouds, createIsland, createPlayer, MARKERS, NAMES, SEA } from './island';
import { enableWalking } from './walking';

const DIVIDER = 8;

const engine = await createEngine({ antialias: true });

const world = createIsland();
// One layer in both views. It scrolls faster than the ground, so it looks nearer.
const clouds = new CanvasLayer({ world: createClouds(), parallax: 1.5 });

function addPlayer(name: string, color: string, x: number, y: number, keys: string[], hint: string) {
  const player = world.addChild(createPlayer(name, color, x, y));
  // It has no limits: a turned view can't reach the corners of those.
  const camera = new Camera2D({ position: player });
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
  const panel = new ViewportContainer({ engine, viewport, width: 1, height: 1, label: name, clearColor: SEA });
  enableWalking(player, panel, keys);
  return { player, camera, panel };
}

const left = addPlayer('Ada', '#ff8a3d', 980, 740, ['KeyA', 'KeyD', 'KeyW', 'KeyS'], 'WASD');
const right = addPlayer('Bo', '#b06cff', 1420, 620, ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'], 'arrow keys');

const overview = new Camera2D();
const minimap = new ViewportContainer({
  engine,
  viewport: new Viewport({ world, camera: overview, cullMask: ~NAMES }),
  width: 1,
  height: 1,
  label: 'minimap',
});
const minimapFrame = new Sprite({ texture: Texture.WHITE, tint: '#15171c' });
const divider = new Sprite({ texture: Texture.WHITE, tint: '#15171c', width: DIVIDER, cursor: 'ew-resize' });
const screen = new Container({ children: [left.panel, right.panel, divider, minimapFrame, minimap] });
showViewport(engine, new Viewport({ world: screen }));

let split = 0.5;
function layOut(): void {
  const { width, height } = engine.window.size;
  divider.x = Math.max(Math.round(width * split) - DIVIDER / 2, 0);
  divider.height = height;
  left.panel.resize(divider.x, height);
  right.panel.x = divider.x + DIVIDER;
  right.panel.resize(Math.max(width - right.panel.x, 0), height);

  const unit = Math.round(clamp(Math.min(width, height) / 8, 1, 80));
  minimap.resize(3 * unit, 2 * unit);
  minimap.position.set(Math.round((width - minimap.width) / 2), height - minimap.height - 16);
  overview.fit(AREA, { size: minimap.getSize() });
  minimapFrame.position.set(minimap.x - 3, minimap.y - 3);
  minimapFrame.setSize(minimap.width + 6, minimap.height + 6);
}
engine.on('resize', layOut);
layOut();

onDrag(divider, ({ x }) => {
  split = clamp((x + DIVIDER / 2) / engine.window.size.width, 0.1, 0.9);
  layOut();
});

control('#smoothing', ({ valueAsNumber: smoothing }) => {
  for (const { camera, player } of [left, right]) camera.follow(player, { smoothing });
});
control('#rotation', ({ valueAsNumber }) => (right.camera.rotation = valueAsNumber));
control('#names', ({ checked }) => {
  for (const { panel } of [left, right]) panel.viewport.cullMask = checked ? ~MARKERS : ~(MARKERS | NAMES);
});

engine.on('frame', () => {
  for (const [id, { target }] of Object.entries({ left: left.panel, right: right.panel, minimap }))
    setText(find(`#${id}`), target.version);
});
engine.start();
