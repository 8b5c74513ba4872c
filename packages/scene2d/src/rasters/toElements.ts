import { createContext2d } from '@oriel/core';
import { BatchableSprite, Rectangle, Texture, TextureSource, type Container, type Matrix } from 'pixi.js';
import { addBox, emptyBox, padBox, type Box } from '../common/box';

import type { Raster } from './Sheet';

// Rasters as Pixi's own batch elements, for Canvas 2D and for a batcher of the program's. `transform` is from texels.

const elementOf = (renderable: Container, transform: Matrix, texture: Texture, bounds: Box): BatchableSprite =>
  Object.assign(new BatchableSprite(), { renderable, transform, texture, bounds });

/** Without an apron, it ends in the middle of its empty margin, so that nothing beside it in the page is sampled. */
const trimOf = ({ sheet }: Raster): number => (sheet.apron ? 0 : 0.5);

function textureOf(raster: Raster): Texture {
  if (raster.texture) return raster.texture;
  const { source, x, y, width, height } = raster.slot!;
  const texture = new Texture({
    source,
    frame: new Rectangle(x, y, width, height).pad(-raster.sheet.apron || -trimOf(raster)),
  });
  // A page is never resized, and must not keep the textures of rasters that it has lost.
  source.off('resize', texture.update, texture);
  return (raster.texture = texture);
}

export const toElement = (raster: Raster, node: Container, transform: Matrix): BatchableSprite =>
  elementOf(node, transform, textureOf(raster), padBox({ ...raster.box }, -trimOf(raster)));

/** For Canvas 2D, which smooths the edge of each image, and so would leave a hairline between two tiles. */
export function toOneElement(rasters: readonly Raster[], node: Container, transform: Matrix): BatchableSprite {
  const all = rasters.reduce((sum, { box }) => addBox(sum, box), emptyBox());
  const context = createContext2d(all.maxX - all.minX, all.maxY - all.minY);
  for (const raster of rasters) {
    const { x, y, width, height } = textureOf(raster).frame;
    const { slot, box } = raster;
    context.drawImage(
      slot!.page.context.canvas,
      x,
      y,
      width,
      height,
      box.minX - all.minX,
      box.minY - all.minY,
      width,
      height,
    );
  }
  const { scaleMode } = rasters[0].slot!.source;
  const source = new TextureSource({ resource: context.canvas, resolution: 1, scaleMode });
  return elementOf(node, transform, new Texture({ source }), all);
}
