import { CanvasLayer, type Viewport } from 'oriel/scene2d';
import { Graphics, Rectangle } from 'pixi.js';
import { ACCENT } from './Card';
import { drag } from './drag';
import type { Selection } from './Selection';

const MIN_SIDE = 60;

/** Handles on the corners of the selected card. They keep their size at any zoom. */
export function addHandles(viewport: Viewport, selection: Selection): void {
  const layer = viewport.addLayer(new CanvasLayer());
  const corners = [0, 1].flatMap((u) =>
    [0, 1].map((v) => {
      const handle = new Graphics({ eventMode: 'static', cursor: u === v ? 'nwse-resize' : 'nesw-resize' });
      return { u, v, handle: handle.rect(-4, -4, 8, 8).fill('white').stroke({ color: ACCENT, width: 1.5 }) };
    }),
  );

  function pinAll(): void {
    const card = selection.only;
    for (const { handle } of corners) handle.visible = !!card;
    if (!card) return;
    for (const { u, v, handle } of corners) layer.pin(handle, card, { x: u * card.box.width, y: v * card.box.height });
  }
  selection.on('change', pinAll);

  viewport.input.on('pointerdown', (press) => {
    const corner = corners.find(({ handle }) => handle === press.target);
    const card = selection.only;
    if (!corner || !card || press.button !== 0 || !press.isPrimary) return;
    const start = card.box;
    const { left, top, right, bottom } = start;
    const setBox = (box: Rectangle): void => {
      card.box = box;
      pinAll();
    };
    drag(press, {
      move({ x, y }) {
        const width = Math.max(corner.u ? x - left : right - x, MIN_SIDE);
        const height = Math.max(corner.v ? y - top : bottom - y, MIN_SIDE);
        setBox(new Rectangle(corner.u ? left : right - width, corner.v ? top : bottom - height, width, height));
      },
      cancel: () => setBox(start),
    });
  });
}
