import { Sprite } from 'pixi.js';
import { afterEach, expect, test, vi } from 'vitest';
import { createRig } from '../reliability/rig';
import { loseContext } from '../support/loseContext';
import { BLACK, BLUE, box, difference, patternTexture, readPixel, RED } from '../support/pixels';
import { quad, valueAt } from './quad';

// Browser zoom, or a move to another screen, gives the engine another scale.

const { engine } = await createRig();
const zoomTo = (scale) => (engine.resize(64, 64, scale), engine.frame());
afterEach(() => void zoomTo(1));

/** The manual's painting example. */
function createPaper(options = {}) {
  const strokes = [];
  const paper = engine.createRenderTarget({
    width: 16,
    height: 16,
    keepPicture: true,
    prepare: () => strokes.length > 0,
    draw: (_, pass) => strokes.splice(0).forEach((stroke) => pass.render(stroke)),
    ...options,
  });
  const onLost = vi.fn();
  paper.on('picturelost', onLost);
  return { paper, onLost, paint: (stroke) => (strokes.push(stroke), engine.frame()) };
}

test.each([false, true])(
  'a kept picture is carried over to a new scale, and painted on (antialias %s)',
  async (antialias) => {
    const { paper, onLost, paint } = createPaper({ antialias });
    paint(box('red', 0, 0, 8));
    zoomTo(2);
    paint(box('blue', 8, 8, 8));
    expect(paper.pixelSize).toEqual({ width: 32, height: 32 });
    expect(
      await Promise.all(
        [
          [15, 15],
          [16, 15],
          [16, 16],
        ].map((at) => readPixel(paper, ...at)),
      ),
    ).toEqual([RED, BLACK, BLUE]);
    zoomTo(0.5);
    expect(
      await Promise.all(
        [
          [3, 3],
          [4, 3],
          [4, 4],
        ].map((at) => readPixel(paper, ...at)),
      ),
    ).toEqual([RED, BLACK, BLUE]);
    expect(onLost).not.toHaveBeenCalled();
  },
);

test('zooming out and back, with no painting between, loses no detail', async () => {
  const { paper, paint } = createPaper();
  paint(new Sprite({ texture: patternTexture(0, 16) }));
  const before = await paper.read();
  for (const scale of [0.9, 0.25, 1.5]) zoomTo(scale);
  paper.resize(16, 16, 3);
  paper.resize(16, 16, 1);
  engine.frame();
  expect(difference(await paper.read(), before)).toBeNull();
});

test('a thin line gets fainter as the picture shrinks, and is not lost', async () => {
  const { paper, paint } = createPaper();
  paint(box('white', 0, 0, 1, 16));
  zoomTo(0.25);
  expect(await readPixel(paper, 0, 0)).toEqual([64, 64, 64, 255]);
});

test('the first drawing at a new scale can sample the picture that was carried over', async () => {
  const { paper, paint } = createPaper();
  paint(box('red', 0, 0, 4));
  paper.resize(16, 16, 2);
  paint(new Sprite({ texture: paper.texture, x: 8 }));
  expect(await readPixel(paper, 18, 2)).toEqual(RED);
});

test('attachments are carried over too, and numbers in them are not mixed', async () => {
  const { paper, paint } = createPaper({ attachments: { color: {}, id: { format: 'r32uint' } } });
  paint(
    quad(
      [
        ['f', 1, 0, 0, 1],
        ['u', 70, 0, 0, 0],
      ],
      { width: 7 },
    ),
  );
  zoomTo(0.5);
  expect(await Promise.all([2, 3, 4].map((x) => valueAt(paper, 'id', x)))).toEqual([[70], [0], [0]]);
  expect(await readPixel(paper, 2, 0)).toEqual(RED);
});

test.each([
  ['a new size in units', {}, (paper) => paper.resize(20, 16)],
  ['a new scale, if it has depth', { depth: true }, () => zoomTo(2)],
  ['a lost context, just after a new scale', {}, (paper) => (paper.resize(16, 16, 2), loseContext(engine))],
])('%s clears it, and it says so once', async (_, options, change) => {
  const { paper, onLost, paint } = createPaper(options);
  paint(box('red'));
  await change(paper);
  engine.frame();
  expect([onLost.mock.calls.length, await readPixel(paper, 0, 0)]).toEqual([1, BLACK]);
});

test('a resize of a picture that has not been drawn yet loses nothing', () => {
  const { paper, onLost } = createPaper();
  paper.resize(20, 20);
  expect(onLost).not.toHaveBeenCalled();
});
