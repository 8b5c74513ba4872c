import type { Camera2D, ViewportContainer } from 'oriel/scene2d';
import { addSketch } from './sketch';

const LEAST_SPACING = 24;

/** Lines behind the world, at a spacing that suits the zoom, with the axes picked out. */
export function addGrid(view: ViewportContainer, camera: Camera2D): void {
  addSketch(view.engine, view.viewport, {
    label: 'grid',
    order: -1,
    measure() {
      const origin = camera.toView({ x: 0, y: 0 }, view.getSize());
      const spacing = 10 * 2 ** Math.ceil(Math.log2(LEAST_SPACING / (10 * camera.zoom))) * camera.zoom;
      return [origin.x, origin.y, spacing, view.width, view.height];
    },
    draw(graphics, [originX, originY, spacing, width, height]) {
      for (let x = originX % spacing; x < width; x += spacing) graphics.rect(Math.round(x), 0, 1, height);
      for (let y = originY % spacing; y < height; y += spacing) graphics.rect(0, Math.round(y), width, 1);
      graphics.fill('#1b1e25');
      graphics.rect(Math.round(originX), 0, 1, height).rect(0, Math.round(originY), width, 1).fill('#30343e');
    },
  });
}
