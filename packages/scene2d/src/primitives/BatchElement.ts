import type { Container, DefaultBatchableMeshElement, DefaultBatchableQuadElement } from 'pixi.js';

/** A sprite, a text, a small mesh or a shape of a `Graphics`, as Pixi hands it to a batcher. */
export type BatchElement = (DefaultBatchableQuadElement | DefaultBatchableMeshElement) & { renderable?: Container };
