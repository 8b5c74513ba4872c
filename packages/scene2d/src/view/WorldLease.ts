import type { Engine } from '@oriel/core';
import type { Container } from 'pixi.js';
import { DrawingKit } from '../drawing/DrawingKit';
import { markEveryCacheStale } from '../drawing/updateCachedGroups';
import { leaseWorld, releaseWorld } from '../tracking/adoption';
import type { GroupTracker } from '../tracking/GroupTracker';
import { releaseIdleTextures } from '../tracking/textureUsers';

/** Keeps one tree tracked for as long as a view shows it. */
export class WorldLease {
  tracker: GroupTracker | null = null;
  private readonly kit: DrawingKit;
  private contextCount: number;

  private fontCount = 0;

  constructor(engine: Engine) {
    this.kit = DrawingKit.of(engine);
    this.contextCount = this.kit.contextCount;
  }

  /** The tracker of `world`, in place of any other. Null if the world has been destroyed. */
  hold(world: Container): GroupTracker | null {
    if (this.tracker?.root.node !== world || this.tracker.isDisposed) {
      // Taken first, since the two may share nested groups.
      const next = world.destroyed ? null : leaseWorld(world);
      this.release();
      this.tracker = next;
      this.fontCount = 0;
    }
    if (this.contextCount !== this.kit.contextCount && this.tracker) markEveryCacheStale(this.tracker);
    this.contextCount = this.kit.contextCount;
    const { webFonts } = this.kit;
    if (this.fontCount !== webFonts.version && this.tracker) webFonts.refresh(world);
    this.fontCount = webFonts.version;
    return this.tracker;
  }

  release(): void {
    if (this.tracker) releaseWorld(this.tracker);
    this.tracker = null;
    releaseIdleTextures();
  }
}
