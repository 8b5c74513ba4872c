import { Rectangle, RenderTarget as Framebuffer, Texture, TextureSource } from 'pixi.js';
import type { RenderTexture, Size, TEXTURE_FORMATS } from 'pixi.js';
import { DepthStencil } from './DepthStencil';
import { isExact } from '../attachments/formats';
import type { Layout } from '../attachments/Layout';
import { SelfSampling, type Backend } from './Backend';
import { releaseSource } from './releaseSource';
import { TargetTexture } from './TargetTexture';
import { textureBytes } from './textureBytes';

export interface StorageOptions {
  pixelSize: Size;
  /** Default: `pixelSize`. */
  capacity?: Size;
  scale: number;
  format: TEXTURE_FORMATS;
  antialias: boolean;
  label: string;
  layout: Layout | null;
}

const isSame = (a: Size, b: Size): boolean => a.width === b.width && a.height === b.height;

/** The textures that hold a surface's picture. */
export class Storage {
  /** The first attachment. */
  readonly texture: RenderTexture;
  readonly source: TextureSource;
  /** Null for one ordinary picture. */
  readonly layout: Layout | null;
  /** By name: the colour attachments, then the copies of depth and stencil that have been asked for. */
  readonly textures = new Map<string, RenderTexture>();
  /** The colour attachments, by location. */
  readonly colors: readonly TextureSource[];
  readonly depthStencil: DepthStencil | null = null;
  /** What Pixi renders to. */
  readonly renderSurface: RenderTexture | Framebuffer;
  /** Of a twin: the sources that drawings into it have sampled. */
  readonly sampled: Set<TextureSource> | null;
  pixelSize: Size = { width: 0, height: 0 };
  /** The size of its memory, in pixels. Where that is more than `pixelSize`, the picture is at the top left. */
  capacity: Size = this.pixelSize;
  pixelArea = new Rectangle();
  scale = 1;
  /** True until a drawing has gone into the present memory. */
  isBlank = true;
  /** Rises whenever the memory is replaced. */
  generation = 0;
  /** True from when its memory is given up until it is next drawn into. Its sizes stay as they were. */
  isFreed = false;
  /** What its memory takes, while it has any. */
  bytes = 0;
  private aspect = 1;

  /** @param original The storage that this one stands in for, if it is a twin. */
  constructor(
    private readonly options: StorageOptions,
    readonly original: Storage | null = null,
  ) {
    const { layout, format, antialias } = options;
    const colors = layout?.colors ?? [{ name: 'color', format }];
    this.layout = layout;
    this.sampled = original && new Set();
    this.colors = colors.map((color) => this.addTexture(color.name, color.format, antialias).source);
    this.texture = this.textureNamed(colors[0]?.name ?? 'depth');
    this.source = this.texture.source;
    if (layout?.depth || layout?.stencil) {
      // Pixi's masks need a stencil, and only a target without colours is sure to have none of them.
      const hasStencil = layout.stencil || colors.length > 0;
      this.depthStencil = new DepthStencil(hasStencil ? 'depth24plus-stencil8' : 'depth32float', antialias);
    }
    this.renderSurface = layout
      ? new Framebuffer({
          label: options.label,
          colorAttachments: layout.colors.map(({ clearValue }, at) => ({ texture: this.colors[at], clearValue })),
          depthStencilAttachment: this.depthStencil ? { texture: this.depthStencil.source } : undefined,
        })
      : this.texture;
    this.resize(options.pixelSize, options.scale, options.capacity);
  }

  /** The name of each attachment that can be shown or read. */
  get names(): string[] {
    const buffers = (['depth', 'stencil'] as const).filter((name) => this.layout?.[name]);
    return [...new Set([...this.textures.keys()].slice(0, this.colors.length).concat(buffers))];
  }

  /** Makes the texture for a copy of depth or stencil when it is first asked for. It is left empty. */
  textureNamed(name: string): RenderTexture {
    const known = this.textures.get(name);
    if (known) return known;
    const isDepth = name === 'depth';
    const texture = this.addTexture(name, isDepth ? 'r32float' : 'r8unorm', !isDepth && this.options.antialias);
    texture.source.scaleMode = 'nearest';
    if (this.generation > 0) this.fit(texture);
    this.bytes += textureBytes(texture.source);
    return texture;
  }

  /** Keeps the picture if both sizes stay the same. */
  resize(pixelSize: Size, scale: number, capacity = pixelSize): void {
    const { width, height } = pixelSize;
    if (!isSame(pixelSize, this.pixelSize) || !isSame(capacity, this.capacity)) this.markBlank();
    else if (scale === this.scale) return;
    this.pixelSize = pixelSize;
    this.capacity = capacity;
    this.pixelArea = new Rectangle(0, 0, width, height);
    this.scale = scale;
    for (const texture of this.textures.values()) this.fit(texture);
    this.depthStencil?.source.resize(capacity.width / scale, capacity.height / scale, scale);
    this.bytes = this.sources.reduce((sum, source) => sum + textureBytes(source), 0);
  }

  /** For a picture with fewer pixels for each unit on one axis: how many times as many it has across as down. */
  setAspect(aspect: number): void {
    if (aspect === this.aspect) return;
    this.aspect = aspect;
    for (const texture of this.textures.values()) this.fit(texture);
  }

  /** Has Pixi draw into it as if it had another scale. Nothing that shows it hears of that. */
  drawAtScale(scale: number, drawing: () => void): void {
    if (scale === this.source._resolution) return drawing();
    const setScale = (resolution: number): void => {
      const { pixelSize, capacity } = this;
      const size = {
        _resolution: resolution,
        width: capacity.width / resolution,
        height: capacity.height / resolution,
      };
      for (const source of this.sources) Object.assign(source, size);
      this.texture.frame.set(0, 0, pixelSize.width / resolution, pixelSize.height / resolution);
    };
    setScale(scale);
    try {
      drawing();
    } finally {
      setScale(this.scale);
    }
  }

  /** A node that is wholly masked may still sample it, so it is left as one pixel. */
  free(backend: Backend): void {
    this.markBlank();
    this.isFreed = true;
    this.replaceMemory(backend, { width: 1, height: 1 });
  }

  revive(backend: Backend): void {
    this.isFreed = false;
    this.replaceMemory(backend, this.capacity);
  }

  markBlank(): void {
    this.isBlank = true;
    this.generation++;
  }

  /** A backend calls this for each source that a drawing into this storage is about to sample. */
  noteSampled(source: TextureSource): void {
    if (this.colors.includes(source)) throw new SelfSampling();
    this.sampled?.add(source);
  }

  /** Those that another drawing can sample. */
  get shownSources(): TextureSource[] {
    return [...this.textures.values()].map(({ source }) => source);
  }

  /** An empty storage of the same kind and size. */
  createTwin(addsSamples = false): Storage {
    const { pixelSize, capacity, scale } = this;
    const antialias = this.options.antialias || addsSamples;
    return new Storage({ ...this.options, pixelSize, capacity, scale, antialias }, this);
  }

  destroy(): void {
    if (this.layout) this.renderSurface.destroy();
    this.depthStencil?.destroy();
    for (const texture of this.textures.values()) {
      const { source } = texture;
      // Nodes that still have the texture keep their size and show nothing.
      texture.source = Texture.EMPTY.source;
      Texture.EMPTY.source.off('resize', texture.update, texture);
      releaseSource(source);
    }
  }

  private get sources(): TextureSource[] {
    return this.shownSources.concat(this.depthStencil?.source ?? []);
  }

  /** Without a `resize` event, since what shows it need not be drawn again. */
  private replaceMemory(backend: Backend, { width, height }: Size): void {
    const { sources, renderSurface, depthStencil } = this;
    if (renderSurface instanceof Framebuffer) backend.unload(renderSurface);
    for (const part of [...(depthStencil?.helpers ?? []), ...sources]) backend.unload(part);
    for (const source of sources) Object.assign(source, { pixelWidth: width, pixelHeight: height });
  }

  private addTexture(name: string, format: TEXTURE_FORMATS, antialias: boolean): RenderTexture {
    const label = this.layout ? `${this.options.label}.${name}` : this.options.label;
    const source = new TextureSource({ format, antialias, label, alphaMode: 'premultiplied-alpha' });
    if (isExact(format)) source.scaleMode = 'nearest';
    const frame = new Rectangle(0, 0, 1, 1);
    const texture = new TargetTexture({ source, label, frame, orig: frame.clone(), dynamic: true });
    this.textures.set(name, texture);
    return texture;
  }

  private fit(texture: RenderTexture): void {
    const { pixelSize, capacity, scale, aspect } = this;
    const { width, height } = texture.frame.set(0, 0, pixelSize.width / scale, pixelSize.height / scale);
    texture.orig.set(0, 0, width / Math.min(aspect, 1), height * Math.max(aspect, 1));
    texture.source.resize(capacity.width / scale, capacity.height / scale, scale);
    texture.update();
  }
}
