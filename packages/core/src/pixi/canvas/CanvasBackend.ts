import { Container, RenderContainer, Texture } from 'pixi.js';
import type { CanvasRenderer, ICanvas, Matrix, Rectangle, TextureSource } from 'pixi.js';
import type { Rgba } from '../../common/color';
import type { Backend, BackendListener, GpuCounters } from '../Backend';
import type { Storage } from '../Storage';
import { announceDrawn } from '../drawnSources';
import { Hooks } from '../../common/Hooks';
import { unloadSource } from '../releaseSource';
import { textureBytes } from '../textureBytes';
import { renderOwn, watchRenders, type Render } from '../watchRenders';
import { CanvasImages } from './CanvasImages';
import { drawLikeGpu } from './drawLikeGpu';
import { refuseUndrawable } from './refuseUndrawable';

/** Draws whole pictures with Pixi's Canvas 2D renderer, each into a canvas of its own. */
export class CanvasBackend implements Backend {
  readonly canPatch = false;
  readonly isLost = false;
  readonly maxTextureSize = 16384;
  readonly counters: GpuCounters = { drawCalls: 0, bytesUploaded: 0 };
  readonly format;
  listener: BackendListener | null = null;

  private readonly hooks = new Hooks();
  readonly images = new CanvasImages((source) => this.storage?.noteSampled(source));
  /** The sources that have been drawn into, and so have a canvas. */
  private readonly drawnInto = new Set<TextureSource>();
  private storage: Storage | null = null;

  constructor(readonly renderer: CanvasRenderer) {
    const { hooks, counters } = this;
    const { renderPipes, renderTarget } = renderer;
    this.format = renderer.view.texture.source.format;
    refuseUndrawable(renderer, hooks);
    drawLikeGpu(renderer, hooks, this.images);
    for (const pipe of [renderPipes.batch, renderPipes.graphics]) {
      hooks.before(pipe as { execute(instruction: never): void }, 'execute', () => counters.drawCalls++);
    }
    hooks.before(renderTarget.adaptor, 'initGpuRenderTarget', ([target]) => {
      if (!target.isRoot) this.noteCanvas(target.colorTexture);
    });
    hooks.before(renderTarget, 'clear', ([target]) => announceDrawn(target ?? renderTarget.renderTarget));
    hooks.before(renderTarget, 'copyToTexture', ([, to]) => to instanceof Texture && announceDrawn(to));
    watchRenders(
      this,
      hooks,
      () => this.storage,
      (render) => this.runRender(render),
    );
  }

  checkLost(): boolean {
    return false;
  }

  open(storage: Storage, drawing: () => void): void {
    this.storage = storage;
    try {
      drawing();
    } finally {
      this.storage = null;
    }
  }

  render(container: Container, transform: Matrix, clearColor: Rgba | null): void {
    const alpha = clearColor?.[3];
    renderOwn(this.renderer, {
      container,
      transform,
      target: this.storage!.texture,
      clear: clearColor !== null,
      clearColor: alpha ? clearColor.map((value, at) => (at < 3 ? value / alpha : value)) : [0, 0, 0, 0],
    });
  }

  execute(commands: () => void, clearColor: Rgba | null): void {
    withRoot(commands, (root) => this.render(root, root.localTransform.clone(), clearColor));
  }

  drawInto(target: Texture, commands: () => void): void {
    withRoot(commands, (container) =>
      this.renderer.render({ container, target, clear: true, clearColor: [0, 0, 0, 0] }),
    );
  }

  /** With no patches, there is never an area to clip to or to fill. */
  clip(): void {}
  fill(): void {}

  copy(from: Storage, to: Storage): void {
    const { width, height } = to.pixelSize;
    // Binding gives it a canvas of the right size.
    this.open(to, () => this.execute(() => {}, null));
    replacePicture(to.source.resource, from.source.resource, width, height);
  }

  async read({ source }: Storage, { x, y, width, height }: Rectangle): Promise<Uint8ClampedArray<ArrayBuffer>> {
    const { data } = (source.resource as ICanvas).getContext('2d')!.getImageData(x, y, width, height);
    // A copy, since a canvas in Node may hand out memory that can't be transferred or is of another realm.
    const bytes = new Uint8ClampedArray(data);
    for (let at = 0; at < bytes.length; at++) if (at % 4 < 3) bytes[at] *= bytes[at | 3] / 255;
    return bytes;
  }

  present({ source, pixelSize }: Storage): void {
    replacePicture(this.renderer.canvas, source.resource, pixelSize.width, pixelSize.height);
  }

  unload(source: TextureSource): void {
    unloadSource(source);
  }

  measureTextures(): { count: number; bytes: number } {
    const sources = [...this.drawnInto];
    return { count: sources.length, bytes: sources.reduce((sum, source) => sum + textureBytes(source), 0) };
  }

  destroy(): void {
    this.hooks.undo();
    this.drawnInto.clear();
    this.listener = null;
  }

  private noteCanvas(source: TextureSource): void {
    if (source.resource) return;
    this.drawnInto.add(source);
    source.once('destroy', () => {
      this.drawnInto.delete(source);
      source.resource = null;
    });
  }

  private runRender({ root, isElsewhere, proceed }: Render): void {
    const { storage } = this;
    // A render into another texture may sample this storage.
    if (isElsewhere) this.storage = null;
    try {
      this.images.during(this.renderer, proceed);
    } catch (error) {
      this.abandonRender(root);
      throw error;
    } finally {
      this.storage = storage;
    }
  }

  /** Unwinds what a render that threw left half done. */
  private abandonRender(root: Container): void {
    const { canvasContext, renderPipes } = this.renderer;
    // Each open clip has saved the context once, and one restore too many is harmless.
    for (let open = renderPipes.stencilMask['_canvasMaskStack'].splice(0).length; open >= 0; open--) {
      canvasContext.activeContext.restore();
    }
    renderPipes.blendMode['_blendModeStack'].length = 0;
    // Pixi would take its half-built lists for whole ones, and draw them without a word.
    const groups = [root.renderGroup];
    for (const group of groups) {
      if (!group) continue;
      group.structureDidChange = true;
      groups.push(...group.renderGroupChildren);
    }
  }
}

function replacePicture(canvas: ICanvas, picture: CanvasImageSource, width: number, height: number): void {
  const context = canvas.getContext('2d')!;
  context.resetTransform();
  context.globalAlpha = 1;
  context.globalCompositeOperation = 'source-over';
  context.clearRect(0, 0, width, height);
  context.drawImage(picture, 0, 0);
}

/** Hands `render` a tree that calls `commands`. */
function withRoot(commands: () => void, render: (root: Container) => void): void {
  const root = new Container({ children: [new RenderContainer(commands)] });
  try {
    render(root);
  } finally {
    root.destroy({ children: true });
  }
}
