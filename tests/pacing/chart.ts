import { Container, Graphics, Matrix, Text } from 'pixi.js';
import { pixelAt } from '../support/pixels';

export const [WIDTH, HEIGHT] = [160, 120];
const SIDE = 40;

export const tile = (color, x, y, side = SIDE) => new Graphics({ x, y }).rect(0, 0, side, side).fill(color);

/** Squares of 40 units, each with a colour of its own and none black, from -200 to 200 each way. */
export function createChart({ hasText = false } = {}) {
  const world = new Container();
  for (let row = -5; row < 5; row++) {
    for (let column = -5; column < 5; column++) {
      const color = { r: 140 + column * 22, g: 140 + row * 22, b: (row + column) % 2 ? 60 : 220 };
      world.addChild(tile(color, column * SIDE, row * SIDE));
      if (hasText)
        world.addChild(new Text({ text: 'Ag', x: column * SIDE + 4, y: row * SIDE + 4, style: { fontSize: 14 } }));
    }
  }
  return world;
}

/** A camera that has a point of the world in the middle of the view. */
export const lookAt = (zoom, turn = 0, x = 0, y = 0) =>
  new Matrix()
    .translate(-x, -y)
    .scale(zoom, zoom)
    .rotate(turn)
    .translate(WIDTH / 2, HEIGHT / 2);

/**
 * Resampling blurs only edges. So where the exact picture has one colour for `reach` pixels all round, any picture must
 * have it too. Returns the first pixel that doesn't.
 */
export function wrongPlace(actual, exact, reach) {
  const { width, height } = exact;
  const words = new Uint32Array(exact.data.buffer);
  const wordAt = (x, y) => words[Math.min(Math.max(y, 0), height - 1) * width + Math.min(Math.max(x, 0), width - 1)];
  const isFlatAround = (x, y) => {
    for (let down = -reach; down <= reach; down++)
      for (let across = -reach; across <= reach; across++)
        if (wordAt(x + across, y + down) !== wordAt(x, y)) return false;
    return true;
  };
  // An edge that lies just out of view blurs into it.
  for (let y = reach; y < height - reach; y++) {
    for (let x = reach; x < width - reach; x++) {
      const [found, wanted] = [pixelAt(actual, x, y), pixelAt(exact, x, y)];
      if (found.some((value, at) => Math.abs(value - wanted[at]) > 2) && isFlatAround(x, y))
        return `${found} at ${x}, ${y}, not ${wanted}`;
    }
  }
  return null;
}
