import Konva from 'konva/lib/Core';
import { contextOf, createLayer, loadSpriteMaker } from './konvaNodes.js';

/** Konva renumbers all the siblings of a removed node, so each run of this many nodes has a group. */
const GROUP_SIZE = 256;
const GRID_STEP = 32;
const keyOf = (column, row) => row * 4096 + column;
const stepOf = (coordinate) => Math.floor(coordinate / GRID_STEP);

/** Item indices by the grid square that holds the item's top left corner. */
class Grid {
  #squares = new Map();

  #squareAt(x, y) {
    const key = keyOf(stepOf(x), stepOf(y));
    return this.#squares.get(key) ?? this.#squares.set(key, []).get(key);
  }

  add(index, x, y) {
    this.#squareAt(x, y).push(index);
  }

  remove(index, x, y) {
    const square = this.#squareAt(x, y);
    square.splice(square.indexOf(index), 1);
  }

  /** The indices of the items that overlap the area, in drawing order. */
  search({ x, y, width, height }, items, size) {
    const found = [];
    for (let row = stepOf(y - size); row <= stepOf(y + height); row++) {
      for (let column = stepOf(x - size); column <= stepOf(x + width); column++) {
        for (const index of this.#squares.get(keyOf(column, row)) ?? []) {
          const item = items[index];
          if (item.x > x - size && item.x < x + width && item.y > y - size && item.y < y + height) found.push(index);
        }
      }
    }
    return found.sort((a, b) => a - b);
  }
}

function createPanelView(host, panel, size, createSprite) {
  const layer = createLayer(host, panel);
  const context = contextOf(layer);
  const view = { x: 0, y: 0, width: panel.width, height: panel.height };
  const grid = new Grid();
  const nodes = [];
  let damage = [];
  let viewChanged = true;

  /** Damages a sprite's place, or with a second position the box around both. */
  function addDamage(x, y, otherX = x, otherY = y) {
    if (viewChanged) return;
    const width = Math.abs(otherX - x) + size;
    const height = Math.abs(otherY - y) + size;
    damage.push({ x: Math.min(x, otherX), y: Math.min(y, otherY), width, height });
  }

  function add(index, item) {
    if (index % GROUP_SIZE === 0) layer.add(new Konva.Group());
    layer.children.at(-1).add((nodes[index] = createSprite(item)));
    grid.add(index, item.x, item.y);
    addDamage(item.x, item.y);
  }

  function redraw(area) {
    const { x, y, width, height } = area;
    context.save();
    context.translate(-view.x, -view.y); // moving the layer would make Konva visit every node
    context.beginPath();
    context.rect(x, y, width, height);
    context.clip();
    context.clearRect(x, y, width, height);
    for (const index of grid.search(area, panel.items, size)) nodes[index].drawScene();
    context.restore();
  }

  panel.items.forEach((item, index) => add(index, item));
  return {
    add,
    move(index, x, y) {
      const old = nodes[index].position();
      nodes[index].x(x).y(y);
      grid.remove(index, old.x, old.y);
      grid.add(index, x, y);
      addDamage(old.x, old.y, x, y);
    },
    remove(index) {
      const { x, y } = nodes[index].position();
      nodes[index].destroy();
      grid.remove(index, x, y);
      addDamage(x, y);
    },
    pan(x, y) {
      Object.assign(view, { x, y });
      viewChanged = true;
    },
    render() {
      if (!viewChanged && !damage.length) return [];
      for (const area of viewChanged ? [view] : damage) redraw(area);
      viewChanged = false;
      damage = [];
      return [context];
    },
  };
}

/** The program keeps damage rectangles and a spatial grid itself, and has Konva draw single shapes. */
export async function createRedrawView(host, scene) {
  const createSprite = await loadSpriteMaker(scene);
  const views = scene.panels.map((panel) => createPanelView(host, panel, scene.size, createSprite));
  return {
    move: (panel, index, x, y) => views[panel].move(index, x, y),
    add: (panel, index, item) => views[panel].add(index, item),
    remove: (panel, index) => views[panel].remove(index),
    pan: (x, y) => views[0].pan(x, y),
    render: () => views.flatMap((view) => view.render()),
  };
}
