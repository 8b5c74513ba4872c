import { remember } from '@oriel/core';
import { Texture } from 'pixi.js';
import { SvgSource } from './SvgSource';
import { SvgText } from './svgText';

/** A file keeps the images of this many colours that no node has any more, so that going back to one takes no time. */
const MAX_COLORS = 16;

/** The text of an SVG file, and its image in each colour. All nodes of equal texts share one, and so their rasters. */
export class SvgFile {
  /** It holds a file only while some node does, and changes no result. */
  private static readonly known = new Map<string, WeakRef<SvgFile>>();
  private static readonly forgetter = new FinalizationRegistry<string>((text) => {
    if (!SvgFile.known.get(text)?.deref()) SvgFile.known.delete(text);
  });

  private readonly textures = new Map<string | null, Texture | Promise<Texture>>();

  private constructor(private readonly text: SvgText) {}

  static of(text: string): SvgFile {
    let file = SvgFile.known.get(text)?.deref();
    if (file) return file;
    file = new SvgFile(new SvgText(text, false));
    SvgFile.known.set(text, new WeakRef(file));
    SvgFile.forgetter.register(file, text);
    return file;
  }

  /** A promise, while the browser has yet to read the file in that colour. */
  textureIn(color: string | null): Texture | Promise<Texture> {
    const { textures } = this;
    const texture = remember(textures, color, () => this.load(color));
    // The least recently used comes first.
    textures.delete(color);
    textures.set(color, texture);
    if (textures.size > MAX_COLORS) textures.delete(textures.keys().next().value!);
    return texture;
  }

  private async load(color: string | null): Promise<Texture> {
    const texture = new Texture({ source: await SvgSource.load(this.text, color) });
    if (this.textures.has(color)) this.textures.set(color, texture);
    return texture;
  }
}
