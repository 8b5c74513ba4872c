import {
  CLEAR,
  STENCIL_MODES,
  Texture,
  type Rectangle,
  type RenderTarget as Framebuffer,
  type Size,
  type TextureSource,
  type WebGLRenderer,
  type WebGPURenderer,
} from 'pixi.js';
import type { AttachmentData } from '../attachments/attachmentData';
import { isExact, scalarTypeOf, type ScalarType } from '../attachments/formats';
import { NO_STENCIL_TEST, type DrawState } from '../attachments/PassState';
import { Hooks } from '../common/Hooks';
import { remember } from '../common/remember';
import { AreaFiller } from './AreaFiller';
import type { AttachmentBackend, ClearValues } from './Backend';
import { needsPixi } from './checkPixi';
import { StencilCopier } from './StencilCopier';
import type { Storage } from './Storage';
import { TexelCopier } from './TexelCopier';
import { MEAN_TEXEL, nearestTexel, sameTexel, VISIBLE_TEXEL, type TexelReader } from './texelReaders';

/** Calls `commands` inside a Pixi render: the one that is running, or else a new one to `surface`. */
export type InRender = (surface: Framebuffer | Texture, commands: () => void) => void;

/** Clears, copies and tests attachments of any format, in the way that WebGL2 and WebGPU share. */
export abstract class GpuAttachments<R extends WebGLRenderer | WebGPURenderer> implements AttachmentBackend {
  abstract readonly maxCount: number;
  abstract readonly maxBytes: number;
  readonly pixiProblem = needsPixi(23);

  private readonly hooks = new Hooks();
  private readonly fillers = new Map<string, AreaFiller>();
  private readonly copiers = new Map<string, TexelCopier>();
  private stencilCopier: StencilCopier | null = null;
  private override: { framebuffer: Framebuffer; state: DrawState } | null = null;
  private isOverriding = false;

  constructor(
    protected readonly renderer: R,
    private readonly inRender: InRender,
  ) {}

  abstract canDraw(format: string): boolean;
  abstract canMultisample(format: string): boolean;
  abstract copyDepthStencil(from: Storage, to: Storage): void;
  abstract read(source: TextureSource, region: Rectangle): Promise<AttachmentData>;
  protected abstract overrideDraws(stateNow: () => DrawState | null, hooks: Hooks): void;

  beginFrame(): void {
    for (const { ring } of [...this.fillers.values(), ...this.copiers.values()]) ring.rewind();
  }

  setState(storage: Storage, state: DrawState | null): void {
    if (state) this.setOverride(this.renderer.renderTarget.getRenderTarget(storage.renderSurface), state);
    else this.override = null;
  }

  clear(storage: Storage, areas: readonly Rectangle[], { colors, depth, stencil }: ClearValues): void {
    const { override } = this;
    const types = typesOf(storage);
    this.setState(
      storage,
      storage.layout && {
        outputs: colors.reduce((bits, color, at) => (color ? bits | (1 << at) : bits), 0),
        unblended: 0,
        depth: depth === undefined ? undefined : { compare: 'always', write: true },
        stencil: stencil === undefined ? undefined : { ...NO_STENCIL_TEST, pass: 'replace', reference: stencil },
      },
    );
    const values = types.map((_, at) => colors[at] ?? ([0, 0, 0, 0] as const));
    remember(this.fillers, types.join(), () => new AreaFiller(types)).fill(this.renderer, areas, values, depth);
    this.override = override;
  }

  /** Copies the colours of `from` to what is bound, or with `content` spreads them into the rim around that. */
  copyColors(from: Storage, content?: Rectangle): void {
    this.copierFor(typesOf(from).map(sameTexel)).copy(this.renderer, from.colors, { content });
  }

  /** Copies the colours of `from` to what is bound, which has `size` pixels. */
  resampleColors({ colors, pixelSize }: Storage, size: Size): void {
    const readers = colors.map(({ format }) => (isExact(format) ? nearestTexel(scalarTypeOf(format)) : MEAN_TEXEL));
    const texelsPerPixel = { x: pixelSize.width / size.width, y: pixelSize.height / size.height };
    this.copierFor(readers).copy(this.renderer, colors, { texelsPerPixel });
  }

  /** Copies a picture to what is bound, and gives each pixel enough alpha for its colour. */
  copyVisibly(from: Storage): void {
    this.copierFor([VISIBLE_TEXEL]).copy(this.renderer, from.colors);
  }

  resolveDepthStencil({ depthStencil, layout, renderSurface, pixelSize }: Storage, to: Storage): void {
    if (!depthStencil) return;
    const renderTarget: WebGLRenderer['renderTarget'] = (this.renderer as WebGLRenderer).renderTarget;
    const depth = layout?.depth && to.textures.get('depth');
    const stencil = layout?.stencil && to.textures.get('stencil');
    if (depth) {
      const view = depthStencil.depthView;
      this.drawTo(depth, () => {
        if (view.source !== depthStencil.source) {
          const resolved = new Texture({ source: view.source });
          renderTarget.copyDepthTexture(renderSurface, resolved, { x: 0, y: 0 }, pixelSize);
          resolved.destroy();
          renderTarget.bind({ target: depth, clear: false });
        }
        this.copierFor([sameTexel('f32')]).copy(this.renderer, [view]);
      });
    }
    if (stencil) {
      const framebuffer = depthStencil.framebufferFor(stencil.source);
      const { override } = this;
      this.stencilCopier ??= new StencilCopier();
      this.drawTo(framebuffer, () =>
        this.stencilCopier!.copy(this.renderer, (state) => this.setOverride(framebuffer, state)),
      );
      this.override = override;
    }
  }

  destroy(): void {
    this.hooks.undo();
    for (const helper of [...this.fillers.values(), ...this.copiers.values(), this.stencilCopier]) helper?.destroy();
  }

  private copierFor(readers: TexelReader[]): TexelCopier {
    return remember(this.copiers, readers.map(({ name }) => name).join(), () => new TexelCopier(readers));
  }

  private drawTo(target: Framebuffer | Texture, commands: () => void): void {
    const { renderTarget } = this.renderer;
    this.inRender(target, () => {
      renderTarget.push({ target, clear: CLEAR.COLOR, clearColor: [0, 0, 0, 0] });
      commands();
      renderTarget.finishRenderPass();
      renderTarget.pop();
    });
  }

  /** The hooks wait for their first use, so that a program without attachments pays nothing for each draw. */
  private setOverride(framebuffer: Framebuffer, state: DrawState): void {
    this.override = { framebuffer, state };
    if (this.isOverriding) return;
    this.isOverriding = true;
    this.overrideDraws(() => this.stateNow(), this.hooks);
    this.hooks.before(this.renderer.renderPipes.stencilMask, 'execute', () => {
      if (!this.stateNow()?.stencil) return;
      throw new Error(`A mask can't be drawn under a stencil test, as both use the stencil. Use a sprite as the mask.`);
    });
  }

  /** The state holds for its own framebuffer, not for a filter's texture, and not for the shape of a mask. */
  private stateNow(): DrawState | null {
    const { renderTarget } = this.renderer;
    if (!this.override || this.override.framebuffer !== renderTarget.renderTarget) return null;
    const { stencilMode: mode } = renderTarget.getGpuRenderTarget(this.override.framebuffer);
    const isMask = mode === STENCIL_MODES.RENDERING_MASK_ADD || mode === STENCIL_MODES.RENDERING_MASK_REMOVE;
    return isMask ? null : this.override.state;
  }
}

const typesOf = ({ colors }: Storage): ScalarType[] => colors.map(({ format }) => scalarTypeOf(format));
