import { inputOf, Path } from 'oriel/scene2d';
import { Container, Graphics, Matrix, Rectangle } from 'pixi.js';
import { expect, test } from 'vitest';
import { mouse, setRatio, touch } from './devices';
import { addButton, addPanel, engine, record, ui, useStage, windowViewport } from './stage';

useStage(1.5);

const hitAt = (x, y) => inputOf(engine).hitTest({ x, y })?.label ?? null;
const addWire = (parent, label, d, options = {}) =>
  parent.addChild(new Path({ label, d, stroke: { color: 'white', width: 1 }, eventMode: 'static', ...options }));

test.each([0.25, 1, 8])('a thin curve is hit within the tolerance and no further, at a zoom of %d', (zoom) => {
  const radius = 50 / zoom;
  const ring = new Graphics({ label: 'ring', eventMode: 'static' }).circle(0, 0, radius).stroke({ width: 1 });
  const { viewport } = addPanel(ui, {
    world: new Container({ children: [ring] }),
    canvasTransform: new Matrix(zoom, 0, 0, zoom, 70, 70),
    width: 150,
    height: 150,
  });
  viewport.hitTolerance = 4;
  engine.frame();
  const hitsAt = (gap) =>
    Array.from({ length: 99 }, (_, at) => {
      const distance = 50 + Math.sign(gap) * (zoom / 2) + gap;
      return hitAt(70 + distance * Math.cos(at), 70 + distance * Math.sin(at));
    }).filter(Boolean).length;
  expect([-4.5, -3.5, 3.5, 4.5].map(hitsAt)).toEqual([0, 99, 99, 0]);
});

test('the nearest wins, a node under the pointer beats those behind it, and a thin stroke beats a fill', () => {
  windowViewport.hitTolerance = 5;
  addWire(ui, 'under', 'M0 30H100');
  addButton(ui, 'card', 20, 20, { width: 60, height: 60 });
  addButton(ui, 'chip', 60, 40, { width: 10, height: 10 });
  addWire(ui, 'over', 'M0 60H100');
  addWire(ui, 'topmost', 'M0 65H100');
  engine.frame();
  expect([hitAt(40, 32), hitAt(10, 33), hitAt(17, 45), hitAt(58, 45)]).toEqual(['card', 'under', 'card', 'card']);
  expect([hitAt(40, 57), hitAt(40, 60), hitAt(40, 62), hitAt(40, 63)]).toEqual(['over', 'over', 'over', 'topmost']);
});

test("it reaches into containers, gives a part's hit to its interactive ancestor, and leaves hit areas exact", () => {
  windowViewport.hitTolerance = 5;
  const { world } = addPanel(ui, { scale: 0.5, clearColor: 'black' });
  addWire(world.addChild(new Container({ label: 'group', eventMode: 'static' })), 'part', 'M0 20H90', {
    eventMode: 'auto',
  });
  addWire(world, 'inert', 'M0 60H90', { eventMode: 'auto' });
  addWire(ui, 'exact', 'M100 20H150', { hitArea: new Rectangle(100, 19, 50, 2) });
  engine.frame();
  expect([hitAt(20, 14), hitAt(20, 16), hitAt(20, 31), hitAt(120, 23)]).toEqual(['group', null, null, null]);
});

test('each kind of pointer has its own, and hover and the cursor agree with presses', async () => {
  await setRatio(1.5);
  windowViewport.hitTolerance = { mouse: 3, touch: 12 };
  const log = record([addWire(ui, 'wire', 'M0 40H200', { cursor: 'grab' })], ['pointerover', 'pointertap']);
  engine.frame();
  await mouse.click(50, 50);
  expect(log).toEqual([]);
  await mouse.click(50, 42);
  expect([log.splice(0), engine.canvas.style.cursor]).toEqual([['wire pointerover', 'wire pointertap'], 'grab']);
  for (const phase of ['Start', 'End']) await touch(phase, [1, 50, 50]);
  expect(log).toContain('wire pointertap');
});

test.each([-1, NaN, '4', null, { touch: -2 }])('%j is refused', (tolerance) => {
  expect(() => (windowViewport.hitTolerance = tolerance)).toThrow(
    /Viewport: hitTolerance is .*Give a finite number, 0 or more/,
  );
  expect(windowViewport.hitTolerance).toBe(0);
});
