import { ViewportContainer, type Camera2D } from 'oriel/scene2d';
import { Matrix, type Container, type Point, type Rectangle } from 'pixi.js';
import type { Session } from '../model/Session';
import { ACCENT, addSketch } from './sketch';

const HANDLE = 6;

/** Where the selected node is in the world, even if it lies inside one of the scene's own viewports. */
export class SelectionShape {
  /** From the root down to the selected node. */
  private chain: Container[] = [];
  private box: Rectangle | null = null;

  constructor(session: Session) {
    const follow = (): void => {
      const { scene, selection, problem } = session;
      if (!scene && !problem) return;
      this.chain =
        scene && selection ? [scene.root, ...selection.map((_, at) => scene.nodeAt(selection.slice(0, at + 1))!)] : [];
      this.box = this.node?.getLocalBounds().rectangle.clone() ?? null;
    };
    session.on('change', follow).on('build', follow);
  }

  get node(): Container | undefined {
    return this.chain.at(-1);
  }

  corners(): Point[] {
    if (!this.box) return [];
    const toWorld = new Matrix();
    for (const node of this.chain) {
      node.updateLocalTransform();
      toWorld.append(node.localTransform);
      if (node instanceof ViewportContainer && node !== this.node) toWorld.append(node.viewport.canvasTransform);
    }
    const { left, top, right, bottom } = this.box;
    const corners = [
      { x: left, y: top },
      { x: right, y: top },
      { x: right, y: bottom },
      { x: left, y: bottom },
    ];
    return corners.map((corner) => toWorld.apply(corner));
  }
}

/** Outlines the selection in one view. It is on a layer of that view, so the world and its other views are untouched. */
export function addSelectionFrame(view: ViewportContainer, camera: Camera2D, shape: SelectionShape): void {
  addSketch(view.engine, view.viewport, {
    label: 'selection',
    order: 1,
    measure() {
      const corners = shape.corners().map((corner) => camera.toView(corner, view.getSize()));
      return shape.node ? corners.flatMap(({ x, y }) => [Math.round(x), Math.round(y)]) : null;
    },
    draw(graphics, points) {
      graphics.poly(points).stroke({ color: ACCENT, width: 2, join: 'bevel' });
      for (let at = 0; at < points.length; at += 2) {
        graphics.rect(points[at] - HANDLE / 2, points[at + 1] - HANDLE / 2, HANDLE, HANDLE);
      }
      graphics.fill('white');
    },
  });
}
