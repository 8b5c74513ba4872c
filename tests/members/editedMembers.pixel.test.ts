import { expect, test } from 'vitest';
import { backend } from '../support/engine';
import { difference } from '../support/pixels';
import { sceneEngine } from '../viewports/scenes';
import { HTML_TEXT_EDITS, IGNORED_BY, MEMBER_EDITS, TEXT_EDITS } from './memberEdits';

const { engine, show, drawnByFrame, expectPicture } = await sceneEngine();

test.each(MEMBER_EDITS)(
  'assigning $member changes the next frame to what plain Pixi draws',
  async ({ member, build }) => {
    const [live, twin] = [build(), build()];
    show(live.root);
    const before = engine.window.read();
    engine.frame();
    live.apply();
    twin.apply();
    engine.frame();
    const after = engine.window.read();
    // Pixi runs this after it has placed the nodes of a first render.
    twin.node.onRender?.();
    await expectPicture(twin.root);
    const isUnchanged = difference(await after, await before) === null;
    expect(isUnchanged, 'whether the edit left the picture as it was').toBe(IGNORED_BY[backend].test(member));
  },
);

// Oriel rasterises text in its own way. tests/drawing/text compares that with Pixi's.
test.each(TEXT_EDITS)('assigning $member changes the next frame to a fresh drawing', async ({ build }) => {
  const [live, twin] = [build(), build()];
  show(live.root);
  const before = engine.window.read();
  live.apply();
  engine.frame();
  const after = await engine.window.read();
  expect(drawnByFrame()).toEqual([]);
  twin.apply();
  show(twin.root);
  expect(difference(after, await engine.window.read())).toBeNull();
  expect(difference(after, await before), 'the edit must change the picture').not.toBeNull();
});

test.each(HTML_TEXT_EDITS)('assigning $member gives the picture of text that was made with it', async ({ build }) => {
  const rasterised = async ({ node }) => {
    engine.frame();
    await node._gpuData[engine.renderer.uid].texturePromise;
    engine.frame();
    return engine.window.read();
  };
  const [live, twin] = [build(), build()];
  show(live.root);
  const before = await rasterised(live);
  live.apply();
  const after = await rasterised(live);
  twin.apply();
  show(twin.root);
  expect(difference(after, await rasterised(twin))).toBeNull();
  expect(difference(after, before), 'the edit must change the picture').not.toBeNull();
});
