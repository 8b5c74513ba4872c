import { setDetailRange } from 'oriel/scene2d';
import { expect, test } from 'vitest';
import { WorldLease } from '../../packages/scene2d/src/view/WorldLease';
import { testEngine } from '../support/engine';
import { addNode, EDITS, pickChild } from './edits';
import { LiveScene } from './LiveScene';
import { createRandom } from './random';

// The twins know neither of these, so the checking mode is the judge.

const RANGES = [null, { minScale: 1 }, { maxScale: 1 }, { minScale: 0.5, maxScale: 2 }];

test('no picture is stale as nodes become worlds, cease to be, and get detail ranges', async () => {
  const engine = await testEngine({ width: 96, height: 80, antialias: true });
  const [scene, random] = [new LiveScene(engine), createRandom(4)];
  const [log, leases, problems] = [[], [], []];
  const onChild = (edit) => {
    const model = pickChild(scene, random);
    return model && `${edit(scene.nodes.get(model))} a ${model.kind} ${JSON.stringify(model.props)}`;
  };
  const edits = [
    () => onChild((node) => (leases.push(new WorldLease(engine, node)), leases.at(-1).hold(), 'show')),
    () => leases.length > 2 && (leases.shift().release(), 'stop showing one'),
    () => onChild((node) => (setDetailRange(node, random.pick(RANGES)), 'limit')),
    () => random.pick(EDITS)(scene, random),
    () => random.pick(EDITS)(scene, random),
  ];
  for (const type of ['mismatch', 'error']) engine.on(type, ({ message }) => problems.push(message));
  for (let count = 0; count < 20; count++) addNode(scene, random);
  engine.checking = true;
  try {
    for (let frame = 0; frame < 30; frame++) {
      log.push(random.pick(edits)(), random.pick(edits)(), 'FRAME');
      engine.frame(16);
      scene.adoptSortedOrder();
      await engine.checked();
      expect(problems, log.slice(-9).join('\n')).toEqual([]);
    }
  } finally {
    for (const lease of leases) lease.release();
    scene.destroy();
  }
});
