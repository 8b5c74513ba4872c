import { Texture, type Container, type Graphics, type GraphicsContext } from 'pixi.js';
import { addBox, copyBox, emptyBox, EVERYWHERE, padBox, type Box } from '../common/box';
import { curveCode } from '../paths/curveCode';
import { DRAWING, isPath, type Drawing } from '../paths/Drawing';
import { addShapeBounds } from '../primitives/box';
import type { NodeKind } from './NodeKind';
import { pipeOf } from './nodeState';
import { isAlive, texturesOf } from './nodeTextures';

import { addShader } from './shaders';
import { shapesOf } from './shapes';

export const graphics: NodeKind<Graphics> = {
  isPolled: ({ context }) => !!context.customShader,
  describe(node, snapshot) {
    snapshot.add(node.context).add(node._didViewChangeTick);
    addShader(node.context.customShader, snapshot);
    const { dependencies } = snapshot;
    if (dependencies) for (const used of texturesOf(node)) if (used !== Texture.WHITE) dependencies.textures.push(used);
  },
  shapesOf,
  drawingOf({ context }, scan) {
    if (context.customShader) return null;
    curveCode.isWanted = true;
    return curveCode.loaded && scan.readOnce(context, curveCode.loaded.readDrawing);
  },
  measure(node, out, _, outline) {
    if (node.context.customShader) return void copyBox(out, EVERYWHERE);
    noticeNewFrames(node);
    if (outline && !('figures' in outline)) return addShapeBounds(outline, addBox(out, node.bounds));
    // Pixi's bounds can miss caps, joins and transformed strokes, and take as long as flattening every curve.
    const drawing = outline ?? curveCode.loaded?.readDrawing(node.context);
    const { minX, minY, maxX, maxY } = addBox(out, drawing?.box ?? roughBoxOf(node));
    // As triangles, a large graphic's own coordinates reach the GPU as 32-bit floats.
    const error = Math.max(-minX, -minY, maxX, maxY) * 2 ** -21;
    if (error > 1e-3) padBox(out, error);
  },
};

export const path: NodeKind<Container & { [DRAWING]: Drawing }> = {
  describe(node, snapshot) {
    snapshot.add(node[DRAWING]);
    snapshot.dependencies?.textures.push(...texturesOf(node));
  },
  drawingOf: (node) => node[DRAWING],
  measure: (node, out) => void addBox(out, node[DRAWING].box),
};

/** Whether a node is a path, or a graphic that is more than boxes. */
export const isOutlined = (node: Container): boolean =>
  isPath(node) || (pipeOf(node) === 'graphics' && isAlive(node) && !shapesOf(node as Graphics));

/** Holds all that Pixi's triangles can cover, for want of the code that reads the outline. */
function roughBoxOf({ bounds, context }: Graphics): Box {
  let reach = 0;
  for (const { action, data } of context.instructions) {
    if (action !== 'stroke') continue;
    const { width, miterLimit, alignment } = data.style;
    reach = Math.max(reach, Math.abs(width) * (1 + Math.abs(alignment)) * Math.max(miterLimit, 2));
  }
  return padBox(copyBox(emptyBox(), bounds), reach);
}

const framesByContext = new WeakMap<GraphicsContext, string>();

/** A texture may have been given a new frame while no tracked node drew with it. */
function noticeNewFrames(node: Graphics): void {
  const textures = texturesOf(node).filter((texture) => texture !== Texture.WHITE);
  if (textures.length === 0) return;
  const frames = textures.map(({ source, uvs }) => [source.uid, ...Object.values(uvs)]).join();
  if (frames !== framesByContext.get(node.context)) node.context.dirty = true;
  framesByContext.set(node.context, frames);
}
