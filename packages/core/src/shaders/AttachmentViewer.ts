import { Mesh, MeshGeometry, Shader, UniformGroup, type ContainerOptions, type DestroyOptions } from 'pixi.js';
import { oneOf } from '../common/checks';
import type { RenderTarget } from '../engine/RenderTarget';
import { describeFormat, isInteger, scalarTypeOf } from '../attachments/formats';
import { viewerPrograms } from './viewerPrograms';

const MODES = ['color', 'normal', 'depth', 'id'] as const;

/**
 * How an `AttachmentViewer` turns an attachment's values into colours.
 * - `color` shows the red, green and blue channels. A format with one channel is shown in grey.
 * - `normal` shows directions. In a format of floats, each channel is taken to run from −1 to 1.
 * - `depth` shows the first channel in grey, with nearer (smaller) values brighter.
 * - `id` gives each whole number a colour of its own, and shows 0 as black.
 */
export type ViewerMode = (typeof MODES)[number];

export interface AttachmentViewerOptions extends ContainerOptions {
  /** The render target whose attachment is shown. */
  target: RenderTarget;
  /** The name of a colour attachment, or `depth` or `stencil`. Default: the target's first attachment. */
  attachment?: string;
  /**
   * How values are turned into colours. Default: `depth` for the depth buffer, `id` for the stencil buffer and for
   * integer formats, and otherwise `color`.
   */
  mode?: ViewerMode;
  /**
   * The two values that the `color` and `depth` modes show as the two ends of their scale of brightness.
   * Default: `[0, 1]`.
   */
  range?: readonly [number, number];
}

/**
 * A node that shows any attachment of a render target in readable, opaque colours. It starts at the target's size.
 * @example
 * ui.addChild(new AttachmentViewer({ target: gbuffer, attachment: 'depth', range: [0.9, 1], width: 160, height: 90 }));
 */
export class AttachmentViewer extends Mesh<MeshGeometry, Shader> {
  /** @internal Its shader moves no vertex, so a change to it repaints only its own area. */
  readonly keepsToBounds = true;
  private readonly view: UniformGroup;
  private shownRange: readonly [number, number] = [0, 1];

  constructor({
    target,
    attachment = Object.keys(target.attachments)[0],
    mode,
    range,
    width,
    height,
    ...rest
  }: AttachmentViewerOptions) {
    const texture =
      target.attachments[oneOf(target.name, 'the attachment to view', attachment, Object.keys(target.attachments))];
    const { format } = texture.source;
    const { channels, kind } = describeFormat(format);
    const { width: right, height: bottom } = target.size;
    const view = new UniformGroup({
      uRange: { type: 'vec2<f32>', value: [0, 1] },
      uMode: { type: 'f32', value: 0 },
      uChannels: { type: 'f32', value: channels },
      uIsBytes: { type: 'f32', value: Number(kind === 'unorm') },
    });
    super({
      geometry: new MeshGeometry({
        positions: new Float32Array([0, 0, right, 0, right, bottom, 0, bottom]),
        uvs: new Float32Array([0, 0, 1, 0, 1, 1, 0, 1]),
      }),
      shader: new Shader({ ...viewerPrograms(scalarTypeOf(format)), resources: { view, uAttachment: texture.source } }),
      texture,
      label: `${target.label}.${attachment}`,
      ...rest,
    });
    this.view = view;
    const showNothing = (): void => void (view.uniforms.uChannels = 0);
    if (target.destroyed) showNothing();
    target.once('destroy', showNothing);
    this.once('destroyed', () => target.off('destroy', showNothing));
    if (width !== undefined) this.width = width;
    if (height !== undefined) this.height = height;
    this.mode =
      mode ?? (attachment === 'depth' ? 'depth' : attachment === 'stencil' || isInteger(format) ? 'id' : 'color');
    if (range) this.range = range;
  }

  /** How the attachment's values are turned into colours. */
  get mode(): ViewerMode {
    return MODES[this.view.uniforms.uMode as number];
  }

  set mode(mode: ViewerMode) {
    this.view.uniforms.uMode = MODES.indexOf(oneOf(`Viewer "${this.label}"`, 'mode', mode, MODES));
  }

  /**
   * The two values that the `color` and `depth` modes show as the two ends of their scale of brightness.
   * Default: `[0, 1]`.
   */
  get range(): readonly [number, number] {
    return this.shownRange;
  }

  set range(range: readonly [number, number]) {
    if (range.length !== 2 || !range.every(Number.isFinite) || range[0] === range[1]) {
      throw new RangeError(`Viewer "${this.label}": range is [${range}]. Give two different, finite numbers.`);
    }
    this.view.uniforms.uRange = this.shownRange = Object.freeze([range[0], range[1]] as const);
  }

  /** Destroys the viewer. The attachment that it shows is never destroyed with it. */
  override destroy(options?: DestroyOptions): void {
    if (this.destroyed) return;
    const { geometry, shader } = this;
    super.destroy({ children: typeof options === 'boolean' ? options : options?.children });
    shader!.destroy();
    geometry.destroy(true);
    this.view.buffer?.destroy();
  }
}
