import { buildContextBatches, GpuGraphicsContext, type GraphicsContext, type PointData } from 'pixi.js';

/** The triangles that Pixi fills for a shape, strokes and holes included. It needs no renderer. */
export function trianglesOf(context: GraphicsContext): PointData[][] {
  const built = new GpuGraphicsContext();
  buildContextBatches(context, built);
  const { vertices, indices } = built.geometryData;
  const triangles: PointData[][] = [];
  for (const { topology, indexOffset, indexSize } of built.batches) {
    for (let at = indexOffset; topology === 'triangle-list' && at < indexOffset + indexSize; at += 3)
      triangles.push(
        indices.slice(at, at + 3).map((index) => ({ x: vertices[index * 2], y: vertices[index * 2 + 1] })),
      );
  }
  return triangles;
}
