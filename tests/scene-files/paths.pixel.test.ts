import { Engine } from 'oriel/core';
import { buildScene, renderPreview } from 'oriel/editor-preview';
import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { backend, createEngine } from '../support/engine';
import { describeWrongPixels, pixelAt } from '../support/pixels';
import { BOX, drawReference, ICON_PATHS, randomPaths, SIDE, usesOf, wrongPixels } from './pathCases';
import { expectVersion2Picture } from './version2Picture';
import { expectVersion3Picture } from './version3Picture';
import { expectCanBlur } from '../effects/likeCss';

const engines = { [backend]: await createEngine() };
// Canvas 2D is the same beside either GPU backend, so once is enough.
if (backend === 'webgl')
  engines.canvas = await Engine.create({ preference: 'canvas', width: 64, height: 64, scale: 1 });
afterAll(() => Object.values(engines).forEach((engine) => engine.destroy()));

async function draw(engine, source, options) {
  const scene = await buildScene(source, { engine });
  return renderPreview(engine, scene.root, options).finally(() => scene.destroy());
}

describe.each(Object.entries(engines))('with %s', (_, engine) => {
  const drawIcon = (root) =>
    draw(engine, { version: 2, root }, { size: SIDE, frame: { x: 0, y: 0, width: BOX, height: BOX } });

  async function expectLikePath2D(d, index) {
    for (const use of usesOf(d, index)) {
      const expected = drawReference((side) => new OffscreenCanvas(side, side), new Path2D(d), use);
      const wrong = wrongPixels(await drawIcon(use.node), expected);
      expect.soft(describeWrongPixels(wrong), use.name).toBeNull();
    }
  }

  test.each(ICON_PATHS)('%s is drawn as Path2D draws it, with no warning', async (d) => {
    const warn = vi.spyOn(console, 'warn');
    onTestFinished(() => warn.mockRestore());
    for (const index of [1, 2]) await expectLikePath2D(d, index);
    expect(warn).not.toHaveBeenCalled();
  });

  test('random paths of every command are drawn as Path2D draws them', async () => {
    for (const [index, d] of randomPaths(1, 24).entries()) await expectLikePath2D(d, index);
  });

  test('the frozen file of version 2 is drawn as it always was', async () => {
    expectVersion2Picture(await draw(engine, '/tests/scene-files/version-2/fillRules.scene.json', { size: 120 }));
  });

  test('the frozen file of version 3 is drawn as it always was', async () => {
    expectCanBlur(engine.renderer.name);
    expectVersion3Picture(await draw(engine, '/tests/scene-files/version-3/effects.scene.json', { size: 120 }));
  });

  test.each([
    'oklch(70% 0.15 50)',
    'OKLCH(0.9 0.4 140deg / 1)',
    'oklab(0.5 0.1 -0.1)',
    'hwb(200 10% 20%)',
    'lab(50 40 -30)',
    'lch(60% 30 none)',
    'hsl(120 50 40)',
    'rgb(20% 20 30)',
    'color(display-p3 0.8 0.4 0.2)',
    ' RebeccaPurple ',
  ])('%s is the colour that the browser makes of it', async (fill) => {
    const context = Object.assign(new OffscreenCanvas(1, 1).getContext('2d'), { fillStyle: fill });
    context.fillRect(0, 0, 1, 1);
    const pixels = await draw(engine, { version: 1, root: { type: 'rect', width: 1, height: 1, fill } }, { size: 1 });
    const [ours, browsers] = [pixelAt(pixels, 0, 0), context.getImageData(0, 0, 1, 1).data].map(String);
    expect.soft(browsers, `the browser's colour, where ours is ${ours}`).toBe(ours);
  });
});
