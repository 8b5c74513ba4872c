import type { Engine, Signal, Surface } from '@oriel/core';
import type { Size } from 'pixi.js';

interface Showing {
  size: Size;
  /** False under stretch, which gives a view a size of its own. */
  hasSurfaceSize: boolean;
  onUpdated(): void;
}

/** The surfaces that show one camera, and the size at which each does. */
export class CameraViews {
  /** Rises when a view comes, or gets another size. */
  revision = 0;
  private readonly showings = new Map<Surface, Showing>();

  /**
   * @param changed What those surfaces depend on.
   * @param beforeTurns Called for each view at the start of a frame, before any surface is prepared.
   */
  constructor(
    private readonly changed: Signal,
    private readonly beforeTurns: (surface: Surface, size: Size) => void,
  ) {}

  /** A size that fits inside every view. */
  get smallest(): Size {
    const sizes = [...this.showings.values()].map(({ size }) => size);
    return {
      width: Math.min(...sizes.map(({ width }) => width)),
      height: Math.min(...sizes.map(({ height }) => height)),
    };
  }

  /** From a `prepare`. */
  note(engine: Engine, size: Size): void {
    const surface = engine.frameSurface;
    engine.dependOn(this.changed);
    const showing = this.showings.get(surface) ?? this.add(surface, size);
    showing.hasSurfaceSize = size === surface.size;
    this.resize(showing, size);
  }

  /** Call when a surface has stopped depending on the camera. */
  prune(): void {
    for (const [surface, { onUpdated }] of this.showings) {
      if (this.changed.observers.has(surface.observer)) continue;
      surface.engine.off('updated', onUpdated);
      this.showings.delete(surface);
    }
  }

  private add(surface: Surface, size: Size): Showing {
    const showing: Showing = {
      size,
      hasSurfaceSize: false,
      onUpdated: () => {
        if (showing.hasSurfaceSize) this.resize(showing, surface.size);
        this.beforeTurns(surface, showing.size);
      },
    };
    surface.engine.on('updated', showing.onUpdated);
    this.showings.set(surface, showing);
    this.revision++;
    return showing;
  }

  private resize(showing: Showing, size: Size): void {
    if (size.width !== showing.size.width || size.height !== showing.size.height) this.revision++;
    showing.size = size;
  }
}
