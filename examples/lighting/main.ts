import type { Surface } from 'oriel/core';
import { LitViewport, type ToneMapping } from 'oriel/lighting';
import { Camera2D, showViewport, Viewport, ViewportContainer } from 'oriel/scene2d';
import { Container, type PointData } from 'pixi.js';
import { control, find, setText } from '../shared/dom';
import { animation, confine, onDrag } from '../shared/motion';
import { createEngine } from '../shared/page';
import { BUFFER_COUNT, BufferStrip } from './BufferStrip';
import { createCourtyard } from './courtyard';
import { Fireflies } from './Fireflies';

/** How far inside the view a crate or a lantern stays, so that it can be picked up again. */
const MARGIN = 12;

const engine = await createEngine({ clearColor: '#15171c' });

const { world, lanterns, moon, props, move } = await createCourtyard(engine);
const fireflies = world.addChild(new Fireflies({ eventMode: 'none' }));
const camera = new Camera2D();
const night = new LitViewport({ world, camera, ambient: '#0b0e1a' });
const panel = new ViewportContainer({ engine, viewport: night, width: 1, height: 1, label: 'courtyard' });
const ui: Container = new Container({ children: [panel] });
showViewport(engine, new Viewport({ world: ui }));

const inView = (point: PointData): PointData =>
  confine(point, camera.getVisibleArea(panel.getSize()), MARGIN / camera.zoom);
for (const prop of props) onDrag(prop, (to) => move(prop, inView(to)));

control('#fireflies', ({ valueAsNumber }) => {
  fireflies.count = valueAsNumber;
  setText(find('#count'), valueAsNumber);
});
control('#moon', ({ valueAsNumber }) => (moon.energy = valueAsNumber));
control('#height', ({ valueAsNumber }) => lanterns.forEach((light) => (light.height = valueAsNumber)));
control('#shadows', ({ checked }) => lanterns.forEach((light) => (light.shadows = checked)));
control('#softness', ({ valueAsNumber }) => lanterns.forEach((light) => (light.shadowSoftness = valueAsNumber)));
control('#tone', ({ value }) => (night.toneMapping = value as ToneMapping));
control('#repaints', ({ checked }) => (engine.showRepaints = checked));
const setFlying = animation(engine, (deltaMs) => fireflies.fly(deltaMs));
control('#fly', ({ checked }) => setFlying(checked));

// The buffers exist from the first frame that shows the viewport.
engine.frame();
const stages = night.stagesOf();
const strip = ui.addChild(new BufferStrip(stages));

function layOut(): void {
  const { width, height } = engine.window.size;
  panel.x = Math.round(width / (BUFFER_COUNT + 1));
  panel.resize(width - panel.x, height);
  camera.zoom = Math.max(panel.width / 1800, Math.min(panel.width / 900, height / 760), 0.1);
  strip.layOut(panel.x, height);
  for (const prop of props) move(prop, inView(prop));
}

layOut();
engine.on('resize', layOut);

/** How much of a surface its last drawing repainted. */
function describeRepaint({ lastDraw, size }: Surface): string {
  if (!lastDraw || lastDraw.whole) return 'whole';
  const repainted = lastDraw.areas.reduce((sum, { width, height }) => sum + width * height, 0);
  return `${Math.ceil((repainted / (size.width * size.height)) * 100)}%`;
}

engine.on('frame', () => {
  for (const name of ['gbuffer', 'shadows', 'light', 'picture'] as const)
    setText(find(`#${name}-version`), stages[name].version);
  setText(find('#picture-repaint'), describeRepaint(stages.picture));
  setText(find('#window-repaint'), describeRepaint(engine.window));
});
engine.start();
