import { LitViewport, Occluder, PointLight } from 'oriel/lighting';
import { Viewport, ViewportContainer } from 'oriel/scene2d';
import { Container, Graphics, Matrix, Sprite } from 'pixi.js';
import { expect, test } from 'vitest';
import { watchGraphicsApi } from '../core/graphicsApi';
import { backend } from '../support/engine';
import { patternTexture } from '../support/pixels';
import { createStage, group } from './stage';

// Some drivers copy a whole buffer for each upload, and wait for the GPU to rewrite one that a draw has used.

const { engine, show } = await createStage({ width: 200, height: 160 });
const texture = patternTexture();

const UPLOADS = /^(buffer(Sub)?Data|tex(Sub)?Image2D|write(Buffer|Texture))$/;

function createCard(at, sprites) {
  const icons = Array.from({ length: sprites }, (_, x) => new Sprite({ texture, x, scale: 0.3 }));
  const children = [new Graphics().roundRect(0, 0, 14, 9, 2).fill(at * 9973), ...icons];
  return new Container({ children, x: (at % 40) * 16, y: Math.floor(at / 40) * 11 });
}
const createBoard = (count, sprites = 1) => group(...Array.from({ length: count }, (_, at) => createCard(at, sprites)));

/** Returns a function that runs a frame, and counts its uploads and those to a WebGL buffer that it had drawn from. */
function watchFrames() {
  const { ARRAY_BUFFER, ELEMENT_ARRAY_BUFFER } = WebGL2RenderingContext;
  const [bound, buffersOf, drawn] = [new Map(), new Map(), new Set()];
  let geometry, counts;
  const use = (buffer) => buffersOf.set(geometry, [...(buffersOf.get(geometry) ?? []), buffer]);
  watchGraphicsApi((name, _, [first, second]) => {
    if (name === 'bindVertexArray') geometry = first;
    if (name === 'bindBuffer') bound.set(first, second);
    if (name === 'bindBuffer' && first === ELEMENT_ARRAY_BUFFER) use(second);
    if (name === 'vertexAttribPointer') use(bound.get(ARRAY_BUFFER));
    if (/^draw(Elements|Arrays)/.test(name)) for (const buffer of buffersOf.get(geometry) ?? []) drawn.add(buffer);
    if (counts && UPLOADS.test(name)) counts.uploads++;
    if (counts && name.startsWith('buffer') && drawn.has(bound.get(first))) counts.rewrites++;
  });
  return () => {
    drawn.clear();
    counts = { uploads: 0, rewrites: 0 };
    engine.frame();
    expect(drawn.size > 0).toBe(backend === 'webgl');
    return counts;
  };
}

test.each([
  ['small', 1],
  ['large', 12],
])('a drag of %s cards makes as few uploads for 385 of them as for 3', (_, sprites) => {
  const frame = watchFrames();
  const counts = [3, 385].map((count) => {
    const board = createBoard(1200, sprites);
    show(board, new Matrix().scale(0.3, 0.3));
    const dragged = Array.from({ length: count }, (_, at) => board.children[at * 3]);
    const drag = () => (dragged.forEach((card) => (card.x += 1.7)), engine.window.invalidate(), frame());
    return [drag(), drag(), drag()].at(-1);
  });
  expect(counts[1].uploads).toBeLessThanOrEqual(Math.min(counts[0].uploads + 1, 6));
  expect(counts.map(({ rewrites }) => rewrites)).toEqual([0, 0]);
});

test('no buffer is rewritten after a draw, with several views of several worlds, patched or whole', () => {
  const frame = watchFrames();
  const boards = [createBoard(60), createBoard(60, 12)];
  const panels = [0, 1, 0, 1].map(
    (at, place) =>
      new ViewportContainer({
        engine,
        viewport: new Viewport({ world: boards[at] }),
        width: 48,
        height: 60,
        x: place * 50,
      }),
  );
  const world = group(createBoard(30), ...panels);
  show(world);
  for (let step = 0; step < 6; step++) {
    for (const board of [...boards, world.children[0]]) board.children[step % 2].y += 2.5;
    if (step % 3 === 0) panels[step % 4].viewport.canvasTransform.scale(1.1, 1.1);
    expect(frame().rewrites).toBe(0);
  }
  world.destroy({ children: true });
});

test('nor with two lit views of one world', () => {
  const frame = watchFrames();
  const light = new PointLight({ x: 30, y: 20, radius: 60 });
  const board = group(createBoard(9), light, new Occluder({ points: [40, 10, 44, 10, 44, 30] }));
  const panels = [0, 100].map(
    (x) => new ViewportContainer({ engine, viewport: new LitViewport({ world: board }), width: 90, height: 60, x }),
  );
  const world = group(...panels);
  show(world);
  for (let step = 0; step < 2; step++) {
    for (const node of [light, board.children[0]]) node.x += 3;
    expect(frame().rewrites).toBe(0);
  }
  world.destroy({ children: true });
});
