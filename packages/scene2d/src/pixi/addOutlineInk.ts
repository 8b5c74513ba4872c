import type { Container, Graphics, Matrix } from 'pixi.js';
import type { Box } from '../common/box';
import { DRAWING, isPath } from '../paths/Drawing';
import { addInk } from '../paths/measure';
import { pipeOf } from './nodeState';
import { readDrawing } from './readDrawing';
import { shapesOf } from './shapes';

/**
 * Widens `out` around the true outline of a path, or of a graphic that is more than boxes, after a transform.
 * @returns False for any other node.
 * @internal
 */
export function addOutlineInk(node: Container, transform: Matrix, out: Box): boolean {
  const isOutlined = pipeOf(node) === 'graphics' && !shapesOf(node as Graphics);
  const drawing = isPath(node) ? node[DRAWING] : isOutlined && readDrawing((node as Graphics).context);
  return !!drawing && !!addInk(drawing, transform, out);
}
