// A mesh is triangles that one of Pixi's pipes has made: of a `Graphics`, a nine-slice sprite or a small `Mesh`. It is
// shaded as an image is.

import { textureIdOf } from '@oriel/core';
import type { BatchableGraphics, DefaultBatchableMeshElement, DefaultBatchableQuadElement } from 'pixi.js';
import type { BatchElement } from './BatchElement';
import { packImage } from './image';
import { tinted, VERTEX_WORDS, writeVertex, type PackContext, type Placement, type Run } from './vertices';

/** @param inSpace For a node in a space of Oriel's own. Pixi has placed and coloured the element in its render group. */
export function packElement(context: PackContext, run: Run, element: BatchElement, inSpace: Placement | null): void {
  const { texture, blendMode, roundPixels } = element;
  const transform = inSpace?.transform ?? element.transform;
  const colorAlpha = inSpace ? colorIn(inSpace, element) : element.color;
  const placement = { transform, colorAlpha, blendMode, color: 0, alpha: 0 };
  if (element.packAsQuad)
    packImage(context, run, placement, (element as DefaultBatchableQuadElement).bounds, texture, roundPixels);
  else packMesh(context, run, placement, element as DefaultBatchableMeshElement);
}

function colorIn(placement: Placement, element: BatchElement): number {
  const { baseColor, alpha } = element as Partial<BatchableGraphics>;
  return baseColor === undefined ? placement.colorAlpha : tinted(baseColor, alpha!, placement);
}

function packMesh(context: PackContext, run: Run, placement: Placement, element: DefaultBatchableMeshElement): void {
  const { transform, colorAlpha: color, blendMode } = placement;
  const { positions, uvs, attributeOffset, attributeSize, texture } = element;
  const { a, b, c, d } = transform;
  const tx = transform.tx - context.origin.x;
  const ty = transform.ty - context.origin.y;
  const flags = (textureIdOf(texture.source) << 8) | element.roundPixels;
  context.store.place(run, attributeSize, indicesOf(element, run.indices), texture.source, blendMode);
  run.topology = element.topology;
  run.isOpaque = color >>> 24 === 255;
  for (let vertex = 0; vertex < attributeSize; vertex++) {
    const from = (attributeOffset + vertex) * 2;
    const x = positions[from];
    const y = positions[from + 1];
    const at = (run.first + vertex) * VERTEX_WORDS;
    writeVertex(context, at, a * x + c * y + tx, d * y + b * x + ty, uvs[from], uvs[from + 1], color, flags);
  }
}

/** Counted from the element's first vertex. It is `known` itself if that has the same numbers. */
function indicesOf(element: DefaultBatchableMeshElement, known: Uint32Array | null): Uint32Array {
  const { indices, indexOffset, indexSize, attributeOffset } = element;
  let isSame = known?.length === indexSize;
  for (let at = 0; isSame && at < indexSize; at++) isSame = known![at] === indices[at + indexOffset] - attributeOffset;
  if (isSame) return known!;
  const copy = new Uint32Array(indexSize);
  for (let at = 0; at < indexSize; at++) copy[at] = indices[at + indexOffset] - attributeOffset;
  return copy;
}
