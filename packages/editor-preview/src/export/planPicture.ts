import { describeValue, toColor, type Engine } from '@oriel/core';
import { Bounds, Container, Matrix, type ColorSource } from 'pixi.js';
import { checkFrame, type Frame } from '../render/framing';
import { InkMeter, placeIn } from '../render/InkMeter';
import { formatCount } from '../scene/limits';
import { inDrawingOrder } from './drawingOrder';
import type { PicturePlan } from './TiledPicture';

/** What an exported picture shows, and at what resolution. */
export interface PictureOptions {
  /** Pixels for each unit of the world. Default: 1. */
  scale?: number;
  /** The area to show, in the world's space. Default: all that the nodes draw. */
  frame?: Frame;
  /** A margin to add on each side, in whole pixels. Default: 0. */
  padding?: number;
  /** The colour behind the nodes. Default: transparent. */
  background?: ColorSource;
  /** Only nodes on one of these visibility layers are drawn. Default: all. */
  cullMask?: number;
}

const MAX_SIDE = 100_000;
const MAX_PIXELS = 1e9;
const OWNER = 'exportImage';

/** Checks what is asked for, and works out where each node goes in the picture. */
export function planPicture(engine: Engine, nodes: readonly Container[], options: PictureOptions): PicturePlan {
  const { scale = 1, frame: given, padding = 0, cullMask = -1 } = options;
  checkNodes(nodes);
  if (!(Number.isFinite(scale) && scale > 0)) {
    throw new RangeError(`${OWNER}: scale is ${describeValue(scale)}. Give a finite number above 0.`);
  }
  if (!(Number.isInteger(padding) && padding >= 0)) {
    throw new RangeError(`${OWNER}: padding is ${describeValue(padding)}. Give whole pixels, 0 or more.`);
  }
  if (!Number.isInteger(cullMask)) {
    throw new RangeError(`${OWNER}: cullMask is ${describeValue(cullMask)}. Give a 32-bit mask, such as 0b10.`);
  }
  if (given) checkFrame(OWNER, given);
  const background = toColor(OWNER, 'background', options.background ?? 'transparent');

  const meter = new InkMeter(engine, cullMask);
  const all = new Bounds();
  const parts = inDrawingOrder(nodes).map((world) => {
    const transform = toWorld(world.parent);
    const ink = meter.measure(world, transform);
    if (ink.isValid) all.addBounds(ink);
    return { canvas: { world, transform, cullMask }, ink };
  });
  if (!given && !all.isValid) throw new Error(`${OWNER}: the nodes draw nothing. Give others, or a frame.`);

  const { x, y, width, height } = given ?? all;
  const toPixels = (units: number): number => Math.max(1, Math.ceil(units * scale - 1e-3)) + 2 * padding;
  const size = { width: toPixels(width), height: toPixels(height) };
  if (!(Math.max(size.width, size.height) <= MAX_SIDE && size.width * size.height <= MAX_PIXELS)) {
    throw new RangeError(
      `${OWNER}: at scale ${scale} the picture is ${formatCount(size.width)}×${formatCount(size.height)} pixels, and the ` +
        `limits are ${formatCount(MAX_SIDE)} a side and ${formatCount(MAX_PIXELS)} in all. Lower the scale, or give a smaller frame.`,
    );
  }
  return { parts, frame: { x, y, width, height }, isCropped: !!given, size, scale, padding, background };
}

export function checkNodes(nodes: readonly Container[]): void {
  if (nodes.length === 0) throw new RangeError(`${OWNER}: the list of nodes is empty. Give at least one.`);
  for (const node of nodes) {
    if (!(node instanceof Container)) {
      throw new TypeError(`${OWNER}: a node is ${describeValue(node)}. Give a Pixi Container, or a list of them.`);
    }
    if (node.destroyed)
      throw new Error(`${OWNER}: "${node.label ?? 'a node'}" is destroyed. Keep it until its export ends.`);
  }
}

const toWorld = (node: Container | null): Matrix => (node ? placeIn(node, toWorld(node.parent)) : new Matrix());
