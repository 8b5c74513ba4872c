// Frosted glass: in the middle of a drawing, what lies behind a node's face is copied, blurred, and laid back in its shape.

import { clipToOutlines, type Engine } from '@oriel/core';
import { GraphicsContext, Matrix, type CanvasRenderer, type ConvertedFillStyle, type Graphics } from 'pixi.js';
import { clipBox, emptyBox, type Box } from '../common/box';
import type { Drawing } from '../paths/Drawing';
import { addInk } from '../paths/measure';
import { outlinerOf } from '../paths/outlinerOf';
import { activeContextOf, boundTargetOf, copyBackdrop, worldAlphaOf } from '../pixi/backdrop';
import { pipeOf, placementOf, transformOf } from '../pixi/nodeState';
import { readDrawing } from '../pixi/readDrawing';
import { drawInPlace } from '../render/drawAlone';
import type { ListBuilder } from '../render/ListBuilder';
import { PictureSteps, sizeOf, type Picture } from '../render/PictureSteps';
import type { EffectScope } from '../world/EffectScope';
import { nameOf } from '../world/Journal';
import type { NodeRecord } from '../world/NodeRecord';
import { boundsOf } from '../world/settleForm';
import { reportIfCannotBlur } from './reportIfCannotBlur';
import { blur } from './soften';

const placeOf = ({ node, nested }: NodeRecord): Matrix => (nested ? placementOf(node) : transformOf(node));

export function addBackdrop(builder: ListBuilder, scope: EffectScope): void {
  const { face } = scope.form!;
  if (face && builder.shows(face)) builder.list.addStep(() => frost(builder.engine, scope, face));
}

function frost(engine: Engine, { record, effects }: EffectScope, face: NodeRecord): void {
  const { renderer } = engine;
  const target = boundTargetOf(renderer);
  // Inside a filter, the target is one of Pixi's, whose channels may be in another order than the engine's.
  const { format } = target;
  if (format !== 'rgba8unorm' && format !== 'bgra8unorm') {
    throw new Error(
      `"${nameOf(record.node)}": backdropBlur can't read a lit world, or a target with attachments. Put the node in a world over that.`,
    );
  }
  reportIfCannotBlur(record.node, engine);
  const outline = outlineOf(face);
  const toPixels = placeOf(face).clone().prepend(target.toPixels);
  const area = wholePixelsOf(clipBox(addInk(outline, toPixels, emptyBox()), target.pixels));
  const width = area.maxX - area.minX;
  const height = area.maxY - area.minY;
  if (!(width > 0 && height > 0)) return;

  const steps = engine.parts.get(PictureSteps);
  const { a, b, c, d } = placeOf(record).clone().prepend(target.toPixels);
  const axes = new Matrix(a, b, c, d).scale(effects!.backdropBlur, effects!.backdropBlur);
  let picture: Picture = {
    texture: steps.textures.take(width, height, 'step', format),
    x: area.minX,
    y: area.minY,
    step: 1,
  };
  steps.isInRender = true;
  try {
    copyBackdrop(renderer, picture.x, picture.y, picture.texture);
    picture = blur(picture, axes, steps);
  } finally {
    steps.isInRender = false;
    target.resume();
  }
  const owner = record === record.tracker.root ? { groupAlpha: 1 } : record.node;
  lay(engine, picture, face, outline, toPixels, worldAlphaOf(owner, renderer) * effects!.opacity);
  steps.textures.giveBack(picture.texture);
}

function wholePixelsOf({ minX, minY, maxX, maxY }: Box): Box {
  const slack = 0.01;
  return {
    minX: Math.floor(minX + slack),
    minY: Math.floor(minY + slack),
    maxX: Math.ceil(maxX - slack),
    maxY: Math.ceil(maxY - slack),
  };
}

/** The fills and strokes of a graphic or a path, and the rectangle of anything else. */
function outlineOf(face: NodeRecord): Drawing {
  const { node, details, nested } = face;
  if (!nested && (details?.drawing || pipeOf(node) === 'graphics'))
    return details!.drawing ?? readDrawing((node as Graphics).context);
  const { minX, minY, maxX, maxY } = boundsOf(face);
  return readDrawing(new GraphicsContext().rect(minX, minY, maxX - minX, maxY - minY).fill());
}

function lay(
  { renderer }: Engine,
  picture: Picture,
  face: NodeRecord,
  outline: Drawing,
  toPixels: Matrix,
  alpha: number,
): void {
  const { texture, x, y, step } = picture;
  const { width, height } = sizeOf(texture);
  if (renderer.name === 'canvas') {
    const context = activeContextOf(renderer);
    const outliner = outlinerOf(outline);
    clipToOutlines(renderer as CanvasRenderer, face.node, (_, viewScale, area) => outliner(toPixels, viewScale, area));
    Object.assign(context, {
      globalAlpha: alpha,
      globalCompositeOperation: 'source-over',
      imageSmoothingEnabled: true,
    });
    context.drawImage(texture.source.resource, x, y, width * step, height * step);
    return context.restore();
  }
  const toTexture = toPixels
    .clone()
    .translate(-x, -y)
    .scale(1 / (width * step), 1 / (height * step));
  const paint = {
    color: 0xffffff,
    alpha: 1,
    tiles: null,
    picture: { style: { texture } as ConvertedFillStyle, toTexture },
  };
  const glass = { ...outline, figures: outline.figures.map((figure) => ({ ...figure, ...paint })) };
  drawInPlace(
    renderer,
    glass,
    { transform: placeOf(face), color: 0xffffff, alpha, colorAlpha: -1, blendMode: 'normal' },
    { worldColor: -1 },
  );
}
