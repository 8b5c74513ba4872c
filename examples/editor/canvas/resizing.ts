import { sceneNodeAt, type SceneNode } from 'oriel/editor-preview';
import { Point, type PointData, type Size } from 'pixi.js';
import { tidy } from '../model/edits';
import type { Placement, Session } from '../model/Session';
import { boxOf, cornersOf, toWorld } from './geometry';
import type { Gesture } from './Gestures';

const round = (value: number, digits: number): number => Number(value.toFixed(digits));

/** Drags a corner of the selected node, while the opposite one stays. Shift keeps its proportions. */
export function resizeGesture(session: Session, corner: number): Gesture {
  const [scene, node, [path]] = [session.scene!, session.selected!, session.selection];
  const built = scene.nodeAt(path)!;
  const transform = toWorld(scene, path);
  const toParent = built.localTransform.clone();
  const box = boxOf(node, built);
  const corners = cornersOf(box);
  const [held, fixed] = [corners[corner], corners[(corner + 2) % 4]];
  const { scaleX = 1, scaleY = 1, pivotX = 0, pivotY = 0 } = node;
  const factor = new Point(1, 1);

  function position(): Placement {
    const pivot = { x: fixed.x + (pivotX - fixed.x) * factor.x, y: fixed.y + (pivotY - fixed.y) * factor.y };
    const { x, y } = toParent.apply(pivot);
    return { x: round(x, 3), y: round(y, 3) };
  }
  const scaled = (): Placement => ({
    ...position(),
    scaleX: round(scaleX * factor.x, 6),
    scaleY: round(scaleY * factor.y, 6),
  });

  return {
    move(from, to, { shiftKey }) {
      const [start, end] = [transform.applyInverse(from), transform.applyInverse(to)];
      const [x, y] = (['x', 'y'] as const).map((axis) =>
        stretch(held[axis] - fixed[axis], end[axis] - start[axis], axis === 'x' ? scaleX : scaleY),
      );
      if (shiftKey || node.type === 'circle') factor.set(Math.abs(x - 1) > Math.abs(y - 1) ? x : y);
      else factor.set(x, y);
      session.preview(scaled);
    },
    finish() {
      const size = resized(node, box, factor);
      if (!size) return session.place(scaled);
      const pivot = pivotX || pivotY ? { pivotX: tidy(pivotX * factor.x), pivotY: tidy(pivotY * factor.y) } : {};
      try {
        session.edit((document) => Object.assign(sceneNodeAt(document, path)!, position(), size, pivot));
      } catch (error) {
        session.preview();
        throw error;
      }
    },
    cancel: () => session.preview(),
  };
}

/** The factor that makes a side longer by `distance`. It then has a whole length in the parent, of 1 at least. */
function stretch(side: number, distance: number, scale: number): number {
  const length = Math.abs(side * scale);
  const factor = Math.max(Math.round(length * (1 + distance / side)), 1) / length;
  return Number.isFinite(factor) ? factor : 1;
}

/** The keys that give a node its new size, if it has such. Its stroke and its corners then stay as they are. */
function resized({ type }: SceneNode, box: Size, factor: PointData): Record<string, number> | undefined {
  const [width, height] = [round(box.width * factor.x, 3), round(box.height * factor.y, 3)];
  if (type === 'rect' || type === 'sprite') return { width, height };
  if (type === 'ellipse') return { radiusX: width / 2, radiusY: height / 2 };
  if (type === 'circle') return { radius: width / 2 };
}
