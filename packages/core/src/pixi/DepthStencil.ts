import { RenderTarget as Framebuffer, TextureSource, TextureView, type TEXTURE_FORMATS } from 'pixi.js';
import { releaseSource } from './releaseSource';

/**
 * A storage's depth and stencil buffer. No backend can show or read one as it is, so what users get are copies in
 * ordinary textures, and this also holds what making those needs.
 */
export class DepthStencil {
  readonly source: TextureSource;
  private resolved: TextureSource | null = null;
  private view: TextureView | null = null;
  private stencilFramebuffer: Framebuffer | null = null;

  constructor(
    format: TEXTURE_FORMATS,
    private readonly antialias: boolean,
  ) {
    this.source = new TextureSource({ format, scaleMode: 'nearest', label: 'depth' });
  }

  /** The depth as a shader can sample it. If that isn't `source`, the samples must be resolved into it first. */
  get depthView(): TextureView {
    const { source } = this;
    if (this.antialias) this.resolved ??= new TextureSource({ format: source.format, scaleMode: 'nearest' });
    const sampled = this.resolved ?? source;
    sampled.resize(source.width, source.height, source.resolution);
    if (this.view) return this.view;
    // Pixi goes on binding a view's old texture after a resize.
    sampled.once('change', () => {
      this.view?.destroy();
      this.view = null;
    });
    return (this.view = new TextureView(sampled, { aspect: 'depth-only' }));
  }

  /** Draws into `copy`, tested against this stencil. */
  framebufferFor(copy: TextureSource): Framebuffer {
    return (this.stencilFramebuffer ??= new Framebuffer({ colorTextures: [copy], depthStencilTexture: this.source }));
  }

  /** What it has made besides `source`. */
  get helpers(): (Framebuffer | TextureSource)[] {
    return [this.stencilFramebuffer, this.resolved].filter((helper) => helper !== null);
  }

  destroy(): void {
    this.stencilFramebuffer?.destroy();
    if (this.resolved) releaseSource(this.resolved);
    releaseSource(this.source);
  }
}
