import * as pixi from 'pixi.js';
import { expect, test } from 'vitest';
import { kindOf } from '../../packages/scene2d/src/pixi/nodeKinds';
import { needsPixi } from '../../packages/core/src/pixi/checkPixi';
import { patternTexture } from '../support/pixels';
import { group, sceneEngine } from './scenes';

const { engine, show, expectPicture } = await sceneEngine();

test("every node class of Pixi's is tracked, but the one that runs the program's own drawing", () => {
  const pipes = Object.values(pixi)
    .filter((each) => typeof each === 'function' && each.prototype instanceof pixi.ViewContainer)
    .flatMap((each) => /renderPipeId\W+(\w+)/.exec(each)?.[1] ?? []);
  expect(pipes.length).toBeGreaterThan(10);
  expect(pipes.filter((renderPipeId) => kindOf({ renderPipeId }).isUnknown)).toEqual(['customRender']);
});

test.skipIf(needsPixi(23))('a SmoothGraphics lets the engine sleep, and each edit to it shows', async () => {
  const texture = patternTexture();
  const create = () =>
    new pixi.SmoothGraphics({ x: 8, y: 8 }).star(10, 10, 5, 10, 3).fill({ texture }).stroke({ color: 'red', width: 2 });
  const [shape, twin] = [create(), create()];
  const twinRoot = group(twin);
  show(group(shape));
  await expectPicture(twinRoot);
  expect(engine.awakeBecause).toEqual([]);
  const edits = [
    (node) => (node.x += 20),
    (node) => node.scale.set(2, 0.1),
    (node) => node.scale.set(1),
    (node) => node.moveTo(0, 30).lineTo(30, 31).lineTo(0, 36).stroke({ color: 'white', pixelLine: true }),
    () => (texture.source.resource.fill(255), texture.source.update()),
    (node) => node.clear().circle(0, 0, 6).fill('lime'),
    (node) => node.removeFromParent(),
  ];
  for (const edit of edits) {
    [shape, twin].forEach(edit);
    engine.frame();
    await expectPicture(twinRoot);
  }
});
