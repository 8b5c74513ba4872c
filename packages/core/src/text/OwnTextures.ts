import type { Renderer, Text, Texture } from 'pixi.js';
import type { Cached, Caches } from '../common/Caches';
import { remember } from '../common/remember';
import type { Backend } from '../pixi/Backend';
import { baseResolutionOf, createTextTexture, isFixedResolution, paddingOf } from '../pixi/textDrawing';

/** Such a text is rasterised at its base resolution times a power of two, within these. */
const MAX_STEPS = 3;
const MIN_STEPS = -10;
const MAX_SIDE = 4096;
/** Keeps a scale of 1.0000001, from a rotation say, from doubling the raster. */
const TOLERANCE = 0.01;
/** What no drawing is using goes past this, whatever the memory budget. */
const MAX_BYTES = 32 * 2 ** 20;

interface OwnTexture extends Cached {
  texture: Texture;
}

/** What it needs of an engine. */
export interface TextOwner {
  readonly renderer: Renderer;
  readonly backend: Backend;
  readonly caches: Caches;
}

/** For the few texts that only Pixi can rasterise, such as those with filters in their style. */
export class OwnTextures {
  private readonly textures = new Map<string, OwnTexture>();
  private bytes = 0;

  constructor(private readonly engine: TextOwner) {}

  /** @param scale How many pixels one of its units covers. */
  get(text: Text, scale: number, isTurned: boolean): Texture {
    const resolution = this.resolutionFor(text, scale, isTurned);
    const key = `${text.style.styleKey} ${resolution} ${text.textureStyle?.scaleMode} ${text.autoGenerateMipmaps} ${text.text}`;
    const own = remember(this.textures, key, () => this.create(text, resolution, key));
    this.engine.caches.use(own);
    return own.texture;
  }

  private resolutionFor(text: Text, scale: number, isTurned: boolean): number {
    const base = baseResolutionOf(text, this.engine.renderer);
    const wanted = Math.log2(scale / base);
    // Between two steps, the finer one would sparkle as it moved. A turned text's texels must stay within its margin.
    if (!(wanted > TOLERANCE)) {
      return base * 2 ** Math.max(MIN_STEPS, (isTurned ? Math.ceil(wanted - TOLERANCE) : Math.round(wanted)) || 0);
    }
    if (isFixedResolution(text)) return base;
    const side = Math.max(text.bounds.width, text.bounds.height) + paddingOf(text.style) * 2 + 2;
    const room = Math.floor(Math.log2(MAX_SIDE / (side * base)));
    return base * 2 ** Math.max(0, Math.min(Math.ceil(wanted - TOLERANCE), room, MAX_STEPS));
  }

  private create(text: Text, resolution: number, key: string): OwnTexture {
    const { renderer, backend, caches } = this.engine;
    caches.free(this.bytes - MAX_BYTES, caches.round, this.textures.values());
    const texture = createTextTexture(text, resolution, renderer);
    const { source } = texture;
    const bytes = source.pixelWidth * source.pixelHeight * 4;
    // Pixi lends the canvas to the next text, so it could never upload this one again.
    source.autoGarbageCollect = false;
    this.bytes += bytes;
    const free = (): void => {
      this.textures.delete(key);
      this.bytes -= bytes;
      renderer.canvasText?.returnTexture(texture);
      backend.unload(source);
    };
    return { texture, bytes, usedIn: 0, free };
  }
}
