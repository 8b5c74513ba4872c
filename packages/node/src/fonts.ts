import type { FontKey } from '@napi-rs/canvas';
import { DOMAdapter } from 'pixi.js';
import { skia } from './skia';
import { checkFont } from './wholeFiles';

/** As much of `FontFace` as loading a font takes. The font can be drawn with once it is loaded. */
export class NodeFontFace {
  key: FontKey | null = null;
  private markLoaded!: (face: NodeFontFace) => void;
  readonly loaded = new Promise<NodeFontFace>((resolve) => (this.markLoaded = resolve));

  constructor(
    readonly family: string,
    private readonly source: string | ArrayBuffer | Uint8Array,
  ) {}

  get status(): FontFaceLoadStatus {
    return this.key ? 'loaded' : 'unloaded';
  }

  async load(): Promise<this> {
    const { source } = this;
    const url = typeof source === 'string' && source.replace(/^url\(['"]?|['"]?\)$/g, '');
    const content = url ? await (await DOMAdapter.get().fetch(url)).arrayBuffer() : (source as ArrayBuffer);
    const file = Buffer.from(new Uint8Array(content));
    checkFont(file);
    this.key ??= skia.GlobalFonts.register(file, this.family.replace(/^"|"$/g, ''));
    if (!this.key) throw new Error('Invalid font data');
    this.markLoaded(this);
    return this;
  }
}

/** As much of `FontFaceSet` as Pixi and Oriel use. It fires no events, since nothing in it loads by itself. */
export class NodeFontFaceSet extends Set<NodeFontFace> {
  override delete(face: NodeFontFace): boolean {
    if (face.key) skia.GlobalFonts.remove(face.key);
    face.key = null;
    return super.delete(face);
  }

  check(): boolean {
    return true;
  }

  addEventListener(): void {}
  removeEventListener(): void {}
}
