import type { Container, Graphics, GraphicsContext, Matrix, Mesh, Renderer, ViewContainer } from 'pixi.js';

interface PipeData {
  roundPixels?: number;
  transform?: Matrix;
  batchableMesh?: PipeData;
  meshData?: { batched: boolean };
}

/** A context has one flag for all renderers, so only the first to use it would hear of an edit. */
export function shareEdits(context: GraphicsContext | undefined, { uid }: Renderer): void {
  if (context?.dirty && Object.keys(context._gpuData).some((other) => +other !== uid)) context.unload();
}

/** Has a node's render pipe read it again, if it is known to have changed or Pixi has flagged it. */
export function updatePipeData(container: Container, renderer: Renderer, hasChanged: boolean): void {
  const node = container as ViewContainer;
  if (!hasChanged && !node.didViewUpdate) return;
  node.didViewUpdate = true;
  if ('_didTextUpdate' in node) node._didTextUpdate = true;

  shareEdits((node as Graphics).context, renderer);

  // Pixi copies these once, when it first draws the node.
  const data = node._gpuData[renderer.uid] as PipeData | undefined;
  const batchable = data?.batchableMesh ?? data;
  if (data?.meshData) data.meshData.batched = (node as Mesh).batched;
  if (!batchable?.transform) return;
  batchable.roundPixels = renderer._roundPixels | node._roundPixels;
  batchable.transform = node.groupTransform;
}
