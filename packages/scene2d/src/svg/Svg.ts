import { describeValue, toColor } from '@oriel/core';
import { Sprite, Texture, type ColorSource, type DestroyOptions, type SpriteOptions } from 'pixi.js';
import { SvgFile } from './SvgFile';
import { decodeXml } from './svgText';

const MAX_BYTES = 16 * 2 ** 20;

export interface SvgOptions extends Omit<SpriteOptions, 'texture'> {
  /** The colour that `currentColor` stands for in the file. Default: the file's own `color`, or else black. */
  color?: ColorSource;
}

/**
 * A node that shows an SVG file. The browser draws the file, so it is sharp at any zoom. The node starts at the file's
 * own size.
 * @example
 * const icon = await Svg.from(await (await fetch('icons/star.svg')).blob(), { color: 'gold', width: 32, height: 32 });
 * level.addChild(icon);
 * icon.color = 'crimson';
 */
export class Svg extends Sprite {
  private loading: Promise<void> | null = null;

  private constructor(
    private readonly file: SvgFile,
    private ownColor: ColorSource | undefined,
    options: SpriteOptions,
  ) {
    super(options);
  }

  /**
   * Creates a node from an SVG file, given as text, a `Blob` or a `File`. Rejects if the content isn't SVG, or is
   * larger than 16 MiB.
   */
  static override from(textOrBlob: string | Blob, options?: SvgOptions): Promise<Svg>;
  /** @hidden It takes the place of `Sprite.from`, whose type it must also have. */
  static override from(source: never): never;
  static override async from(textOrBlob: string | Blob, { color, ...options }: SvgOptions = {}): Promise<Svg> {
    const label = options.label ?? (textOrBlob as File | null)?.name ?? 'Svg';
    const owner = label === 'Svg' ? label : `Svg "${label}"`;
    const cssColor = toCssColor(owner, color);
    try {
      const file = SvgFile.of(await readText(textOrBlob));
      return new Svg(file, color, { ...options, label, texture: await file.textureIn(cssColor) });
    } catch (cause) {
      throw new Error(`${owner}: ${(cause as Error).message}`, { cause });
    }
  }

  /**
   * The colour that `currentColor` stands for in the file. A colour that the file has not been drawn in yet shows only
   * once the browser has decoded the file again: `ready()` waits for that.
   */
  get color(): ColorSource | undefined {
    return this.ownColor;
  }

  set color(color: ColorSource | undefined) {
    const texture = this.file.textureIn(toCssColor(`Svg "${this.label}"`, color));
    this.ownColor = color;
    this.loading = null;
    if (texture instanceof Texture) this.show(texture);
    else {
      const loading: Promise<void> = texture.then((loaded) => void (this.loading === loading && this.show(loaded)));
      this.loading = loading;
    }
  }

  /**
   * Returns another node with the same file, colour and size, with nothing to wait for. Load each icon once, and clone
   * it wherever it is needed.
   * @param options The new node's options. Only `color`, `label` and `scale` default to those of this node.
   */
  clone({ color = this.color, ...options }: SvgOptions = {}): Svg {
    const { file, texture, label, scale } = this;
    return Object.assign(new Svg(file, color, { label, scale: scale.clone(), ...options, texture }), { color });
  }

  /** Resolves once the node shows its present `color`. Previews and exports wait for this by themselves. */
  async ready(): Promise<void> {
    while (this.loading) await this.loading;
  }

  /** @internal */
  get isReady(): boolean {
    return !this.loading;
  }

  /** Destroys the node. Its texture is shared with other nodes, so it is never destroyed, whatever the options say. */
  override destroy(options?: DestroyOptions): void {
    this.loading = null;
    super.destroy({ children: typeof options === 'object' ? options.children : options });
  }

  private show(texture: Texture): void {
    this.loading = null;
    if (this.destroyed) return;
    // Pixi would go back to the last `width` that was set, and forget any `scale` since.
    const { x, y } = this.scale;
    this.texture = texture;
    this.scale.set(x, y);
  }
}

const toCssColor = (owner: string, color: ColorSource | undefined): string | null =>
  color === undefined ? null : toColor(owner, 'color', color).toHexa();

async function readText(given: string | Blob): Promise<string> {
  const isText = typeof given === 'string';
  if (!isText && !(given instanceof Blob)) {
    throw new TypeError(`it was given ${describeValue(given)}. Give the text of an SVG file, or a Blob of it.`);
  }
  const { size } = new Blob([given]);
  if (size > MAX_BYTES)
    throw new RangeError(`it has ${size} bytes, and the limit is 16 MiB. Simplify it, or save it as PNG.`);
  return isText ? given : decodeXml(new Uint8Array(await given.arrayBuffer()));
}
