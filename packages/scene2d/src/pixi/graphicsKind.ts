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
import { addBox, copyBox, emptyBox, EVERYWHERE, mapBox, padBox, setBox, type Box } from '../common/box';
import type { NodeKind } from './NodeKind';
import { texturesOf } from './nodeTextures';
import { shareEdits } from './pipeData';
import { addShader } from './shaders';
import { shapesOf, type Shape } from './shapes';

export const graphics: NodeKind<Graphics> = {
  isPolled: ({ context }) => !!context.customShader,
  describe(node, snapshot) {
    snapshot.add(node.context).add(node._didViewChangeTick);
    addShader(node.context.customShader, snapshot);
    snapshot.dependencies?.textures.push(...texturesOf(node));
  },
  shapesOf,
  measure(node, out, renderer, shapes) {
    if (node.context.customShader) return void copyBox(out, EVERYWHERE);
    addBox(out, node.bounds);
    if (shapes) return addShapes(shapes, out);
    // Pixi's bounds can miss caps, joins and transformed strokes, so the triangles themselves are measured.
    noticeNewFrames(node);
    addTriangles(node.context, out, renderer);
    if (renderer.type === RendererType.CANVAS) return;
    // Or Pixi's garbage collector would drop the triangles of a node that is out of view.
    (renderer as WebGLRenderer).renderPipes.graphics['_getGpuDataForRenderable'](node);
  },
};

/** With room for the mitres between the sides that Pixi makes of a curve, where it is Pixi that draws it. */
function addShapes(shapes: readonly Shape[], out: Box): void {
  for (const { halfWidth, halfHeight, strokeWidth, radius, isEllipse, transform } of shapes) {
    const room = strokeWidth * (isEllipse ? 5 : radius > 0 ? 0.25 : 0);
    padBox(setBox(part, -halfWidth, -halfHeight, halfWidth, halfHeight), room);
    addBox(out, mapBox(part, part, transform));
  }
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
  const { geometryData, batches } = triangles;
  const vertices = geometryData?.vertices ?? [];
  // Pixi pools these, and a large graphic would inherit the rounding of whatever used them last.
  for (const batch of batches ?? []) batch.roundPixels = 0;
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
