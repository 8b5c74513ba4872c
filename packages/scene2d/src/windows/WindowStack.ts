import { Signal, type Engine, type Surface } from '@oriel/core';
import { Color, Container, Sprite, Texture, type Size } from 'pixi.js';
import { inputOf } from '../input/EngineInput';
import { setFocusTarget } from '../input/Focus';
import { keepPresses } from '../view/keepPresses';
import type { Viewport, WindowLayer } from '../view/Viewport';
import type { EmbeddedWindow } from './EmbeddedWindow';
import { focusPath } from './shownIn';

/** Popups stay above modal windows, and those above the rest. No tier runs out of places. */
const TIER = 2 ** 48;

export const stackOf = (host: Viewport): WindowStack | null => host.windowLayer as WindowStack | null;

/** The open windows of one host. They share one tree, so opening, raising or moving one is a patch. */
export class WindowStack implements WindowLayer {
  readonly root = keepPresses(new Container({ label: 'Windows', sortableChildren: true }));
  /** From back to front. */
  windows: readonly EmbeddedWindow[] = [];
  private readonly backdrop = new Sprite({ label: 'Modal backdrop', texture: Texture.WHITE, eventMode: 'static' });
  /** The size at which each surface shows the host. When one stops, the others look again. */
  private readonly sizes = new Map<Surface, Size>();
  private readonly viewers: Signal = new Signal(() => this.viewers.notify());
  private raises = 0;

  /** @param size That of the host's view, as far as it is known. With several views, that of the largest. */
  constructor(public size: Size) {
    // Keys go on to the host, for its shortcuts.
    this.root.on('keydown', (event) => this.modal && event.stopPropagation());
  }

  /** The modal window that is in front, if any. */
  get modal(): EmbeddedWindow | undefined {
    return this.windows.findLast(({ modal }) => modal);
  }

  /** Puts a window in front of the others of its kind, and adds it if it is new. */
  raise(window: EmbeddedWindow): void {
    const { frame, popup, modal } = window;
    const tier = (popup ? 2 : modal ? 1 : 0) * TIER;
    if (
      frame.parent === this.root &&
      !this.windows.some((other) => other.frame.zIndex > frame.zIndex && other.frame.zIndex < tier + TIER)
    )
      return;
    frame.zIndex = tier + ++this.raises;
    if (!frame.parent) this.root.addChild(frame);
    this.viewers.notify();
    this.windows = [...new Set([...this.windows, window])].sort((a, b) => a.frame.zIndex - b.frame.zIndex);
    this.updateBackdrop();
  }

  remove(window: EmbeddedWindow): void {
    window.frame.removeFromParent();
    this.windows = this.windows.filter((other) => other !== window);
    this.updateBackdrop();
  }

  /** Called by each view of the host as it prepares. */
  advance(engine: Engine, size: Size): void {
    const { sizes, viewers, windows } = this;
    for (const surface of sizes.keys()) if (!viewers.observers.has(surface.observer)) sizes.delete(surface);
    engine.dependOn(viewers);
    sizes.set(engine.frameSurface, size);
    if (windows.length === 0) return;
    const width = Math.max(...[...sizes.values()].map((each) => each.width));
    const height = Math.max(...[...sizes.values()].map((each) => each.height));
    if (width !== this.size.width || height !== this.size.height) {
      this.size = { width, height };
      this.updateBackdrop();
      for (const window of windows) window.updatePosition();
    }
    if (windows.some(({ popup }) => popup)) {
      this.followAnchors();
      // The rest of this `prepare` may still move one, as the camera of a viewport further in does.
      engine.once('frame', this.followAnchors, this);
    }
    engine.dependOn(inputOf(engine).focusChanged);
    // A menu borrows the keys, but the window that it came from still looks active.
    const paths = new Set([focusPath(engine)]);
    for (const [first] of paths) if ((first as EmbeddedWindow)?.popup) paths.add((first as EmbeddedWindow).pathBefore);
    for (const window of this.windows) window.updateHighlight([...paths].at(-1)!);
  }

  private followAnchors(): void {
    for (const window of this.windows) window.followAnchor();
  }

  updateBackdrop(): void {
    const { backdrop, modal } = this;
    if (!modal) {
      setFocusTarget(backdrop, undefined);
      return backdrop.removeFromParent();
    }
    const color = new Color(modal.theme.backdropColor);
    Object.assign(backdrop, { tint: color.toNumber(), alpha: color.alpha, zIndex: modal.frame.zIndex - 0.5 });
    backdrop.setSize(this.size);
    setFocusTarget(backdrop, modal);
    if (!backdrop.parent) this.root.addChild(backdrop);
  }
}
