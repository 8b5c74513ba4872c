import { Matrix, type Container, type Rectangle, type Size, type Sprite, type TextureSource } from 'pixi.js';
import { SelfSampling, type Backend, type Rgba } from '../backend/Backend';
import type { Engine } from '../engine/Engine';
import type { Storage } from '../surface/Storage';

export interface PassRenderOptions {
  /** Applied on top of the container's own transform. */
  transform?: Matrix;
}

/** Confines what is drawn next to one of the pass's areas. */
export type Clip = (area: Rectangle) => void;

/** Names the nodes that touch an area, given in units. */
export type NodeNamer = (area: Rectangle) => string[];

/** One drawing of a surface, as handed to its `draw` callback. It can't be used after that returns. */
export class Pass {
  /** What is being repainted, in pixels: the whole picture, or areas that don't overlap. */
  readonly areas: readonly Rectangle[];
  readonly whole: boolean;
  /** @internal Whether the storage has been written to. The clear waits, so that it joins the first render. */
  hasBegun = false;
  /** @internal Whether a tree was rendered by Pixi, which repeats all of its work for each area. */
  hasRenderedTree = false;
  /** @internal */
  isOpen = true;
  /** @internal */
  readonly namers: NodeNamer[] = [];

  /** @internal */
  constructor(
    readonly engine: Engine,
    private readonly backend: Backend,
    private readonly storage: Storage,
    private readonly clearColor: Rgba,
    patch: readonly Rectangle[] | null,
    /** True for the checking mode's extra drawing, which should use no culling or caches, and record nothing. */
    readonly isCheck: boolean = false,
  ) {
    this.whole = patch === null;
    this.areas = patch ?? [storage.pixelArea];
  }

  /** Pixels per unit. */
  get scale(): number {
    return this.storage.scale;
  }

  get pixelSize(): Size {
    return this.storage.pixelSize;
  }

  /** Draws a Pixi tree over what the pass has drawn so far. */
  render(container: Container, { transform }: PassRenderOptions = {}): void {
    this.assertOpen();
    if (!container.visible) return;
    // Found before the clear, while the previous picture is still there to be shown.
    if (!this.hasBegun && showsSource(container, this.storage.source)) throw new SelfSampling();
    container.updateLocalTransform();
    const placement = new Matrix().appendFrom(container.localTransform, transform ?? Matrix.IDENTITY);
    this.hasRenderedTree = true;
    if (this.whole) return this.backend.render(container, placement, this.takeClearColor());
    this.begin();
    for (const area of this.areas) {
      this.backend.clip(area);
      this.backend.render(container, placement, null);
    }
    this.backend.clip(null);
  }

  /**
   * For code that draws with the renderer itself: calls `commands` once, with the surface bound. For each of
   * `pass.areas`, it must call `clip(area)` and then draw what touches that area.
   */
  execute(commands: (clip: Clip) => void): void {
    this.assertOpen();
    const { backend, whole } = this;
    const clearColor = this.takeClearColor();
    backend.execute(
      () => {
        if (clearColor && !whole) backend.fill(this.areas, clearColor);
        commands((area) => backend.clip(whole ? null : area));
        backend.clip(null);
      },
      whole ? clearColor : null,
    );
  }

  /** Tells the checking mode how to name the nodes in an area that came out wrong. Other passes ignore it. */
  nameNodesWith(namer: NodeNamer): void {
    if (this.isCheck) this.namers.push(namer);
  }

  /** @internal Clears now, unless that is done. */
  begin(): void {
    if (!this.hasBegun) this.execute(() => {});
  }

  private takeClearColor(): Rgba | null {
    if (this.hasBegun) return null;
    this.hasBegun = true;
    return this.clearColor;
  }

  private assertOpen(): void {
    if (!this.isOpen)
      throw new Error('This pass has ended. Use a pass only inside the draw callback that was given it.');
  }
}

function showsSource(node: Container, source: TextureSource): boolean {
  if ((node as Sprite).texture?.source === source) return true;
  for (const child of node.children) if (child.visible && showsSource(child, source)) return true;
  return false;
}
