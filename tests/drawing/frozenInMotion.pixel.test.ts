import { drawViewport, prepareViewport, Viewport, ViewportContainer } from 'oriel/scene2d';
import { BlurFilter, Container, Graphics, Sprite, Text } from 'pixi.js';
import { describe, expect, onTestFinished, test } from 'vitest';
import { difference, patternTexture } from '../support/pixels';
import { createStage, group } from './stage';

// Motion may leave a picture a little off, but not one that no later frame will draw again.

const { engine, show } = await createStage({ width: 96, height: 96 });
const texture = patternTexture();

function createContent() {
  const sprites = Array.from({ length: 14 }, (_, at) => new Sprite({ texture, x: at * 5.3, y: 50 }));
  const blurred = new Container({
    children: [new Sprite({ texture, scale: 3, x: 30, y: 10 })],
    filters: [new BlurFilter({ strength: 1 })],
  });
  const text = new Text({ text: 'Oriel', style: { fontSize: 14, fill: 'white' }, y: 30 });
  return group(new Graphics().circle(12, 12, 9).fill('orange'), blurred, text, ...sprites);
}

const contain = (viewport, options) => new ViewportContainer({ engine, viewport, width: 80, height: 70, ...options });

/** Each gives a viewport, and what takes it to a step of its motion. */
const MOTIONS = {
  'a pan': () => {
    const viewport = new Viewport({ world: group(createContent()) });
    return [viewport, (step) => viewport.canvasTransform.set(1, 0, 0, 1, step * 0.37, 0)];
  },
  'a zoom': () => {
    const viewport = new Viewport({ world: group(createContent()) });
    return [viewport, (step) => viewport.canvasTransform.set(0.8 + step / 10, 0, 0, 0.8 + step / 10, 0, 0)];
  },
  'a drag of a large container': () => {
    const content = createContent();
    return [new Viewport({ world: group(content) }), (step) => (content.x = step * 0.37)];
  },
  'a drag of a viewport container': () => {
    const panel = contain(new Viewport({ world: group(createContent()) }));
    return [new Viewport({ world: group(panel) }), (step) => (panel.x = step * 0.37)];
  },
  'a pan inside a container': () => {
    const [inner, moveTo] = MOTIONS['a pan']();
    return [new Viewport({ world: group(contain(inner)) }), moveTo];
  },
};

function targetFor(viewport, options = {}) {
  const target = engine.createRenderTarget({
    width: 96,
    height: 96,
    passive: true,
    prepare: () => prepareViewport(viewport, engine),
    draw: (_, pass) => drawViewport(viewport, pass),
    ...options,
  });
  onTestFinished(() => target.destroy());
  return target;
}

describe.each(Object.keys(MOTIONS))('in %s', (name) => {
  const run = (moveTo, from, to) => {
    for (let step = from; step <= to; step++) {
      moveTo(step);
      engine.frame();
    }
  };
  const pictureAtRest = (step) => {
    const [viewport, moveTo] = MOTIONS[name]();
    moveTo(step);
    const target = targetFor(viewport);
    target.ensureDrawn();
    return target.read();
  };

  test('a target that is disabled keeps the exact picture of that moment', async () => {
    const [viewport, moveTo] = MOTIONS[name]();
    const target = targetFor(viewport);
    run(moveTo, 0, 5);
    const exact = await pictureAtRest(5);
    expect(difference(await target.read(), exact), 'the picture in motion').not.toBeNull();
    target.updateMode = 'disabled';
    run(moveTo, 6, 8);
    expect([target.updateMode, difference(await target.read(), exact)]).toEqual(['disabled', null]);
  });

  test('one that is disabled during a frame is exact after the next', async () => {
    const [viewport, moveTo] = MOTIONS[name]();
    const target = targetFor(viewport);
    run(moveTo, 0, 4);
    targetFor(new Viewport(), { updateMode: 'once', draw: () => (target.updateMode = 'disabled') });
    run(moveTo, 5, 8);
    expect(difference(await target.read(), await pictureAtRest(6))).toBeNull();
  });

  test.each(['alone', 'after another view'])('a drawing that is made once, %s, is exact', async (company) => {
    const [viewport, moveTo] = MOTIONS[name]();
    if (company !== 'alone') targetFor(viewport);
    const target = targetFor(viewport);
    run(moveTo, 0, 4);
    target.updateMode = 'once';
    run(moveTo, 5, 8);
    expect(difference(await target.read(), await pictureAtRest(5))).toBeNull();
  });
});

test('a container that is disabled in a pan is exact in the window, which then sleeps', async () => {
  const [[viewport, moveTo], [still, place]] = [MOTIONS['a pan'](), MOTIONS['a pan']()];
  place(5);
  show(group(contain(still)));
  const exact = await engine.window.read();
  const panel = contain(viewport);
  show(group(panel));
  for (let step = 0; step <= 5; step++) {
    moveTo(step);
    engine.frame();
  }
  panel.updateMode = 'disabled';
  engine.frame();
  expect([difference(await engine.window.read(), exact), engine.awakeBecause]).toEqual([null, []]);
});
