import { Texture, type TextureSource, type TextureStyle } from 'pixi.js';
import { onSourceDrawn } from '../pixi/drawnSources';
import { RenderTarget } from '../surface/RenderTarget';

const EVENTS = ['update', 'resize', 'destroy'] as const;

/** One texture that a shader pass samples, watched for anything that changes what it gives. */
export class ShaderInput {
  readonly source: TextureSource;
  private readonly style: TextureStyle;
  private sampling: string;
  private changes = 0;
  private readonly stopWatchingDraws: () => void;

  constructor(readonly texture: Texture) {
    this.source = texture.source && !texture.source.destroyed ? texture.source : Texture.EMPTY.source;
    this.style = this.source.style;
    this.sampling = describeSampling(this.style);
    for (const event of EVENTS) this.source.on(event, this.noteChange);
    this.stopWatchingDraws = onSourceDrawn(this.source, this.noteChange);
  }

  /** Whether the shader must be bound anew. A destroyed target's source stays, so that its type does. */
  get isOutdated(): boolean {
    const { source, texture } = this;
    if (source.destroyed || source.style !== this.style) return true;
    return texture.source !== source && texture.source !== Texture.EMPTY.source && texture.source?.destroyed === false;
  }

  /** From a `prepare`: draws the target behind it if that is due. The result differs whenever the picture does. */
  prepare(): string {
    const target = RenderTarget.of(this.source);
    target?.giveUpSlack();
    const sampling = describeSampling(this.style);
    // Pixi takes no notice of a new `scaleMode` and the like until it is told.
    if (sampling !== this.sampling) this.style.update();
    this.sampling = sampling;
    // The link that closes a loop must cause no redraw.
    return `${this.changes}, ${sampling}, ${target && (target.ensureDrawn() ? target.revision : 'loop')}`;
  }

  destroy(): void {
    for (const event of EVENTS) this.source.off(event, this.noteChange);
    this.stopWatchingDraws();
  }

  private readonly noteChange = (): void => void this.changes++;
}

function describeSampling(style: TextureStyle): string {
  const { addressModeU, addressModeV, magFilter, minFilter, mipmapFilter, maxAnisotropy } = style;
  return [addressModeU, addressModeV, magFilter, minFilter, mipmapFilter, maxAnisotropy].join();
}
