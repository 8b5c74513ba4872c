import type { Rectangle, TextureSource } from 'pixi.js';
import type { AttachmentData } from '../attachments/attachmentData';
import type { NodeNamer } from '../damage/nameNodes';
import type { Engine } from './Engine';
import type { Surface } from './Surface';

// Downloaded only by the checking mode.

/** A report from the checking mode (`engine.checking`): a surface's picture differs from what a full redraw gives. */
export interface Mismatch {
  /** The surface whose picture is stale. */
  surface: Surface;
  /** The engine's `frameNumber` when the picture and the full redraw were drawn. */
  frame: number;
  /** The name of the attachment that differs. */
  attachment: string;
  /** The bounds of the pixels that differ, in the surface's units. */
  area: Rectangle;
  /** How many pixels differ. */
  pixels: number;
  /** The names of the nodes that touch `area`. */
  nodes: string[];
  /** The whole report as readable text. */
  message: string;
}

/** What a frame left in an attachment, and what a whole drawing gives. */
interface Pair extends Pick<Mismatch, 'surface' | 'frame' | 'attachment'> {
  actual: AttachmentData;
  fresh: AttachmentData;
  pixelArea: Rectangle;
  scale: number;
  isInMotion: boolean;
  /** In pixels. They aren't compared. */
  softAreas: Rectangle[];
}

/** A whole drawing of a surface, beside a frame. */
export interface Redrawing {
  /** The surface's own, as it may be destroyed before the report. */
  sources: TextureSource[];
  sampled: Set<TextureSource>;
  namers: NodeNamer[];
  pairs: Promise<Pair[]>;
}

const MAX_NAMES_IN_MESSAGE = 8;
/** In motion, only a square of 2×2 pixels that are all further off than this counts. */
const MOTION_TOLERANCE = 32;

export async function reportMismatches(engine: Engine, redrawings: Redrawing[]): Promise<void> {
  for (const redrawing of redrawings) {
    if (showsItself(redrawing, redrawings)) continue;
    const { pairs, namers } = redrawing;
    const mismatch = (await pairs).map((pair) => compare(pair, namers)).find(Boolean);
    // What is read as the context goes is blank.
    if (!mismatch || engine.destroyed || engine.isContextLost) continue;
    if (!engine.emit('mismatch', mismatch)) console.error(mismatch.message);
  }
}

/** Follows what each drawing sampled, which finds a loop even where no `prepare` calls `ensureDrawn()`. */
function showsItself(start: Redrawing, redrawings: Redrawing[]): boolean {
  const shownBy = ({ sampled }: Redrawing): Redrawing[] =>
    redrawings.filter(({ sources }) => sources.some((source) => sampled.has(source)));
  const reached = new Set(shownBy(start));
  for (const each of reached) for (const next of shownBy(each)) reached.add(next);
  return reached.has(start);
}

function compare(
  { actual, fresh, pixelArea, scale, isInMotion, softAreas, ...where }: Pair,
  namers: NodeNamer[],
): Mismatch | undefined {
  for (const { left, top, right, bottom } of softAreas.map((area) => area.fit(pixelArea))) {
    for (let row = top * pixelArea.width; row < bottom * pixelArea.width; row += pixelArea.width)
      actual.set(fresh.subarray((row + left) * 4, (row + right) * 4), (row + left) * 4);
  }
  if (isInMotion && !hasStaleSquare(actual, fresh, pixelArea.width)) return undefined;
  const found = findDifference(actual, fresh, pixelArea, scale);
  return found && describe({ ...where, ...found }, namers);
}

function hasStaleSquare(actual: AttachmentData, fresh: AttachmentData, width: number): boolean {
  const isOff = (pixel: number): boolean => {
    for (let at = pixel * 4; at < pixel * 4 + 4; at++)
      if (Math.abs(actual[at] - fresh[at]) > MOTION_TOLERANCE) return true;
    return false;
  };
  for (let pixel = 0; pixel < actual.length / 4; pixel++) {
    if (isOff(pixel) && (pixel + 1) % width > 0 && [1, width, width + 1].every((step) => isOff(pixel + step)))
      return true;
  }
  return false;
}

function findDifference(
  actual: AttachmentData,
  fresh: AttachmentData,
  pixelArea: Rectangle,
  scale: number,
): Pick<Mismatch, 'pixels' | 'area'> | undefined {
  const { width, height } = pixelArea;
  const channels = actual.length / (width * height);
  let left = width;
  let top = height;
  let right = 0;
  let bottom = 0;
  let pixels = 0;
  for (let at = 0; at < actual.length; at++) {
    if (Object.is(actual[at], fresh[at])) continue;
    const pixel = Math.floor(at / channels);
    const x = pixel % width;
    const y = Math.floor(pixel / width);
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x + 1), y + 1];
    pixels++;
    at = (pixel + 1) * channels - 1;
  }
  if (pixels === 0) return undefined;
  return {
    pixels,
    area: pixelArea.clone().set(left / scale, top / scale, (right - left) / scale, (bottom - top) / scale),
  };
}

function describe(found: Omit<Mismatch, 'nodes' | 'message'>, namers: NodeNamer[]): Mismatch {
  const { surface, frame, attachment, area, pixels } = found;
  const nodes = namers.flatMap((namer) => {
    try {
      return namer(area);
    } catch {
      // Its nodes may have been destroyed since the frame. The mismatch must still be told.
      return [];
    }
  });
  const names = nodes.slice(0, MAX_NAMES_IN_MESSAGE).join(', ') + (nodes.length > MAX_NAMES_IN_MESSAGE ? ', …' : '');
  const message =
    `${surface.name} is stale after frame ${frame}: ${pixels} pixels of "${attachment}" differ from a whole redraw, ` +
    `within ${area.width}×${area.height} at ${area.x}, ${area.y}. Nodes there: ${names || 'none'}. ` +
    `Its prepare missed a change, or its draw doesn't give the same picture twice.`;
  return { ...found, nodes, message };
}
