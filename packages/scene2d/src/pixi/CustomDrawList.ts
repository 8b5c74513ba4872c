import type { Renderer } from 'pixi.js';
import { DrawList, type CustomBatcher } from './DrawList';

/**
 * Lets `drawCanvases` draw a world with your own batcher, and so with your own shader. Oriel still culls the nodes and
 * puts them in order.
 * @example
 * const list = new CustomDrawList(engine.renderer, batcher);
 * drawCanvases([{ world }], pass, list);
 */
export class CustomDrawList extends DrawList {
  // oxlint-disable-next-line no-useless-constructor
  constructor(renderer: Renderer, batcher: CustomBatcher) {
    super(renderer, batcher);
  }
}
