import type { Engine } from '@oriel/core';
import { DrawList, SMALL_BATCH } from '../pixi/DrawList';
import { TextRasters } from '../pixi/TextRasters';

/** What all the views of one engine draw with. It goes when the engine does. */
export class RenderResources {
  readonly textRasters: TextRasters;
  // Apart, because a driver may copy all of a large buffer to change a few bytes of it.
  readonly wholeList: DrawList;
  readonly patchList: DrawList;
  /** False on Canvas 2D, which draws from nodes and not from vertices. */
  readonly canUseStoredQuads: boolean;

  constructor(engine: Engine) {
    this.canUseStoredQuads = engine.renderer.name !== 'canvas';
    this.textRasters = new TextRasters(engine.renderer);
    this.wholeList = new DrawList(engine.renderer);
    // A patch has few nodes, so a few more draw calls cost less than the largest shader does to compile and run.
    this.patchList = new DrawList(engine.renderer, SMALL_BATCH);
    engine.on('contextrestored', () => this.textRasters.clear());
    engine.once('destroy', () => {
      this.textRasters.clear();
      this.wholeList.destroy();
      this.patchList.destroy();
    });
  }
}
