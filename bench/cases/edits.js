import { Engine } from 'oriel/core';
import { showViewport, Viewport } from 'oriel/scene2d';
import { Container, Graphics, RenderLayer } from 'pixi.js';

export const title = 'Common edits of 50 cards, each with the edit that undoes it, among 5,000 nodes and among 50,000';

const SIZES = [5000, 50_000];
const SELECTED = 50;
const PASTED = 5000;

/** Each is given the board, and returns the steps of an edit and its undoing. A frame is drawn after each step. */
const EDITS = {
  paste({ board, createCard }) {
    const cards = Array.from({ length: SELECTED }, (_, at) => createCard(at));
    return [() => insertAll(board, cards, middleOf(board)), () => board.removeChild(...cards)];
  },
  'delete and undo'({ board, selection }) {
    return [() => board.removeChild(...selection), () => insertAll(board, selection, middleOf(board))];
  },
  'group and ungroup'({ board, selection }) {
    const group = new Container();
    return [
      () => board.addChildAt(group, middleOf(board)).addChild(...selection),
      () => insertAll(board.removeChild(group) && board, selection, middleOf(board)),
    ];
  },
  'bring to front'({ board, selection }) {
    return [() => board.addChild(...selection), () => insertAll(board, selection, middleOf(board))];
  },
  restyle({ selection }) {
    return ['orange', 'teal'].map((color) => () => selection.forEach((card) => paint(card.clear(), color)));
  },
};

export const targets = Object.keys(EDITS).map((edit) => ({
  of: `${edit}, ${SIZES[1]}`,
  over: `${edit}, ${SIZES[0]}`,
  atMost: 3,
}));

const paint = (card, color) => card.roundRect(0, 0, 56, 36, 6).fill(color);
const middleOf = ({ children }) => children.length >> 1;
const insertAll = (parent, nodes, index) => nodes.forEach((node, at) => parent.addChildAt(node, index + at));

function createScene(size) {
  const createCard = (at) => paint(new Graphics({ x: (at % 100) * 60, y: Math.floor(at / 100) * 40 }), 'teal');
  const board = new Container({ children: Array.from({ length: size }, (_, at) => createCard(at)) });
  // A tenth of the cards are drawn by a layer, which no edit concerns.
  const layer = new RenderLayer();
  layer.attach(...board.children.slice(-size / 10));
  const selection = board.children.slice(0, SELECTED);
  insertAll(board, selection, middleOf(board));
  return { world: new Container({ children: [board, layer] }), board, selection, createCard };
}

export async function run({ host, time, timeOnce, checkPicture }) {
  const engine = await Engine.create({ width: 640, height: 360, scale: 1, antialias: true });
  host.append(engine.canvas);
  const show = ({ world }) => (showViewport(engine, new Viewport({ world })), draw());
  const draw = () => (engine.frame(), [engine.renderer.gl]);

  for (const size of SIZES) {
    const scene = createScene(size);
    show(scene);
    const before = await engine.window.read();
    for (const [edit, prepare] of Object.entries(EDITS)) {
      const steps = prepare(scene);
      await time(`${edit}, ${size}`, () => steps.map((step) => (step(), draw())).at(-1));
    }
    checkPicture(`${size} nodes look as they did`, await engine.window.read(), before, { tolerance: 0 });
  }

  for (const isShown of [false, true]) {
    const scene = createScene(SIZES[1]);
    const cards = Array.from({ length: PASTED }, (_, at) => scene.createCard(at));
    if (isShown) show(scene);
    await timeOnce(`paste ${PASTED} into ${SIZES[1]}, ${isShown ? 'shown' : 'not shown'}`, () => {
      insertAll(scene.board, cards, middleOf(scene.board));
      return isShown ? draw() : undefined;
    });
  }
  engine.destroy();
}
