import Konva from 'konva/lib/Core';
import { Image } from 'konva/lib/shapes/Image';

// The adapter makes the draw() call that Konva would schedule, inside the timed span.
Konva.autoDrawEnabled = false;
Konva.pixelRatio = 1;

export function createLayer(host, { x = 0, y = 0, width, height, background = '' }) {
  const container = host.appendChild(document.createElement('div'));
  container.style.cssText = `position: absolute; left: ${x}px; top: ${y}px; background: ${background}`;
  const layer = new Konva.Layer({ listening: false });
  new Konva.Stage({ container, width, height }).add(layer);
  return layer;
}

export const contextOf = (layer) => layer.getNativeCanvasElement().getContext('2d');

/** Resolves to a function that makes the node for an item of the scene. */
export async function loadSpriteMaker({ images }) {
  const bitmaps = await Promise.all(images.map((image) => createImageBitmap(image)));
  return ({ x, y, kind }) => new Image({ x, y, image: bitmaps[kind], perfectDrawEnabled: false });
}
