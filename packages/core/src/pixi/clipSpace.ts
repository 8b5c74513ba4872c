import type { Rectangle, WebGLRenderer, WebGPURenderer } from 'pixi.js';

/** A corner of an area of the bound target's pixels, in clip space. As bits of `corner`, 1 is right and 2 is bottom. */
export function cornerOf(area: Rectangle, corner: number, { renderTarget }: WebGLRenderer | WebGPURenderer): number[] {
  const { viewport, projectionMatrix } = renderTarget;
  return [
    ((corner & 1 ? area.right : area.left) * 2) / viewport.width - 1,
    (((corner & 2 ? area.bottom : area.top) * 2) / viewport.height - 1) * Math.sign(projectionMatrix.d),
  ];
}
