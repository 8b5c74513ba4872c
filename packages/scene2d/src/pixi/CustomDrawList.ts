import type { Renderer } from 'pixi.js';
import { DrawList, type CustomBatcher } from './DrawList';

/**
 * Has `drawCanvases` draw the culled, ordered nodes of a world through a batcher, and so a shader, of the caller's.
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
