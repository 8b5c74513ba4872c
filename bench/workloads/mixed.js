import { HEIGHT, WIDTH } from './definitions.js';
import { createImages, IMAGE_KINDS } from './images.js';
import { brightColor, darkColor, seededRandom } from './random.js';

export const CARD = { width: 48, height: 32 };
const CARDS_A_SIDE = 5;
const PANEL_INSET = 8;
const MARGIN = 16;

const times = (length, create) => Array.from({ length }, (_, index) => create(index));
const randomLabel = (random) => String(random(1000));

function createItem(random) {
  const share = random(10);
  const common = { x: random(32), y: random(24), tint: '#ffffff', visible: true, shifted: false };
  if (share < 6) return { ...common, type: 'sprite', kind: random(IMAGE_KINDS) };
  if (share === 6) return { ...common, type: 'text', text: randomLabel(random) };
  const shape = ['box', 'circle', 'outline'][share - 7];
  return { ...common, type: 'graphics', shape, size: 4 + 2 * random(4), color: brightColor(random) };
}

/** Of each 100 cards, four are masked, one is blurred and one is turned grey. */
function effectOf(cardNumber) {
  if (cardNumber % 25 === 7) return 'mask';
  return { 13: 'blur', 66: 'grey' }[cardNumber % 100];
}

/**
 * Three panels, each inside the last. The innermost shows 20 sections of 25 cards of 20 nodes. Nothing reaches
 * a panel's edge and all have one background, so a peer need neither clip nor fill them.
 */
export function createScene() {
  const random = seededRandom(3);
  const images = createImages(8, random);
  const background = darkColor(random);
  const panels = times(3, (depth) => ({
    x: PANEL_INSET,
    y: PANEL_INSET,
    width: WIDTH - 2 * PANEL_INSET * (depth + 1),
    height: HEIGHT - 2 * PANEL_INSET * (depth + 1),
    background,
  }));
  const sections = times(20, (section) => ({
    x: MARGIN + (section % 5) * CARDS_A_SIDE * CARD.width,
    y: MARGIN + Math.floor(section / 5) * CARDS_A_SIDE * CARD.height,
    cards: times(CARDS_A_SIDE ** 2, (card) => ({
      x: (card % CARDS_A_SIDE) * CARD.width,
      y: Math.floor(card / CARDS_A_SIDE) * CARD.height,
      effect: effectOf(section * CARDS_A_SIDE ** 2 + card),
      items: times(20, () => createItem(random)),
    })),
  }));

  const cards = sections.flatMap((section) => section.cards);
  const all = cards.flatMap((card) => card.items);
  const pools = {
    all,
    text: all.filter((item) => item.type === 'text'),
    graphics: all.filter((item) => item.type === 'graphics'),
    masked: cards.filter((card) => card.effect === 'mask').flatMap((card) => card.items),
    filtered: cards.filter((card) => card.effect && card.effect !== 'mask').flatMap((card) => card.items),
  };
  return { ...images, background, panels, sections, pools, random };
}

const shift = (item) => ({ x: item.x + (item.shifted ? -3 : 3), shifted: !item.shifted });

/** Frames take these in turn: the pool to pick an item from, the property to update, and the item's new values. */
const EDITS = [
  ['all', 'position', shift],
  ['text', 'text', (_, random) => ({ text: randomLabel(random) })],
  ['graphics', 'shape', (_, random) => ({ size: 4 + 2 * random(4), color: brightColor(random) })],
  ['masked', 'position', shift],
  ['all', 'tint', (_, random) => ({ tint: brightColor(random) })],
  ['filtered', 'position', shift],
  ['all', 'visible', (item) => ({ visible: !item.visible })],
];

/** Applies a frame's edit to the model, and tells the adapter's view of it. */
export function edit({ pools, random }, frame, view) {
  const [pool, property, newValues] = EDITS[frame % EDITS.length];
  const item = pools[pool][random(pools[pool].length)];
  Object.assign(item, newValues(item, random));
  view.update(item, property);
}
