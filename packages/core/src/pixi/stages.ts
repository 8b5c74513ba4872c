import { Sprite, type Rectangle, type RenderOptions, type WebGLRenderer, type WebGPURenderer } from 'pixi.js';
import type { Hooks } from '../common/Hooks';
import type { Storage } from './Storage';
import { renderOwn } from './watchRenders';

// A 2D canvas takes a GPU's pixels only from another canvas. These put an area of a picture at the top left of one.

export const canBlitToCanvas = ({ gl, context }: WebGLRenderer): boolean =>
  !gl.getContextAttributes()?.antialias && !context.multiView;

/** WebGL draws on no canvas but the renderer's own, so this overwrites part of that. It must have room for the area. */
export function stageOnWebGl(renderer: WebGLRenderer, storage: Storage, area: Rectangle): void {
  const { gl, renderTarget } = renderer;
  const attributes = gl.getContextAttributes();
  if (!canBlitToCanvas(renderer)) return stageAsSprite(renderer, storage, area);
  const { left, top, right, bottom, width, height } = area;
  const { resolveTargetFramebuffer } = renderTarget.getGpuRenderTarget(renderTarget.getRenderTarget(storage.source));
  const flip = gl.drawingBufferHeight;
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, resolveTargetFramebuffer);
  gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, null);
  // Has Chromium do now any emptying of the canvas that it owes.
  if (!attributes?.preserveDrawingBuffer) gl.clear(gl.STENCIL_BUFFER_BIT);
  gl.blitFramebuffer(left, top, right, bottom, 0, flip, width, flip - height, gl.COLOR_BUFFER_BIT, gl.NEAREST);
  gl.bindFramebuffer(gl.FRAMEBUFFER, (renderTarget.adaptor['_boundFramebuffer'] = null));
}

/** For a multisampled canvas. Pixi draws within the size that it knows the canvas to have. */
function stageAsSprite(renderer: WebGLRenderer, storage: Storage, { x, y }: Rectangle): void {
  const eventRoot = renderer.lastObjectRendered;
  const sprite = new Sprite({ texture: storage.texture, blendMode: 'none' });
  sprite.scale.set(storage.scale / renderer.resolution);
  sprite.position.set(-x / renderer.resolution, -y / renderer.resolution);
  renderOwn(renderer, { container: sprite, clearColor: [0, 0, 0, 0] });
  sprite.destroy();
  renderer['_lastObjectRendered'] = eventRoot;
}

export function beforeCanvasRender(renderer: WebGLRenderer, hooks: Hooks, observer: () => void): void {
  const prerender = ({ target }: RenderOptions): unknown => target === renderer.view.renderTarget && observer();
  hooks.listen(renderer.runners.prerender, { prerender });
}

export function stageOnWebGpu(
  renderer: WebGPURenderer,
  storage: Storage,
  area: Rectangle,
  canvas: OffscreenCanvas,
): void {
  const { device } = renderer.gpu;
  const { width, height } = area;
  const texture = renderer.texture.getGpuSource(storage.source);
  const context = canvas.getContext('webgpu') as GPUCanvasContext;
  Object.assign(canvas, { width, height });
  context.configure({ device, format: texture.format, usage: texture.usage, alphaMode: 'premultiplied' });
  const encoder = device.createCommandEncoder();
  encoder.copyTextureToTexture({ texture, origin: area }, { texture: context.getCurrentTexture() }, area);
  device.queue.submit([encoder.finish()]);
}
