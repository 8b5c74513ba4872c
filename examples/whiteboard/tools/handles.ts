import { CanvasLayer, Path } from 'oriel/scene2d';
import { Graphics, type FederatedPointerEvent } from 'pixi.js';
import type { Editor } from '../Editor';
import type { Card } from '../model/Card';
import type { Edit } from '../model/History';
import { ACCENT } from '../theme';
import { drag } from './drag';

const MIN_WIDTH = 120;
/** In the board's units: how far outside a card its outline and its handles lie. */
const GAP = 4;
/** Below this zoom, handles would cover the card that they belong to. */
const MIN_ZOOM = 0.3;

/** Outlines the selection, and gives a lone card handles on its corners. Both keep their size at any zoom. */
export function showSelection(editor: Editor): void {
  const { viewport, camera, selection, marks } = editor;
  const outline = marks.addChild(new Path({ d: '', stroke: { color: ACCENT, width: 2, scaling: 'screen' } }));
  const layer = viewport.addLayer(new CanvasLayer());
  const corners = [0, 1].flatMap((u) =>
    [0, 1].map((v) => {
      const handle = new Graphics({ eventMode: 'static', cursor: u === v ? 'nwse-resize' : 'nesw-resize' });
      handle.on('pointerdown', (press) => selection.onlyCard && resize(editor, press, selection.onlyCard, u, v));
      return { u, v, handle: handle.rect(-4, -4, 8, 8).fill('white').stroke({ color: ACCENT, width: 1.5 }) };
    }),
  );

  const showHandles = (): void => void (layer.world.visible = !!selection.onlyCard && camera.zoom >= MIN_ZOOM);
  camera.on('change', showHandles);
  selection.on('change', () => {
    const card = selection.onlyCard;
    outline.d = selection.items.map((item) => item.outline).join('');
    showHandles();
    if (!card) return;
    const { width, height } = card.box;
    for (const { u, v, handle } of corners)
      layer.pin(handle, card, { x: u ? width + GAP : -GAP, y: v ? height + GAP : -GAP });
  });
}

/** `u` and `v` are 1 for the right and the bottom, and 0 for the left and the top. The opposite corner stays. */
function resize(editor: Editor, press: FederatedPointerEvent, card: Card, u: number, v: number): void {
  if (press.button !== 0 || !press.isPrimary) return;
  const start = card.box;
  const from = press.getLocalPosition(editor.board);
  let edit: Edit | undefined;
  drag(press, {
    move({ x, y }) {
      edit ??= editor.history.begin([card]);
      const width = Math.max(start.width + Math.round(u ? x - from.x : from.x - x), MIN_WIDTH);
      card.resize({ width, height: start.height + Math.round(v ? y - from.y : from.y - y) });
      card.moveTo({ x: u ? start.x : start.right - width, y: v ? start.y : start.bottom - card.box.height });
      editor.selection.refresh();
    },
    finish: () => edit?.commit(),
    cancel: () => edit?.cancel(),
  });
}
