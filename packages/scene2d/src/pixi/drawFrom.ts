import { Matrix, type Container, type Instruction, type PointData, type Renderer } from 'pixi.js';

/** The pipes that place a node by its transform within its render group, and by the group's as a uniform. */
const PLACED_BY_UNIFORM = ['graphics', 'mesh', 'tilingSprite'];

/** Calls `draw` with the render group's transform moved, in doubles, to start from a point of the group. */
export function drawFrom({ x, y }: PointData, { globalUniforms }: Renderer, draw: () => void): void {
  if (x === 0 && y === 0) return draw();
  const { worldTransformMatrix, resolution } = globalUniforms.globalUniformData;
  const moved = new Matrix(1, 0, 0, 1, x, y).prepend(worldTransformMatrix);
  globalUniforms.push({ worldTransformMatrix: moved, size: resolution });
  draw();
  globalUniforms.pop();
}

/** Does the same for a node that its pipe draws by itself, so that no large number reaches the GPU. */
export function executeFrom(
  origin: PointData,
  instruction: Instruction,
  renderer: Renderer,
  execute: () => void,
): void {
  if (!PLACED_BY_UNIFORM.includes(instruction.renderPipeId)) return execute();
  const transform = (instruction as unknown as Container).groupTransform;
  const { tx, ty } = transform;
  transform.translate(-origin.x, -origin.y);
  try {
    drawFrom(origin, renderer, execute);
  } finally {
    Object.assign(transform, { tx, ty });
  }
}
