// Reading the target that is being drawn into. Each function is for use inside a Pixi render.

import {
  Matrix,
  type CanvasRenderer,
  type Container,
  type Renderer,
  type Texture,
  type TEXTURE_FORMATS,
} from 'pixi.js';
import type { Box } from '../common/box';

export interface BoundTarget {
  /** From the render group that is being drawn to the target's pixels. */
  toPixels: Matrix;
  pixels: Box;
  /** Null if it has several attachments. */
  format: TEXTURE_FORMATS | null;
  /** Binds it again. */
  resume(): void;
}

export function boundTargetOf({ renderTarget, globalUniforms }: Renderer): BoundTarget {
  const { renderSurface: target, viewport } = renderTarget;
  const { resolution, colorTextures } = renderTarget.renderTarget;
  const { worldTransformMatrix, offset } = globalUniforms.globalUniformData;
  return {
    toPixels: new Matrix().copyFrom(worldTransformMatrix).translate(-offset.x, -offset.y).scale(resolution, resolution),
    pixels: { minX: 0, minY: 0, maxX: viewport.width, maxY: viewport.height },
    format: colorTextures.length === 1 ? colorTextures[0].format : null,
    resume: () => void renderTarget.bind({ target, clear: false }),
  };
}

/** Fills a texture with the pixels that the target has so far, from a corner on. */
export function copyBackdrop({ renderTarget, name }: Renderer, x: number, y: number, texture: Texture): void {
  const { pixelWidth: width, pixelHeight: height } = texture.source;
  const from = renderTarget.renderTarget;
  renderTarget.finishRenderPass();
  // Canvas 2D draws the copy over what the texture had.
  if (name === 'canvas') renderTarget.bind({ target: texture, clear: true, clearColor: [0, 0, 0, 0] });
  renderTarget.copyToTexture(from, texture, { x, y }, { width, height }, { x: 0, y: 0 });
}

/** A node's alpha with all that it inherits, from the render groups around it too. */
export const worldAlphaOf = ({ groupAlpha }: Pick<Container, 'groupAlpha'>, { globalUniforms }: Renderer): number =>
  (groupAlpha * (globalUniforms.globalUniformData.worldColor >>> 24)) / 255;

export const activeContextOf = (renderer: Renderer): CanvasRenderingContext2D =>
  (renderer as CanvasRenderer).canvasContext.activeContext as unknown as CanvasRenderingContext2D;
