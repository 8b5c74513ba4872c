import type { Hooks } from '../common/Hooks';
import { WebFonts } from '../pixi/WebFonts';
import { TextRasters, type RasterOwner } from './TextRasters';

/** All that an engine needs only in a program with text. It is one download. */
export class TextSupport {
  readonly fonts: WebFonts;
  readonly rasters: TextRasters;

  constructor(engine: RasterOwner, hooks: Hooks) {
    this.fonts = new WebFonts(engine.renderer, hooks);
    this.rasters = new TextRasters(engine);
  }
}
