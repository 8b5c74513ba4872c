import type {
  Container,
  Matrix,
  Rectangle,
  Renderer,
  RenderTarget,
  Texture,
  TEXTURE_FORMATS,
  TextureSource,
} from 'pixi.js';
import type { AttachmentData } from '../attachments/attachmentData';
import type { AttachmentLimits } from '../attachments/Layout';
import type { DrawState } from '../attachments/PassState';
import type { Rgba } from '../common/color';
import type { Verdict } from './refusals/Validation';
import type { Storage } from './Storage';
import type { CanvasImages } from './canvas/CanvasImages';

export interface GpuCounters {
  drawCalls: number;
  bytesUploaded: number;
}

/** What a backend tells its engine. */
export interface BackendListener {
  lost(): void;
  restored(): void;
  /** The program is about to render to the open storage itself, with `renderer.render`. */
  directRender(): void;
  /** Something could not be drawn, and the drawing goes on without it. */
  problem(message: string): void;
  /** The program is about to render a tree, or extract a texture, outside any other render. */
  willShow(subject: Container | Texture): void;
  /** The program has rendered to the canvas itself, so that it no longer shows the window. */
  canvasOverdrawn(): void;
  /** A filter, such as an advanced blend mode, is about to read what the open storage holds so far. */
  backdropRead(): void;
}

/** Thrown by a backend, in place of a GPU error, when a draw samples the storage that it writes. */
export class SelfSampling extends Error {}

/** What to overwrite each buffer with. One without a value is left alone. */
export interface ClearValues {
  colors: readonly (Rgba | undefined)[];
  depth?: number;
  stencil?: number;
}

/** What only a GPU can do. */
export interface AttachmentBackend extends AttachmentLimits {
  beginFrame(): void;
  /** Lays a state over all later draws into `storage`, or lifts it. */
  setState(storage: Storage, state: DrawState | null): void;
  /** Like `fill`, for any of the open storage's buffers. */
  clear(storage: Storage, areas: readonly Rectangle[], values: ClearValues): void;
  /** Copies the depth and stencil of `from` into the textures that `to` has for them, if any. */
  resolveDepthStencil(from: Storage, to: Storage): void;
  /** Makes the depth and stencil buffer of `to` equal that of `from`. Only between renders. */
  copyDepthStencil(from: Storage, to: Storage): void;
  /** The stored values, top row first. The copy is queued before this returns. */
  read(source: TextureSource, region: Rectangle): Promise<AttachmentData>;
}

/** Everything that differs between graphics APIs. Rectangles are in pixels, from the top left. */
export interface Backend {
  readonly renderer: Renderer;
  readonly format: TEXTURE_FORMATS;
  readonly maxTextureSize: number;
  /** Whether part of a picture can be redrawn with the same bytes as the whole. */
  readonly canPatch: boolean;
  /** As far as it has heard. That can be a moment late. */
  readonly isLost: boolean;
  readonly counters: GpuCounters;
  /** Absent where there is no GPU. */
  readonly attachments?: AttachmentBackend;
  listener: BackendListener | null;

  /** Like `isLost`, but asks the graphics API, which an idle frame can't afford. */
  checkLost(): boolean;
  /** Runs `drawing`, in which the next four methods act on `storage`. A throw leaves the renderer usable. */
  open(storage: Storage, drawing: () => void): void;
  /**
   * Runs `drawing`, and resolves with what the device made of it. Absent where a refused draw costs no other.
   * @param isCareful Has each node that might be refused sent by itself, which is slower.
   */
  validate?(isCareful: boolean, drawing: () => void): Promise<Verdict>;
  /** After a drawing of some trees: reports the nodes that it left out for the size of their textures. */
  reportOversized?(trees: readonly Container[]): void;
  /** Renders a tree, after clearing everything if a colour is given. */
  render(container: Container, transform: Matrix, clearColor: Rgba | null): void;
  /** Calls `commands` inside one Pixi render, after clearing everything if a colour is given. */
  execute(commands: () => void, clearColor: Rgba | null): void;
  /** Confines drawing to an area, or lifts that. */
  clip(area: Rectangle | null): void;
  /** On Canvas 2D: the images of textures, for the length of a render. */
  readonly images?: CanvasImages;
  /** Whether a clip lets through samples of the pixels beside it, as llvmpipe's does. Only between drawings. */
  clipLeaks?(): boolean;
  /** Overwrites areas with a colour. Only inside `execute`, and once there. It may change the clip. */
  fill(areas: readonly Rectangle[], color: Rgba): void;

  /** Clears a texture that is no storage, and calls `commands` inside one Pixi render into it. */
  drawInto(texture: Texture, commands: () => void): void;
  /** Makes the colours of `to` those of `from`. They differ only inside `areas`, if any are given. */
  copy(from: Storage, to: Storage, areas: readonly Rectangle[] | null): void;
  /** Fills `to` with the colours of `from`, which has another size. Absent where no picture can be kept. */
  resample?(from: Storage, to: Storage): void;
  /** Raises each pixel's alpha to its brightest channel, inside `areas`. Absent where colours never exceed alpha. */
  coverLight?(picture: Storage, spare: Storage, areas: readonly Rectangle[] | null): void;
  /** Copies an area to a point of another texture. Absent where there are no patches. */
  copyPixels?(from: TextureSource, area: Rectangle, to: TextureSource, x: number, y: number): void;
  /** Gives the samples of `buffer` that lie outside `content` the nearest colours that `picture` has inside it. */
  fillRim?(buffer: Storage, picture: Storage, content: Rectangle): void;
  /** Has a picture with memory to spare look, to what samples its edges, as it would without. */
  extendEdges?(storage: Storage): void;
  /** The stored bytes as RGBA, top row first. The copy is queued before this returns. */
  read(storage: Storage, region: Rectangle): Promise<Uint8ClampedArray<ArrayBuffer>>;
  /** Has the GPU begin on what it has been sent. Absent where it does that anyway. */
  flush?(): void;
  /** Resolves once the GPU has done all that it has been sent, or is lost. Absent where there is no GPU. */
  whenDone?(): Promise<unknown>;
  /** Puts the picture on the canvas. `areas` are all that changed since the last time; null means everything. */
  present(storage: Storage, areas: readonly Rectangle[] | null): void;
  /** Frees the memory of a texture or a framebuffer. It gets new memory when it is next used. */
  unload(part: TextureSource | RenderTarget): void;
  /** The textures that the renderer holds now. */
  measureTextures(): { count: number; bytes: number };
  destroy(): void;
}
