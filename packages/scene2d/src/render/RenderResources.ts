import type { Engine } from '@oriel/core';
import { DrawList } from '../pixi/DrawList';
import { Batcher } from './Batcher';
import { TextRasters } from './TextRasters';

/** What all the views of one engine draw with. It goes when the engine does. */
export class RenderResources {
  readonly textRasters: TextRasters;
  /** Null on Canvas 2D, which draws from nodes and not from vertices. */
  readonly batcher: Batcher | null;
  readonly list: DrawList;
  /** How many index lists views have asked for. */
  lists = 0;

  constructor(engine: Engine) {
    this.textRasters = new TextRasters(engine);
    this.batcher = engine.renderer.name === 'canvas' ? null : new Batcher(engine);
    this.list = new DrawList(engine.renderer, this.batcher);
    engine.once('destroy', () => {
      this.list.destroy();
      this.batcher?.destroy();
    });
  }
}
