import type { Container, Graphics, Instruction, Renderer } from 'pixi.js';
import type { Hooks } from '../../common/Hooks';

/** The pipes that draw no node, or only with Pixi's own shaders and geometry. */
const SAFE_PIPES = /^(batch|uniformBatch|blendMode|filter|renderGroup|.*Mask|tilingSprite)$/;

/** Sends through `guard` each draw of a node that may use a shader or a geometry of the program's own. */
export function hookCustomDraws(
  { renderPipes }: Renderer,
  hooks: Hooks,
  guard: (node: Container, draw: () => void) => void,
): void {
  for (const [name, pipe] of Object.entries(renderPipes)) {
    if (SAFE_PIPES.test(name) || !('execute' in pipe)) continue;
    hooks.around(pipe as { execute(instruction: Instruction): void }, 'execute', (proceed, [instruction]) => {
      const node = instruction as unknown as Graphics;
      if (name === 'graphics' && !node.context.customShader) proceed();
      else guard(node, proceed);
    });
  }
}
