import { Cache, Graphics, RenderGroup } from 'pixi.js';
import type { BitmapText, CanvasRenderer, Container, Shader, Text, Texture, ViewContainer } from 'pixi.js';
import type { Hooks } from '../../common/Hooks';
import { describeNode } from '../../common/describeNode';
import { OUTLINER } from './fillPolygons';

/** Those that Canvas 2D computes as a GPU does, over any backdrop. */
const BLEND_MODES = /^(inherit|erase|(normal|add|screen)(-npm)?)$/;
const UNDRAWABLE_PIPES: Record<string, string> = { mesh: 'meshes', particle: 'particles', htmlText: 'HTML text' };

function refuse(node: Container, what: string): never {
  throw new Error(
    `${describeNode(node)}: the Canvas 2D backend can't draw ${what}. Hide the node, or use WebGL2 or WebGPU.`,
  );
}

/** Makes one Canvas 2D renderer throw, naming the node, where Pixi would skip something or draw a near miss. */
export function refuseUndrawable(renderer: CanvasRenderer, hooks: Hooks): void {
  const { renderPipes } = renderer;
  // Whatever draws anything comes by here first.
  hooks.before(renderPipes.blendMode, 'pushBlendMode', ([drawn, mode]) => {
    const isGroup = drawn instanceof RenderGroup;
    if (!BLEND_MODES.test(mode)) refuse(isGroup ? drawn.root : drawn, `the blend mode "${mode}"`);
    const fault = !isGroup && faultOf(drawn, renderer);
    if (fault) refuse(drawn, fault);
  });
  hooks.before(renderPipes.alphaMask, 'push', ([, node]) => refuse(node, 'an alpha mask, such as a sprite'));
  hooks.before(renderPipes.colorMask, 'push', ([, node]) => refuse(node, 'a colour mask'));
  hooks.before(renderPipes.stencilMask, 'push', ([effect, node]) => {
    checkMask((effect as unknown as { mask: Container }).mask, node._maskOptions?.inverse, node);
  });
  if (!renderer.filter) return;
  hooks.before(renderer.filter, 'push', ([{ container, filterEffect }]) => {
    if (filterEffect.filters?.some(({ enabled }) => enabled)) refuse(container!, 'filters');
  });
}

export function checkMask(mask: Container, inverse: boolean | undefined, culprit = mask): Container {
  if (inverse) refuse(culprit, 'an inverse mask');
  const isShapes = mask instanceof Graphics && mask.context.instructions.every(({ action }) => action !== 'texture');
  const isPlain = (isShapes || OUTLINER in mask) && !(mask.children.length || mask.effects?.length || mask.renderGroup);
  return isPlain ? mask : refuse(culprit, 'a mask that is not the shapes of one Graphics');
}

function faultOf(node: ViewContainer, { renderPipes }: CanvasRenderer): string | undefined {
  const { renderPipeId: pipe, shader, texture } = node as ViewContainer & { shader?: Shader; texture?: Texture };
  if (pipe in UNDRAWABLE_PIPES) return UNDRAWABLE_PIPES[pipe];
  if (!(pipe in renderPipes)) return `with the render pipe "${pipe}"`;
  if (shader || (node as Graphics).context?.customShader) return 'with a shader';
  if ((node as Text).style?.filters?.length) return 'filters';
  if (pipe === 'bitmapText' && hasDistanceField(node as BitmapText)) return 'a distance field font';
  const format = texture?.source?.format;
  if (format && !/^(rgba|bgra)8unorm$/.test(format)) return `a texture of the format ${format}`;
}

function hasDistanceField({ style }: BitmapText): boolean {
  const key = `${style.fontFamily}-bitmap`;
  return Cache.has(key) && (Cache.get(key).distanceField?.type ?? 'none') !== 'none';
}
