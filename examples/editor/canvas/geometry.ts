import type { BuiltScene, NodePath, SceneNode } from 'oriel/editor-preview';
import { ViewportContainer } from 'oriel/scene2d';
import { Matrix, Point, Rectangle, type Container } from 'pixi.js';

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
