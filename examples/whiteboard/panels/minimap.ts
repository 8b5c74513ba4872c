import { Camera2D, CanvasLayer, Path, Viewport, ViewportContainer } from 'oriel/scene2d';
import type { Point } from 'pixi.js';
import type { Editor } from '../Editor';
import { outlineOfBox } from '../model/Item';
import { PANEL } from '../theme';
import { drag } from '../tools/drag';

const SIZE = { width: 168, height: 104 };

/** A second view of the whole board, with a frame around what the main one shows. A drag on it steers that. */
export function createMinimap({ engine, board, history, camera: mainCamera }: Editor): ViewportContainer {
  const camera = new Camera2D();
  const viewport = new Viewport({ world: board, camera });
  const fit = (): void => camera.fit(board.extent, { padding: 6, size: SIZE });
  history.on('change', fit);
  fit();

  const frame = new Path({ d: '', stroke: { color: '#ffa23e', width: 1.5, scaling: 'screen' } });
  viewport.addLayer(new CanvasLayer({ parallax: 1 })).world.addChild(frame);
  mainCamera.on('change', () => (frame.d = outlineOfBox(mainCamera.getVisibleArea())));

  // With its input off, the cards in it can't be picked or tabbed to, and it takes the pointer as a plain sprite does.
  const minimap = new ViewportContainer({
    engine,
    viewport,
    ...SIZE,
    label: 'minimap',
    clearColor: PANEL,
    inputEnabled: false,
    eventMode: 'static',
    cursor: 'pointer',
  });
  minimap.on('pointerdown', (press) => {
    if (!press.isPrimary) return;
    const start = mainCamera.position.clone();
    const steer = (point: Point): void => void (mainCamera.position = camera.toWorld(minimap.toLocal(point), SIZE));
    steer(press.global);
    drag(press, { move: steer, cancel: () => (mainCamera.position = start) });
  });
  return minimap;
}
