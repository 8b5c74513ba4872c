import {
  BatchableGraphics,
  type BatchableSprite,
  type Batcher,
  type Container,
  type DefaultBatchableMeshElement,
  type DefaultBatchableQuadElement,
  type Graphics,
  type Instruction,
  type InstructionSet,
  type Renderer,
  type WebGLRenderer,
} from 'pixi.js';
import { DrawList, STEP } from './DrawList';
import { readsBackdrop } from './nodeState';

/** A sprite, a text, a small mesh or a shape of a `Graphics`, as Pixi hands it to a batcher. */
export type BatchElement = (DefaultBatchableQuadElement | DefaultBatchableMeshElement) & { renderable?: Container };

/** Takes the place of Pixi's default batcher. All elements of a canvas are added before any of it is drawn. */
export interface CustomBatcher {
  /** Starts a canvas. */
  begin(): void;
  /** Takes the next element in drawing order. */
  add(element: BatchElement): void;
  /** Returns what draws the elements added since the last call, which a mask calls twice. Null if there are none. */
  take(): (() => void) | null;
  /** Handles what isn't batched: a step of a mask or a filter, or a node with a shader. `proceed` is Pixi's way. */
  execute(instruction: Instruction, proceed: () => void): void;
}

/**
 * Has `drawCanvases` draw the culled, ordered nodes of a world through a batcher, and so a shader, of the caller's.
 * @example
 * const list = new CustomDrawList(engine.renderer, batcher);
 * drawCanvases([{ world }], pass, list);
 */
export class CustomDrawList extends DrawList {
  constructor(
    renderer: Renderer,
    private readonly custom: CustomBatcher,
  ) {
    super(renderer);
    const adapter = {
      name: 'default',
      indexSize: 0,
      begin: () => custom.begin(),
      add: (element: BatchElement) => custom.add(element),
      break: (instructions: InstructionSet): void => {
        const run = custom.take();
        if (run) instructions.add({ renderPipeId: STEP, canBundle: false, run } as Instruction);
      },
      destroy: () => this.batcher.destroy(),
    };
    renderer.renderPipes.batch['_batchersByInstructionSet'][this.instructions.uid] = {
      default: adapter as unknown as Batcher,
    };
  }

  /** @internal A large `Graphics` is batched too, where Pixi would give it a shader of its own. */
  override addContent(content: Container, element: BatchableSprite | null): void {
    const node = content as Graphics;
    const { graphicsContext, renderPipes, _roundPixels } = this.renderer as WebGLRenderer;
    const isPlain =
      node.renderPipeId === 'graphics' && !node.context.customShader && !readsBackdrop(node.groupBlendMode);
    const shapes = isPlain ? graphicsContext.updateGpuContext(node.context) : null;
    if (!shapes || shapes.isBatchable) return super.addContent(node, element);
    for (const shape of shapes.batches) {
      const copy = new BatchableGraphics();
      shape.copyTo(copy);
      copy.renderable = node;
      copy.roundPixels = (_roundPixels | node._roundPixels) as 0 | 1;
      renderPipes.batch.addToBatch(copy, this.instructions);
    }
  }

  /** @internal */
  protected override execute(instruction: Instruction): void {
    if (instruction.renderPipeId === STEP) super.execute(instruction);
    else this.custom.execute(instruction, () => super.execute(instruction));
  }
}
