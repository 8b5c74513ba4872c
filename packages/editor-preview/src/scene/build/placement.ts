import { DEG_TO_RAD, type Container } from 'pixi.js';
import type { SceneNode } from '../format/schema';

/** The keys that every node has, where the file leaves them out. */
export const PLACEMENT_DEFAULTS = {
  x: 0,
  y: 0,
  rotation: 0,
  scaleX: 1,
  scaleY: 1,
  pivotX: 0,
  pivotY: 0,
  alpha: 1,
  visible: true,
};

export function place(built: Container, node: SceneNode): void {
  const { x = 0, y = 0, rotation = 0, scaleX = 1, scaleY = 1, pivotX = 0, pivotY = 0 } = node;
  if (node.name !== undefined) built.label = node.name;
  built.position.set(x, y);
  built.rotation = rotation * DEG_TO_RAD;
  // Pixi makes these points on first use.
  if (scaleX !== 1 || scaleY !== 1) built.scale.set(scaleX, scaleY);
  if (pivotX !== 0 || pivotY !== 0) built.pivot.set(pivotX, pivotY);
  built.alpha = node.alpha ?? 1;
  built.visible = node.visible ?? true;
}
