import type { Engine } from '@oriel/core';
import type { Container } from 'pixi.js';
import { markEveryCacheStale } from '../render/updateCachedGroups';
import { leaseWorld, releaseWorld } from '../world/adoption';
import type { GroupTracker } from '../world/GroupTracker';

/** Keeps one tree tracked for an engine, until it is released. */
export class WorldLease {
  private tracker: GroupTracker | null = null;
  private contextLosses: number;
  private fontVersion = 0;

  constructor(
    private readonly engine: Engine,
    readonly world: Container,
  ) {
    this.contextLosses = engine.contextLosses;
  }

  /** The world's tracker, which is a new one if the world was made a render group anew. Null once it is destroyed. */
  hold(): GroupTracker | null {
    const { engine, world } = this;
    if (!this.tracker || this.tracker.isDisposed) {
      this.release();
      this.tracker = world.destroyed ? null : leaseWorld(world);
    }
    if (!this.tracker) return null;
    if (this.contextLosses !== engine.contextLosses && !engine.backend.isLost) {
      this.contextLosses = engine.contextLosses;
      markEveryCacheStale(this.tracker);
    }
    const webFonts = engine.text?.fonts;
    if (!webFonts) return this.tracker;
    if (this.fontVersion !== webFonts.version) webFonts.refresh(world);
    this.fontVersion = webFonts.version;
    engine.dependOn(webFonts.changed);
    return this.tracker;
  }

  release(): void {
    const { tracker } = this;
    this.tracker = null;
    if (tracker) releaseWorld(tracker);
  }
}
