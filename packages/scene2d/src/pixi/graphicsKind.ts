import {
  buildContextBatches,
  GpuGraphicsContext,
  RendererType,
  Texture,
  type Graphics,
  type GraphicsContext,
  type Renderer,
  type WebGLRenderer,
} from 'pixi.js';
import { addBox, areaOf, copyBox, emptyBox, EVERYWHERE, padBox, setBox, type Box } from '../common/box';
import { addShapeBounds } from '../primitives/box';
import type { NodeKind } from './NodeKind';
import { texturesOf } from './nodeTextures';
import { shareEdits } from './pipeData';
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
  outlineBoxesOf,
  measure(node, out, renderer, shapes) {
    if (node.context.customShader) return void copyBox(out, EVERYWHERE);
    addBox(out, node.bounds);
    if (shapes) return addShapeBounds(shapes, out);
    // Pixi's bounds can miss caps, joins and transformed strokes, so the triangles themselves are measured.
    noticeNewFrames(node);
    addTriangles(node.context, out, renderer);
    if (renderer.type === RendererType.CANVAS) return;
    // Or Pixi's garbage collector would drop the triangles of a node that is out of view.
    (renderer as WebGLRenderer).renderPipes.graphics['_getGpuDataForRenderable'](node);
  },
};

const MAX_OUTLINE_BOXES = 24;

/** Pixi makes triangles in the order of the path, so those that follow each other lie together. */
function outlineBoxesOf({ context }: Graphics, renderer: Renderer): Box[] | null {
  const hasStroke = context.instructions.some(({ action }) => action === 'stroke');
  if (renderer.name === 'canvas' || context.customShader || (!hasStroke && context.instructions.length < 2))
    return null;
  const { geometryData, batches } = (renderer as WebGLRenderer).graphicsContext.getGpuContext(context);
  if (!geometryData || batches.length > MAX_OUTLINE_BOXES) return null;
  const { vertices, indices } = geometryData;
  const outlineBoxes: Box[] = [];
  for (const { indexOffset, indexSize } of batches) {
    // Whole triangles, and whole lines.
    const step = Math.ceil(indices.length / MAX_OUTLINE_BOXES / 6) * 6;
    for (let at = 0; at < indexSize; at++) {
      if (at % step === 0) outlineBoxes.push(emptyBox());
      const [x, y] = [vertices[indices[indexOffset + at] * 2], vertices[indices[indexOffset + at] * 2 + 1]];
      addBox(outlineBoxes.at(-1)!, setBox(part, x, y, x, y));
    }
  }
  const all = outlineBoxes.reduce(addBox, emptyBox());
  const isExact = Math.max(-all.minX, -all.minY, all.maxX, all.maxY) < 2 ** 16;
  return isExact && outlineBoxes.reduce((sum, box) => sum + areaOf(box), 0) < areaOf(all) / 2 ? outlineBoxes : null;
}

const part = emptyBox();
const framesByContext = new WeakMap<GraphicsContext, string>();

/** A texture may have been given a new frame while no tracked node drew with it. */
function noticeNewFrames(node: Graphics): void {
  const textures = texturesOf(node).filter((texture) => texture !== Texture.WHITE);
  if (textures.length === 0) return;
  const frames = textures.map(({ source, uvs }) => [source.uid, ...Object.values(uvs)]).join();
  if (frames !== framesByContext.get(node.context)) node.context.dirty = true;
  framesByContext.set(node.context, frames);
}

function addTriangles(context: GraphicsContext, out: Box, renderer: Renderer): void {
  const isOnGpu = renderer.type !== RendererType.CANVAS;
  shareEdits(context, renderer);
  const triangles = isOnGpu
    ? (renderer as WebGLRenderer).graphicsContext.updateGpuContext(context)
    : new GpuGraphicsContext();
  if (!isOnGpu) buildContextBatches(context, triangles);
  const vertices = triangles.geometryData?.vertices ?? [];
  let { minX, minY, maxX, maxY } = out;
  for (let at = 0; at < vertices.length; at += 2) {
    const x = vertices[at];
    const y = vertices[at + 1];
    if (x < minX) minX = x;
    if (x > maxX) maxX = x;
    if (y < minY) minY = y;
    if (y > maxY) maxY = y;
  }
  // A large graphic's own coordinates reach the GPU as 32-bit floats.
  const error = Math.max(-minX, -minY, maxX, maxY) * 2 ** -21;
  padBox(setBox(out, minX, minY, maxX, maxY), error > 1e-3 ? error : 0);
}
