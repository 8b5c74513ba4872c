import { describe, expect, test, vi } from 'vitest';
import { testEngine } from '../support/engine';
import { BLACK, BLUE, box, readPixel } from '../support/pixels';
import { createScene } from './nestedScene';
import { createRig, panelOf, show, worldOf } from './rig';

const { engine, errors } = await createRig();
const pixel = (x, y) => readPixel(engine.window, x, y);

const VICTIMS = {
  'a node and a texture': ({ node, texture }) => [node.destroy(), texture.destroy(true)],
  'a graphics context and a source': ({ context, texture }) => [context.destroy(), texture.source.destroy()],
  'a world': ({ world }) => world.destroy({ children: true }),
  'its own container': ({ inner }) => inner.destroy(),
  'the container around it': ({ outer }) => outer.destroy(),
  "a container's target": ({ inner }) => inner.target.destroy(),
};

const MOMENTS = {
  'between frames': (_, task) => task(),
  'in an update listener': (_, task) => engine.once('update', task),
  'in onRender': ({ node }, task) => (node.onRender = () => [(node.onRender = null), task()]),
  'in a draw': ({ inner }, task) => {
    const { viewport } = inner;
    viewport.draw = (pass) => {
      delete viewport.draw;
      task();
      viewport.draw(pass);
    };
    inner.clearColor = [0, 0, 0, 1 / 255];
  },
  'in a pointer event': ({ node }, task) => {
    node.eventMode = 'static';
    node.once('pointerdown', task);
    document.body.append(engine.canvas);
    const { left, top } = engine.canvas.getBoundingClientRect();
    const init = { clientX: left + 4, clientY: top + 4, pointerType: 'mouse', pointerId: 1, bubbles: true };
    for (const type of ['pointermove', 'pointerdown', 'pointerup', 'pointermove']) {
      engine.canvas.dispatchEvent(new PointerEvent(type, init));
    }
    engine.canvas.remove();
  },
};

describe.each(Object.keys(MOMENTS))('destroyed %s', (moment) => {
  test.each(Object.keys(VICTIMS))('%s is gone, and the rest goes on', async (victim) => {
    const scene = createScene(engine);
    const task = vi.fn(() => VICTIMS[victim](scene));
    MOMENTS[moment](scene, task);
    await scene.expectWitness();
    expect(task).toHaveBeenCalledOnce();
    const isRefused = moment === 'in a draw' && victim === "a container's target";
    expect(errors.splice(0)).toEqual(isRefused ? [expect.stringContaining('pass it to engine.defer()')] : []);
    expect(await pixel(4, 4)).toEqual(isRefused ? BLUE : BLACK);
  });
});

test.each(['update listener', 'onRender', 'prepare'])('an engine can be destroyed in an %s', async (place) => {
  const own = await testEngine();
  const world = worldOf(box('red'));
  show(own, panelOf(own, world));
  const destroy = () => own.destroy();
  if (place === 'update listener') own.on('update', destroy);
  if (place === 'onRender') world.onRender = destroy;
  if (place === 'prepare') own.createRenderTarget({ width: 1, height: 1, prepare: destroy, draw() {} });
  world.x = 1;
  own.frame();
  expect([own.destroyed, world.isRenderGroup]).toEqual([true, false]);
});
