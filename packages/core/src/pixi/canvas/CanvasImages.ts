import { canvasUtils, DOMAdapter } from 'pixi.js';
import type { CanvasRenderer, ICanvas, Texture, TextureSource } from 'pixi.js';
import { Hooks } from '../../common/Hooks';

const createCanvas = (width?: number, height?: number): ICanvas => DOMAdapter.get().createCanvas(width, height);

/**
 * Gives Pixi's Canvas 2D renderer the images of textures. Its own copies outlive an update of their source, and its
 * tint lightens translucent pixels. These are exact, and last for one render.
 */
export class CanvasImages {
  private readonly made = new Map<string, ICanvas>();
  private isActive = false;

  constructor(private readonly onSampled: (source: TextureSource) => void) {}

  /** `canvasUtils` is shared by all renderers, so it is changed only while `render` runs. */
  during({ canvasContext }: CanvasRenderer, render: () => void): void {
    if (this.isActive) return render();
    const hooks = new Hooks();
    hooks.around(canvasUtils, 'getCanvasSource', (proceed, [{ source }]) => this.imageOf(source, proceed));
    hooks.around(canvasUtils, 'getTintedCanvas', (_, [{ texture }, tint]) => this.tinted(texture, tint));
    hooks.around(canvasUtils, 'getTintedPattern', (_, [texture, tint]) => {
      const context = canvasContext.activeContext;
      context.imageSmoothingEnabled = texture.source.scaleMode !== 'nearest';
      return context.createPattern(this.tinted(texture, tint) as CanvasImageSource, 'repeat')!;
    });
    this.isActive = true;
    try {
      render();
    } finally {
      this.isActive = false;
      this.made.clear();
      hooks.undo();
    }
  }

  /** The frame of a texture, upright and tinted. */
  tinted(texture: Pick<Texture, 'source' | 'frame' | 'rotate'>, tint: number): ICanvas {
    const { source, frame, rotate } = texture;
    return this.once([source.uid, frame.x, frame.y, frame.width, frame.height, rotate, tint].join(), () => {
      const canvas = createCanvas();
      canvasUtils.tintWithPerPixel(texture as Texture, tint, canvas);
      return canvas;
    });
  }

  private imageOf(source: TextureSource, askPixi: () => CanvasImageSource | null): CanvasImageSource | null {
    const { resource } = source;
    this.onSampled(source);
    if (resource?.byteLength !== undefined) {
      return this.once(`${source.uid}`, () => fromBytes(source)) as CanvasImageSource;
    }
    if (resource?.getContext && resource.width === source.pixelWidth) return resource;
    canvasUtils._canvasSourceCache.delete(source);
    canvasUtils._unpremultipliedCache.delete(source);
    return askPixi();
  }

  private once(key: string, make: () => ICanvas): ICanvas {
    if (!this.made.has(key)) this.made.set(key, make());
    return this.made.get(key)!;
  }
}

function fromBytes({ resource, pixelWidth, pixelHeight, format, alphaMode }: TextureSource): ICanvas {
  const canvas = createCanvas(pixelWidth, pixelHeight);
  const context = canvas.getContext('2d')!;
  const image = context.createImageData(pixelWidth, pixelHeight);
  const { data } = image;
  const bytes = new Uint8Array(resource.buffer ?? resource, resource.byteOffset);
  const order = format === 'bgra8unorm' ? [2, 1, 0] : [0, 1, 2];
  for (let at = 0; at < data.length; at += 4) {
    const alpha = (data[at + 3] = bytes[at + 3]);
    const factor = alphaMode === 'premultiplied-alpha' ? 255 / alpha : 1;
    for (let channel = 0; channel < 3; channel++) data[at + channel] = bytes[at + order[channel]] * factor;
  }
  context.putImageData(image, 0, 0);
  return canvas;
}
