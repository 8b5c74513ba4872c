import {
  BatchableGraphics,
  BatchableSprite,
  InstructionSet,
  type Batcher,
  type Container,
  type Effect,
  type Graphics,
  type Instruction,
  type InstructionPipe,
  type Renderer,
  type RenderGroup,
  type RenderLayer,
  type RenderPipe,
  type Size,
  type ViewContainer,
  type WebGLRenderer,
} from 'pixi.js';
import type { BatchElement } from '../primitives/BatchElement';
import { assertCachedBy } from './cachedGroups';
import type { OwnInstructionSet } from './NodeHooks';
import { readsBackdrop } from './nodeState';

interface Step extends Instruction {
  run(): void;
}

type Pipes = Record<string, RenderPipe<ViewContainer> & InstructionPipe<Instruction>>;

/** What is done in place of the two steps that Pixi has for a node's filters. */
export interface FilterSteps {
  push(): void;
  pop?(): void;
}

const STEP = 'oriel';

/**
 * Takes the place of Pixi's default batcher in a `CustomDrawList`. All elements of a `Canvas` (one tree given to
 * `drawCanvases`) are added before any of them is drawn.
 */
export interface CustomBatcher {
  /** Called before the first element of each canvas is added. */
  begin(): void;
  /** Receives the next element, in drawing order. The element's `renderable` is its node. */
  add(element: BatchElement): void;
  /**
   * Ends a batch. Returns a function that draws the elements added since the last call, or null if there are none. For
   * a mask, that function is called twice.
   */
  take(): (() => void) | null;
  /** Called when all elements have been added. */
  upload?(): void;
  /**
   * Handles an instruction that isn't batched: a step of a mask or a filter, or a node with its own shader. Call
   * `proceed` to have Pixi carry it out as usual.
   */
  execute(instruction: Instruction, proceed: () => void): void;
}

/** A Pixi instruction set that is built anew for each drawing, from just the nodes that the drawing needs. */
export class DrawList {
  /** @internal */
  protected readonly instructions: OwnInstructionSet = new InstructionSet();
  private readonly pipes: Pipes;
  private readonly batchPipe: Renderer['renderPipes']['batch'];
  private batchers: Record<string, Batcher> | null = null;

  /** @param custom Without one, Pixi batches. */
  constructor(
    /** @internal */
    readonly renderer: Renderer,
    private readonly custom: CustomBatcher | null,
  ) {
    this.pipes = renderer.renderPipes as unknown as Pipes;
    this.batchPipe = renderer.renderPipes.batch;
    this.instructions.renderPipes = renderer.renderPipes;

    if (!custom) return;
    const adapter = {
      name: 'default',
      indexSize: 0,
      begin: () => custom.begin(),
      add: (element: BatchElement) => custom.add(element),
      break: (instructions: InstructionSet): void => {
        const run = custom.take();
        if (run) instructions.add({ renderPipeId: STEP, canBundle: false, run } as Step);
      },
      destroy() {},
    };
    renderer.renderPipes.batch['_batchersByInstructionSet'][this.instructions.uid] = { default: adapter };
  }

  /** @internal Inside a Pixi render: has `add` fill the list. Call `end` afterwards, whatever happens. */
  build(add: () => void, addNestedGroup: (root: Container) => void): void {
    const { instructions, renderer } = this;
    const { batch, blendMode, colorMask } = renderer.renderPipes;
    instructions.addNestedGroup = addNestedGroup;
    batch.buildStart(instructions);
    blendMode.buildStart();
    colorMask.buildStart();
    const batchers: Record<string, Batcher> = (this.batchers = batch['_activeBatches']);
    add();
    batch.break(instructions);
    blendMode.buildEnd(instructions);
    this.custom?.upload?.();
    Object.values(batchers).forEach(upload);
  }

  /** @internal Inside a Pixi render, which need not be the one that it was built in. */
  draw(): void {
    const { instructions } = this;
    for (let at = 0; at < instructions.instructionSize; at++) this.execute(instructions.instructions[at]);
  }

  /** @internal Nothing of the scene may be kept alive from here. */
  end(): void {
    const { instructions } = this;
    instructions.instructions.length = instructions.instructionSize = 0;
    instructions.addNestedGroup = instructions.takeContent = undefined;
    if (!this.custom) this.batchers?.default.begin();
  }

  /** @internal Call before adding straight to the custom batcher: a plug-in's may have the last elements. */
  useDefaultBatcher(): void {
    const { batchPipe, batchers } = this;
    if (batchPipe['_activeBatch'] === batchers!.default) return;
    batchPipe.break(this.instructions);
    batchPipe['_activeBatch'] = batchers!.default;
  }

  /** @internal Adds a function to call at this point of the drawing. */
  addStep(run: () => void): void {
    this.batchPipe.break(this.instructions);
    this.instructions.add({ renderPipeId: STEP, canBundle: false, run } as Step);
  }

  /** @internal What is added until `popGroup` is drawn with the group's transform and colour. */
  pushGroup(group: RenderGroup, size: Size): void {
    // Pixi's own list for the group points at batch data that is about to be reused.
    group.structureDidChange = true;
    const { globalUniforms, renderTarget } = this.renderer;
    this.addStep(() =>
      globalUniforms.push({
        worldTransformMatrix: group.worldTransform,
        worldColor: group.worldColorAlpha,
        // For rounding to pixels. Pixi would take the texture's size, which may be more than the picture's.
        size: renderTarget.renderTarget === renderTarget.rootRenderTarget ? [size.width, size.height] : undefined,
      }),
    );
  }

  /** @internal */
  popGroup(): void {
    this.addStep(() => this.renderer.globalUniforms.pop());
  }

  /**
   * @internal Adds a node's own content through its render pipe, or has `add` do it.
   * @returns Whether all of it went to the default batcher.
   */
  addContent(content: Container, add?: () => void): boolean {
    const { instructions, renderer } = this;
    const { instructionSize } = instructions;
    const node = content as ViewContainer;
    const { batch, blendMode } = renderer.renderPipes;
    blendMode.pushBlendMode(node, node.groupBlendMode, instructions);
    if (add) add();
    else {
      this.pipes[node.renderPipeId]?.addRenderable(node, instructions);
      node.didViewUpdate = false;
    }
    blendMode.popBlendMode(instructions);
    return instructions.instructionSize === instructionSize && batch['_activeBatch'].name === 'default';
  }

  /** @internal Like `addContent`, but a large `Graphics` is batched too, where Pixi would draw it by itself. */
  addBatched(content: Container): boolean {
    const node = content as Graphics;
    const { graphicsContext, _roundPixels } = this.renderer as WebGLRenderer;
    const isPlain =
      node.renderPipeId === 'graphics' && !node.context.customShader && !readsBackdrop(node.groupBlendMode);
    const shapes = isPlain ? graphicsContext.updateGpuContext(node.context) : null;
    if (!shapes || shapes.isBatchable) return this.addContent(node);
    for (const shape of shapes.batches) {
      const copy = new BatchableGraphics();
      shape.copyTo(copy);
      copy.renderable = node;
      copy.roundPixels = (_roundPixels | node._roundPixels) as 0 | 1;
      this.addElement(copy);
    }
    return true;
  }

  /** @internal */
  addElement(element: BatchElement): void {
    this.renderer.renderPipes.batch.addToBatch(element, this.instructions);
  }

  /** @internal */
  addCachedGroup(group: RenderGroup): void {
    const { root, texture, _textureBounds: bounds } = group;
    if (!texture) return;
    assertCachedBy(group, this.renderer);
    // A pooled texture that last held text is marked as straight alpha, which would darken every soft edge.
    texture.source.alphaMode = 'premultiplied-alpha';
    const { batch, blendMode } = this.renderer.renderPipes;
    const element = Object.assign(new BatchableSprite(), {
      renderable: root,
      transform: root.relativeGroupTransform,
      texture,
      bounds,
    });
    blendMode.pushBlendMode(group, root.groupBlendMode, this.instructions);
    batch.addToBatch(element, this.instructions);
    blendMode.popBlendMode(this.instructions);
  }

  /** @internal Leaves a node, and all below it, to Pixi's own traversal. */
  addTree(node: Container, isRoot: boolean, takeContent: (node: Container) => boolean): void {
    const outer = this.instructions.takeContent;
    this.instructions.takeContent = takeContent;
    if (isRoot) node.collectRenderablesWithEffects(this.instructions, this.renderer, null!);
    else node.collectRenderables(this.instructions, this.renderer, node.parentRenderLayer as RenderLayer);
    this.instructions.takeContent = outer;
  }

  /** @internal */
  pushEffects(node: Container, filters: FilterSteps | null): void {
    for (const effect of node.effects!) {
      if (filters && effect.pipe === 'filter') this.addStep(filters.push);
      else this.pipeOf(effect).push!(effect, node, this.instructions);
    }
  }

  /** @internal */
  popEffects(node: Container, filters: FilterSteps | null): void {
    for (const effect of node.effects!.toReversed()) {
      if (!filters || effect.pipe !== 'filter') this.pipeOf(effect).pop!(effect, node, this.instructions);
      else if (filters.pop) this.addStep(filters.pop);
    }
  }

  destroy(): void {
    this.instructions.destroy();
  }

  private pipeOf({ pipe }: Effect): InstructionPipe<Instruction> {
    return this.pipes[pipe];
  }

  private execute(instruction: Instruction): void {
    const { renderPipeId } = instruction;
    if (renderPipeId === STEP) return (instruction as Step).run();
    const proceed = (): void => this.pipes[renderPipeId].execute!(instruction);
    if (this.custom) this.custom.execute(instruction, proceed);
    else proceed();
  }
}

/** As Pixi's `buildEnd`, which would upload the whole of a buffer that holds nothing this time. */
function upload({ geometry, indexBuffer, indexSize, attributeBuffer, attributeSize }: Batcher): void {
  if (indexSize === 0) return;
  geometry.indexBuffer.setDataWithSize(indexBuffer, indexSize, true);
  geometry.buffers[0].setDataWithSize(attributeBuffer.float32View, attributeSize, true);
}
