import { Container, RenderContainer, STENCIL_MODES, Texture } from 'pixi.js';
import type { Matrix, Rectangle, RenderOptions, RenderTarget, TEXTURE_FORMATS, TextureSource } from 'pixi.js';
import type { WebGLRenderer, WebGPURenderer } from 'pixi.js';
import { SelfSampling, type Backend, type BackendListener, type GpuCounters, type Rgba } from '../backend/Backend';
import type { Storage } from '../surface/Storage';
import { AreaFiller } from './AreaFiller';
import { announceDrawn, sourcesOf } from './drawnSources';
import { Hooks } from './Hooks';
import { textureBytes } from './textureBytes';

/** What WebGL2 and WebGPU share: both draw through Pixi's render target system. */
export abstract class GpuBackend<R extends WebGLRenderer | WebGPURenderer> implements Backend {
  readonly canPatch = true;
  readonly counters: GpuCounters = { drawCalls: 0, bytesUploaded: 0 };
  readonly format: TEXTURE_FORMATS;
  listener: BackendListener | null = null;
  abstract readonly maxTextureSize: number;
  abstract readonly isLost: boolean;

  protected readonly hooks = new Hooks();
  protected storage: Storage | null = null;
  private clipArea: Rectangle | null = null;
  private renderDepth = 0;
  private isOwnRender = false;
  private commands: () => void = () => {};
  private readonly commandNode = new RenderContainer(() => this.commands());
  private readonly commandRoot = new Container({ children: [this.commandNode] });
  private readonly filler = new AreaFiller();

  constructor(readonly renderer: R) {
    this.format = renderer.view.texture.source.format;
    this.watchProgramDrawing();
    const watcher = { contextChange: (): void => this.contextChanged() };
    renderer.runners.contextChange.add(watcher);
    this.hooks.onUndo(() => renderer.runners.contextChange.remove(watcher));
  }

  open(storage: Storage, drawing: () => void): void {
    this.storage = storage;
    try {
      drawing();
    } catch (error) {
      this.abandonRender();
      throw error;
    } finally {
      this.clip(null);
      this.storage = null;
    }
  }

  render(container: Container, transform: Matrix, clearColor: Rgba | null): void {
    // Pixi changes these for the length of a render, and doesn't put them back after a throw.
    container.enableRenderGroup();
    const { parent, renderGroup } = container;
    const { renderGroupParent } = renderGroup;
    const localTransform = container.localTransform.clone();
    try {
      this.renderToStorage({ container, transform }, clearColor);
    } finally {
      container.parent = parent;
      renderGroup.renderGroupParent = renderGroupParent;
      container.localTransform.copyFrom(localTransform);
    }
  }

  execute(commands: () => void, clearColor: Rgba | null): void {
    this.commands = commands;
    try {
      this.renderToStorage({ container: this.commandRoot }, clearColor);
    } finally {
      this.commands = () => {};
    }
  }

  clip(area: Rectangle | null): void {
    if (area === this.clipArea) return;
    this.clipArea = area;
    this.setScissor(area);
  }

  fill(areas: readonly Rectangle[], color: Rgba): void {
    this.filler.fill(this.renderer, areas, color);
  }

  measureTextures(): { count: number; bytes: number } {
    const sources = this.renderer.texture.managedTextures.filter(Boolean);
    return { count: sources.length, bytes: sources.reduce((sum, source) => sum + textureBytes(source), 0) };
  }

  destroy(): void {
    this.hooks.undo();
    this.filler.destroy();
    this.commandRoot.destroy({ children: true });
    this.listener = null;
  }

  abstract copy(from: Storage, to: Storage): void;
  abstract read(storage: Storage, region: Rectangle): Promise<Uint8ClampedArray<ArrayBuffer>>;
  abstract present(storage: Storage, areas: readonly Rectangle[] | null): void;
  protected abstract setScissor(area: Rectangle | null): void;

  /** The clip holds for the open storage only, not for the textures that filters and masks draw into. */
  protected clipFor(target: RenderTarget): Rectangle | null {
    return target.colorTexture === this.storage?.source ? this.clipArea : null;
  }

  protected refuseSelfSampling(sampled: unknown): void {
    if (sampled === this.storage?.source) throw new SelfSampling();
  }

  protected contextChanged(): void {
    this.listener?.restored();
  }

  /** Unwinds what a render that threw left half done. */
  protected abandonRender(): void {
    const { filter, renderPipes, renderTarget, stencil, colorMask } = this.renderer;
    if (filter) filter['_filterStackIndex'] = 0;
    renderPipes.alphaMask['_activeMaskStage'].length = 0;
    renderPipes.blendMode['_blendModeStack'].length = 0;
    for (const state of Object.values(renderTarget['_gpuRenderTargetHash'] as Record<number, MaskState | null>)) {
      if (state) Object.assign(state, { maskStackIndex: 0, stencilMode: STENCIL_MODES.DISABLED, stencilReference: 0 });
    }
    Object.assign(stencil, { _activeRenderTarget: null });
    renderTarget.resetState();
    colorMask.setMask(0xf);
  }

  private renderToStorage(options: RenderOptions, clearColor: Rgba | null): void {
    this.isOwnRender = true;
    options.target = this.storage!.texture;
    options.clear = clearColor !== null;
    options.clearColor = clearColor ?? undefined;
    this.renderer.render(options);
  }

  private watchProgramDrawing(): void {
    const renderer: WebGLRenderer = this.renderer as WebGLRenderer;
    this.hooks.around(renderer, 'render', (proceed, args) => {
      const { target } = args[0] as Partial<RenderOptions>;
      const isOwn = this.isOwnRender;
      const isDirect = !isOwn && sourcesOf(target).includes(this.storage?.source as TextureSource);
      this.isOwnRender = false;
      if (isDirect) this.listener?.directRender();
      this.renderDepth++;
      try {
        proceed();
      } finally {
        this.renderDepth--;
      }
      if (!isOwn && !isDirect) announceDrawn(target);
    });
    // Inside a render, these two only touch Pixi's pooled textures.
    this.hooks.before(renderer.renderTarget, 'clear', ([target]) => {
      if (this.renderDepth === 0) announceDrawn(target ?? renderer.renderTarget.renderTarget);
    });
    this.hooks.before(renderer.renderTarget, 'copyToTexture', ([, destination]) => {
      if (this.renderDepth === 0 && destination instanceof Texture) announceDrawn(destination);
    });
  }
}

interface MaskState {
  maskStackIndex: number;
  stencilMode: STENCIL_MODES;
  stencilReference: number;
}
