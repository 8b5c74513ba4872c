import { Camera2D, computeStretch } from 'oriel/scene2d';
import { Container, Graphics, Matrix, Sprite, Text } from 'pixi.js';
import { createLayer, lensOptions } from './views';

/** The worlds of a view from back to front, each with its transform, worked out afresh from the model. */
export function placeWorlds(view, size) {
  const transform = view.lens ? new Camera2D(lensOptions(view.lens)).getTransform(size) : new Matrix(...view.camera);
  const layers = view.layers.map((layer) => ({
    ...layer,
    transform: createLayer(layer).getTransform(transform, size),
  }));
  return [{ world: view.world, transform, order: -0.5 }, ...layers].sort((a, b) => a.order - b.order);
}

/** Keeps the nodes that a cull mask leaves out in the tree, with their bounds and children, but has them draw nothing. */
export function cull(nodes, model, cullMask, inherited = 1) {
  const layers = model.visibility || inherited;
  const node = nodes.get(model);
  for (const drawn of layers & cullMask ? [] : model.kind === 'cached' ? node.children : [node]) {
    if (drawn.renderPipeId) drawn.collectRenderablesSimple = Container.prototype.collectRenderablesSimple;
  }
  for (const child of model.children) cull(nodes, child, cullMask, layers);
}

/** New nodes like those of the windows' frames. `pictureOf` gives the one for a window's content. */
export function copyFrames(node, pictureOf) {
  const copy = node.viewport ? pictureOf(node) : copyContent(node);
  const { position, scale, visible, alpha, tint, roundPixels } = node;
  for (const child of node.children) copy.addChild(copyFrames(child, pictureOf));
  return Object.assign(copy, { position, scale, visible, alpha, tint, roundPixels, original: node });
}

function copyContent(node) {
  if (node instanceof Graphics) return node.clone(true);
  if (node instanceof Text) return new Text({ text: node.text, style: node.style.clone() });
  return node instanceof Sprite ? new Sprite(node.texture) : new Container();
}

/** The logical size of a stretched window, the transform that places it, and the bars around it. */
export function layOutStretch(stretch, { size, pixelSize, scale }) {
  const [area, perUnit] = stretch.mode === 'disabled' ? [size, 1] : [pixelSize, scale];
  const { logical, screen } = computeStretch(area, stretch);
  const { x, y, width, height } = screen;
  const toWindow = new Matrix(
    width / perUnit / logical.width,
    0,
    0,
    height / perUnit / logical.height,
    x / perUnit,
    y / perUnit,
  );
  const bars = new Graphics({ scale: 1 / perUnit }).rect(0, 0, x, 999).rect(0, 0, 999, y).fill('black');
  bars
    .rect(x + width, 0, 999, 999)
    .rect(0, y + height, 999, 999)
    .fill('black');
  return { logical, toWindow, bars: new Container({ children: [bars] }) };
}
