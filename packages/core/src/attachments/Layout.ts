import type { Rgba } from '../common/color';
import { describeFormat, FORMATS_IN_WORDS, isAttachmentFormat, type AttachmentFormat } from './formats';
import { holdsColor, toClearValue, type ClearValue } from './toClearValue';

/** The settings of one colour attachment of a render target. */
export interface AttachmentOptions {
  /** The attachment's pixel format. Default: the window's format, which has four bytes a pixel. */
  format?: AttachmentFormat;
  /**
   * What the attachment is cleared to. A single number is read as a colour if the format has four channels that aren't
   * integers, and otherwise as the value of the first channel.
   *
   * Default: the target's `clearColor` for the first attachment, if it has such a format, and otherwise zeros.
   */
  clearColor?: ClearValue;
}

export interface LayoutOptions {
  /**
   * Up to 8 colour attachments, by name, in the order of the shader's output locations. Default: one, named `color`.
   */
  attachments?: Record<string, AttachmentOptions>;
  /** Adds a depth buffer, which is cleared to 1. Default: false. */
  depth?: boolean;
  /** Adds a stencil buffer of 8 bits, which is cleared to 0. Default: false. */
  stencil?: boolean;
  /** Whether edges are smoothed. Default: the engine's setting, if the attachments' formats can be multisampled. */
  antialias?: boolean;
}

export interface ColorAttachment {
  name: string;
  format: AttachmentFormat;
  /** Undefined where it follows the target's `clearColor`. */
  clearValue: Rgba | undefined;
}

/** The buffers of a target that has more than the one ordinary picture. */
export interface Layout {
  colors: readonly ColorAttachment[];
  depth: boolean;
  stencil: boolean;
  antialias: boolean;
}

export interface AttachmentLimits {
  /** The most colour attachments that one target can have, and the most bytes that they can give one pixel. */
  readonly maxCount: number;
  readonly maxBytes: number;
  /** Why the installed Pixi can't draw to attachments, or under a pass's state, if it can't. */
  readonly pixiProblem: string | null;
  canDraw(format: string): boolean;
  canMultisample(format: string): boolean;
}

interface Device<T = AttachmentLimits> {
  attachments?: T;
  format: string;
  renderer: { name: string };
}

const MAX_ATTACHMENTS = 8;

/** Null for an ordinary target. Throws, before anything is allocated, if the device can't draw to such a set. */
export function planLayout(
  owner: string,
  options: LayoutOptions,
  backend: Device,
  prefersAntialias: boolean,
): Layout | null {
  const { attachments, depth = false, stencil = false } = options;
  if (!attachments && !depth && !stencil) return null;
  const device = checkPixiFor(owner, attachmentsOf(owner, backend));
  const limit = Math.min(MAX_ATTACHMENTS, device.maxCount);
  let bytes = 0;

  const entries = Object.entries<AttachmentOptions>(attachments ?? { color: {} });
  const colors = entries.map(([name, given], location): ColorAttachment => {
    const subject = `${owner}: attachment "${name}"`;
    const refuse = (problem: string): never => {
      throw new RangeError(`${subject} ${problem}.`);
    };
    if (!given || typeof given !== 'object') refuse(`is ${JSON.stringify(given)}. Give { format, clearColor }`);
    const { format = backend.format, clearColor } = given;
    // An object puts keys such as "2" first, whatever order they were written in.
    if (/^\d*$/.test(name)) refuse(`needs a name that isn't a number, so that it keeps its place`);
    if ((name === 'depth' && depth) || (name === 'stencil' && stencil))
      refuse(`has the ${name} buffer's name. Rename it`);
    if (location >= limit) refuse(`is number ${location + 1}, over the limit of ${limit}. Use a second target`);
    if (!isAttachmentFormat(format)) return refuse(`has the format ${JSON.stringify(format)}. Use ${FORMATS_IN_WORDS}`);
    if (!device.canDraw(format)) refuse(`is ${format}, which this device can't draw to. Use fewer bits, or integers`);
    if (options.antialias && !device.canMultisample(format)) {
      refuse(`is ${format}, which this device can't multisample. Turn antialias off, or use an 8unorm format`);
    }
    bytes = addBytes(bytes, format);
    if (bytes > device.maxBytes) {
      refuse(`brings a pixel to ${bytes} bytes, over this device's limit of ${device.maxBytes}. Use smaller formats`);
    }
    const followsTarget = clearColor === undefined && location === 0 && holdsColor(format);
    return { name, format, clearValue: followsTarget ? undefined : toClearValue(subject, format, clearColor ?? []) };
  });

  if (colors.length === 0 && (!depth || options.antialias)) {
    throw new RangeError(`${owner}: attachments is empty. That needs depth: true, and no antialias.`);
  }
  if (colors.length === 0) checkDepthCopy(owner, device);
  const canMultisample = colors.length > 0 && colors.every(({ format }) => device.canMultisample(format));
  return {
    colors,
    depth,
    stencil,
    antialias: options.antialias ?? (prefersAntialias && canMultisample),
  };
}

export function attachmentsOf<T>(owner: string, { attachments, renderer }: Device<T>): T {
  if (attachments) return attachments;
  throw new Error(
    `${owner}: attachments, depth, stencil, kept pictures and shaders need WebGL2 or WebGPU, but the renderer is "${renderer.name}".`,
  );
}

export function checkPixiFor<T extends AttachmentLimits>(owner: string, device: T): T {
  if (device.pixiProblem) throw new Error(`${owner}: attachments, depth, stencil and setState() ${device.pixiProblem}`);
  return device;
}

/** Depth is shown and read by way of a copy in 32-bit floats. */
export function checkDepthCopy(owner: string, device: AttachmentLimits): void {
  if (device.canDraw('r32float')) return;
  throw new RangeError(
    `${owner}: depth can't be shown or read, as this device can't draw to r32float. Write it to an r32uint attachment.`,
  );
}

/** Counts as WebGPU does: channels are aligned, and four blendable bytes take eight. */
function addBytes(total: number, format: string): number {
  const { channels, bits, kind } = describeFormat(format);
  const size = bits / 8;
  return Math.ceil(total / size) * size + (kind === 'unorm' && channels === 4 ? 8 : channels * size);
}
