import { Texture, type TextureSource, type TextureStyle } from 'pixi.js';
import { RenderTarget } from '../engine/RenderTarget';
import { listenToSource } from '../pixi/listenToSource';

/** One texture that a shader pass samples, watched for anything that changes what it gives. */
export class ShaderInput {
  readonly source: TextureSource;
  private readonly style: TextureStyle;
  private readonly stopListening: () => void;
  private changes = 0;

  constructor(
    readonly texture: Texture,
    private readonly onChange: () => void,
  ) {
    const source = (this.source = texture.source && !texture.source.destroyed ? texture.source : Texture.EMPTY.source);
    const noteChange = (): void => {
      this.changes++;
      onChange();
    };
    this.style = source.style;
    this.stopListening = listenToSource(source, noteChange, !!RenderTarget.of(source));
    texture.on('update', onChange);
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
    // The link that closes a loop must cause no redraw.
    const picture = target && (target.ensureDrawn() ? target.revision : 'loop');
    return `${this.changes}, ${picture}`;
  }

  destroy(): void {
    this.stopListening();
    this.texture.off('update', this.onChange);
  }
}
