import { Camera2D, CameraControls, EmbeddedWindow, showViewport, Viewport, type WindowTheme } from 'oriel/scene2d';
import { Container, Graphics } from 'pixi.js';
import { createEngine } from '../shared/page';
import { Button, label } from './widgets';

const field = (id: string) => document.getElementById(id) as HTMLInputElement;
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

const board = new Container();
const desktop = new Viewport({ world: board, camera: new Camera2D({ position: { x: 200, y: 110 } }) });
new CameraControls(desktop, { minZoom: 0.3, maxZoom: 6 });

/** A popup with a column of buttons. */
function createMenu(items: Record<string, (button: Button) => void>): EmbeddedWindow {
  const buttons = Object.entries(items).map(([text, onTap], row) => new Button(text, 4, 4 + row * 30, onTap));
  const world = new Container({ children: buttons });
  return new EmbeddedWindow({ engine, world, popup: true, width: 138, height: buttons.length * 30 + 6 });
}

let chosen: Container;
const paint = (color: string) => () => {
  chosen.tint = color;
  swatchMenu.close();
};
const colorMenu = createMenu(Object.fromEntries(Object.entries(COLORS).map(([name, color]) => [name, paint(color)])));
const swatchMenu = createMenu({
  'Colour…': (anchor) => colorMenu.open(desktop, { anchor, side: 'right' }),
  Turn: () => (chosen.angle += 15),
  Remove: () => {
    chosen.destroy();
    swatchMenu.close();
  },
});

function addSwatch(): void {
  const count = board.children.length;
  const swatch = board.addChild(
    new Graphics({ eventMode: 'static', cursor: 'pointer' }).roundRect(-32, -32, 64, 64, 10).fill('white'),
  );
  swatch.position.set((count % 6) * 80, Math.floor(count / 6) * 80);
  swatch.tint = Object.values(COLORS)[count % 4];
  swatch.on('pointerdown', (event) => {
    // Or the press would begin to drag the board.
    event.stopPropagation();
    chosen = swatch;
    swatchMenu.open(desktop, { anchor: swatch });
  });
}
for (let count = 0; count < 15; count++) addSwatch();

// A second view of the same board. Its swatches' menus open over the desktop, beside the swatch as it is seen here.
const camera = new Camera2D({ rotation: 0.2 });
const view = new EmbeddedWindow({
  engine,
  world: board,
  camera,
  title: 'Second view',
  x: 30,
  y: 30,
  width: 300,
  height: 180,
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
dialog.world.addChild(
  question,
  new Button('Remove', 16, 50, clearBoard, 105),
  new Button('Cancel', 131, 50, () => dialog.close(), 105),
);

const limits = { minWidth: 154, minHeight: 88, maxWidth: 320, maxHeight: 200 };
const actions = new EmbeddedWindow({ engine, title: 'Actions', x: 270, y: 140, width: 154, height: 88, ...limits });
actions.world.addChild(
  new Button('Add a swatch', 12, 12, addSwatch),
  new Button('Clear the board…', 12, 48, () => dialog.open(desktop)),
);

function applySettings(): void {
  const theme = THEMES[field('theme').value];
  for (const window of [view, actions, dialog, swatchMenu, colorMenu]) window.theme = theme;
  question.style.fill = dialog.theme.titleColor;
  showViewport(engine, desktop, { stretch: { mode: 'disabled', factor: field('scale').valueAsNumber } });
}
document.addEventListener('input', applySettings);
applySettings();

const openAll = () => [view, actions].forEach((window) => window.open(desktop));
field('reopen').addEventListener('click', openAll);
openAll();

engine.on('frame', () => {
  for (const [id, { target }] of Object.entries({ view, actions })) {
    if (field(id).value !== `${target.version}`) field(id).value = `${target.version}`;
  }
});
engine.start();
