import type { BuiltScene, NodePath, SceneNode } from 'oriel/editor-preview';
import { ViewportContainer } from 'oriel/scene2d';
import { Matrix, Point, Rectangle, type Container, type PointData } from 'pixi.js';

/** From a node's space to the editor's world, even if it lies inside one of the scene's own viewports. */
export function toWorld(scene: BuiltScene, path: NodePath): Matrix {
  const node = scene.nodeAt(path)!;
  node.updateLocalTransform();
  return parentToWorld(scene, path).append(node.localTransform);
}

/** The same for the space that the node's position is in. */
export function parentToWorld(scene: BuiltScene, path: NodePath): Matrix {
  if (path.length === 0) return new Matrix();
  const above = path.slice(0, -1);
  const [parent, transform] = [scene.nodeAt(above), toWorld(scene, above)];
  return parent instanceof ViewportContainer ? transform.append(parent.viewport.canvasTransform) : transform;
}

/** A node's extent in its own space. A shape's leaves out its stroke, so that it has the size that the file gives. */
export function boxOf(node: SceneNode, built: Container): Rectangle {
  if (node.type === 'rect') return new Rectangle(0, 0, node.width, node.height);
  if (node.type === 'circle') return new Rectangle().pad(node.radius);
  if (node.type === 'ellipse') return new Rectangle().pad(node.radiusX, node.radiusY);
  return built.getLocalBounds().rectangle.clone();
}

/** Clockwise from the top left. */
export const cornersOf = ({ left, top, right, bottom }: Rectangle): Point[] => [
  new Point(left, top),
  new Point(right, top),
  new Point(right, bottom),
  new Point(left, bottom),
];

/** A frame on the screen counts as at least this many pixels long and wide, so that there is room to take hold of it. */
export const LEAST_FRAME = 32;

/** The middle of a frame, and the direction and the length of its top and its left side. */
export function axesOf([a, b, c, d]: PointData[]): { centre: PointData; axes: (PointData & { length: number })[] } {
  const axes = [b, d].map(({ x, y }, at) => {
    const length = Math.hypot(x - a.x, y - a.y);
    return length > 0 ? { x: (x - a.x) / length, y: (y - a.y) / length, length } : { x: 1 - at, y: at, length };
  });
  return { centre: { x: (a.x + c.x) / 2, y: (a.y + c.y) / 2 }, axes };
}

/** Whether a point is inside a frame, each of whose sides counts as at least `least` long. */
export function isInFrame(point: PointData, corners: PointData[], least: number): boolean {
  const { centre, axes } = axesOf(corners);
  const [across, down] = axes;
  const { x, y } = new Matrix(across.x, across.y, down.x, down.y, centre.x, centre.y).applyInverse(point);
  return Math.abs(x) <= Math.max(across.length, least) / 2 && Math.abs(y) <= Math.max(down.length, least) / 2;
}
