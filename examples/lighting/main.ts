import { LitViewport, type ToneMapping } from 'oriel/lighting';
import { Camera2D, showViewport, Viewport, ViewportContainer } from 'oriel/scene2d';
import { Container } from 'pixi.js';
import { createEngine } from '../shared/page';
import { BUFFER_COUNT, BufferStrip } from './BufferStrip';
import { createCourtyard } from './courtyard';
import { Fireflies } from './Fireflies';

const element = (id: string): HTMLInputElement => document.querySelector(`#${id}`)!;
const engine = await createEngine({ clearColor: '#15171c' });

const { world, lanterns, moon } = await createCourtyard(engine);
const fireflies = world.addChild(new Fireflies({ eventMode: 'none' }));
const camera = new Camera2D();
const night = new LitViewport({ world, camera, ambient: '#0b0e1a' });
const panel = new ViewportContainer({ engine, viewport: night, width: 1, height: 1, label: 'courtyard' });
const ui: Container = new Container({ children: [panel] });
showViewport(engine, new Viewport({ world: ui }));

function control(id: string, apply: (input: HTMLInputElement) => void): void {
  element(id).addEventListener('input', () => apply(element(id)));
  apply(element(id));
}

control('fireflies', ({ value }) => (fireflies.count = Number((element('count').value = value))));
control('moon', ({ valueAsNumber }) => (moon.energy = valueAsNumber));
control('height', ({ valueAsNumber }) => lanterns.forEach((light) => (light.height = valueAsNumber)));
control('shadows', ({ checked }) => lanterns.forEach((light) => (light.shadows = checked)));
control('softness', ({ valueAsNumber }) => lanterns.forEach((light) => (light.shadowSoftness = valueAsNumber)));
control('tone', ({ value }) => (night.toneMapping = value as ToneMapping));
control('repaints', ({ checked }) => (engine.showRepaints = checked));
engine.on('update', (deltaMs) => element('fly').checked && fireflies.fly(deltaMs));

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
}

layOut();
engine.on('resize', layOut);
engine.on('frame', () => {
  const { picture } = stages;
  if (picture.lastDraw?.frame !== engine.frameNumber) return;
  for (const name of ['gbuffer', 'shadows', 'light', 'picture'] as const)
    element(`${name}-version`).value = `${stages[name].version}`;
  const repainted = picture.lastDraw.areas.reduce((sum, { width, height }) => sum + width * height, 0);
  element('repaint').value =
    `${Math.ceil((repainted / (picture.size.width * picture.size.height)) * 100 - 0.5)}% of the view`;
});
engine.start();
