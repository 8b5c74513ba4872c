import { HEIGHT, WIDTH } from './definitions.js';
import { createContext, createImages, IMAGE_KINDS } from './images.js';
import { darkColor, seededRandom } from './random.js';

/** No edit takes a sprite further than this from where it began, on either axis. */
export const MAX_DRIFT = 8;

const cellAt = (x, y, cell) => (cell ? Math.floor(y / cell[1]) * 1000 + Math.floor(x / cell[0]) : 0);

/** Panels of sprites. An item keeps its index for good: a removed one is only marked so. */
export function createScene({ grid, count, size, change, cell, screens = 1 }) {
  const random = seededRandom(1);
  const images = createImages(size, random);
  const width = WIDTH / grid;
  const height = HEIGHT / grid;
  const overhang = grid > 1 ? size / 2 : 0; // so that a panel has to clip on every side

  const createItem = () => {
    const x = random(width * screens);
    const y = random(height * screens);
    const kind = random(IMAGE_KINDS);
    return { x: x - overhang, y: y - overhang, kind, cell: cellAt(x, y, cell), drift: 0, removed: false };
  };
  const panels = Array.from({ length: grid * grid }, (_, index) => ({
    x: (index % grid) * width,
    y: Math.floor(index / grid) * height,
    width,
    height,
    items: Array.from({ length: count }, createItem).sort((a, b) => a.cell - b.cell),
    background: darkColor(random),
  }));
  return { ...images, change, cell, panels, camera: { x: 0, y: 0 }, random };
}

function moveAny({ panels, random }, frame, view) {
  const panel = panels.length > 1 ? 5 : 0;
  const index = random(panels[panel].items.length);
  const item = panels[panel].items[index];
  let distance = frame & 1 ? 3 : -3;
  if (Math.abs(item.drift + distance) > MAX_DRIFT) distance = -distance;
  item.drift += distance;
  view.move(panel, index, (item.x += distance), (item.y += distance));
}

const EDITS = {
  none() {},
  one: moveAny,
  hundred(scene, frame, view) {
    for (let moved = 0; moved < 100; moved++) moveAny(scene, frame + moved, view);
  },
  all({ panels }, frame, view) {
    panels.forEach(({ items }, panel) => {
      for (let index = 0; index < items.length; index++) {
        const item = items[index];
        const distance = (frame + index) & 4 ? 1 : -1;
        view.move(panel, index, (item.x += distance), (item.y += distance));
      }
    });
  },
  pan({ camera }, frame, view) {
    view.pan((camera.x = 3000 + frame * 23), (camera.y = 2000 + frame * 13));
  },
  replace({ panels: [{ items }], cell, size, random }, _frame, view) {
    let index;
    do index = random(items.length);
    while (items[index].removed);
    items[index].removed = true;
    view.remove(0, index);

    // Wholly inside one cell, so that on top of the scene and on top of that cell are the same picture.
    const x = random(WIDTH / cell[0]) * cell[0] + random(cell[0] - size);
    const y = random(HEIGHT / cell[1]) * cell[1] + random(cell[1] - size);
    const item = { x, y, kind: random(IMAGE_KINDS), cell: cellAt(x, y, cell), drift: 0, removed: false };
    view.add(0, items.push(item) - 1, item);
  },
};

/** Applies a frame's edits to the model, and tells the adapter's view of each. */
export const edit = (scene, frame, view) => EDITS[scene.change](scene, frame, view);

/** The model as it is now, drawn with plain Canvas 2D. */
export function drawReference({ panels, images, size, camera }) {
  const context = createContext(WIDTH, HEIGHT);
  for (const panel of panels) {
    context.save();
    context.beginPath();
    context.rect(panel.x, panel.y, panel.width, panel.height);
    context.clip();
    context.fillStyle = panel.background;
    context.fill();
    for (const item of panel.items) {
      const x = item.x - camera.x;
      const y = item.y - camera.y;
      const inView = x > -size && y > -size && x < WIDTH && y < HEIGHT;
      if (inView && !item.removed) context.drawImage(images[item.kind], panel.x + x, panel.y + y);
    }
    context.restore();
  }
  return context.canvas;
}
