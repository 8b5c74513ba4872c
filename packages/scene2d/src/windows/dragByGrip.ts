import type { FederatedPointerEvent } from 'pixi.js';
import type { EmbeddedWindow } from './EmbeddedWindow';
import type { Grip } from './WindowFrame';

/** Lets a pointer move or resize a window by one of its grips. A cancelled drag goes back. Returns a function that ends one. */
export function dragByGrip(window: EmbeddedWindow, grip: Grip): () => void {
  const { sideX, sideY } = grip;
  const { shield } = window.frame;
  const isMove = sideX === 0 && sideY === 0;
  let pointerId: number | null = null;
  let start = { pointerX: 0, pointerY: 0, x: 0, y: 0, width: 0, height: 0 };

  const drag = (event: FederatedPointerEvent): void => {
    if (event.pointerId !== pointerId) return;
    const dx = Math.round(event.global.x - start.pointerX);
    let dy = Math.round(event.global.y - start.pointerY);
    if (isMove) {
      window.moveTo(start.x + dx, start.y + dy);
      // It stays where the edge of the view stopped it, should the view grow later.
      return window.moveTo(window.x, window.y);
    }
    // The title bar can't leave the view, so a taller window would grow at the bottom instead.
    if (sideY < 0 && window.keepInView) dy = Math.max(dy, -start.y);
    window.resize(Math.max(start.width + dx * sideX, 0), Math.max(start.height + dy * sideY, 0));
    // The size limits may have stopped it, so the opposite edge is held by what the size became.
    window.moveTo(
      start.x + (sideX < 0 ? start.width - window.width : 0),
      start.y + (sideY < 0 ? start.height - window.height : 0),
    );
  };
  const end = (): void => {
    if (pointerId !== null) shield.visible = false;
    pointerId = null;
    grip.off('globalpointermove', drag);
  };
  const release = (event: FederatedPointerEvent): void => void (event.pointerId === pointerId && end());

  grip.on('pointerdown', (event) => {
    if (event.button !== 0 || (isMove && !window.movable)) return;
    const { x, y, width, height } = window;
    end();
    pointerId = event.pointerId;
    start = { pointerX: event.global.x, pointerY: event.global.y, x, y, width, height };
    grip.on('globalpointermove', drag);
    // A finger doesn't hover, and the others may have work of their own.
    Object.assign(shield, { visible: event.pointerType !== 'touch', cursor: grip.cursor });
  });
  grip.on('pointercancel', (event) => {
    if (event.pointerId !== pointerId) return;
    if (!isMove) window.resize(start.width, start.height);
    window.moveTo(start.x, start.y);
  });
  grip.on('pointerup', release).on('pointerupoutside', release);
  return end;
}
