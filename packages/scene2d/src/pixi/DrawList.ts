import {
  BatchableSprite,
  BindGroup,
  DefaultShader,
  InstructionSet,
  RendererType,
  Shader,
  Texture,
  type Batch,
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
import { assertCachedBy } from './cachedGroups';
import type { OwnInstructionSet } from './NodeHooks';
import { QuadBatcher, QuadRun, type StoredQuad } from './QuadBatcher';
import { isSolid, SolidShaders } from './SolidShaders';

interface Step extends Instruction {
  run(): void;
}

type Pipes = Record<string, RenderPipe<ViewContainer> & InstructionPipe<Instruction>>;

export const STEP = 'oriel';
export const SMALL_BATCH = 4;
/** Pixi's one batch shader branches over every texture unit. Each size here costs one more shader to compile. */
const SHADER_SIZES = [1, SMALL_BATCH];

function createBatchShader(size: number): Shader {
  const shader = new DefaultShader(size);
  if (size > 1) return shader;
  // Pixi caches the code that uploads `uTextures` by name, not size, so one sampler would spoil it for every batch
  // shader. It needs no upload: a sampler starts out on unit 0.
  const { glProgram, gpuProgram } = shader;
  shader.destroy();
  return new Shader({ glProgram, gpuProgram, resources: {} });
}

/** A Pixi instruction set that is built anew for each drawing, from just the nodes that the drawing needs. */
export class DrawList {
  /** @internal */
  protected readonly instructions: OwnInstructionSet = new InstructionSet();
  private readonly pipes: Pipes;
  /** @internal */
  protected readonly batcher: QuadBatcher;
  private readonly shaders = new Map<number, Shader>();
  private readonly solidShaders: SolidShaders | null;
  private quads: StoredQuad[] = [];
  private run: QuadRun | null = null;

  /** @param maxTextures The most textures in one draw call. */
  constructor(
    /** @internal */
    readonly renderer: Renderer,
    maxTextures = renderer.limits.maxBatchableTextures,
  ) {
    this.pipes = renderer.renderPipes as unknown as Pipes;
    this.instructions.renderPipes = renderer.renderPipes;
    this.solidShaders = renderer.type === RendererType.WEBGL ? new SolidShaders(renderer as WebGLRenderer) : null;
    // Pixi makes the shader that all its batchers share for the first one's limit, so that must be the real one.
    this.batcher = new QuadBatcher({ maxTextures: renderer.limits.maxBatchableTextures });
    Object.assign(this.batcher, { maxTextures });
    renderer.renderPipes.batch['_batchersByInstructionSet'][this.instructions.uid] = { default: this.batcher };
  }

  /** @internal Inside a Pixi render: has `build` add to the list, then draws it. */
  draw(build: () => void, addNestedGroup: (root: Container) => void): void {
    const { instructions, renderer } = this;
    const { batch, blendMode, colorMask } = renderer.renderPipes;
    instructions.addNestedGroup = (root) => {
      addNestedGroup(root);
      this.endRun();
    };
    batch.buildStart(instructions);
    blendMode.buildStart();
    colorMask.buildStart();
    try {
      build();
      this.endBatch();
      blendMode.buildEnd(instructions);
      this.upload();
      for (let at = 0; at < instructions.instructionSize; at++) this.execute(instructions.instructions[at]);
    } finally {
      // Nothing of the scene may be kept alive from here.
      instructions.instructions.length = instructions.instructionSize = 0;
      instructions.addNestedGroup = instructions.takeContent = undefined;
      this.batcher.begin();
      this.batcher['_elements'].length = 0;
      this.quads = [];
      this.run = null;
    }
  }

  /** @internal Adds a function to call at this point of the drawing. */
  addStep(run: () => void): void {
    this.endBatch();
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

  /** @internal */
  addQuad(record: StoredQuad): void {
    const texture = record.texture!;
    let { run } = this;
    if (!run || run.texture._source !== texture._source || run.blendMode !== record.blendMode) {
      this.endRun();
      run = this.run = new QuadRun(this.quads, this.quads.length, texture, record.blendMode);
    }
    this.quads.push(record);
  }

  /** @internal Adds a node's own content through its render pipe, or `element` in its place. */
  addContent(content: Container, element: BatchableSprite | null): void {
    const { instructions, renderer } = this;
    const node = content as ViewContainer;
    const { batch, blendMode } = renderer.renderPipes;
    this.endRun();
    blendMode.pushBlendMode(node, node.groupBlendMode, instructions);
    if (element) batch.addToBatch(element, instructions);
    else {
      this.pipes[node.renderPipeId]?.addRenderable(node, instructions);
      node.didViewUpdate = false;
    }
    blendMode.popBlendMode(instructions);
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
    this.endRun();
    blendMode.pushBlendMode(group, root.groupBlendMode, this.instructions);
    batch.addToBatch(element, this.instructions);
    blendMode.popBlendMode(this.instructions);
  }

  /** @internal Leaves a node, and all below it, to Pixi's own traversal. */
  addTree(node: Container, isRoot: boolean, takeContent: (node: Container) => boolean): void {
    const outer = this.instructions.takeContent;
    this.endRun();
    this.instructions.takeContent = takeContent;
    if (isRoot) node.collectRenderablesWithEffects(this.instructions, this.renderer, null!);
    else node.collectRenderables(this.instructions, this.renderer, node.parentRenderLayer as RenderLayer);
    this.instructions.takeContent = outer;
  }

  /** @internal */
  pushEffects(node: Container): void {
    this.endRun();
    for (const effect of node.effects!) this.pipeOf(effect).push!(effect, node, this.instructions);
  }

  /** @internal */
  popEffects(node: Container): void {
    this.endRun();
    for (const effect of node.effects!.toReversed()) this.pipeOf(effect).pop!(effect, node, this.instructions);
  }

  /** @internal Removes what earlier drawings left on the GPU, so that a check can't repeat a picture made of that. */
  wipe(): void {
    const { geometry, indexBuffer } = this.batcher;
    geometry.indexBuffer.setDataWithSize(indexBuffer.fill(0), indexBuffer.length, true);
  }

  destroy(): void {
    this.instructions.destroy();
    this.solidShaders?.destroy();
    for (const shader of this.shaders.values()) shader.destroy();
  }

  private pipeOf({ pipe }: Effect): InstructionPipe<Instruction> {
    return this.pipes[pipe];
  }

  private endRun(): void {
    const { run } = this;
    if (!run) return;
    const count = this.quads.length - run.start;
    run.attributeSize = count * 4;
    run.indexSize = count * 6;
    run.roundPixels = this.renderer._roundPixels;
    this.run = null;
    this.renderer.renderPipes.batch.addToBatch(run, this.instructions);
  }

  private endBatch(): void {
    this.endRun();
    this.renderer.renderPipes.batch.break(this.instructions);
  }

  /** As Pixi's `buildEnd`, which would upload the whole of a buffer that holds nothing this time. */
  private upload(): void {
    const batchers: Record<string, QuadBatcher> = this.renderer.renderPipes.batch['_activeBatches'];
    for (const { geometry, indexBuffer, indexSize, attributeBuffer, attributeSize } of Object.values(batchers)) {
      if (indexSize === 0) continue;
      geometry.indexBuffer.setDataWithSize(indexBuffer, indexSize, true);
      geometry.buffers[0].setDataWithSize(attributeBuffer.float32View, attributeSize, true);
    }
  }

  /** @internal */
  protected execute(instruction: Instruction): void {
    if (instruction.renderPipeId === STEP) return (instruction as Step).run();
    if (instruction.renderPipeId === 'graphics' && this.solidShaders) {
      return this.solidShaders.drawGraphics(instruction as Graphics);
    }
    if ((instruction as Batch).batcher === this.batcher) this.fitShader(instruction as Batch);
    this.pipes[instruction.renderPipeId].execute!(instruction);
  }

  private fitShader(batch: Batch): void {
    const { renderer, batcher } = this;
    const { count, textures } = batch.textures;
    const size = SHADER_SIZES.find((candidate) => candidate >= count) ?? batcher.maxTextures;
    const solidShaders = isSolid(batch) ? this.solidShaders : null;
    solidShaders?.skipNeedlessBlending(batch);
    let shader = solidShaders?.forBatches ?? this.shaders.get(size);
    if (!shader) this.shaders.set(size, (shader = createBatchShader(size)));
    if (batcher.shader !== shader) batch.action = 'startBatch';
    batcher.shader = shader as DefaultShader;
    if (renderer.type !== RendererType.WEBGPU) return;

    // Pixi would keep a bind group for this mix of textures, and the textures with it, for ever.
    batch.bindGroup = new BindGroup();
    for (let unit = 0; unit < size; unit++) {
      const source = unit < count ? textures[unit] : Texture.EMPTY.source;
      batch.bindGroup.setResourceUnwatched(source, unit * 2);
      batch.bindGroup.setResourceUnwatched(source.style, unit * 2 + 1);
    }
  }
}
