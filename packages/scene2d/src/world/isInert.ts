import { RenderTarget } from '@oriel/core';
import type { Container, Sprite } from 'pixi.js';
import { hasEffects, isRenderLayer, needsSorting, pipeOf } from '../pixi/nodeState';
import { declaredTracking } from './declarations';
import { nodeHooks } from './hooks';
import { recordOf } from './links';
import { isTargetHost } from './targetHosts';

const PLAIN_PIPES = [undefined, null, 'sprite', 'graphics', 'text'];

/** Whether drawing a tree that nothing follows runs none of the program's code, and none of Pixi's traversal. */
export function isInert(node: Container): boolean {
  const { texture } = node as Sprite;
  if (recordOf(node) || node.isRenderGroup || node.onRender || hasEffects(node) || needsSorting(node)) return false;
  if (!PLAIN_PIPES.includes(pipeOf(node)) || node.parentRenderLayer || isRenderLayer(node)) return false;
  if (isTargetHost(node) || (texture?.source && RenderTarget.of(texture))) return false;
  return !declaredTracking(node) && !nodeHooks.drawsItsOwnWay(node) && node.children.every(isInert);
}
