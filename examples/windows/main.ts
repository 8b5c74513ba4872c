import { Camera2D, CameraControls, EmbeddedWindow, showViewport, Viewport, type WindowTheme } from 'oriel/scene2d';
import { Container, Graphics } from 'pixi.js';
import { control, find, setText } from '../shared/dom';
import { createEngine } from '../shared/page';
import { Menu } from './Menu';
import { addButtons, Button, label } from './widgets';

const engine = await createEngine({ antialias: true, clearColor: '#101216' });

const COLORS = { Coral: '#ff7a6b', Amber: '#ffb84d', Mint: '#5fd3a0', Sky: '#5aa9f0' };
const THEMES: Record<string, Partial<WindowTheme>> = {
  dark: {},
  light: {
    backgroundColor: '#dfe3ea',
    borderColor: '#ffffff',
    borderWidth: 2,
    titleBarColor: '#b9c0cc',
    focusedTitleBarColor: '#ffa23e',
    titleColor: '#15171c',
    backdropColor: '#ffffff50',
  },
};

const { width, height } = engine.window.size;
const board = new Container();
const zoom = Math.max(Math.min(width / 520, 1), 0.3);
const desktop = new Viewport({ world: board, camera: new Camera2D({ position: { x: 200, y: 40 }, zoom }) });
new CameraControls(desktop, { minZoom: 0.3, maxZoom: 6 });

let chosen: Container;
const colors = Object.entries(COLORS).map(([name, color]) => [name, () => (chosen.tint = color)]);
const colorMenu = new Menu(engine, Object.fromEntries(colors));
const swatchMenu = new Menu(engine, {
  Colour: colorMenu,
  Turn: () => (chosen.angle += 15),
  Remove: () => chosen.destroy(),
});

const placeOf = (slot: number) => ({ x: (slot % 6) * 80, y: Math.floor(slot / 6) * 80 });

/** In the first place that is free. */
function addSwatch(): void {
  let slot = 0;
  while (board.children.some(({ position }) => position.equals(placeOf(slot)))) slot++;
  const swatch = new Graphics({
    position: placeOf(slot),
    tint: Object.values(COLORS)[slot % 4],
    eventMode: 'static',
    cursor: 'pointer',
    accessible: true,
    accessibleTitle: `Swatch ${slot + 1}`,
  });
  board.addChild(swatch.roundRect(-32, -32, 64, 64, 10).fill('white'));

  swatch.on('pointertap', () => {
    chosen = swatch;
    swatchMenu.open(desktop, { anchor: swatch });
  });
}
for (let count = 0; count < 15; count++) addSwatch();
engine.canvas.addEventListener('contextmenu', (event) => event.preventDefault());

// A second view of the same board. Its swatches' menus open over the desktop, beside the swatch as it is seen here.
const camera = new Camera2D({ rotation: 0.2 });
const view = new EmbeddedWindow({
  engine,
  world: board,
  camera,
  title: 'Second view',
  x: 12,
  y: 12,
  width: Math.round(300 * zoom),
  height: Math.round(150 * zoom),
});
camera.fit(board.getBounds(), { padding: 12 });
new CameraControls(view);

const question = label('Remove every swatch?', { x: 16, y: 16 });
const dialog = new EmbeddedWindow({
  engine,
  title: 'Clear the board',
  modal: true,
  resizable: false,
  width: 252,
  height: 92,
});
function clearBoard(): void {
  for (const swatch of board.removeChildren()) swatch.destroy();
  dialog.close();
}
const cancel = new Button('Cancel', 131, 50, () => dialog.close(), 105);
dialog.world.addChild(question);
addButtons(dialog, [new Button('Remove', 16, 50, clearBoard, 105), cancel], cancel);

const limits = { minWidth: 154, minHeight: 88, maxWidth: 320, maxHeight: 200 };
const actions = new EmbeddedWindow({ engine, title: 'Actions', width: 154, height: 88, ...limits });
actions.moveTo(width - 168, width < 500 ? height - 128 : 12);
addButtons(actions, [
  new Button('Add a swatch', 12, 12, addSwatch),
  new Button('Clear the board…', 12, 48, () => dialog.open(desktop)),
]);

control('#theme', ({ value }) => {
  for (const window of [view, actions, dialog, swatchMenu, colorMenu]) window.theme = THEMES[value];
  question.style.fill = dialog.theme.titleColor;
});
control('#scale', ({ valueAsNumber: factor }) =>
  showViewport(engine, desktop, { stretch: { mode: 'disabled', factor } }),
);

const openAll = () => [view, actions].forEach((window) => window.open(desktop));
find('#reopen').addEventListener('click', openAll);
openAll();

engine.on('frame', () => {
  for (const [id, { target }] of Object.entries({ view, actions })) setText(find(`#${id}`), target.version);
});
engine.start();
