import { RenderTarget } from '@oriel/core';
import type { Container, Graphics, Texture } from 'pixi.js';
import { hasEffects, isRenderLayer, needsSorting, parentGroupOf, pipeOf, readsBackdrop } from '../pixi/nodeState';
import { usesTexture } from '../pixi/nodeTextures';
import { declaredTracking } from './declarations';
import { nodeHooks } from './hooks';
import { isTargetHost } from './targetHosts';
import { isPath } from '../paths/Drawing';

const PLAIN_PIPES = [undefined, null, 'sprite', 'graphics', 'text'];

const isTargetTexture = (texture: Texture): boolean => !!texture.source && !!RenderTarget.of(texture);

/** Whether drawing a tree runs none of the program's code and none of Pixi's traversal, and nothing else draws it. */
export function isInert(node: Container): boolean {
  if (parentGroupOf(node) || node.isRenderGroup || node.onRender || hasEffects(node) || needsSorting(node))
    return false;
  if ((node as Graphics).context?.customShader || readsBackdrop(node.blendMode)) return false;
  if (!(PLAIN_PIPES.includes(pipeOf(node)) || isPath(node)) || node.parentRenderLayer || isRenderLayer(node))
    return false;
  if (isTargetHost(node) || usesTexture(node, isTargetTexture)) return false;
  return !declaredTracking(node) && !nodeHooks.drawsItsOwnWay(node) && node.children.every(isInert);
}
