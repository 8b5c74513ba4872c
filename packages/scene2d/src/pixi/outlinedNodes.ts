import type { Container, Graphics, Matrix } from 'pixi.js';
import type { Box } from '../common/box';
import { DRAWING, isPath } from '../paths/Drawing';
import { addInk } from '../paths/measure';
import { pipeOf } from './nodeState';
import { isAlive } from './nodeTextures';
import { readDrawing } from './readDrawing';
import { shapesOf } from './shapes';

/** Whether a node is a path, or a graphic that is more than boxes. */
export const isOutlined = (node: Container): boolean =>
  isPath(node) || (pipeOf(node) === 'graphics' && isAlive(node) && !shapesOf(node as Graphics));

/**
 * Widens `out` around the true outline of such a node, after a transform.
 * @returns False for any other node.
 * @internal
 */
export function addOutlineInk(node: Container, transform: Matrix, out: Box): boolean {
  if (!isOutlined(node)) return false;
  addInk(isPath(node) ? node[DRAWING] : readDrawing((node as Graphics).context), transform, out);
  return true;
}
