import type { Geometry } from 'pixi.js';

type Factor = 'zero' | 'one' | 'src-alpha' | 'dst' | 'one-minus-src-alpha' | 'one-minus-dst-alpha';
export type Equation = { srcFactor: Factor; dstFactor: Factor; operation: 'add' | 'min' | 'max' };

export interface BlendStep {
  color: Equation;
  alpha: Equation;
}

const equation = (srcFactor: Factor, dstFactor: Factor, operation: Equation['operation'] = 'add'): Equation => ({
  srcFactor,
  dstFactor,
  operation,
});
const keepingAlpha = (color: Equation): BlendStep => ({ color, alpha: equation('zero', 'one') });
const UNDER = equation('one-minus-dst-alpha', 'one');
/** Shows the node's own colour as far as the picture is empty. */
const FILL_GAPS: BlendStep = { color: UNDER, alpha: UNDER };

/**
 * The draws that each of Pixi's modes takes in a picture that will be laid over another. Added light has no alpha, so
 * that it is added to that one too. The modes that aren't here are right as they are.
 */
export const BLEND_STEPS: Record<string, readonly BlendStep[] | undefined> = {
  add: [keepingAlpha(equation('one', 'one'))],
  'add-npm': [keepingAlpha(equation('src-alpha', 'one'))],
  multiply: [keepingAlpha(equation('dst', 'one-minus-src-alpha')), FILL_GAPS],
  min: [FILL_GAPS, keepingAlpha(equation('one', 'one', 'min'))],
  max: [FILL_GAPS, keepingAlpha(equation('one', 'one', 'max'))],
};

/**
 * Makes one draw's worth of indices go through its steps. Shapes may overlap, so each takes all of its steps before the
 * next begins. A shape ends at a triangle whose vertices all lie outside its range.
 */
export function drawInSteps(
  steps: readonly BlendStep[],
  { indexBuffer, topology }: Pick<Geometry, 'indexBuffer' | 'topology'>,
  start: number,
  size: number,
  draw: (step: BlendStep, start: number, size: number) => void,
): void {
  const end = start + size;
  const indices = steps.length > 1 && topology === 'triangle-list' && indexBuffer?.data;
  let from = start;
  for (let at = start, lowest = 0, highest = -1; indices && at < end; at += 3) {
    const a = indices[at];
    const b = indices[at + 1];
    const c = indices[at + 2];
    const low = Math.min(a, b, c);
    const high = Math.max(a, b, c);
    if (low > highest || high < lowest) {
      if (at > from) for (const step of steps) draw(step, from, at - from);
      [from, lowest, highest] = [at, low, high];
    } else [lowest, highest] = [Math.min(lowest, low), Math.max(highest, high)];
  }
  for (const step of steps) draw(step, from, end - from);
}
