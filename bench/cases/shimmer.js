// Small text and thin lines should keep their total brightness as they slide by fractions of a pixel.
import { Engine } from 'oriel/core';
import { showViewport, Viewport } from 'oriel/scene2d';
import { Container, Graphics, Text } from 'pixi.js';
import { mean } from '../page/statistics.js';

const STEPS = 8;

const SUBJECTS = {
  'a text at zoom 0.15': {
    zoom: 0.15,
    create: () =>
      new Text({ text: 'review backlog 42', style: { fontFamily: 'DejaVu Sans', fontSize: 14, fill: 'white' } }),
  },
  'a one-unit border at zoom 0.12': {
    zoom: 0.12,
    create: () => new Graphics().roundRect(0, 0, 160, 100, 8).stroke({ color: 'white', width: 1 }),
  },
};

export const title = 'how far the total brightness ranges, as a share of its mean, over slides of under a pixel';

export const targets = Object.keys(SUBJECTS).map((of) => ({ of, atMost: 15 }));

export async function run({ record, check }) {
  const engine = await Engine.create({ width: 48, height: 32, preference: 'webgl', antialias: true });
  for (const [name, { zoom, create }] of Object.entries(SUBJECTS)) {
    const viewport = new Viewport({ world: new Container({ children: [create()] }) });
    showViewport(engine, viewport);
    const totals = [];
    for (let step = 0; step < STEPS * STEPS; step++) {
      viewport.canvasTransform.set(zoom, 0, 0, zoom, 8 + (step % STEPS) / STEPS, 8 + Math.floor(step / STEPS) / STEPS);
      engine.frame();
      const { data } = await engine.window.read();
      totals.push(data.reduce((sum, value, at) => (at % 4 === 1 ? sum + value : sum), 0));
    }
    check(`${name} is visible`, mean(totals) > 0);
    record(name, (100 * (Math.max(...totals) - Math.min(...totals))) / mean(totals), '%');
  }
  engine.destroy();
}
