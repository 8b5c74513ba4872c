import { Camera2D, drawViewport, prepareViewport, Viewport } from 'oriel/scene2d';
import { AlphaFilter, BlurFilter, Container, Graphics, Matrix, RenderLayer, Sprite, Text, TilingSprite } from 'pixi.js';
import { expect, onTestFinished, test } from 'vitest';
import { createStage, group } from '../drawing/stage';
import { beyondRounding, box, difference, patternTexture } from '../support/pixels';

// A node of a shown tree that is also the world of another view.

const { engine, show, read, settle, staleness } = await createStage({ width: 120, height: 100 });
const texture = patternTexture();

const createCard = (options = {}, ...more) =>
  new Container({
    children: [
      new Graphics().roundRect(0, 0, 50, 30, 6).fill('gold').stroke('white'),
      new Text({ text: 'card', style: { fontSize: 12 }, x: 3.3 }),
      new Sprite({ texture, x: 30, y: 12, angle: 10, alpha: 0.7 }),
      ...more,
    ],
    ...options,
  });

/** Shows a card under a parent that moves, tints and fades it, through a camera that is on no whole pixel. */
function showBoard(card) {
  card.position.set(1003.7, 507.3);
  const parent = new Container({ alpha: 0.8, tint: '#d0ffe0', x: 0.3, children: [card] });
  const world = group(box('navy', 990, 500, 50), parent);
  show(world, new Matrix().translate(-995.1, -499.9).scale(1.37, 1.37));
  settle();
  return world;
}

function addThumbnail(card) {
  const viewport = new Viewport({ world: card, camera: new Camera2D() });
  viewport.camera.fit(card);
  const target = engine.createRenderTarget({
    width: 32,
    height: 32,
    passive: true,
    prepare: () => prepareViewport(viewport, engine),
    draw: (_, pass) => drawViewport(viewport, pass),
  });
  onTestFinished(() => target.destroy());
  return target;
}

/** Whether some frames after an edit drew the window. */
function repaints(edit) {
  const { version } = engine.window;
  edit();
  for (let frame = 0; frame < 2; frame++) engine.frame();
  return engine.window.version !== version;
}

const masked = () => Object.assign(box('red', 5, 5, 20), { mask: new Graphics().circle(12, 12, 8).fill('white') });
const CARDS = {
  'shapes, text and a sprite': () => createCard({ angle: 7, alpha: 0.9 }),
  'a lone sprite': () => new Sprite({ texture, scale: 4.1, tint: 'pink' }),
  'a filter': () => createCard({ filters: [new BlurFilter({ strength: 2 })] }),
  'a mask, a star and a tiling sprite': () => {
    const [inner, star] = [masked(), new Graphics().star(20, 20, 5, 9).fill('red')];
    return createCard({}, inner, inner.mask, star, new TilingSprite({ texture, width: 11, height: 9 }));
  },
  'a render group': () => createCard({}, createCard({ isRenderGroup: true, scale: 0.4, alpha: 0.6 })),
};

test.each(Object.keys(CARDS))(
  'showing a card with %s elsewhere changes only its rounding on the board, and ceasing to changes that back',
  async (kind) => {
    const card = CARDS[kind]();
    showBoard(card);
    const before = await read();
    const thumbnail = addThumbnail(card);
    engine.frame();
    expect(engine.window.lastDraw.whole).toBe(false);
    expect([await staleness(), beyondRounding(await read(), before)]).toEqual([null, null]);
    const picture = await thumbnail.read();
    thumbnail.invalidate();
    engine.frame();
    expect([picture.data.some((byte) => byte > 0 && byte < 255), difference(await thumbnail.read(), picture)]).toEqual([
      true,
      null,
    ]);
    thumbnail.destroy();
    engine.frame();
    expect([difference(await read(), before), await staleness(), card.isRenderGroup]).toEqual([null, null, false]);
  },
);

test('edits before, while and after it is shown elsewhere still reach the board', async () => {
  const filter = new AlphaFilter();
  const card = createCard({}, Object.assign(box('red', 0, 16, 10), { filters: [filter] }));
  showBoard(card);
  let thumbnail;
  for (const edit of [
    () => ((filter.alpha = 0.2), (thumbnail = addThumbnail(card)).ensureDrawn()),
    () => (filter.alpha = 0.9),
    () => (card.children[1].text = 'other'),
    () => (card.x += 3.3),
    () => card.addChild(box('lime', 40, 0, 6)),
    () => card.removeChildren(4),
    () => ((card.children[0].tint = 'red'), thumbnail.destroy()),
    () => (filter.alpha = 0.4),
  ]) {
    expect([repaints(edit), await staleness()], `${edit}`).toEqual([true, null]);
  }
});

test('a card whose mask or render layer lies outside it is repainted', async () => {
  const [inner, member, layer] = [masked(), box('lime', 30, 0, 8), new RenderLayer()];
  const card = createCard({}, inner, member);
  showBoard(card).addChild(layer, inner.mask).attach(member);
  inner.mask.position.copyFrom(card.position);
  engine.frame();
  expect([repaints(() => addThumbnail(card)), await staleness()]).toEqual([true, null]);
});

test('the board comes to rest exact if it is shown elsewhere in the middle of a drag, or a part of it is dragged', async () => {
  const part = group(...Array.from({ length: 14 }, (_, at) => box('red', at * 3, 20, 2.5)));
  const card = createCard({}, part);
  showBoard(card);
  for (const dragged of [card.parent, part]) {
    for (let frame = 0; frame < 5; frame++) {
      dragged.x += 1.3;
      engine.frame();
    }
    addThumbnail(card);
    settle();
    expect(await staleness()).toBeNull();
  }
});

test.each([1, 300])('with %d nodes, it keeps the blend mode that it inherits on the board', async (count) => {
  const card = group(group(box('red')), ...Array.from({ length: count }, () => new Container()));
  showBoard(card);
  card.parent.blendMode = 'add';
  engine.frame();
  const before = await read();
  addThumbnail(card);
  engine.frame();
  expect([await staleness(), beyondRounding(await read(), before)]).toEqual([null, null]);
});

test('its onRender runs once in the frame that shows it elsewhere', () => {
  let runs = 0;
  const card = createCard({ onRender: () => runs++ });
  showBoard(card);
  runs = 0;
  addThumbnail(card);
  engine.frame();
  expect(runs).toBe(1);
});
