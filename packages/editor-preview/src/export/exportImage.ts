import { checkEngine, type Engine, type Pixels } from '@oriel/core';
import { WorldWatch } from '@oriel/scene2d';
import { Bounds, type Container, type Rectangle } from 'pixi.js';
import { pendingAssets } from '../render/pendingAssets';
import type { Progress } from '../service/JobQueue';
import { checkNodes, planPicture, type PictureOptions } from './planPicture';
import { PngWriter } from './PngWriter';
import { TiledPicture, type PicturePlan } from './TiledPicture';

export interface ExportOptions extends PictureOptions {
  /** Aborting this signal cancels the export, which then rejects. */
  signal?: AbortSignal;
  /** Called after each tile of the picture, with the number of tiles that are done and their total. */
  onProgress?: (progress: Progress) => void;
}

/** A picture of up to this many pixels is drawn whole during the call. */
const PIXELS_AT_ONCE = 4096 * 4096;

/**
 * Exports one node or a list of nodes as a PNG file. The nodes are drawn in the world's drawing order, with their
 * ancestors' transforms. The picture is drawn in tiles, so it can be larger than any texture.
 *
 * It shows the scene as it is at the call, or once the nodes' images and fonts have loaded. A picture of more than
 * 4096×4096 pixels is drawn over time, and the export rejects if that part of the scene changes meanwhile.
 * @example
 * const png = await exportImage(engine, [hero, level], { scale: 4, padding: 8, background: 'white' });
 * image.src = URL.createObjectURL(png);
 */
export async function exportImage(
  engine: Engine,
  nodeOrNodes: Container | readonly Container[],
  options: ExportOptions = {},
): Promise<Blob> {
  const { signal, onProgress } = options;
  const checkWanted = (): void => {
    signal?.throwIfAborted();
    if (engine.destroyed) throw new Error('exportImage: the engine is destroyed. Keep it until the export ends.');
  };
  checkEngine('exportImage', engine);
  checkWanted();
  const nodes = [nodeOrNodes].flat();
  let plan = planPicture(engine, nodes, options);
  const assets = nodes.map((node) => pendingAssets(node, engine.renderer));
  if (assets.some(Boolean)) {
    await unlessAborted(Promise.all(assets), signal);
    checkWanted();
    plan = planPicture(engine, nodes, options);
  }

  const picture = new TiledPicture(engine, plan);
  const png = new PngWriter(plan.size);
  const tiles = picture.rows.flat();
  const drawn = new Map<Rectangle, Promise<Pixels>>();
  let watches: WorldWatch[] = [];
  try {
    if (plan.size.width * plan.size.height > PIXELS_AT_ONCE) watches = watchParts(engine, plan);
    else for (const tile of tiles) drawn.set(tile, quietly(picture.draw(tile)));
    const take = (tile: Rectangle): Promise<Pixels> => {
      const pixels = drawn.get(tile);
      if (drawn.delete(tile)) return pixels!;
      checkNodes(nodes);
      if (watches.some((watch) => watch.hasChanged())) throw sceneChanged();
      return picture.draw(tile);
    };

    let done = 0;
    for (const row of picture.rows) {
      const pieces: Pixels[] = [];
      for (const tile of row) {
        pieces.push(await take(tile));
        onProgress?.({ done: ++done, total: tiles.length });
        await nextTask();
        signal?.throwIfAborted();
        if (watches.length > 0 && done < tiles.length) checkWanted();
      }
      await png.write(row[0].height, (y) =>
        pieces.map(({ data, width }) => data.subarray(y * width * 4, (y + 1) * width * 4)),
      );
    }
    const file = await png.finish();
    signal?.throwIfAborted();
    return file;
  } finally {
    png.abandon();
    picture.destroy();
    for (const watch of watches) watch.release();
  }
}

/** One for each tree that the nodes are in, over the area that the picture shows of it. */
function watchParts(engine: Engine, { parts, frame, scale, padding }: PicturePlan): WorldWatch[] {
  const area = new Bounds(frame.x, frame.y, frame.x + frame.width, frame.y + frame.height).pad((padding + 1) / scale);
  const topOf = (node: Container): Container => (node.parent ? topOf(node.parent) : node);
  const tops = new Set(parts.map(({ canvas }) => topOf(canvas.world)));
  return [...tops].map((top) => new WorldWatch(engine, top, { area, cullMask: parts[0].canvas.cullMask }));
}

const sceneChanged = (): Error =>
  new Error(
    'exportImage: the scene changed during the export, which would have mixed two states of it. A picture of over ' +
      '4096×4096 pixels is drawn over time: leave its area unchanged until the end, or export a copy.',
  );

/** For a promise that is awaited later, or never if an earlier one fails. */
function quietly<T>(promise: Promise<T>): Promise<T> {
  promise.catch(() => {});
  return promise;
}

function unlessAborted(waiting: Promise<unknown>, signal?: AbortSignal): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal!.reason);
    signal?.addEventListener('abort', abort);
    waiting.then(resolve, reject).finally(() => signal?.removeEventListener('abort', abort));
  });
}

/** Lets input and frames in. A hidden tab would hold a timer back for a second. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resume) => {
    port1.addEventListener('message', () => resume(port1.close()));
    port1.start();
    port2.postMessage(null);
  });
}
