import { Matrix, type GraphicsInstructions, type GraphicsPath } from 'pixi.js';

/** Whether a context's instructions begin with ones that draw the same as those of `start`. */
export function startsWithDrawing(
  instructions: readonly GraphicsInstructions[],
  start: readonly GraphicsInstructions[],
): boolean {
  return (
    start.length <= instructions.length && start.every((each, index) => isSameInstruction(each, instructions[index]))
  );
}

function isSameInstruction(a: GraphicsInstructions, b: GraphicsInstructions): boolean {
  if (a.action !== b.action || a.action === 'texture' || b.action === 'texture') return false;
  return (
    hasSameFields(a.data.style, b.data.style) &&
    isSamePath(a.data.path, b.data.path) &&
    isSamePath(a.data.hole, b.data.hole)
  );
}

function isSamePath(a: GraphicsPath | undefined, b: GraphicsPath | undefined): boolean {
  const [first, second] = [a, b].map((path) => path?.shapePath.shapePrimitives ?? []);
  return (
    first.length === second.length &&
    first.every(
      ({ shape, transform }, index) =>
        hasSameFields(shape, second[index].shape) && isSameField(transform, second[index].transform),
    )
  );
}

const hasSameFields = (a: object, b: object): boolean =>
  Object.entries(a).every(([key, value]) => isSameField(value, Reflect.get(b, key)));

function isSameField(a: unknown, b: unknown): boolean {
  if (a instanceof Matrix && b instanceof Matrix) return a.equals(b);
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((item, index) => item === b[index]);
  return a === b;
}
