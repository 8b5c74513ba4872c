import {
  Container,
  STENCIL_MODES,
  Texture,
  type BatcherAdaptor,
  type GraphicsContext,
  type Matrix,
  type Rectangle,
  type RenderOptions,
  type RenderTarget,
  type TEXTURE_FORMATS,
  type TextureSource,
  type WebGLRenderer,
  type WebGPURenderer,
} from 'pixi.js';
import type { Rgba } from '../common/color';
import type { Backend, BackendListener, GpuCounters } from './Backend';
import { clearValuesOf } from './clearValues';
import type { Storage } from './Storage';
import { clearBackdropCopies } from './clearBackdropCopies';
import { detachPools, withPowersOfTwo } from './detachPools';
import { announceDrawn, sourcesOf } from './drawnSources';
import { extendEdges, type CopyPixels } from './extendEdges';
import type { GpuAttachments, InRender } from './GpuAttachments';
import { Hooks } from '../common/Hooks';
import { hasOpenMask, resetMasks } from './maskState';
import { unloadQuietly } from './releaseSource';
import { textureBytes } from './textureBytes';
import { uploadIntegers } from './uploadIntegers';
import { renderOwn, watchRenders } from './watchRenders';
import { SizeLimit } from './refusals/SizeLimit';

interface RenderDataMaker {
  _initContextRenderData(context: GraphicsContext): unknown;
}

/** What WebGL2 and WebGPU share: both draw through Pixi's render target system. */
export abstract class GpuBackend<R extends WebGLRenderer | WebGPURenderer> implements Backend {
  readonly canPatch = true;
  readonly counters: GpuCounters = { drawCalls: 0, bytesUploaded: 0 };
  readonly format: TEXTURE_FORMATS;
  listener: BackendListener | null = null;
  abstract readonly maxTextureSize: number;
  abstract readonly isLost: boolean;
  abstract readonly attachments: GpuAttachments<R>;

  protected readonly hooks = new Hooks();
  protected storage: Storage | null = null;
  private clipArea: Rectangle | null = null;
  private renderDepth = 0;
  private readonly sizeLimit: SizeLimit;
  private readonly emptyRoot = new Container({ isRenderGroup: true });

  constructor(readonly renderer: R) {
    this.format = renderer.view.texture.source.format;
    this.sizeLimit = new SizeLimit(renderer, this, this.reportProblem, this.hooks);
    this.watchProgramDrawing();
    clearBackdropCopies(renderer, this.hooks);
    detachPools(renderer, this.hooks);
    uploadIntegers(renderer.ubo, this.hooks);
    // Pixi pools these, and a graphic that is too large to batch would inherit the rounding of their last user.
    const { graphicsContext } = renderer;
    if (graphicsContext) {
      this.hooks.before(graphicsContext as unknown as RenderDataMaker, '_initContextRenderData', ([context]) => {
        for (const batch of graphicsContext.getGpuContext(context).batches) batch.roundPixels = 0;
      });
    }
    // Shapes with no area make a batch with no indices. WebGL would draw the whole buffer, with what was left in it.
    const batchAdaptor: BatcherAdaptor = renderer.renderPipes.batch['_adaptor'];
    this.hooks.around(batchAdaptor, 'execute', (proceed, [, batch]) => batch.size > 0 && proceed());
    const watcher = {
      contextChange: (): void => this.contextChanged(),
      // A mask leaves Pixi testing for a stencil of 0, which would hide draws wherever the program wrote its own.
      renderStart: (): void => {
        if (this.storage?.depthStencil && this.renderDepth === 1)
          renderer.stencil.setStencilMode(STENCIL_MODES.DISABLED, 0);
      },
    };
    for (const runner of [renderer.runners.contextChange, renderer.runners.renderStart])
      this.hooks.listen(runner, watcher);
  }

  checkLost(): boolean {
    return this.isLost;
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
      // Pixi would keep the last node that it filtered alive, and its tree with it.
      for (const data of this.renderer.filter?.['_filterStack'] ?? []) data.container = data.filters = null;
    }
  }

  render(container: Container, transform: Matrix, clearColor: Rgba | null): void {
    const target = this.storage!.renderSurface;
    renderOwn(this.renderer, { container, transform, target, ...clearOptions(clearColor) });
  }

  execute(commands: () => void, clearColor: Rgba | null): void {
    this.executeOn(this.storage!.renderSurface, commands, clearColor);
  }

  clip(area: Rectangle | null): void {
    if (area === this.clipArea) return;
    this.clipArea = area;
    this.setScissor(area);
  }

  fill(areas: readonly Rectangle[], color: Rgba): void {
    this.attachments.clear(this.storage!, areas, clearValuesOf(this.storage!, color));
  }

  drawInto(texture: Texture, commands: () => void): void {
    if (!this.sizeLimit.exceeds(texture.source)) this.executeOn(texture, commands, [0, 0, 0, 0]);
  }

  reportOversized(trees: readonly Container[]): void {
    this.sizeLimit.reportNodesIn(trees);
  }

  copy(from: Storage, to: Storage, areas: readonly Rectangle[] | null): void {
    if (from.colors.length === 0) return;
    if (!to.layout && !to.source.antialias) {
      for (const area of areas ?? [from.pixelArea]) this.copyPixels(from.source, area, to.source, area.x, area.y);
      return;
    }
    this.drawAreas(to, areas, () => this.attachments.copyColors(from));
  }

  resample(from: Storage, to: Storage): void {
    this.drawAreas(to, null, () => this.attachments.resampleColors(from, to.pixelSize));
  }

  coverLight(picture: Storage, spare: Storage, areas: readonly Rectangle[] | null): void {
    this.copy(picture, spare, areas);
    this.drawAreas(picture, areas, () => this.attachments.copyVisibly(spare));
  }

  fillRim(buffer: Storage, picture: Storage, content: Rectangle): void {
    this.executeOn(buffer.renderSurface, () => this.attachments.copyColors(picture, content), null);
  }

  extendEdges(storage: Storage): void {
    extendEdges(storage, (...args) => this.copyPixels(...args));
  }

  read(storage: Storage, region: Rectangle): Promise<Uint8ClampedArray<ArrayBuffer>> {
    return this.attachments.read(storage.source, region) as Promise<Uint8ClampedArray<ArrayBuffer>>;
  }

  unload(part: TextureSource | RenderTarget): void {
    unloadQuietly(this.renderer, part);
  }

  measureTextures(): { count: number; bytes: number } {
    const sources = this.renderer.texture.managedTextures.filter(Boolean);
    return { count: sources.length, bytes: sources.reduce((sum, source) => sum + textureBytes(source), 0) };
  }

  destroy(): void {
    this.hooks.undo();
    this.attachments.destroy();
    this.emptyRoot.destroy();
    this.listener = null;
  }

  abstract present(storage: Storage, areas: readonly Rectangle[] | null): void;
  abstract copyPixels(...args: Parameters<CopyPixels>): void;
  protected abstract setScissor(area: Rectangle | null): void;

  /** The clip holds for the open storage only, not for the textures that filters and masks draw into. */
  protected clipFor(target: RenderTarget): Rectangle | null {
    const { storage } = this;
    const isOpen = storage?.layout ? target === storage.renderSurface : target.colorTexture === storage?.source;
    return isOpen ? this.clipArea : null;
  }

  protected readonly reportProblem = (message: string): void => this.listener?.problem(message);

  protected readonly inRender: InRender = (surface, commands) => {
    if (this.renderDepth > 0) commands();
    else this.executeOn(surface, commands, null);
  };

  protected contextChanged(): void {
    this.listener?.restored();
  }

  /** Unwinds what a render that threw left half done. */
  protected abandonRender(): void {
    const { filter, renderPipes, colorMask } = this.renderer;
    if (filter) filter['_filterStackIndex'] = 0;
    renderPipes.alphaMask['_activeMaskStage'].length = 0;
    renderPipes.blendMode['_blendModeStack'].length = 0;
    resetMasks(this.renderer);
    colorMask.setMask(0xf);
  }

  /** Calls `draw` for each area of a storage, with drawing confined to that area. */
  private drawAreas(storage: Storage, areas: readonly Rectangle[] | null, draw: () => void): void {
    const commands = (): void => {
      for (const area of areas ?? [null]) {
        this.clip(area);
        draw();
      }
      this.clip(null);
    };
    this.open(storage, () => this.execute(commands, null));
  }

  /** The steps of `renderer.render`, with `commands` in place of a tree. */
  private executeOn(target: RenderOptions['target'], commands: () => void, clearColor: Rgba | null): void {
    const { runners, globalUniforms, renderPipes } = this.renderer as WebGPURenderer;
    const options = { container: this.emptyRoot, target, ...clearOptions(clearColor) };
    this.runRender(this.emptyRoot, () => {
      runners.prerender.emit(options);
      runners.renderStart.emit(options);
      globalUniforms.start({});
      commands();
      renderPipes.uniformBatch?.renderEnd();
      runners.renderEnd.emit(options);
      runners.postrender.emit(options);
    });
  }

  private runRender(root: Container, proceed: () => void): void {
    this.renderDepth++;
    try {
      withPowersOfTwo(proceed);
    } catch (error) {
      // What the program's own render leaves half done would spoil the engine's next drawings.
      if (!this.storage && this.renderDepth === 1) this.abandonRender();
      throw error;
    } finally {
      this.renderDepth--;
    }
    // Pixi loses track of a mask around a cached group that it fills inside a filter. Pooled textures keep that.
    if (root !== this.emptyRoot && this.renderDepth === 0 && hasOpenMask(this.renderer)) resetMasks(this.renderer);
  }

  private watchProgramDrawing(): void {
    const renderer: WebGLRenderer = this.renderer as WebGLRenderer;
    watchRenders(
      this,
      this.hooks,
      () => this.storage,
      ({ root, proceed }) => this.runRender(root, proceed),
    );
    // Inside a render, these two only touch Pixi's pooled textures.
    this.hooks.before(renderer.renderTarget, 'clear', ([target]) => {
      if (this.renderDepth === 0) announceDrawn(target ?? renderer.renderTarget.renderTarget);
    });
    this.hooks.before(renderer.renderTarget, 'copyToTexture', ([from, destination]) => {
      if (sourcesOf(from).includes(this.storage?.source as TextureSource)) this.listener?.backdropRead();
      if (this.renderDepth === 0 && destination instanceof Texture) announceDrawn(destination);
    });
    // For a blended node that lies outside the filter around it, Pixi asks for a copy of negative size: a GPU error.
    this.hooks.around(
      renderer.renderTarget.adaptor,
      'copyToTexture',
      (proceed, [, destination, , { width, height }]) => (width > 0 && height > 0 ? proceed() : destination),
    );
  }
}

const clearOptions = (color: Rgba | null): Partial<RenderOptions> => ({
  clear: !!color,
  clearColor: color ?? undefined,
});
