import { RenderTarget } from '@oriel/core';
import type { Container, Graphics, Texture } from 'pixi.js';
import { hasEffects, isRenderLayer, needsSorting, pipeOf, readsBackdrop } from '../pixi/nodeState';
import { texturesOf } from '../pixi/nodeTextures';
import { declaredTracking } from './declarations';
import { nodeHooks } from './hooks';
import { recordOf } from './links';
import { isTargetHost } from './targetHosts';

const PLAIN_PIPES = [undefined, null, 'sprite', 'graphics', 'text'];

const isTargetTexture = (texture: Texture): boolean => !!texture.source && !!RenderTarget.of(texture);

/** Whether drawing a tree that nothing follows runs none of the program's code, and none of Pixi's traversal. */
export function isInert(node: Container): boolean {
  if (recordOf(node) || node.isRenderGroup || node.onRender || hasEffects(node) || needsSorting(node)) return false;
  if ((node as Graphics).context?.customShader || readsBackdrop(node.blendMode)) return false;
  if (!PLAIN_PIPES.includes(pipeOf(node)) || node.parentRenderLayer || isRenderLayer(node)) return false;
  if (isTargetHost(node) || texturesOf(node).some(isTargetTexture)) return false;
  return !declaredTracking(node) && !nodeHooks.drawsItsOwnWay(node) && node.children.every(isInert);
}
