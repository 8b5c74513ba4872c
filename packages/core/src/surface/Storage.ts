import { Rectangle, RenderTexture, Texture, TextureSource, type Size, type TEXTURE_FORMATS } from 'pixi.js';
import { releaseSource } from '../pixi/releaseSource';

export interface StorageOptions {
  pixelSize: Size;
  scale: number;
  format: TEXTURE_FORMATS;
  antialias: boolean;
  label: string;
}

/** The texture that holds a surface's picture. */
export class Storage {
  readonly source: TextureSource;
  readonly texture: RenderTexture;
  pixelSize: Size = { width: 0, height: 0 };
  pixelArea = new Rectangle();
  scale = 1;
  /** True until a drawing has gone into the present memory. */
  isBlank = true;
  /** Rises whenever the memory is replaced. */
  generation = 0;

  constructor({ pixelSize, scale, format, antialias, label }: StorageOptions) {
    this.source = new TextureSource({ format, antialias, label, alphaMode: 'premultiplied-alpha' });
    this.texture = new RenderTexture({ source: this.source, label, frame: new Rectangle(0, 0, 1, 1), dynamic: true });
    this.resize(pixelSize, scale);
  }

  /** Keeps the picture if the pixel size stays the same. */
  resize(pixelSize: Size, scale: number): void {
    const { width, height } = pixelSize;
    if (width !== this.pixelSize.width || height !== this.pixelSize.height) this.markBlank();
    else if (scale === this.scale) return;
    this.pixelSize = pixelSize;
    this.pixelArea = new Rectangle(0, 0, width, height);
    this.scale = scale;
    this.texture.frame.set(0, 0, width / scale, height / scale);
    this.source.resize(width / scale, height / scale, scale);
    this.texture.update();
  }

  markBlank(): void {
    this.isBlank = true;
    this.generation++;
  }

  /** An empty storage of the same kind and size. */
  createTwin(): Storage {
    const { format, antialias, label } = this.source;
    return new Storage({ pixelSize: this.pixelSize, scale: this.scale, format, antialias, label });
  }

  destroy(): void {
    // Nodes that still have the texture keep their size and show nothing.
    this.texture.source = Texture.EMPTY.source;
    Texture.EMPTY.source.off('resize', this.texture.update, this.texture);
    releaseSource(this.source);
  }
}
