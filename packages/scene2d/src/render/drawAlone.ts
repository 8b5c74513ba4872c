import { drawOutlines, enableWebGpuPrograms, remember } from '@oriel/core';
import { Matrix, type CanvasRenderer, type Container, type Renderer } from 'pixi.js';
import { emptyBox, setBox } from '../common/box';
import type { Drawing } from '../paths/Drawing';
import { outlinerOf } from '../paths/outlinerOf';
import { placeWithin } from '../pixi/inheritedState';
import { blendModeOf, isInMask } from '../pixi/nodeState';
import { blendsByCoverage } from '../pixi/shapes';
import { FEATURES, type Placement } from '../primitives/vertices';
import { BatchPainter, emptyBatch } from './BatchPainter';
import { Buffers } from './DrawBuffers';
import { ORIGIN } from './origins';
import { PathCells } from './PathCells';

/** The renderer need not be an engine's. */
const PAINTERS = new WeakMap<Renderer, BatchPainter>();

/** Draws a path where Pixi's own traversal has come to it: in a render by the program, or in a stencil. Nothing is kept. */
export function drawAlone(renderer: Renderer, node: Container, drawing: Drawing): void {
  if (renderer.name === 'canvas') return drawOutlines(renderer as CanvasRenderer, node, outlinerOf(drawing));
  const isHard = isInMask(node) || !blendsByCoverage(blendModeOf(node));
  drawInPlace(renderer, drawing, placeWithin(node, null), { features: isHard ? FEATURES.hardCells : 0 });
}

/** On a GPU, inside a Pixi render: draws at once, in the render group that is being drawn, and by default with its colour. */
export function drawInPlace(
  renderer: Renderer,
  drawing: Drawing,
  placement: Placement,
  { features = 0, worldColor }: { features?: number; worldColor?: number },
): void {
  enableWebGpuPrograms(renderer);
  const { globalUniforms, renderTarget } = renderer;
  const { worldTransformMatrix, offset, resolution: size } = globalUniforms.globalUniformData;
  const { resolution: viewScale, pixelWidth, pixelHeight } = renderTarget.renderTarget;
  const transform = new Matrix().appendFrom(placement.transform, worldTransformMatrix);
  const toPixels = transform.clone().translate(-offset.x, -offset.y).scale(viewScale, viewScale);

  const buffers = new Buffers(renderer, false);
  // WebGPU reads them only when the render ends.
  queueMicrotask(() => buffers.destroy());
  const { store, indices } = buffers;
  const batch = { ...emptyBatch(placement.blendMode), features, isOpaque: false };
  const seen = setBox(emptyBox(), 0, 0, pixelWidth, pixelHeight);
  const context = { store, origin: ORIGIN, transformRow: 0, clipRow: 0, roundsAll: 0 };
  const view = { toPixels, viewScale, seen, area: seen, isOpaque: false };
  new PathCells().visitRuns(context, drawing, { ...placement, transform }, view, (run) => {
    indices.add(run);
    batch.size = indices.length;
    batch.features |= run.features;
    if (run.source && !batch.sources.includes(run.source)) batch.sources.push(run.source);
  });
  if (batch.size === 0) return;
  store.upload(batch.features);
  indices.upload();
  globalUniforms.push({ worldTransformMatrix: Matrix.IDENTITY, worldColor, size });
  remember(PAINTERS, renderer, () => new BatchPainter(renderer)).draw(batch, buffers);
  globalUniforms.pop();
}
