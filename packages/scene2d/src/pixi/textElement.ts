import { BatchableSprite, updateTextBounds, type Renderer, type Text, type Texture } from 'pixi.js';
import { roundsAll } from './nodeState';

/** What Pixi's text pipe would hand to a batcher, for a raster in a texture of its own. */
export function textElementOf(text: Text, texture: Texture, renderer: Renderer): BatchableSprite {
  const element = Object.assign(new BatchableSprite(), {
    renderable: text,
    transform: text.groupTransform,
    texture,
    bounds: { minX: 0, minY: 0, maxX: 0, maxY: 0 },
    roundPixels: roundsAll(renderer) | text._roundPixels,
  });
  updateTextBounds(element, text);
  return element;
}
