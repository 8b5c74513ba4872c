import type { Engine } from 'oriel/core';
import { Camera2D, CanvasLayer, Viewport, ViewportContainer } from 'oriel/scene2d';
import { Graphics, type Container, type Point } from 'pixi.js';
import { ACCENT } from './Card';
import { drag } from './drag';

const SIZE = { width: 184, height: 104 };

/** A second view of the whole board, with a frame around what `mainCamera` shows. A drag on it steers that. */
export function createMinimap(engine: Engine, board: Container, mainCamera: Camera2D): ViewportContainer {
  const camera = new Camera2D();
  const viewport = new Viewport({ world: board, camera });
  camera.fit(board, { padding: 6, size: SIZE });

  const frame = viewport.addLayer(new CanvasLayer({ parallax: 1 })).world.addChild(new Graphics());
  mainCamera.on('change', () => {
    const { x, y, width, height } = mainCamera.getVisibleArea();
    frame
      .clear()
      .rect(x, y, width, height)
      .stroke({ color: ACCENT, width: 1.5 / camera.zoom });
  });

  const steer = (point: Point): void => void (mainCamera.position = point);
  viewport.input.on('pointerdown', (press) => {
    if (!press.isPrimary) return;
    const start = mainCamera.position.clone();
    steer(press.global);
    drag(press, { move: steer, cancel: () => steer(start) });
  });
  return new ViewportContainer({ engine, viewport, ...SIZE, label: 'minimap', clearColor: '#1e2128' });
}
