import type { Box } from '../common/box';
import type { Drawing } from './Drawing';
import type { Figure } from './Figure';

export function createDrawing(figures: readonly Figure[], box: Box, pad: number, isOfPath: boolean): Drawing {
  const drawing = { figures, box, pad, segments: 0, length: 0, isOfPath };
  for (const { contours } of figures) {
    for (const { kinds, roughLength } of contours) {
      drawing.segments += kinds.length;
      drawing.length += roughLength;
    }
  }
  return drawing;
}
