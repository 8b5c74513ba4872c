import type { Engine } from '@oriel/core';
import { DrawList } from '../pixi/DrawList';
import { FilterGridHook } from '../pixi/FilterGrid';
import { Batcher } from './Batcher';
import { BatchPainter } from './BatchPainter';

interface Lister {
  /** Null on Canvas 2D, which draws from nodes and not from vertices. */
  batcher: Batcher | null;
  list: DrawList;
}

/** What all the views of one engine draw with. It goes when the engine does. */
export class RenderResources {
  readonly painter: BatchPainter | null;
  private readonly listers: Lister[] = [];

  constructor(private readonly engine: Engine) {
    this.painter = engine.renderer.name === 'canvas' ? null : new BatchPainter(engine.renderer);
    engine.parts.get(FilterGridHook);
    engine.once('destroy', () => {
      for (const { list, batcher } of this.listers) {
        list.destroy();
        batcher?.destroy();
      }
      this.painter?.destroy();
    });
  }

  /** A list waits while the layers in it are drawn, so each depth of layers has its own. */
  at(depth: number): Lister {
    const { engine, painter, listers } = this;
    while (listers.length <= depth) {
      const batcher = painter && new Batcher(engine, painter);
      listers.push({ batcher, list: new DrawList(engine.renderer, batcher) });
    }
    return listers[depth];
  }
}
