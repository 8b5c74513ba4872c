import type { Container, Graphics, Matrix } from 'pixi.js';
import type { Box } from '../common/box';
import { DRAWING, isPath } from '../paths/Drawing';
import { addInk } from '../paths/measure';
import { isOutlined } from './graphicsKind';
import { readDrawing } from './readDrawing';

/**
 * Widens `out` around the true outline of a path, or of a graphic that is more than boxes, after a transform.
 * @returns False for any other node.
 * @internal
 */
export function addOutlineInk(node: Container, transform: Matrix, out: Box): boolean {
  if (!isOutlined(node)) return false;
  addInk(isPath(node) ? node[DRAWING] : readDrawing((node as Graphics).context), transform, out);
  return true;
}
