import type { ProgramSource, RenderTarget } from '@oriel/core';
import { RenderTexture, type Container, type FilterInstruction, type Instruction } from 'pixi.js';
import { flattenProgram } from '../shaders/gbufferPrograms';
import { coverAll } from './coverAll';
import type { LightingResources } from './LightingResources';

/**
 * Pixi's filters, sprite masks and unbatched nodes write only colour, which would leave them with the surface of
 * whatever is behind. So they are drawn aside, and that picture is laid into the G-buffer as a flat surface.
 */
export class Flattener {
  private readonly program: ProgramSource;
  private aside: RenderTexture | null = null;
  /** For each filter or sprite mask that is open: whether it is on, and whether it began the drawing aside. */
  private effects: { isOn: boolean; isAside: boolean }[] = [];

  constructor(
    private readonly resources: LightingResources,
    private readonly gbuffer: RenderTarget,
  ) {
    this.program = flattenProgram(Object.keys(gbuffer.attachments));
  }

  begin(): void {
    this.effects = [];
  }

  execute(instruction: Instruction, proceed: () => void): void {
    const { renderPipeId: pipe, action } = instruction;
    if (pipe === 'colorMask') {
      throw new Error(`A node in a lit world has a number as its mask, which can't be lit. Use a tint or a filter.`);
    }
    if (pipe === 'stencilMask' || (pipe === 'alphaMask' && action === 'pushMaskEnd')) return proceed();
    const isPush = pipe === 'alphaMask' ? action === 'pushMaskBegin' : pipe === 'filter' && action === 'pushFilter';
    const isPop = !isPush && (pipe === 'alphaMask' || pipe === 'filter');
    if (!isPop) this.open(instruction);
    proceed();
    if (!isPush) this.close();
  }

  refuseInEffect(owner: string): void {
    if (!this.isInEffect) return;
    throw new Error(
      `${owner} is under a filter, a sprite mask or an advanced blend mode, which would drop its maps and material. ` +
        `Mask it with a Graphics, filter the viewport's container instead, or use a plain Sprite there.`,
    );
  }

  destroy(): void {
    this.aside?.destroy(true);
  }

  private get isInEffect(): boolean {
    return this.effects.some(({ isOn }) => isOn);
  }

  private open(instruction: Instruction): void {
    const filters = (instruction as FilterInstruction).filterEffect?.filters?.filter(({ enabled }) => enabled);
    const isOn = filters?.length !== 0;
    // A node has the first, and a third party's batch the second.
    const { groupBlendMode, blendMode: batchBlendMode } = instruction as Partial<Container>;
    const blendMode = filters?.at(-1)?.blendMode ?? groupBlendMode ?? batchBlendMode ?? 'normal';
    // What only tints the picture behind it, or reads it, goes straight into the colour attachment.
    const covers = blendMode.startsWith('normal') && !filters?.some(({ blendRequired }) => blendRequired);
    const isAside = isOn && covers && !this.isInEffect;
    this.effects.push({ isOn, isAside });
    if (isAside)
      this.resources.engine.renderer.renderTarget.push({
        target: this.fitAside(),
        clear: true,
        clearColor: [0, 0, 0, 0],
      });
  }

  private close(): void {
    if (!this.effects.pop()?.isAside) return;
    const { resources } = this;
    resources.engine.renderer.renderTarget.pop();
    resources
      .program(this.program)
      .draw({ ...coverAll(resources), blendMode: 'normal', textures: [this.aside!.source] });
  }

  private fitAside(): RenderTexture {
    const { width, height, resolution, antialias } = this.gbuffer.texture.source;
    this.aside ??= RenderTexture.create({ width, height, resolution, antialias });
    return this.aside.resize(width, height, resolution);
  }
}
