import { buildScene, fetchFile, readFromMemory, renderPreview } from 'oriel/editor-preview';
import { Container, EventEmitter, Graphics } from 'pixi.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { testEngine } from '../support/engine';

const COUNT = 300;
const rect = { type: 'rect', width: 2, height: 2, fill: 'red' };
const many = (node) => Array.from({ length: COUNT }, (_, x) => ({ ...node, x }));
const instances = { type: 'group', children: many({ type: 'instance', scene: 'part.json' }) };

async function build(engine, root, part = rect) {
  const read = readFromMemory({
    'part.json': JSON.stringify({ version: 1, root: part }),
    'a.png': await fetchFile('/tests/scene-files/images/noise.png'),
  });
  return buildScene({ version: 1, root }, { engine, read });
}

/** Adds up the lengths of the lists of listeners and of children that single entries are taken out of. */
function countSteps(work) {
  let steps = 0;
  const count = (prototype, name, lengthOf) => {
    const original = prototype[name];
    return vi.spyOn(prototype, name).mockImplementation(function (...args) {
      steps += lengthOf(this, ...args);
      return original.apply(this, args);
    });
  };
  const spies = [
    count(EventEmitter.prototype, 'off', (emitter, event) => emitter.listenerCount(event)),
    count(Container.prototype, 'removeChild', (parent) => parent.children.length),
  ];
  work();
  for (const spy of spies) spy.mockRestore();
  return steps;
}

test.each([
  ['instances of one shape', instances, rect],
  ['instances of one clip', instances, { type: 'group', clip: { type: 'circle', radius: 2 }, children: [rect] }],
  ['instances of one sprite', instances, { type: 'sprite', image: 'a.png' }],
  ['instances of one text', instances, { type: 'text', text: 'a' }],
  ['sprites of one image', { type: 'group', children: many({ type: 'sprite', image: 'a.png' }) }],
  ['children of one viewport', { type: 'viewport', width: COUNT, height: 8, children: many(rect) }],
])('destroying many %s takes a few steps for each', async (_, root, part) => {
  const engine = await testEngine();
  const scene = await build(engine, root, part);
  await renderPreview(engine, scene.root, { size: 16 });
  const last = scene.nodeAt([COUNT - 1]);
  expect(countSteps(() => scene.destroy())).toBeLessThan(20 * COUNT);
  expect(last.destroyed).toBe(true);
});

test('destroying a scene unloads its shapes, and leaves alive a node that the program added', async () => {
  const engine = await testEngine();
  const scene = await build(engine, { type: 'viewport', width: 8, height: 8, children: [rect] });
  const added = scene.root.viewport.world.addChild(new Graphics());
  onTestFinished(() => added.destroy());
  const { context } = scene.nodeAt([0]);
  const onUnload = vi.fn();
  context.on('unload', onUnload);
  scene.destroy();
  scene.destroy();
  expect([onUnload.mock.calls.length, context.destroyed]).toEqual([1, true]);
  expect([added.destroyed, added.parent]).toEqual([false, null]);
});
