import type { ViewportContainer } from 'oriel/scene2d';
import { addSketch } from './sketch';

const LEAST_SPACING = 24;

/** Lines behind the world, at a spacing that suits the zoom, with the axes picked out. */
export function addGrid(view: ViewportContainer): void {
  addSketch(view, {
    label: 'grid',
    order: -1,
    measure({ a: zoom, tx, ty }) {
      const spacing = 10 * 2 ** Math.ceil(Math.log2(LEAST_SPACING / (10 * zoom))) * zoom;
      return [tx, ty, spacing, view.width, view.height];
    },
    draw(graphics, [originX, originY, spacing, width, height]) {
      for (let x = originX % spacing; x < width; x += spacing) graphics.rect(Math.round(x), 0, 1, height);
      for (let y = originY % spacing; y < height; y += spacing) graphics.rect(0, Math.round(y), width, 1);
      graphics.fill('#1b1e25');
      graphics.rect(Math.round(originX), 0, 1, height).rect(0, Math.round(originY), width, 1).fill('#30343e');
    },
  });
}
