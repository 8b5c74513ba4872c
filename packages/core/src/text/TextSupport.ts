import type { Text } from 'pixi.js';
import type { Hooks } from '../common/Hooks';
import { createContext2d, type TextContent } from '../common/RasterContent';
import { baseResolutionOf, editsOf, isFixedResolution, needsOwnTexture } from '../pixi/textDrawing';
import { WebFonts } from '../pixi/WebFonts';
import { estimateInk } from './estimateInk';
import { OwnTextures, type TextOwner } from './OwnTextures';
import { MAX_SMUDGE_PIXELS, Smudges } from './Smudge';
import { TextLayout } from './TextLayout';

/** What texts are measured with, until a font comes or goes. */
interface Measuring {
  fontsVersion: number;
  context: CanvasRenderingContext2D;
  smudges: Smudges;
}

/**
 * All that an engine needs only in a program with text. It is one download.
 * @internal
 */
export class TextSupport {
  readonly fonts: WebFonts;
  readonly ownTextures: OwnTextures;
  readonly estimateInk = estimateInk;
  private readonly layouts = new WeakMap<Text, TextLayout>();
  private measuring: Measuring | null = null;

  constructor(
    private readonly engine: TextOwner,
    hooks: Hooks,
  ) {
    this.fonts = new WebFonts(engine.renderer, hooks);
    this.ownTextures = new OwnTextures(engine);
  }

  /** Null for a text that needs a texture of its own. */
  layoutOf(text: Text): TextLayout | null {
    if (needsOwnTexture(text)) return null;
    const maxScale = isFixedResolution(text) ? baseResolutionOf(text, this.engine.renderer) : Infinity;
    let layout = this.layouts.get(text);
    if (layout?.edits === editsOf(text) && layout.maxScale === maxScale) return layout;
    const { context, fontsVersion } = this.measure();
    this.layouts.set(text, (layout = new TextLayout(text, maxScale, context, fontsVersion)));
    return layout;
  }

  /** What is painted for a text that has no texture of its own, where a unit covers `scale` pixels. */
  contentOf(text: Text, scale: number): TextContent {
    return (text.style.fontSize * scale < MAX_SMUDGE_PIXELS && this.smudgeOf(text)) || this.layoutOf(text)!;
  }

  smudgeOf(text: Text): TextContent | null {
    return this.measure().smudges.of(text);
  }

  /** A new context each time, since WebKit keeps the face that one has found for a font, even a fallback. */
  private measure(): Measuring {
    const { version: fontsVersion } = this.fonts;
    if (this.measuring?.fontsVersion === fontsVersion) return this.measuring;
    const context = Object.assign(createContext2d(1, 1, true), { direction: 'ltr' });
    return (this.measuring = { fontsVersion, context, smudges: new Smudges(context, fontsVersion) });
  }

  /** Lets go of what it has measured, which grows with the number of fonts. */
  sweep(): void {
    this.measuring = null;
    this.fonts.forgetMeasurements();
  }
}
