import type { Container, Matrix, Rectangle, Renderer, TEXTURE_FORMATS } from 'pixi.js';
import type { Storage } from '../surface/Storage';

/** Premultiplied red, green, blue and alpha, each from 0 to 1. */
export type Rgba = [number, number, number, number];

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
}

/** Thrown by a backend, in place of a GPU error, when a draw samples the storage that it writes. */
export class SelfSampling extends Error {}

/** Everything that differs between graphics APIs. Rectangles are in pixels, from the top left. */
export interface Backend {
  readonly renderer: Renderer;
  readonly format: TEXTURE_FORMATS;
  readonly maxTextureSize: number;
  /** Whether part of a picture can be redrawn with the same bytes as the whole. */
  readonly canPatch: boolean;
  readonly isLost: boolean;
  readonly counters: GpuCounters;
  listener: BackendListener | null;

  /** Runs `drawing`, in which the next four methods act on `storage`. A throw leaves the renderer usable. */
  open(storage: Storage, drawing: () => void): void;
  /** Renders a tree, after clearing everything if a colour is given. */
  render(container: Container, transform: Matrix, clearColor: Rgba | null): void;
  /** Calls `commands` inside one Pixi render, after clearing everything if a colour is given. */
  execute(commands: () => void, clearColor: Rgba | null): void;
  /** Confines drawing to an area, or lifts that. */
  clip(area: Rectangle | null): void;
  /** Overwrites areas with a colour. Only inside `execute`, and once there. */
  fill(areas: readonly Rectangle[], color: Rgba): void;

  copy(from: Storage, to: Storage): void;
  /** The stored bytes as RGBA, top row first. The copy is queued before this returns. */
  read(storage: Storage, region: Rectangle): Promise<Uint8ClampedArray<ArrayBuffer>>;
  /** Puts the picture on the canvas. `areas` are all that changed since the last time; null means everything. */
  present(storage: Storage, areas: readonly Rectangle[] | null): void;
  /** The textures that the renderer holds now. */
  measureTextures(): { count: number; bytes: number };
  destroy(): void;
}
