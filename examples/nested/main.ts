import { renderPreview } from 'oriel/editor-preview';
import { CameraControls, inputOf, showViewport, Viewport, ViewportContainer } from 'oriel/scene2d';
import { Container, Rectangle, Sprite, Texture } from 'pixi.js';
import { control, find, setText } from '../shared/dom';
import { animation, clamp, onDrag } from '../shared/motion';
import { createEngine } from '../shared/page';
import { createTargetTable } from '../shared/targetTable';
import { Panel, type Share } from './Panel';
import { CLOCK, createClock, Level, LEVEL, PALETTES } from './scenes';

const THUMBNAIL = 192;
/** The places of the level, the minimap, the dock and the thumbnails. */
const WIDE: Share[] = [
  [0, 0, 0.7, 0.76],
  [0.7, 0, 0.3, 0.34],
  [0.7, 0.34, 0.3, 0.66],
  [0, 0.76, 0.7, 0.24],
];
const TALL: Share[] = [
  [0, 0, 1, 0.54],
  [0, 0.54, 0.5, 0.28],
  [0.5, 0.54, 0.5, 0.46],
  [0, 0.82, 0.5, 0.18],
];

const engine = await createEngine({ clearColor: '#15171c', antialias: true });
const level = new Level(PALETTES[0]);
const { clock, hand } = createClock();

const thumbnails = new Container();
for (const [index, palette] of PALETTES.entries()) {
  const scene = new Level(palette);
  const frame = { x: 190, y: 0, width: 400, height: 400 };
  const { data, width } = await renderPreview(engine, scene, { size: THUMBNAIL, frame });
  const texture = Texture.from(await createImageBitmap(new ImageData(data, width)));
  const x = index * (THUMBNAIL + 16);
  const thumbnail = new Sprite({ texture, label: `palette ${index + 1}`, x, eventMode: 'static', cursor: 'pointer' });
  thumbnails.addChild(thumbnail).on('pointertap', ({ button }) => button === 0 && level.paint(palette));
  scene.destroy({ children: true, context: true });
}

const closeUp = new Panel(engine, 'close-up', level, new Rectangle(90, 266, 145, 60));
const clockPanel = new Panel(engine, 'clock', clock, CLOCK);
const dock = new Panel(engine, 'dock', new Container({ children: [closeUp, clockPanel] }));
const panels = [
  new Panel(engine, 'level', level, LEVEL),
  new Panel(engine, 'minimap', level, LEVEL),
  dock,
  new Panel(engine, 'thumbnails', thumbnails, thumbnails.getBounds().rectangle.pad(16)),
];
showViewport(engine, new Viewport({ world: new Container({ children: [...panels] }) }));
new CameraControls(closeUp.view.viewport, { minZoom: 0.2, maxZoom: 8 });

function layOut(): void {
  const { size } = engine.window;
  panels.forEach((panel, at) => panel.place((size.width > size.height * 1.2 ? WIDE : TALL)[at], size));
  closeUp.place([0, 0, 1, 0.5], dock.view.getSize());
  clockPanel.place([0, 0.5, 1, 0.5], dock.view.getSize());
}
engine.on('resize', layOut);
layOut();

// Ordinary Pixi listeners, which work alike through one container or two, and at any zoom.
const slider = find<HTMLInputElement>('#hero');
for (const node of [level.hero, ...level.trees]) {
  node.on('pointerover', () => (node.scale = 1.15)).on('pointerout', () => (node.scale = 1));
  onDrag(node, ({ x }) => {
    node.x = clamp(x, Number(slider.min), Number(slider.max));
    slider.valueAsNumber = level.hero.x;
  });
}
Object.assign(clock, { eventMode: 'static', cursor: 'pointer' });
clock.on('pointertap', ({ button }) => button === 0 && find('#run').click());

inputOf(engine)
  .on('pointerover', (event) => {
    const path = event.composedPath().filter((node) => node instanceof ViewportContainer || node === event.target);
    setText(find('#hit'), path.map(({ label }) => label).join(' › ') || 'nothing');
  })
  .on('pointerout', () => setText(find('#hit'), 'nothing'));

const setRunning = animation(engine, (deltaMs) => (hand.rotation += deltaMs / 600));
control('#run', ({ checked }) => setRunning(checked));
control('#hero', ({ valueAsNumber }) => (level.hero.x = valueAsNumber));
control('#repaints', ({ checked }) => (engine.showRepaints = checked));
find('aside').append(createTargetTable(engine));
engine.start();
