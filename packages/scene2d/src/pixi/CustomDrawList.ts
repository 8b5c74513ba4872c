import { BatchableGraphics, type Container, type Graphics, type Renderer, type WebGLRenderer } from 'pixi.js';
import { DrawList, type CustomBatcher } from './DrawList';
import { readsBackdrop } from './nodeState';

/**
 * Has `drawCanvases` draw the culled, ordered nodes of a world through a batcher, and so a shader, of the caller's.
 * @example
 * const list = new CustomDrawList(engine.renderer, batcher);
 * drawCanvases([{ world }], pass, list);
 */
export class CustomDrawList extends DrawList {
  // oxlint-disable-next-line no-useless-constructor
  constructor(renderer: Renderer, batcher: CustomBatcher) {
    super(renderer, batcher);
  }

  /** @internal A large `Graphics` is batched too, where Pixi would give it a shader of its own. */
  override addContent(content: Container, add?: () => void): boolean {
    const node = content as Graphics;
    const { graphicsContext, _roundPixels } = this.renderer as WebGLRenderer;
    const isPlain =
      node.renderPipeId === 'graphics' && !node.context.customShader && !readsBackdrop(node.groupBlendMode);
    const shapes = isPlain ? graphicsContext.updateGpuContext(node.context) : null;
    if (!shapes || shapes.isBatchable) return super.addContent(node, add);
    for (const shape of shapes.batches) {
      const copy = new BatchableGraphics();
      shape.copyTo(copy);
      copy.renderable = node;
      copy.roundPixels = (_roundPixels | node._roundPixels) as 0 | 1;
      this.addElement(copy);
    }
    return true;
  }
}
