import type { Engine } from '@oriel/core';
import { DrawList } from '../pixi/DrawList';
import { FilterGridHook } from '../pixi/FilterGrid';
import { Batcher } from './Batcher';

/** What all the views of one engine draw with. It goes when the engine does. */
export class RenderResources {
  /** Null on Canvas 2D, which draws from nodes and not from vertices. */
  readonly batcher: Batcher | null;
  readonly list: DrawList;

  constructor(engine: Engine) {
    this.batcher = engine.renderer.name === 'canvas' ? null : new Batcher(engine);
    this.list = new DrawList(engine.renderer, this.batcher);
    engine.parts.get(FilterGridHook);
    engine.once('destroy', () => {
      this.list.destroy();
      this.batcher?.destroy();
    });
  }
}
