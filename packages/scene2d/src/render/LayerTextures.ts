import { textureBytes, type Cached, type Engine } from '@oriel/core';
import { RenderTexture, type Texture } from 'pixi.js';
import { setTextureScale } from '../pixi/layerState';

const MAX_IDLE = 64;

/** `tile` is shown pixel for pixel. The others are steps on the way to one. */
type Use = 'tile' | 'step' | 'multisampled';

/** For an engine: the textures that layers are drawn in. Pixi's pool has only powers of two, and serves other renderers too. */
export class LayerTextures implements Cached {
  usedIn = 0;
  private idle: Texture[] = [];

  constructor(private readonly engine: Engine) {}

  get bytes(): number {
    return this.idle.reduce((sum, { source }) => sum + textureBytes(source), 0);
  }

  take(width: number, height: number, use: Use = 'step', format = this.engine.backend.format): Texture {
    const label = `layer ${use} ${format} ${width}×${height}`;
    const at = this.idle.findLastIndex((texture) => texture.source.label === label);
    if (at >= 0) return this.idle.splice(at, 1)[0];
    return RenderTexture.create({
      label,
      width,
      height,
      resolution: 1,
      format,
      alphaMode: 'premultiplied-alpha',
      antialias: use === 'multisampled',
      scaleMode: use === 'tile' ? 'nearest' : 'linear',
      addressMode: 'clamp-to-edge',
      autoGenerateMipmaps: false,
    });
  }

  giveBack(texture: Texture): void {
    setTextureScale(texture, 1);
    this.idle.push(texture);
    this.engine.caches.use(this);
  }

  /** Not in the middle of a render, which may have yet to use those that were given back. */
  trim(): void {
    for (const { source } of this.idle.splice(0, this.idle.length - MAX_IDLE)) this.engine.backend.unload(source);
  }

  free(): void {
    for (const { source } of this.idle.splice(0)) this.engine.backend.unload(source);
  }
}
