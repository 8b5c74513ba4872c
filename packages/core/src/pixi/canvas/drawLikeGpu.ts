import type { CanvasRenderer, Graphics } from 'pixi.js';
import type { Hooks } from '../../common/Hooks';
import type { CanvasImages } from './CanvasImages';
import { drawGraphics, outlinerOf } from './drawGraphics';
import { clipToOutlines, OUTLINER, type Outliner } from './fillPolygons';
import { checkMask } from './refuseUndrawable';

/** Mends, on one Canvas 2D renderer, the places where its picture is not the one that a GPU draws. */
export function drawLikeGpu(renderer: CanvasRenderer, hooks: Hooks, images: CanvasImages): void {
  const { canvasContext, renderPipes, renderTarget } = renderer;
  const { graphics, stencilMask } = renderPipes;

  // Pixi remembers one blend mode for all canvases, and through each restore of their state.
  hooks.around(canvasContext, 'setBlendMode', (_, [mode]) => {
    canvasContext.activeContext.globalCompositeOperation = canvasContext.blendModes[mode] ?? 'source-over';
  });
  hooks.before(renderTarget.adaptor, 'clear', ([target]) => {
    renderTarget.getGpuRenderTarget(target).context.globalCompositeOperation = 'source-over';
  });

  // Pixi rounds to pixels by cutting off the fraction.
  hooks.around(canvasContext, 'setContextTransform', (proceed, args) => {
    const rounds = args[1];
    args[1] = false;
    proceed();
    if (!rounds) return;
    const { a, b, c, d, e, f } = canvasContext.activeContext.getTransform();
    canvasContext.activeContext.setTransform(a, b, c, d, Math.round(e), Math.round(f));
  });

  hooks.around(graphics, 'execute', (_, [node]) => {
    if (node.isRenderable) drawGraphics(renderer, node as Graphics, images);
  });

  // Every other instruction of this pipe is a pop, which restores the context.
  hooks.around(stencilMask, 'execute', (proceed, [{ action, mask, inverse }]) => {
    if (action !== 'pushMaskBegin') return proceed();
    const node = checkMask(mask.mask, inverse);
    clipToOutlines(renderer, node, OUTLINER in node ? (node[OUTLINER] as Outliner) : outlinerOf(node as Graphics));
    stencilMask['_canvasMaskStack'].push(true);
  });
}
