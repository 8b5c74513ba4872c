import { Matrix, type Container, type Rectangle, type Size, type TextureSource } from 'pixi.js';
import { attachmentsOf, checkPixiFor } from '../attachments/Layout';
import { toDrawState, type PassState } from '../attachments/PassState';
import type { ClearValue } from '../attachments/toClearValue';
import type { Rgba } from '../common/color';
import { nameNodes, type NodeNamer } from '../damage/nameNodes';
import type { Backend, ClearValues } from '../pixi/Backend';
import { clearValuesFor, clearValuesOf, firstClearValue } from '../pixi/clearValues';
import type { Storage } from '../pixi/Storage';
import { visitShown, visitSources } from '../pixi/treeSources';
import { withoutOnRender } from '../pixi/withoutOnRender';
import type { Engine } from './Engine';
import type { DrawCallback, Surface } from './Surface';

export interface PassRenderOptions {
  /** Applied on top of the container's own transform. */
  transform?: Matrix;
}

/** Clips the drawing that follows to `area`, which must be one of `pass.areas`. */
export type Clip = (area: Rectangle) => void;

/** Thrown, and caught by the painter, when a patch meets what it can't draw. The message says why. */
export class NeedsWhole extends Error {}

/**
 * One drawing of a surface, as handed to the surface's `draw` callback. A pass can't be used after the callback
 * returns.
 * @example
 * target.draw = (engine, pass) => pass.render(icon, { transform: new Matrix().scale(2, 2) });
 */
export class Pass {
  readonly engine: Engine;
  /** The areas being repainted, in pixels: one that covers the whole picture, or smaller ones that don't overlap. */
  readonly areas: readonly Rectangle[];
  /** Whether the whole picture is being repainted, and not just some areas. */
  readonly whole: boolean;
  /** @internal Whether the storage has been written to. The clear waits, so that it joins the first render. */
  hasBegun = false;
  /** @internal Whether anything has gone into the storage, apart from the clear that a drawing starts with. */
  hasDrawn = false;
  /** @internal Whether a tree was rendered by Pixi, which repeats all of its work for each area. */
  hasRenderedTree = false;
  /** @internal Whether it has drawn tracked worlds, and whether it has drawn anything else. */
  hasWorlds = false;
  /** @internal */
  hasForeignContent = false;
  /** @internal Whether it has drawn an edge that only multisampling can smooth, or may have. */
  needsSamples = false;
  /** @internal */
  cannotPatch: string | null = null;
  /** @internal */
  readonly namers: NodeNamer[] = [];
  /** @internal The trees that it has drawn, in which to look for a node that couldn't be. */
  readonly trees: Container[] = [];

  /** @internal */
  clearColor: Rgba;

  private readonly backend: Backend;
  private isOpen = true;
  private isRenderingTree = false;

  /** @internal */
  constructor(
    private readonly surface: Surface,
    /** @internal */
    readonly storage: Storage,
    patch: readonly Rectangle[] | null,
    /**
     * True if this is the checking mode's extra drawing. Custom drawing code should then use no culling or caches, and
     * change none of its own state.
     */
    readonly isCheck: boolean = false,
    /** @internal What it draws in place of the surface's `draw`, for a picture that isn't shown as it is. */
    readonly aside?: DrawCallback,
  ) {
    this.engine = surface.engine;
    this.backend = surface.engine.backend;
    this.clearColor = firstClearValue(storage, surface.storedClearColor);
    this.whole = patch === null;
    this.areas = patch ?? [storage.pixelArea];
  }

  /** The surface's pixels per unit. */
  get scale(): number {
    return this.storage.scale;
  }

  /** The size of the picture, in pixels. */
  get pixelSize(): Size {
    return this.storage.pixelSize;
  }

  /** Draws a Pixi tree over what the pass has drawn so far. */
  render(container: Container, { transform }: PassRenderOptions = {}): void {
    this.assertOpen();
    if (!container.visible) return;
    this.noteForeignContent();
    // Finds the surface's own texture before the clear, while the previous picture is still there to be shown.
    if (!this.hasBegun) {
      const note = (source: TextureSource): void => this.willSample(source);
      visitShown(container, (node) => visitSources(node, note));
    }
    this.trees.push(container);
    container.updateLocalTransform();
    const placement = new Matrix().appendFrom(container.localTransform, transform ?? Matrix.IDENTITY);
    if (this.isCheck) this.nameNodesWith(nameNodes(container, placement.clone()));
    placement.prepend(this.surface.grid.transform);
    this.hasRenderedTree = true;
    if (!this.whole) this.begin();
    this.isRenderingTree = true;
    this.areas.forEach((area, index) => {
      const render = (): void => this.onGrid(() => this.backend.render(container, placement, this.takeClearColor()));
      if (!this.whole) this.backend.clip(area);
      if (index > 0 || this.isCheck) withoutOnRender(container, render);
      else render();
    });
    this.isRenderingTree = false;
    this.backend.clip(null);
  }

  /**
   * Runs code that draws with the renderer directly. `commands` is called once, with the surface bound. For each of
   * `pass.areas`, it must call `clip(area)` and then draw whatever touches that area.
   */
  execute(commands: (clip: Clip) => void): void {
    this.noteForeignContent();
    this.executeOwn(commands);
  }

  /** @internal Whether shapes may get their smooth edges from coverage, which writes depth and stencil around them. */
  get hasSmoothShapes(): boolean {
    return this.surface.antialias && !this.storage.layout;
  }

  /** @internal Whether masks may be tested by a shader, which would write depth and stencil outside them. */
  get hasShaderClips(): boolean {
    return !this.storage.layout;
  }

  /** @internal Said before a tracked world is drawn. */
  noteWorld(needsSamples: boolean): void {
    this.hasWorlds = this.hasDrawn = true;
    if (needsSamples) this.requireSamples();
  }

  /** @internal `execute`, for what has said whether it needs multisampling. */
  executeOwn(commands: (clip: Clip) => void): void {
    this.assertOpen();
    const { backend, whole } = this;
    const clearColor = this.takeClearColor();
    // Nothing outside the areas of a picture that is drawn aside is used, and this takes no shader.
    const clearsAll = whole || !!this.aside;
    backend.execute(
      () => {
        if (clearColor && !clearsAll) backend.fill(this.areas, clearColor);
        commands((area) => backend.clip(whole ? null : area));
        backend.clip(null);
      },
      clearsAll ? clearColor : null,
    );
  }

  /**
   * Sets the outputs, the depth test and the stencil test for what the pass draws from now on. Whatever `state`
   * leaves out goes back to its default.
   * @example
   * pass.setState({ outputs: ['albedo', 'id'], depth: { compare: 'less' }, stencil: { pass: 'replace', reference: 3 } });
   * pass.render(meshes);
   */
  setState(state: PassState = {}): void {
    this.assertOpen();
    const { name } = this.surface;
    checkPixiFor(name, attachmentsOf(name, this.backend)).setState(
      this.storage,
      toDrawState(name, this.storage.layout, state),
    );
  }

  /**
   * Clears one buffer, or all of them, inside the pass's areas.
   * @param name The name of a colour attachment, or `depth` or `stencil`. Default: all buffers.
   * @param value What to clear the named buffer to. Default: what it is cleared to at the start of a drawing.
   */
  clear(name?: string, value?: ClearValue): void {
    this.assertOpen();
    const { backend, storage, areas, clearColor } = this;
    const attachments = attachmentsOf(this.surface.name, backend);
    const values: ClearValues =
      name === undefined
        ? clearValuesOf(storage, clearColor)
        : clearValuesFor(this.surface.name, storage, clearColor, name, value);
    this.hasDrawn = true;
    this.begin();
    this.executeOwn(() => attachments.clear(storage, areas, values));
  }

  /**
   * Copies another target's depth and stencil buffers into this pass's target, so that what is drawn next is tested
   * against them. Both targets need the same pixel size and the same kind of buffer, and no antialias. Call
   * `from.ensureDrawn()` in `prepare`, as for any other target that this one reads.
   */
  copyDepthStencil(from: Surface): void {
    this.assertOpen();
    const { storage, surface } = this;
    const source = from.painter.backBuffer ?? from.storage;
    const [theirs, ours] = [source, storage].map(describeDepthStencil);
    if (from === surface || from.destroyed || theirs !== ours || !storage.depthStencil || storage.source.antialias) {
      throw new Error(
        `${surface.name} (${ours}) can't take depth and stencil from "${from.label}" (${from.destroyed ? 'destroyed' : theirs}). ` +
          `They must be two targets of one pixel size, with the same kind of buffer and no antialias.`,
      );
    }
    this.begin();
    this.backend.attachments!.copyDepthStencil(source, storage);
  }

  /**
   * Tells the checking mode how to name the nodes in an area that came out wrong. It does nothing unless `isCheck` is
   * true.
   */
  nameNodesWith(namer: NodeNamer): void {
    if (this.isCheck) this.namers.push(namer);
  }

  /** @internal Has Pixi measure in the units of the surface's grid while `drawing` runs. */
  onGrid(drawing: () => void): void {
    this.storage.drawAtScale(this.surface.grid.scale, drawing);
  }

  /** @internal Said before the clear, so that a surface that samples itself still has its previous picture. */
  willSample(source: TextureSource): void {
    this.storage.noteSampled(source);
  }

  /** @internal Calls the surface's `draw`. */
  run(): void {
    const { backend, engine, storage } = this;
    try {
      backend.open(storage, () => {
        if (storage.layout) this.setState();
        (this.aside ?? this.surface.draw)?.(engine, this);
        this.begin();
      });
    } finally {
      backend.attachments?.setState(storage, null);
      this.isOpen = false;
    }
  }

  /** @internal The program is about to call `renderer.render` on this surface. */
  beginDirectRender(): void {
    this.noteForeignContent();
    this.requireWhole('its draw calls renderer.render');
    this.begin();
  }

  /** @internal At the edge of a patch, the filter would read finished pixels. Callers of `execute` see to that. */
  noteBackdropRead(): void {
    if (this.isRenderingTree && !this.surface.keepsPicture) this.requireWhole('a filter reads what is behind it');
  }

  private noteForeignContent(): void {
    this.assertOpen();
    this.hasForeignContent = this.hasDrawn = true;
    this.requireSamples();
    if (this.surface.painter.scroll && !this.whole) throw new NeedsWhole('it draws more than its worlds');
  }

  private requireSamples(): void {
    const { painter } = this.surface;
    this.needsSamples = true;
    if (this.isCheck || this.aside || painter.isMultisampled || !painter.hasOptionalSamples) return;
    painter.isMultisampled = true;
    throw new NeedsWhole('it has come to need multisampling');
  }

  private requireWhole(reason: string): void {
    this.cannotPatch = reason;
    if (!this.whole) throw new NeedsWhole(reason);
  }

  /** Clears now, unless that is done. */
  private begin(): void {
    if (!this.hasBegun) this.executeOwn(() => {});
  }

  private takeClearColor(): Rgba | null {
    if (this.hasBegun) return null;
    this.hasBegun = true;
    return this.surface.keepsPicture && !this.storage.isBlank ? null : this.clearColor;
  }

  private assertOpen(): void {
    if (!this.isOpen)
      throw new Error('This pass has ended. Use a pass only inside the draw callback that was given it.');
  }
}

function describeDepthStencil({ pixelSize, depthStencil, source }: Storage): string {
  const buffer = depthStencil?.source.format ?? 'no such buffer';
  return `${pixelSize.width}×${pixelSize.height}, ${buffer}${source.antialias ? ', antialiased' : ''}`;
}
