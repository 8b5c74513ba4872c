import type { BuiltScene, NodePath } from 'oriel/editor-preview';
import { CanvasLayer, ViewportContainer } from 'oriel/scene2d';
import { Graphics, Rectangle, type Point } from 'pixi.js';
import type { Session } from '../model/Session';
import { axesOf, boxOf, cornersOf, LEAST_FRAME, toWorld } from './geometry';
import { resizeGesture } from './resizing';
import { ACCENT, addSketch } from './sketch';
import type { Workspace } from './Workspace';

/** The corners of each selected node, in the world. */
export function selectionCorners(session: Session): Point[][] {
  const { scene, selection } = session;
  if (!scene) return [];
  return selection.map((path) => {
    const [built, transform] = [scene.nodeAt(path)!, toWorld(scene, path)];
    // The size that it was built with, since the document is ahead while the scene is being built again.
    return cornersOf(boxOf(scene.placeOf(built)!.node, built)).map((corner) => transform.apply(corner));
  });
}

/** Outlines the selection, with handles. They are on layers of one view, so the world and its other views are untouched. */
export function addSelectionFrame(session: Session, workspace: Workspace): void {
  const { sceneView, gestures } = workspace;
  let frames: Point[][] = [];
  const layer = sceneView.viewport.addLayer(new CanvasLayer({ order: 2 }));
  const handles = [0, 1, 2, 3].map((corner) => {
    const hitArea = new Rectangle().pad(7);
    const handle = new Graphics({ label: 'handle', eventMode: 'static', hitArea, roundPixels: true });
    handle.rect(-4, -4, 8, 8).fill(ACCENT).rect(-3, -3, 6, 6).fill('white');
    handle.on('pointerdown', (event) => {
      if (workspace.isEditing(event) && session.scene) gestures.begin(event, resizeGesture(session, corner));
    });
    return handle;
  });
  const redraw = addSketch(sceneView, {
    label: 'selection',
    order: 1,
    measure(toView) {
      if (frames.length === 1) spreadHandles(frames[0].map((corner) => toView.apply(corner)));
      return frames
        .flat()
        .map((corner) => toView.apply(corner))
        .flatMap(({ x, y }) => [Math.round(x), Math.round(y)]);
    },
    draw(graphics, points) {
      for (let at = 0; at < points.length; at += 8)
        graphics.poly(points.slice(at, at + 8)).stroke({ color: ACCENT, width: 2, join: 'bevel' });
    },
  });

  /** On a small frame they stand off from the corners, or they would cover it. */
  function spreadHandles(corners: Point[]): void {
    const [across, down] = axesOf(corners).axes.map(({ x, y, length }) => {
      const gap = Math.max(LEAST_FRAME - length, 0) / 2;
      return { x: x * gap, y: y * gap };
    });
    cornersOf(new Rectangle().pad(1)).forEach(({ x: u, y: v }, at) =>
      handles[at].pivot.set(-Math.round(u * across.x + v * down.x), -Math.round(u * across.y + v * down.y)),
    );
  }

  function pinHandles(scene: BuiltScene, path: NodePath, corners: Point[]): void {
    // What is inside one of the scene's viewports is in another world, so its handles go on that viewport.
    const depth = path.findIndex((_, at) => scene.nodeAt(path.slice(0, at)) instanceof ViewportContainer);
    const anchor = depth < 0 ? path : path.slice(0, depth);
    const transform = toWorld(scene, anchor);
    corners.forEach((corner, at) => {
      const [point, opposite] = [transform.applyInverse(corner), corners[(at + 2) % 4]];
      // A node with a scale of 0 has no corners to tell apart.
      layer.pin(handles[at], scene.nodeAt(anchor)!, Number.isFinite(point.x + point.y) ? point : undefined);
      handles[at].cursor = (corner.x - opposite.x) * (corner.y - opposite.y) > 0 ? 'nwse-resize' : 'nesw-resize';
    });
  }

  function update(): void {
    frames = selectionCorners(session);
    layer.world.visible = frames.length === 1;
    if (frames.length === 1) pinHandles(session.scene!, session.selection[0], frames[0]);
    redraw();
  }
  session.on('change', update).on('build', update).on('preview', update);
  update();
}
